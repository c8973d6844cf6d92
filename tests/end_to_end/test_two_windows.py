"""Two windows on one folder take turns, so there is only one copy of each game."""

import pytest

from tests.support.desktop import until, window, x_screen

pytestmark = pytest.mark.needs("Xvfb", "xdotool")


def game(shown_in):
    return shown_in.saved("free_play") or {}


def turns(shown_in):
    return [turn[:2] for turn in game(shown_in).get("turns", ())]


def test_the_games_follow_the_player_from_window_to_window(screen, tmp_path):
    with x_screen() as other_screen, window(screen, tmp_path, "--deal", "1") as first:
        first.type("1a")
        until(lambda: turns(first) == ["1a"])
        with window(other_screen, tmp_path, "--deal", "1") as second:
            until(lambda: second.type("w") or game(second).get("assisted"))
        # The first takes the games back by itself, and is at the same table.
        until(lambda: first.type("2b") or "2b" in turns(first))
        assert first.saved("free_play")["assisted"]
        with window(other_screen, tmp_path, "--deal", "1") as second:
            first.process.terminate()
            assert first.process.wait(15) == 0
            until(lambda: second.type("3c") or "3c" in turns(second))
