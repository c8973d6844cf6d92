import secrets
from contextlib import closing
from types import SimpleNamespace

import psycopg
import pytest
from starlette.testclient import TestClient

from freecell.server.app import Options, make_app
from freecell.server.database import Database, read_url
from tests.server.club import NOON, Device, cheap_hashing
from tests.support.server import INITDB, postgres


@pytest.fixture(scope="session")
def cluster():
    with postgres() as url_of:
        yield url_of


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.needs(INITDB))])
def url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/club.db"
    # A schema is much quicker to make than a database.
    url, name = request.getfixturevalue("cluster")("postgres"), f"test_{secrets.token_hex(8)}"
    with psycopg.connect(url) as connection:
        connection.execute(f"CREATE SCHEMA {name}")
    return f"{url}&options=-csearch_path%3D{name}"


@pytest.fixture
def database(url):
    with closing(Database(read_url(url))) as database:
        yield database


@pytest.fixture
def clock():
    return SimpleNamespace(now=NOON)


@pytest.fixture
def visitor(database, clock):
    """Someone with no token, at a server in this process. Each request takes a millisecond."""

    def tick():
        clock.now += 0.001
        return clock.now

    database.migrate()
    with cheap_hashing(), TestClient(make_app(database, tick, Options(is_open=True))) as http:
        yield Device(http)
