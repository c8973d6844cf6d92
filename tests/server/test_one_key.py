"""The migration to one sync key for each thing."""

import itertools
import os
import sqlite3
from contextlib import closing

import pytest
import sqlalchemy as sa

from freecell.server.database import Database, read_url
from freecell.server.schema import items, players
from tests.online.released import ACCOUNT, rows_of_1_2
from tests.server.test_schema import load


def fill(database, rows):
    load(database, "3")
    with database.writing() as connection:
        connection.execute(items.delete())
        ada = connection.scalar(sa.select(players.c.id).filter_by(account_key="åda"))
        connection.execute(items.insert(), [row | {"player_id": ada} for row in rows])


def held(database):
    with database.reading() as connection:
        return {
            row.key: (row.revision, bytes(row.value)) for row in connection.execute(items.select())
        }


def test_an_account_that_three_releases_wrote_to_keeps_the_latest_of_each_thing(database):
    fill(database, rows_of_1_2())
    before = held(database)
    database.migrate()
    after = held(database)
    games = {"game/" + key[-32:]: row for key, row in before.items() if key.startswith("game")}
    others = {key: row for key, row in before.items() if key.startswith(("setting", "puzzles"))}
    others["setting/cells"] = others.pop("setting/cell_limit")
    assert after == games | others | {"slot/free_play": before["slot_3/free_play"]}
    assert {"game", "game_2", "game_3", "slot", "slot_2"} < {key.split("/")[0] for key in before}
    with database.reading() as connection:
        quota = sa.select(sa.func.sum(players.c.item_count), sa.func.sum(players.c.item_bytes))
        assert connection.execute(quota).one() == (
            len(after),
            sum(len(v) for _, v in after.values()),
        )


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        ({"setting/cell_limit": b"1", "setting/cells": b"3"}, {"setting/cells": (2, b"3")}),
        ({"setting/cells": b"3", "setting/cell_limit": b"4"}, {"setting/cells": (1, b"3")}),
        ({"setting/cell_limit": b"4"}, {}),
        (
            {"slot_3/daily": b"3", "slot_2/daily": b"2", "slot/daily": b"1"},
            {"slot/daily": (3, b"1")},
        ),
        ({"slot_3/daily": b"3", "slot_2/daily": b"2"}, {"slot/daily": (2, b"2")}),
        ({"gamex2/a": b"1", "my_2/a": b"2"}, {"gamex2/a": (1, b"1"), "my_2/a": (2, b"2")}),
    ],
)
def test_the_later_key_stands(database, written, kept):
    rows = enumerate(written.items(), 1)
    fill(database, [{"key": k, "revision": n, "size": 1, "value": v} for n, (k, v) in rows])
    database.migrate()
    assert held(database) == kept


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_kill_after_any_statement_changes_nothing(database, url):
    fill(database, rows_of_1_2())
    before = held(database)
    for last in itertools.count(0, 3):
        database.close()  # A child must share no connection.
        if not (child := os.fork()):
            migrate_and_die(url, last)
        if (status := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])) == 0:
            break
        assert (status, held(database)) == (-9, before)
    assert last > 15 and "slot_3/free_play" not in held(database)


def migrate_and_die(url, last):
    statements = itertools.count()

    def die(*_):
        if next(statements) == last:
            os.kill(os.getpid(), 9)

    sa.event.listen(sa.Engine, "after_cursor_execute", die)
    try:
        Database(read_url(url)).migrate()
        os._exit(0)
    finally:
        os._exit(1)


def test_an_sqlite_file_is_kept_once_as_it_was(tmp_path):
    dump = (ACCOUNT / "sqlite.sql").read_text(encoding="utf-8")
    with closing(sqlite3.connect(tmp_path / "club.db")) as old:
        old.executescript(dump)
        before = list(old.iterdump())
    for _ in range(2):
        with closing(Database(read_url(f"sqlite:///{tmp_path}/club.db"))) as database:
            database.migrate()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["club.db", "club.v3.db"]
    assert (tmp_path / "club.v3.db").stat().st_mode & 0o077 == 0
    with closing(sqlite3.connect(tmp_path / "club.v3.db")) as kept:
        assert list(kept.iterdump()) == before
