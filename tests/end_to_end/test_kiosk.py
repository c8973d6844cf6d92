import signal
import subprocess

import pytest

from tests.support.desktop import window

pytestmark = pytest.mark.needs("Xvfb", "xdotool")


def test_sigterm_closes_a_kiosk_in_good_order(screen, tmp_path):
    with window(screen, tmp_path, "--kiosk", "--deal", "1") as game:
        try:
            game.type("1a")
            game.process.send_signal(signal.SIGTERM)
            assert game.process.wait(15) == 0
        finally:
            game.process.kill()
    assert {path.name for path in tmp_path.rglob("*")} <= {"kiosk", "operator.json"}


def test_only_the_right_code_closes_a_kiosk(screen, tmp_path):
    with window(screen, tmp_path, "--kiosk", "--operator-code", "2468") as game:
        try:
            game.xdotool("key", "--delay", 60, "alt+F4", "ctrl+q", "F11")
            # The keypad opens on the frame after the fifth Escape.
            game.xdotool("sleep", 0.5, "key", *["Escape"] * 5, "sleep", 0.5)
            game.xdotool("key", *"11982", "Return")
            with pytest.raises(subprocess.TimeoutExpired):
                game.process.wait(0.5)
            game.xdotool("key", *"2468", "Return", "sleep", 0.3)
            game.xdotool("key", "Down", "Down", "Down", "Return", "sleep", 0.3)
            game.xdotool("key", "Right", "Return")
            assert game.process.wait(15) == 0
        finally:
            game.process.kill()
