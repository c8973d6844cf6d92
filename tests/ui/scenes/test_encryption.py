"""Nothing crosses a network in clear. A family's real server is on loopback, under another name."""

import json
import socket
from contextlib import contextmanager
from unittest import mock

import pytest
import trustme

from freecell.online.client import Certificate, Client
from freecell.online.news import Trouble
from freecell.ui.stage.routes import Go
from tests.online.test_replies import replying, with_length
from tests.support.devices import Gamepad
from tests.support.player import loopback_only
from tests.support.server import server_process
from tests.ui.scenes.test_online import PASSWORD, enter, online, set_server, settle


@contextmanager
def at_home(folder):
    """A player for whom attic.test is 127.0.0.1."""

    def look_up(host, *rest, **options):
        return loopback_only({"attic.test": "127.0.0.1"}.get(host, host), *rest, **options)

    with mock.patch("tests.support.player.loopback_only", look_up), online(folder) as player:
        yield player


@contextmanager
def family_server(folder, *flags):
    """Yields its port, and what it printed."""
    with server_process("--data-dir", folder, *flags) as (process, url):
        lines = (process.stdout.readline().strip().split(": ") for _ in range(2))
        yield int(url.rpartition(":")[2]), dict(lines)


def shown(player):
    return " ".join(player.words.split())


def account(player):
    return player.games.synced.session.account


def test_a_fingerprint_is_shown_once_and_a_changed_one_is_refused_until_it_is_accepted(tmp_path):
    server, everywhere = tmp_path / "server", ("--host", "0.0.0.0")
    with family_server(server, *everywhere) as (port, first), at_home(tmp_path) as player:
        set_server(player, f"attic.test:{port}")
        assert first["Fingerprint"] in shown(player) and player.focus == "Cancel"
        enter(player, "It matches")
        enter(player, "Join as a guest", "Ada")
        player.type(first["Invitation"])
        player.key("return")
        settle(player)
        enter(player, "Make an account", "Ada", PASSWORD, PASSWORD)
    assert (server / "server-certificate.pem").stat().st_mode & 0o777 == 0o600
    everywhere += ("--port", port)
    with family_server(server, *everywhere) as (_, again), at_home(tmp_path) as player:
        settle(player)
        assert again == first and not player.games.synced.schedule.trouble
    (server / "server-certificate.pem").unlink()
    with family_server(server, *everywhere) as (_, other), at_home(tmp_path) as player:
        settle(player)
        assert "certificate has changed" in player.words and other["Fingerprint"] in shown(player)
        player.press("Cancel")
        player.go(Go.SETTINGS)
        player.press("Online")
        assert "Nothing is sent" in player.words
        enter(player, "Check fingerprint")
        enter(player, "It matches")
        assert "Ada (account)" in player.words and "in sync" in player.words


def test_a_strangers_certificate_is_forgotten_once_the_right_server_answers(tmp_path):
    with (
        family_server(tmp_path / "server", "--host", "0.0.0.0") as (port, _),
        at_home(tmp_path) as player,
    ):
        set_server(player, f"attic.test:{port}")
        enter(player, "It matches")
        session = player.games.synced.session
        session.certificate_to_check = Certificate(account(player).server, "0" * 64, False)
        session.greet()
        settle(player)
        assert "Nothing is sent" not in player.words


def test_joining_by_gamepad_takes_few_presses(tmp_path):
    """At three presses a second, it is under a minute."""
    # With --proxy the player is not taken to be at the server's own machine.
    flags = "--proxy", "192.0.2.1", *own_certificate(tmp_path)
    with (
        family_server(tmp_path / "server", *flags) as (port, printed),
        online(tmp_path) as player,
        Gamepad(player) as pad,
        mock.patch.object(pad, "push", wraps=pad.push) as pushed,
    ):
        player.go(Go.SETTINGS)
        for button, typed in (
            ("Online", ""),
            ("Server address", f"127.0.0.1:{port}"),
            ("It matches", ""),
            ("Join as a guest", "ada"),
            (None, printed["Invitation"].replace(" ", "")),
        ):
            for name in filter(None, [button, *typed]):
                pad.press(name)
            if typed:
                pad.push("START")
            settle(player)
        assert "ada (guest)" in player.words
    assert 60 < sum(len(call.args) for call in pushed.call_args_list) < 180


def own_certificate(folder):
    trustme.CA().issue_cert("attic.test").private_key_and_cert_chain_pem.write_to_path(
        folder / "own.pem"
    )
    return "--certificate", folder / "own.pem"


def as_release_1_2_stored(folder, address):
    player = {"id": "1", "token": "secret", "name": "Ada"}
    stored = {"version": 1, "server": address, "player": player, "has_password": True}
    (folder / "account.json").write_text(json.dumps(stored))


def test_a_stored_http_address_gets_nothing_until_the_player_agrees(tmp_path):
    with replying(with_length(b"{}")) as plain:
        as_release_1_2_stored(tmp_path, f"http://attic.test:{plain.server_port}")
        with at_home(tmp_path) as player:
            settle(player)
            player.go(Go.SETTINGS)
            player.press("Online")
            assert "Nothing is sent" in player.words and plain.heard == []
            player.press("Server address")
            player.key("return")
            assert "Not encrypted" in player.words and plain.heard == []
            enter(player, "Go on")
            assert "Bearer secret" in plain.heard and account(player).player


@pytest.mark.parametrize("is_trusted", [False, True])
def test_a_stored_http_address_is_tried_over_https(tmp_path, monkeypatch, is_trusted):
    authority = trustme.CA()
    if is_trusted:
        authority.cert_pem.write_to_path(tmp_path / "authority.pem")
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    with replying(with_length(b"{}"), authority.issue_cert("attic.test")) as server:
        as_release_1_2_stored(tmp_path, f"http://attic.test:{server.server_port}")
        with at_home(tmp_path) as player:
            settle(player)
            if not is_trusted:
                assert "Is this your server?" in player.words and server.heard == []
                enter(player, "It matches")
            assert account(player).server == f"https://attic.test:{server.server_port}"
            assert account(player).player and bool(account(player).fingerprint) != is_trusted


def test_an_address_with_no_scheme_never_falls_back_on_http(tmp_path):
    with replying(with_length(b"{}")) as plain, at_home(tmp_path) as player:
        set_server(player, f"attic.test:{plain.server_port}")
        enter(player, "Enter a link code", "12345678")
        assert "does not encrypt" in player.banner and plain.heard == []


def test_the_client_names_itself():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        with (
            mock.patch("freecell.online.transport._PATIENCE_SECONDS", 0.05),
            pytest.raises(Trouble),
        ):
            Client(f"http://127.0.0.1:{listener.getsockname()[1]}").greet()
        with listener.accept()[0] as connection:
            assert b"User-Agent: FreeCell/" in connection.recv(2**16)
