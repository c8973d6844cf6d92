"""The Windows zip, under Wine, in a real window."""

import json
import shutil
import subprocess
from contextlib import contextmanager

import msgspec
import pytest

from freecell.engine import Game, Move, deal
from freecell.online import wire
from freecell.online.account import Account
from freecell.online.client import Client
from tests.downloads.systems import PIPES, unpacked
from tests.support.boards import DEAL_1_TURNS
from tests.support.desktop import Window, lines_of, process, until
from tests.support.player import keys_for
from tests.support.server import serving

pytestmark = pytest.mark.needs("wine", "Xvfb", "xdotool", "openbox", "xclip")


@pytest.fixture(scope="module")
def folder(dist, wine):
    return unpacked(dist, "windows", wine.home / "Мои игры")


@pytest.fixture
def saves(wine):
    """Where the game keeps them by itself."""
    saves = wine.home / "AppData/Local/freecell"
    shutil.rmtree(saves, ignore_errors=True)
    return saves


@pytest.fixture
def opened(wine, folder, saves):
    @contextmanager
    def opened(*flags):
        command = ("wine", folder / "freecell.exe", "--transcript", *flags)
        with process(*command, env=wine.env, **PIPES) as running:
            said = lines_of(running)
            until(lambda: said, 60)
            game = Window(wine.env, saves, running)
            game.hears = lambda words: until(lambda: any(words in line for line in said), 60)
            yield game

    return opened


def keys_to_win():
    game = Game(deal(1))
    for move in map(Move.parse, DEAL_1_TURNS.split()):
        yield keys_for(game.position, move)
        game.play(move)


def turns(game):
    return (game.saved("free_play") or {}).get("turns", [])


def test_a_deal_is_begun_killed_resumed_won_and_reviewed(opened, wine, folder):
    keys = list(keys_to_win())
    with opened("--deal", "1") as game:
        game.type("".join(keys[:5]))
        until(lambda: len(turns(game)) == 5)
        game.process.kill()
    with opened("--deal", "1") as game:
        game.type("".join(keys[5:]))
        game.hears("Next deal")
        game.xdotool("key", "Tab", "Tab", "Tab", "Return")
        game.hears("The moments that mattered most")
        game.xdotool("key", "ctrl+q")
        assert game.process.wait(30) == 0
    (record,) = json.loads(wine.output(folder / "freecell-cli.exe", "stats", "--json"))["games"]
    assert (record["deal"], record["won"], record["assisted"]) == (1, True, False)


def test_a_hint_is_given_and_played(opened):
    with opened("--deal", "1") as game:
        game.type("h")
        game.hears("From column")
        game.type("h")
        assert until(lambda: turns(game))


def test_a_game_goes_out_and_comes_in_by_the_clipboard(opened, wine):
    xclip = ("xclip", "-selection", "clipboard")
    with opened("--deal", "1") as game:
        game.type("6a")
        game.xdotool("key", "ctrl+c")
        until(lambda: b"6a" in subprocess.run([*xclip, "-o"], env=wine.env, **PIPES).stdout)
        with process(*xclip, "-quiet", env=wine.env, **PIPES) as other:
            other.stdin.write(b"Deal 2\r\n")
            other.stdin.close()

            def is_pasted():
                game.xdotool("key", "ctrl+v", "sleep", 0.5, "key", "Tab", "Return")
                return game.saved("free_play")["deal"] == 2

            until(is_pasted)


def test_moves_are_synced(opened, saves, tmp_path):
    with serving(f"sqlite:///{tmp_path}/club.db") as address:
        client = Client(address, (ada := Client(address).join("Ada")).token)
        client.make_account("Ada", "a long enough one")
        saves.mkdir()
        account = Account(server=address, player=ada, has_password=True)
        (saves / "account.json").write_bytes(msgspec.json.encode(account))
        with opened("--deal", "1") as game:
            game.type("6a")
            until(lambda: any(b'"6a"' in bytes(i.value) for i in client.sync(wire.Push(0)).items))


def test_moves_are_saved_while_another_program_holds_the_save(opened, wine, folder, saves):
    holds = "import sys; file = open('save.json'); print('open', flush=True); sys.stdin.read()"
    python = ("wine", folder / "_internal/pythonw.exe", "-c", holds)
    with opened("--deal", "1") as game:
        game.type("6a")
        until(lambda: turns(game))
        with process(*python, env=wine.env, cwd=saves, **PIPES) as other:
            assert other.stdout.readline().strip() == b"open"
            game.type("5b")
            until(lambda: b'"5b"' in (saves / "save.spare.json").read_bytes())
            game.process.kill()
    assert turns(game) == ["6a", "5b"]


def test_speech_says_why_there_is_none_and_the_game_goes_on(opened):
    """Wine has no voice."""
    with opened("--deal", "1", "--speak") as game:
        game.hears("There is no speech: no screen reader or voice answers")
        game.type("6a")
        until(lambda: turns(game))


def test_a_shortcut_with_a_bad_flag_shows_a_message(wine, folder):
    command = ("wine", "start", "/wait", "/unix", folder / "freecell.exe", "--deal", "0")
    with process(*command, env=wine.env, **PIPES) as running:
        box = Window(wine.env, folder, running)
        box.xdotool("key", "Return")
        assert running.wait(30) == 2


def test_a_command_ends_quietly_when_its_reader_has_gone(wine, folder):
    command = ("wine", folder / "freecell-cli.exe", "solve", "1-1000")
    with process(*command, env=wine.env, **PIPES | {"stderr": subprocess.PIPE}) as running:
        running.stdout.readline()
        running.stdout.close()
        assert (running.stderr.read(), running.wait(60)) == (b"", 0)
