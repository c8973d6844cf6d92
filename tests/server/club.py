"""A server's players, as the tests drive them."""

import datetime as dt
from functools import cache
from unittest import mock

import argon2

from freecell.defaults import FORMAT
from freecell.engine import daily_deal, deal, replay
from freecell.server import passwords
from freecell.solver import solve

TODAY, YESTERDAY = dt.date(2026, 12, 25), dt.date(2026, 12, 24)
NOON = dt.datetime(2026, 12, 25, 11, tzinfo=dt.UTC).timestamp()
PASSWORD = "correct horse"


def cheap_hashing():
    """Argon2id at its lowest cost, for servers in this process. test_passwords.py has the real."""
    hasher = argon2.PasswordHasher(time_cost=1, memory_cost=8, parallelism=1)
    return mock.patch.object(passwords, "_HASHER", hasher)


@cache
def _line(date):
    start = deal(daily_deal(date))
    moves = solve(start).moves
    return [str(move) for move in moves], replay(start, moves).length


def win(date=TODAY, extra=0, assisted=False):
    """A winning result that is `extra` moves longer than `length(date)`."""
    moves, _ = _line(date)
    # The card of the first move to a cell takes a detour through other cells.
    at = next(index for index, move in enumerate(moves) if move[1] in "abcd")
    source, cell = moves[at]
    one, two = [other for other in "abcd" if other != cell][:2]
    stops = [source, *((one, two)[step % 2] for step in range(extra)), cell]
    detour = [stops[step] + stops[step + 1] for step in range(extra + 1)]
    return {"moves": moves[:at] + detour + moves[at + 1 :], "seconds": 61.5, "assisted": assisted}


def length(date=TODAY):
    return _line(date)[1]


def standing(length, rank, players, assisted=False):
    return {"length": length, "rank": rank, "players": players, "assisted": assisted}


def item(key, value, revision=0):
    return {"key": key, "revision": revision, "value": value}


class Device:
    def __init__(self, http, identity=None):
        self.http, self.identity = http, identity

    def call(self, method, route, body=None, headers=(), **options):
        token = {"Authorization": f"Bearer {self.identity['token']}"} if self.identity else {}
        headers = token | dict(headers)
        return self.http.request(method, f"/v1/{route}", json=body, headers=headers, **options)

    def ask(self, method, route, body=None, status=200, **options):
        response = self.call(method, route, body, **options)
        assert response.status_code == status, response.text
        return response.json() if response.content else None

    def refused(self, status, method, route, body=None, **options):
        problem = self.ask(method, route, body, status, **options)
        assert list(problem) == ["error", "code", "facts"] and problem["error"].endswith(".")
        return problem["error"]

    def guest(self, name="Guest"):
        return Device(self.http, self.ask("POST", "players", {"name": name}, 201))

    def account(self, name="Ada"):
        device = self.guest()
        device.ask("PUT", "me/account", {"name": name, "password": PASSWORD})
        return device

    def sign_in(self, name="Ada", password=PASSWORD):
        body = {"name": name, "password": password}
        return Device(self.http, self.ask("POST", "tokens", body, 201))

    def link(self):
        return self.ask("POST", "links", status=201)["code"]

    def redeem(self, code):
        return Device(self.http, self.ask("POST", "links/redeem", {"code": code}, 201))

    def submit(self, date=TODAY, **how):
        return self.ask("POST", f"daily/{date}/results", win(date, **how))

    def board(self, date=TODAY):
        return self.ask("GET", f"daily/{date}")

    def sync(self, since=0, *items):
        return self.ask("POST", f"sync/{FORMAT}", {"since": since, "items": items})
