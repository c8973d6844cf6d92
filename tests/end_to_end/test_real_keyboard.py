"""Layouts, held keys and the clipboard, as an X server delivers them."""

import subprocess
import time

import pytest

from tests.support.desktop import process, until, window

# X's codes for the keys in these places on a US keyboard.
PLACES = {"1": 10, "2": 11, "q": 24, "u": 30, "a": 38, "z": 52, "v": 55, "b": 56, "ctrl": 37}


def press(game, *chords):
    for chord in chords:
        game.xdotool("key", "+".join(str(PLACES[key]) for key in chord.split("+")))


def cursor_reaches(game, turns):
    return until(lambda: (game.saved("free_play") or {}).get("cursor") == turns)


@pytest.mark.needs("Xvfb", "xdotool", "setxkbmap")
@pytest.mark.parametrize("layout", ["ru", "gr"])
def test_letter_keys_go_by_their_place_on_a_layout_with_no_latin_letters(screen, tmp_path, layout):
    subprocess.run(["setxkbmap", layout], env=screen, check=True)
    with window(screen, tmp_path, "--deal", "1") as game:
        press(game, "1", "a", "2", "b")
        assert cursor_reaches(game, 2)
        press(game, "u")
        assert cursor_reaches(game, 1)
        press(game, "ctrl+z")
        assert cursor_reaches(game, 0)
        press(game, "ctrl+q")
        assert game.process.wait(30) == 0


@pytest.mark.needs("Xvfb", "xdotool", "setxkbmap")
def test_a_latin_layout_keeps_its_own_letters(screen, tmp_path):
    subprocess.run(["setxkbmap", "us", "-variant", "dvorak"], env=screen, check=True)
    with window(screen, tmp_path, "--deal", "1") as game:
        press(game, "ctrl+q", "1", "a")  # Dvorak has an apostrophe there
        assert cursor_reaches(game, 1)
        assert game.process.poll() is None


@pytest.mark.needs("Xvfb", "xdotool", "xclip")
def test_a_paste_is_taken_and_afterwards_a_held_key_acts_once(screen, tmp_path):
    pasted = tmp_path / "pasted"
    pasted.write_bytes("617é\n".encode())
    owner = ("xclip", "-quiet", "-selection", "clipboard", pasted)
    with (
        process(*owner, env=screen, stderr=subprocess.DEVNULL),
        window(screen, tmp_path, "--deal", "1") as game,
    ):
        game.xdotool("key", "F3", "ctrl+v", "BackSpace", "Return")
        until(lambda: (game.saved("free_play") or {}).get("deal") == 617)
        game.xdotool("keydown", "h")
        until(lambda: game.saved("free_play").get("assisted"))
        time.sleep(1.5)
        game.xdotool("keyup", "h")
        assert not game.saved("free_play").get("turns")
