"""What devices of releases 1.0, 1.1 and 1.2 stored while they shared an account on a 1.2 server.

Between them they wrote under every sync key. Then each played on with no connection: 1.0 left
deal 10 under way, 1.1 gave up deal 11 and left 13, and 1.2 won deal 3 and left 8 of Baker's Game.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

ACCOUNT = Path(__file__).parent / "formats" / "one-account"
RELEASES = ("1.0", "1.1", "1.2")


def make_database(path):
    with closing(sqlite3.connect(path)) as database:
        database.executescript((ACCOUNT / "sqlite.sql").read_text(encoding="utf-8"))


def rows_of_1_2():
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript((ACCOUNT / "sqlite.sql").read_text(encoding="utf-8"))
        database.row_factory = sqlite3.Row
        return [dict(row) for row in database.execute("SELECT * FROM items")]
