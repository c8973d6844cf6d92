import datetime as dt
import socket
import stat
import threading
import time
from contextlib import contextmanager, suppress
from unittest import mock

import pytest

from freecell.cli import main
from freecell.online import wire
from freecell.online.client import Client
from freecell.online.news import OnlineNews
from freecell.profile.formats import Slot
from freecell.ui.stage.routes import Go
from tests.online.device import win
from tests.support.boards import DEAL_1_TURNS
from tests.support.player import playing
from tests.support.server import serving

PASSWORD = "a long enough one"


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    return f"sqlite:///{tmp_path_factory.mktemp('server')}/club.db"


@pytest.fixture(scope="module")
def server(database):
    with serving(database) as address:
        yield address


def online(folder, **launch):
    """The server knows only the true date."""
    return playing(folder, now=dt.datetime.now(dt.UTC), **launch)


def settle(player):
    schedule, deadline = player.games.synced.schedule, time.monotonic() + 20
    player.wait(2)
    while schedule.is_busy:
        assert time.monotonic() < deadline
        time.sleep(0.005)
        player.frame(0.25)
    player.frame()


def enter(player, button, *answers):
    player.press(button)
    for answer in answers:
        player.scene.menu.set_text("")
        player.type(answer)
        player.key("return")
    settle(player)


def set_server(player, address):
    player.go(Go.SETTINGS)
    player.press("Online")
    enter(player, "Server address", address)


@contextmanager
def answering(reply):
    """A server on loopback that says one thing, or with None says nothing at all."""
    with socket.create_server(("127.0.0.1", 0)) as listener:

        def answer_all():
            with suppress(OSError):
                while True:
                    answer(listener.accept()[0])

        def answer(connection):
            with connection, suppress(OSError):
                connection.recv(2**16)
                connection.sendall(reply)
                # Closing with a request's body unread would reset the connection.
                connection.shutdown(socket.SHUT_WR)
                while connection.recv(2**16):
                    pass

        if reply is not None:
            threading.Thread(target=answer_all, daemon=True).start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"


def test_with_no_address_nothing_is_contacted(tmp_path):
    with mock.patch.object(Client, "_call") as call, online(tmp_path, daily=True) as player:
        player.win()
        player.press("Calendar")
        player.wait(70)
    assert not call.called


def test_a_win_made_before_joining_is_sent_ranked_and_shown_as_text(server, tmp_path):
    name = "<b>花子</b> שלום"
    with online(tmp_path, daily=True) as player:
        player.win()
        (win,) = player.games.ledger.games.values()
        namesake = Client(server, Client(server).join(name).token)
        namesake.submit(win.daily, wire.Result(win.line.split(), 1.0))
        set_server(player, server)
        enter(player, "Join as a guest", name)
        player.key("escape")
        settle(player)
        assert "Rank 1 of" in player.words and name in player.words
        player.press("Calendar")
        assert "Rank 1 of" in player.words
    assert stat.S_IMODE((tmp_path / "account.json").stat().st_mode) == 0o600


def test_an_account_carries_games_and_settings_and_signing_in_keeps_what_was_played(
    server, tmp_path
):
    with online(tmp_path / "desk", deal=1) as player:
        player.play_moves(DEAL_1_TURNS)
        player.deal(617)
        player.type_moves("1a 2b")
        player.change_settings(show_clock=False)
        set_server(player, server)
        enter(player, "Join as a guest", "Ada")
        enter(player, "Make an account", "Ada", PASSWORD, PASSWORD)
        assert "You played 2 games here without an account." in player.words
        enter(player, "Add to the account")
        assert "Everything is in sync." in player.words
        enter(player, "Link a device")
        code = player.scene.ask.title.removeprefix("Code ")
    with online(tmp_path / "handheld", deal=1) as player:
        player.play_moves(DEAL_1_TURNS)
        player.go(Go.TITLE)
        set_server(player, server)
        enter(player, "Sign in", "Ada", "the wrong password")
        enter(player, "Add to the account")
        assert "Not signed in" in player.words and player.banner
        enter(player, "Enter a link code", code)
        enter(player, "Add to the account")
        player.key("escape")
        player.press("Continue")
        assert (player.table.slot.deal, player.table.game.cursor) == (617, 2)
        assert not player.settings.show_clock
        player.type_moves("3c")
        settle(player)
    (tmp_path / "desk" / "history.jsonl").unlink()  # sync must bring it back
    with online(tmp_path / "desk", deal=617) as player:
        player.key(*"4d")
        settle(player)
        assert len(player.games.ledger.games) == 2
        player.press("The other")
        assert player.table.slot.turns[-1].startswith("3c")
        player.go(Go.SETTINGS)
        player.press("Online")
        enter(player, "Export my data")
        assert b"Ada" in (tmp_path / "desk" / "account-export.json").read_bytes()
        enter(player, "Change password", PASSWORD, PASSWORD + "!", PASSWORD + "!")
    with online(tmp_path / "handheld") as player:
        settle(player)
        assert player.games.synced.session.account.player is None
        assert player.games.store.save.parked and len(player.games.ledger.games) == 2


