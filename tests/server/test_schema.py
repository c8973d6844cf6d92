from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest import mock

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from freecell.server import OperatorError
from freecell.server.names import account_key
from freecell.server.schema import metadata
from tests.server.club import PASSWORD, Device, item, standing

DUMPS = Path(__file__).parent / "schemas"


def differences(database):
    with database.reading() as connection:
        return compare_metadata(MigrationContext.configure(connection), metadata)


def test_the_migrations_make_the_tables_that_the_code_uses(database):
    database.migrate()
    assert differences(database) == []


def test_a_newer_database_is_left_alone(database):
    database.migrate()
    with database.writing() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(OperatorError, match="newer FreeCell"):
        database.migrate()


def load(database, version):
    dump = DUMPS / version / ("sqlite.sql" if database.is_sqlite else "postgresql.sql")
    with database.writing() as connection:
        for statement in dump.read_text(encoding="utf-8").split(";\n")[:-1]:
            connection.exec_driver_sql(statement)


@pytest.mark.parametrize("version", sorted(folder.name for folder in DUMPS.iterdir()))
def test_a_database_of_each_version_opens(database, request, version):
    load(database, version)
    visitor = request.getfixturevalue("visitor")
    assert differences(database) == []
    ada = Device(visitor.http, {"token": "a token of version 1"})
    assert visitor.sign_in("Åda").ask("GET", "me") == ada.ask("GET", "me")
    assert ada.ask("POST", "sync/4", {"since": 2, "latest": 2})["items"] == []
    assert ada.sync()["items"] == [item("setting/cells", 3, 1), item("game/1", {"won": True}, 2)]
    assert ada.board()["you"] == standing(55, 1, 2)
    assert [row["code"] for row in ada.board()["top"]] == [None, None]
    assert ada.board()["top"][1] == {
        "seconds": mock.ANY,
        "code": None,
        "rank": 2,
        "name": "李",
        "length": 53,
        "assisted": True,
        "you": False,
    }
    look_alike = {"name": "Å\u2060da", "password": PASSWORD}
    assert "cannot be seen" in visitor.guest().refused(409, "PUT", "me/account", look_alike)


def test_names_that_version_1_accepted_still_sign_in(database, request):
    load(database, "1")
    names = ["Åd\u200ba", "\u3164", "\u2800"]
    copy_of_ada = sa.text(
        "INSERT INTO players SELECT :id, :name, created, :key, password_hash, 0, 0, 0"
        " FROM players WHERE account_key = 'åda'"
    )
    with database.writing() as connection:
        for number, name in enumerate(names):
            row = {"id": str(number), "name": name, "key": account_key(name)}
            connection.execute(copy_of_ada, row)
    visitor = request.getfixturevalue("visitor")
    for name in ("Åda", *names):
        assert visitor.sign_in(name).identity["name"] == name
    # The one that is left of a pair still keeps look-alikes away.
    visitor.sign_in("Åda").ask("DELETE", "me", status=204)
    visitor.guest().refused(409, "PUT", "me/account", {"name": "Åda", "password": PASSWORD})


def test_merging_and_deleting_at_once_keep_the_tallies_true(visitor):
    visitor.account().submit(extra=9)
    guests = [visitor.guest() for _ in range(8)]
    for extra, guest in enumerate(guests):
        guest.submit(extra=extra % 2)
    leaving = [guest.sign_in for guest in guests[:4]]
    leaving += [lambda guest=guest: guest.ask("DELETE", "me", status=204) for guest in guests[4:]]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda leave: leave(), leaving))
    board = visitor.board()
    assert [each["name"] for each in board["top"]] == ["Ada"]
    assert board["histogram"] == {str(board["top"][0]["length"]): 1}
