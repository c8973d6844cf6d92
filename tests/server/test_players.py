"""`freecell players`, beside a server that is running."""

import io
import sys

import pytest
import sqlalchemy as sa

from freecell.cli import main
from freecell.server.names import printable
from tests.server.club import PASSWORD, item, length, standing
from tests.server.test_schema import load


@pytest.fixture
def players(url, capsys):
    def run(*words, status=0, where=("--database", url)):
        assert main(["players", *map(str, (*words, *where))]) == status
        out, error = capsys.readouterr()
        assert (out, error.count("\n")) == ("", 1) if status else not error
        return out or error

    return run


def test_the_list_has_everyone_oldest_first(visitor, players):
    ada, bo = visitor.account(), visitor.guest("B\u200bo 李")
    ada.submit()
    assert [line.split(None, 4) for line in players("list").splitlines()[1:]] == [
        [ada.identity["id"], "account", "2026-12-25", "1", "Ada"],
        [bo.identity["id"], "guest", "2026-12-25", "0", r"B\u200bo 李"],
    ]


def test_no_name_can_disturb_a_terminal():
    name = "\x1b[2J\x9b\n\u202e\u3164\udce9\\n"
    assert printable(name) == r"\x1b[2J\x9b\n\u202e\u3164\udce9\\n"


def test_a_name_outside_the_terminals_encoding_is_escaped(visitor, url, monkeypatch):
    visitor.guest("李")
    monkeypatch.setattr(sys, "stdout", out := io.TextIOWrapper(io.BytesIO(), "ascii"))
    assert main(["players", "--database", url, "list"]) == 0
    assert rb"\u674e" in out.buffer.getvalue()


def test_a_name_must_be_that_of_one_player(visitor, players):
    ada, namesake = visitor.account(), visitor.guest("ADA")
    assert "2 players" in players("remove", "Ada", status=2)
    assert r"no player has the id or name '\x1b\udce9'" in players("remove", "\x1b\udce9", status=2)
    assert "is a guest" in players("reset", namesake.identity["id"], status=2)
    assert players("remove", namesake.identity["id"]) == "Removed 'ADA'.\n"
    assert ada.ask("GET", "me")["name"] == "Ada"
    assert players("remove", "ada") == "Removed 'Ada'.\n"


def test_a_renamed_account_keeps_its_devices_and_frees_its_name(visitor, players):
    ada = visitor.account()
    ada.submit()
    assert players("rename", "Ada", " Joan ") == "Renamed 'Ada' to 'Joan'.\n"
    assert ada.board()["top"][0]["name"] == ada.ask("GET", "me")["name"] == "Joan"
    assert visitor.sign_in("joan").identity["id"] == ada.identity["id"]
    visitor.account("Ada")
    visitor.guest().refused(409, "PUT", "me/account", {"name": "Jo\u200ban", "password": PASSWORD})


def test_a_new_name_follows_the_rules(visitor, players):
    visitor.account(), visitor.account("Bo"), visitor.guest("Cy")
    for name, why in [("ADA", "taken"), ("A\u200bda", "be seen"), ("x" * 25, "24"), ("", "seen")]:
        assert why in players("rename", "Bo", name, status=2)
    players("rename", "Bo", "BO")
    players("rename", "Cy", "Ada")  # a guest may use an account's name
    assert [line.split()[-1] for line in players("list").splitlines()[1:]] == ["Ada", "BO", "Ada"]


def test_removing_a_player_leaves_true_ranks_and_nothing_of_theirs(visitor, players, database):
    ada, bo = visitor.account(), visitor.guest("Bo")
    ada.submit(), bo.submit(extra=1), ada.sync(0, item("diary", 1))
    players("reset", "Ada")
    players("remove", "Ada")
    ada.refused(401, "GET", "me")
    assert bo.board()["you"] == standing(length() + 1, 1, 1)
    assert bo.board()["histogram"] == {str(length() + 1): 1}
    with database.reading() as connection:
        for table in ("items", "resets"):
            assert connection.scalar(sa.text(f"SELECT count(*) FROM {table}")) == 0


def test_a_missing_database_is_not_made(players, tmp_path):
    for where in [
        ("--data-dir", tmp_path),
        ("--data-dir", tmp_path / "absent"),
        ("--database", f"sqlite:///{tmp_path}/absent.db"),
    ]:
        assert "No such file" in players("list", status=2, where=where)
    assert list(tmp_path.iterdir()) == []


def test_a_database_of_no_version_or_another_is_left_alone(players, database):
    def tables():
        with database.reading() as connection:
            return sa.inspect(connection).get_table_names()

    assert tables() == []
    assert "no FreeCell server has used it" in players("list", status=2)
    assert tables() == []
    load(database, "2")
    assert "'freecell server' on it first" in players("remove", "Åda", status=2)
    assert "resets" not in tables()
    with database.writing() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '999'")
    assert "newer FreeCell" in players("list", status=2)
