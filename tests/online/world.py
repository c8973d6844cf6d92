"""Devices with real folders, and the real server and database behind a network that can fail."""

import datetime as dt
import sqlite3
from contextlib import ExitStack, closing, contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

import msgspec
from starlette.testclient import TestClient

from freecell.online import wire
from freecell.online.client import Client, _refusal
from freecell.online.news import Failure, Trouble
from freecell.server.app import Options, make_app
from freecell.server.database import Database, chosen_url
from tests.online.device import PASSWORD, Device
from tests.server.club import cheap_hashing

NOON = dt.datetime(2026, 12, 25, 11, tzinfo=dt.UTC)


@cache
def _empty_database():
    with TemporaryDirectory() as folder:
        with closing(Database(chosen_url(None, Path(folder)))) as database:
            database.migrate()
        return Path(folder, "server.db").read_bytes()


class World:
    def __init__(self, folder):
        self.folder, self.moment, self.devices = folder, NOON, {}
        self.database = Database(chosen_url(None, folder))
        if (folder / "server.db").exists():
            self.database.migrate()
        else:
            (folder / "server.db").write_bytes(_empty_database())
        self.http = TestClient(
            make_app(self.database, lambda: self.now().timestamp(), Options(is_open=True))
        )
        self._accounts = {}

    def now(self):
        self.moment += dt.timedelta(milliseconds=2)
        return self.moment

    def next_day(self):
        self.moment += dt.timedelta(days=1)

    def account(self, name):
        """A client of its own, for looking at what the server holds."""
        if name not in self._accounts:
            self._accounts[name] = Client("https://test", Client("https://test").join(name).token)
            self._accounts[name].make_account(name, PASSWORD)
        return self._accounts[name]

    def device(self, account=None):
        name = f"device{len(self.devices)}"
        address = f"https://{name}"
        device = self.devices[address] = Device(self.folder / name, address, self.now)
        return device.sign_in(account) if account and self.account(account) else device

    def held_by(self, name):
        pull = self.account(name).sync(wire.Push(0))
        assert not pull.more
        return {item.key: msgspec.json.decode(item.value) for item in pull.items}

    def games_of(self, name):
        return {key[5:] for key in self.held_by(name) if key.startswith("game/")}

    def sync(self, *devices):
        for device in devices:
            device.sync()

    def back_up(self):
        self._copy("server.db", "backup.db")

    def restore(self):
        self._copy("backup.db", "server.db")

    def _copy(self, source, target):
        with (
            closing(sqlite3.connect(self.folder / source)) as old,
            closing(sqlite3.connect(self.folder / target)) as new,
        ):
            old.backup(new)

    def call(self, client, method, route, body=None, longest=None):
        network = getattr(self.devices.get(client.address), "network", "up")
        if network != "down":
            content = None if body is None else msgspec.json.encode(body)
            headers = {"Authorization": f"Bearer {client.token}"} if client.token else {}
            answer = self.http.request(method, f"/v1/{route}", content=content, headers=headers)
        if network != "up":
            raise Trouble(Failure.UNREACHABLE, cause=network)
        if answer.status_code >= 300:
            raise _refusal(answer.status_code, answer.content)
        return answer.content


@contextmanager
def a_world(folder):
    with ExitStack() as stack:
        stack.enter_context(cheap_hashing())
        world = World(folder)
        stack.callback(world.database.close)
        stack.enter_context(world.http)
        stack.enter_context(mock.patch.object(Client, "_call", lambda *a, **k: world.call(*a, **k)))
        try:
            yield world
        finally:
            for device in world.devices.values():
                device.stop()
