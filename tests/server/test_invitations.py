"""Who may join, and how much the server keeps."""

import io
import secrets
from contextlib import contextmanager

import pytest
from starlette.testclient import TestClient

from freecell.cli import main
from freecell.server import invitation, tokens
from freecell.server.app import Options, make_app
from freecell.server.database import size_in_bytes
from tests.server.club import NOON, TODAY, Device, cheap_hashing, item, win


@contextmanager
def caller(database, host="192.0.2.7", **options):
    database.migrate()
    app = make_app(database, lambda: NOON, Options(**options))
    with cheap_hashing(), TestClient(app, "http://localhost", client=(host, 1)) as http:
        yield Device(http)


def joins(device, headers=(), **body):
    answer = device.call("POST", "players", {"name": "Ada", **body}, headers)
    return answer.status_code == 201 or (answer.status_code, answer.json()["code"])


REFUSED = (403, "needs_invitation")


def test_a_stranger_needs_the_invitation(database, url, capsys):
    def printed(*flags):
        assert main(["players", "invitation", "--database", url, *flags]) == 0
        return capsys.readouterr().out.removeprefix("Invitation: ")

    with caller(database) as stranger:
        assert joins(stranger, invitation="0") == REFUSED, "none has been made yet"
        first = printed()
        assert first == printed() and joins(stranger) == joins(stranger, invitation="ö") == REFUSED
        assert joins(stranger, invitation=first) is True
        second = printed("--replace")
        assert joins(stranger, invitation=first) == REFUSED
        assert joins(stranger, invitation=second) is True


def test_guesses_at_the_invitation_are_limited(database):
    with caller(database) as stranger:
        assert {joins(stranger, invitation=str(n)) for n in range(20)} == {REFUSED}
        assert joins(stranger, invitation=invitation.current(database)) == (429, "too_many_tries")


@pytest.mark.parametrize(
    ("host", "headers", "options", "answer"),
    [
        ("127.0.0.1", {}, {}, True),
        ("::ffff:127.0.0.1", {}, {}, True),
        ("127.0.0.1", {"X-Forwarded-For": "127.0.0.1"}, {}, REFUSED),
        ("127.0.0.1", {"X-Forwarded-Proto": "https"}, {}, REFUSED),
        ("127.0.0.1", {"Host": "club.example.org"}, {}, REFUSED),
        ("127.0.0.1", {"Origin": "https://example.org"}, {}, REFUSED),
        ("127.0.0.1", {}, {"proxies": ("127.0.0.1/32",)}, REFUSED),
        ("192.0.2.7", {}, {"is_open": True}, True),
    ],
)
def test_only_this_machine_or_an_open_server_needs_none(database, host, headers, options, answer):
    with caller(database, host, **options) as device:
        assert joins(device, headers) == answer


def test_a_full_server_takes_nothing_new_and_still_gives_out_all_that_it_has(database, clock):
    with caller(database, is_open=True, storage_mib=1) as visitor:
        ada, sent = visitor.account(), 0
        while (answer := push(ada, sent)).status_code == 200:
            sent += 1
            assert sent < 20
        assert (answer.status_code, answer.json()["code"]) == (413, "server_full")
        assert joins(visitor) == (413, "server_full")
        assert "is full" in ada.refused(413, "POST", f"daily/{TODAY}/results", win())
        assert len(visitor.sign_in().sync()["items"]) == sent > 0
        assert ada.sync(0, item("k0", "smaller", 1))["accepted"]
    with database.reading() as connection:
        assert size_in_bytes(connection) < 1.5 * 2**20


def push(device, number):
    noise = secrets.token_hex(100_000)  # which no database can compress
    return device.call("POST", "sync", {"since": 0, "items": [item(f"k{number}", noise)]})


def test_an_account_keeps_only_its_latest_tokens(visitor, monkeypatch):
    monkeypatch.setattr(tokens, "MOST_TOKENS", 3)
    devices = [visitor.account(), *(visitor.sign_in() for _ in range(3))]
    assert [each.call("GET", "me").status_code for each in devices] == [401, 200, 200, 200]


@pytest.mark.parametrize(
    ("typed", "flags", "is_removed"),
    [("", (), False), ("n\n", (), False), ("Y\n", (), True), ("", ("--yes",), True)],
)
def test_remove_asks_at_a_terminal(visitor, url, monkeypatch, capsys, typed, flags, is_removed):
    ada, terminal = visitor.account(), io.StringIO(typed)
    terminal.isatty = lambda: True
    monkeypatch.setattr("sys.stdin", terminal)
    assert main(["players", "remove", "ada", "--database", url, *flags]) == 0
    assert ("Delete 'Ada' for good" in capsys.readouterr().err) == (not flags)
    assert ada.call("GET", "me").status_code == (401 if is_removed else 200)
