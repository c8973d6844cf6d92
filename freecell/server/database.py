"""Opening the database, and everything in which SQLite and PostgreSQL differ."""

import re
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from typing import Any, Literal

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from freecell.server import OperatorError
from freecell.server.schema import metadata

_PATIENCE_SECONDS = 10
_CONNECTIONS = 8
_OLDEST_SQLITE = (3, 35)  # the first with RETURNING
_MIGRATIONS = str(Path(__file__).with_name("migrations"))
_NOT_OURS = "it belongs to a newer FreeCell, or to another program"
_DRIVERS = {
    "sqlite": "sqlite",
    "sqlite+pysqlite": "sqlite",
    "postgres": "postgresql+psycopg",
    "postgresql": "postgresql+psycopg",
    "postgresql+psycopg": "postgresql+psycopg",
}
# PostgreSQL's advisory locks. Servers of every version must agree on the numbers.
_LOCKS = {"migration": b"freecell", "names": b"fc-names", "invitation": b"fc-invit"}
_SQLITE_SIZE = """SELECT (page_count - freelist_count) * page_size
    FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
_POSTGRESQL_SIZE = "SELECT " + " + ".join(f"pg_total_relation_size('{t}')" for t in metadata.tables)


def chosen_url(given: str | None, folder: Path, *, makes_folder: bool = True) -> sa.URL:
    """The database that the operator named, or else the default one of a data folder."""
    if given is not None:
        return read_url(given)
    try:
        if makes_folder:
            folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise OperatorError(f"{folder}: {error.strerror}") from None
    return sa.URL.create("sqlite", database=str(folder / "server.db"))


def read_url(text: str) -> sa.URL:
    try:
        url = sa.make_url(text)
        url = url.set(drivername=_DRIVERS[url.drivername])
        if url.drivername != "sqlite":
            url.get_dialect()().create_connect_args(url)  # raises for a wrong host or port
    except (sa.exc.ArgumentError, ValueError, KeyError):
        # The message leaves out the URL, because the URL may hold a password.
        raise OperatorError(
            "--database takes a URL such as sqlite:///club.db or postgresql://user@host/name"
        ) from None
    if url.drivername != "sqlite":
        if re.search("[\ud800-\udfff]", text):
            raise OperatorError("the PostgreSQL URL is not UTF-8")
    elif url.database in (None, "", ":memory:") or ":///" not in text:
        raise OperatorError("an SQLite URL names a file after three slashes: sqlite:///club.db")
    elif ("?" in text and not url.query) or re.search("[\0\ufffd]", url.database or ""):
        # The file name would be cut at the ?, or holds a % escape that is not a valid character.
        raise OperatorError("in an SQLite URL, write ? as %3F and % as %25")
    return url


class Database:
    def __init__(self, url: sa.URL) -> None:
        self.is_sqlite = url.drivername == "sqlite"
        if self.is_sqlite and sqlite3.sqlite_version_info < _OLDEST_SQLITE:
            needed, found = ".".join(map(str, _OLDEST_SQLITE)), sqlite3.sqlite_version
            raise OperatorError(
                f"the server needs SQLite {needed} or later, and this Python has {found}; "
                "use a newer one, or PostgreSQL"
            )
        options: dict[str, Any] = (
            {"timeout": _PATIENCE_SECONDS, "isolation_level": None}
            if self.is_sqlite
            else {"connect_timeout": _PATIENCE_SECONDS, "client_encoding": "utf8"}
        )
        self._engine = sa.create_engine(
            url,
            connect_args=options,
            pool_size=_CONNECTIONS,
            max_overflow=0,
            pool_timeout=_PATIENCE_SECONDS,
            pool_pre_ping=not self.is_sqlite,
            hide_parameters=True,
        )
        # SQLite's own wait for its one writer polls, and starves some callers under load.
        self._writer = threading.Lock() if self.is_sqlite else nullcontext()
        if self.is_sqlite:
            sa.event.listen(self._engine, "connect", _prepare_sqlite)

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        """A transaction in which every query sees the same snapshot."""
        with self._engine.connect() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection
            # A rollback would make psycopg forget its prepared statements.
            connection.commit()

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """A transaction that is all or nothing, and is on disk by the end of the block.

        PostgreSQL runs these side by side, so lock players first and tallies last, each in order.
        """
        with self._writer, self._engine.begin() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def migrate(self) -> None:
        """Bring the schema up to date. A second server that starts meanwhile waits its turn."""
        from alembic import command, config, util

        settings = config.Config()
        settings.set_main_option("script_location", _MIGRATIONS.replace("%", "%%"))
        try:
            with self.explaining_errors():
                if self.is_sqlite and not self._file.exists():
                    self._file.touch(0o600)
                with self.writing() as connection:
                    take_turns(connection, "migration")
                    if self.is_sqlite:
                        self._keep_original(connection)
                    settings.attributes["connection"] = connection
                    command.upgrade(settings, "head")
        except util.CommandError:
            raise self._unusable(_NOT_OURS) from None

    def _keep_original(self, connection: sa.Connection) -> None:
        """Copy a file that is about to be migrated. `connection` keeps other writers out."""
        found, _, older = _versions(connection)
        if found in older and not (kept := self._file.with_suffix(f".v{found}.db")).exists():
            (partial := kept.with_suffix(".tmp")).unlink(missing_ok=True)
            partial.touch(0o600)
            with (
                closing(sqlite3.connect(self._file)) as old,
                closing(sqlite3.connect(partial)) as copy,
            ):
                old.backup(copy)
            partial.replace(kept)

    def check_current(self) -> None:
        """Refuse a database that `migrate` would change, since an older server may be using it."""
        with self.explaining_errors():
            if self.is_sqlite:
                self._file.stat()  # connecting would make a file that is missing
            with self.reading() as connection:
                found, latest, older = _versions(connection)
        if not found:
            raise self._unusable("no FreeCell server has used it")
        if found in older:
            raise self._unusable("start this version's 'freecell server' on it first")
        if found != latest:
            raise self._unusable(_NOT_OURS)

    @contextmanager
    def explaining_errors(self) -> Iterator[None]:
        """Turn trouble with the database into one line for the operator."""
        try:
            yield
        except sa.exc.DBAPIError as error:
            raise self._unusable(str(error.orig).partition("\n")[0]) from None
        except (OSError, sqlite3.Error) as error:
            raise self._unusable(getattr(error, "strerror", None) or str(error)) from None

    @property
    def _file(self) -> Path:
        return Path(self._engine.url.database or "")

    def _unusable(self, cause: str) -> OperatorError:
        url = self._engine.url.difference_update_query(["password"])
        return OperatorError(f"cannot use {url.database if self.is_sqlite else url}: {cause}")


def _versions(connection: sa.Connection) -> tuple[str, str, list[str]]:
    """The database's own or "", the latest, and the older ones."""
    from alembic.migration import MigrationContext
    from alembic.script import ScriptDirectory

    latest, *older = (each.revision for each in ScriptDirectory(_MIGRATIONS).walk_revisions())
    return ",".join(MigrationContext.configure(connection).get_current_heads()), latest, older


def take_turns(
    connection: sa.Connection, over: Literal["migration", "names", "invitation"]
) -> None:
    """Hold a named lock until the commit. SQLite needs none, since it has only one writer."""
    if connection.dialect.name != "sqlite":
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(int.from_bytes(_LOCKS[over]))))


def size_in_bytes(connection: sa.Connection) -> int:
    """Of all the tables, with their indexes."""
    is_sqlite = connection.dialect.name == "sqlite"
    query = _SQLITE_SIZE if is_sqlite else _POSTGRESQL_SIZE
    return int(connection.exec_driver_sql(query).scalar_one())


def upsert(connection: sa.Connection, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
    """An insert that can say what happens on a conflict."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            # SQLite does not wait here by itself when two servers open one new file.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # On macOS a plain fsync stops short of the disk.
    connection.execute("PRAGMA foreign_keys = ON")