@pytest.mark.parametrize(
    "reply",
    [b"", b"nonsense", b"HTTP/1.1 200 OK\r\n\r\n<html>", b"HTTP/1.1 401 No\r\n\r\nproxy", None],
)
def test_a_broken_or_silent_server_costs_no_game_and_the_win_is_sent_later(server, tmp_path, reply):
    with online(tmp_path) as player, answering(reply) as broken:
        set_server(player, server)
        enter(player, "Join as a guest", "Grace")
        session = player.games.synced.session
        session.change(server=broken)
        player.go(Go.DAILY)
        player.win()
        player.wait(1) if reply is None else settle(player)
        assert "Your first win!" in player.words and not session.account.submitted
        if reply is not None:
            assert player.banner.endswith("Your win will be sent later.")
            player.press("Title screen")
            assert "No connection to the server. See" in player.words
        session.change(server=server)
    with online(tmp_path) as player:
        settle(player)
        assert player.games.synced.session.account.submitted == (player.today,)


def test_the_operators_code_sets_a_new_password(server, database, tmp_path, capsys):
    Client(server, Client(server).join("Joan").token).make_account("Joan", "a forgotten one")
    assert main(["players", "reset", "Joan", "--database", database]) == 0
    code = capsys.readouterr().out.splitlines()[1].removeprefix("Code: ")
    with online(tmp_path) as player:
        set_server(player, server)
        enter(player, "Forgot password")
        assert "whoever runs the server" in player.words
        player.key("escape")
        enter(player, "Forgot password", "12345678")
        assert "12 digits" in player.words
        player.key("escape")
        enter(player, "Forgot password", code, "Joan", PASSWORD, PASSWORD)
        assert "Joan (account)" in player.words
    assert Client(server).sign_in("Joan", PASSWORD).name == "Joan"


def test_a_server_without_reset_codes_is_said_to_need_an_update(tmp_path):
    reply = b'HTTP/1.1 404 Not Found\r\n\r\n{"error":"This server does not know that request."}'
    with online(tmp_path) as player, answering(reply) as released:
        player.games.synced.session.set_server(released)
        player.go(Go.SETTINGS)
        player.press("Online")
        enter(player, "Forgot password", "1" * 12, "Joan", PASSWORD, PASSWORD)
        assert "must update it" in player.banner and "Not signed in" in player.words


def test_a_win_is_sent_at_the_quit(server, tmp_path):
    with online(tmp_path, daily=True) as player:
        set_server(player, server)
        enter(player, "Join as a guest", "Hasty")
        player.go(Go.DAILY)
        win(player.table)
        player.games.synced.send_the_win()
        assert player.games.synced.session.client.board(player.today).you


def test_each_damaged_account_file_is_set_aside(tmp_path):
    damaged = {'{"player": 1}', '{"more":' + "[" * 100_000}
    for text in damaged:
        (tmp_path / "account.json").write_text(text)
        with online(tmp_path) as player:
            assert "set aside as account.damaged-" in player.banner
    assert {path.read_text() for path in tmp_path.glob("account.damaged-*.json")} == damaged


def test_a_newer_account_file_is_left_alone(tmp_path):
    (tmp_path / "account.json").write_text(newer := '{"version": 99, "player": []}')
    with mock.patch.object(Client, "_call") as call, online(tmp_path) as player:
        assert "newer FreeCell" in player.banner
        set_server(player, "attic.local:8000")
        assert "left alone" in player.words and not call.called
    assert (tmp_path / "account.json").read_text() == newer


def test_todays_win_is_sent_again_for_a_new_identity(server, tmp_path):
    with online(tmp_path, daily=True) as player:
        player.win()
        set_server(player, server)
        enter(player, "Join as a guest", "Before")
        player.games.synced.session.forget_player(OnlineNews.SIGNED_OUT_BY_SERVER)
        player.press("Online")
        enter(player, "Join as a guest", "After")
        assert player.games.synced.session.client.board(player.today).you


def test_giving_up_asks_again_if_sync_has_brought_another_game(player):
    player.type_moves("1a")
    player.go(Go.TITLE)
    player.deal(2)
    player.think()
    theirs = Slot(id="7" * 32, deal=617, cells=4, turns=("1a",), cursor=1, begun=True)
    player.games.slots.replace("free_play", theirs, by_sync=True)
    player.frame()
    assert "Give up deal 1?" in player.words
    player.press("Give up")
    player.think()
    assert "Give up deal 617?" in player.words and not player.games.ledger.games
