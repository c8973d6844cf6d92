import os
import subprocess
from contextlib import ExitStack

import pytest

from freecell.engine import Game, deal, read_moves
from freecell.table.selection import Selection
from tests.support.boards import DEAL_1_TURNS
from tests.support.desktop import FREECELL, SIZE, process, until, window
from tests.support.player import keys_for

real_window = pytest.mark.needs("Xvfb", "xdotool")


def assert_one_win(game, length):
    stats = until(lambda: (stats := game.stats())["played"] and stats)
    assert (stats["played"], stats["won"], stats["streak"]) == (1, 1, 1)
    (record,) = stats["games"]
    del record["seconds"]
    assert record == dict(deal=1, cells=4, daily=None, won=True, moves=length, assisted=False)  # noqa: C408


@real_window
def test_a_deal_is_won_with_drags_and_taps(screen, tmp_path):
    mirror, taps = Game(deal(1)), 0
    with window(screen, tmp_path, "--deal", "1") as game:
        for move in read_moves(DEAL_1_TURNS):
            count = len(mirror.position.moved(move))
            quick = Selection(move.source, count).quick_move(mirror.position)
            if quick and quick[:2] == move[:2] and mirror.cursor % 2:
                game.tap(mirror.position, move.source, count)
                taps += 1
            else:
                game.drag(mirror.position, move)
            mirror.play(move)
        assert 5 < taps < mirror.cursor - 5
        assert_one_win(game, mirror.length)


@real_window
def test_a_deal_is_won_with_keys_typed_far_faster_than_the_cards_fly(screen, tmp_path):
    mirror, keys = Game(deal(1)), ""
    for move in read_moves(DEAL_1_TURNS):
        keys += keys_for(mirror.position, move)
        mirror.play(move)
    with window(screen, tmp_path, "--deal", "1") as game:
        game.type(keys)
        assert_one_win(game, mirror.length)


@real_window
def test_sigterm_saves_and_leaves(screen, tmp_path):
    with window(screen, tmp_path, "--deal", "1") as game:
        game.type("6a")
        until(lambda: (game.saved("free_play") or {}).get("turns"))
        game.process.terminate()
        assert game.process.wait(30) == 0
        assert game.saved("free_play")["turns"] == ["6a"]
        assert game.stats()["played"] == 0


def test_with_no_display_the_game_says_so(tmp_path):
    if os.name != "posix" or os.uname().sysname != "Linux":
        pytest.skip("only Linux can be without a display")
    env = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and not k.startswith("SDL_")}
    done = subprocess.run(
        [*FREECELL, "--data-dir", tmp_path], env=env, capture_output=True, text=True, timeout=30
    )
    assert done.returncode == 2
    assert done.stderr.startswith("freecell: no display") and done.stderr.count("\n") == 1


def place_of(game):
    """Where the X server has the window, which may not be where SDL believes it is."""
    command = ("xdotool", "getwindowgeometry", "--shell", game.id)
    lines = subprocess.run(command, env=game.env, capture_output=True, text=True).stdout.split()
    return tuple(int(line.partition("=")[2]) for line in lines[1:5])


@real_window
def test_with_no_window_manager_a_kiosk_fills_the_screen(screen, tmp_path):
    with window(screen, tmp_path, "--kiosk", "--size", "640x480") as game:
        until(lambda: place_of(game) == (0, 0, *SIZE))


@real_window
@pytest.mark.parametrize(
    "manager", [None, pytest.param("openbox", marks=pytest.mark.needs("openbox"))]
)
def test_f11_fills_the_screen_and_goes_back_to_the_same_place(screen, tmp_path, manager):
    with ExitStack() as stack:
        if manager:
            ready = ("--startup", f"touch {tmp_path}/ready")
            stack.enter_context(process(manager, *ready, env=screen))
            until((tmp_path / "ready").exists)
        game = stack.enter_context(window(screen, tmp_path, "--size", "640x480"))
        for place in ((0, 0, *SIZE), place_of(game)):
            game.xdotool("key", "F11")
            until(lambda place=place: place_of(game) == place)
