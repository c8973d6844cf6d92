"""The PortMaster zip, under QEMU, on a 640×480 screen."""

import json
import os
import signal
import struct
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from unittest import mock
from xml.etree import ElementTree

import pytest

from tests.downloads.systems import arm_debian, run_on, unpacked
from tests.support.boards import DEAL_1_TURNS
from tests.support.desktop import until, x_screen
from tests.support.devices import Gamepad
from tests.support.player import playing

pytestmark = pytest.mark.needs("qemu-aarch64-static", "micromamba", "apt-get", "Xvfb")
# In an order of their own, so that no other mapping would win the deal.
BUTTONS = {"DPAD_LEFT": "dpleft", "DPAD_RIGHT": "dpright", "DPAD_UP": "dpup", "DPAD_DOWN": "dpdown"}
BUTTONS |= {"START": "start", "Y": "y", "X": "x", "B": "b", "A": "a", "BACK": "back"}
CONTROL = """\
directory="{card}"
CFW_NAME=standin
GPTOKEYB=gptokeyb
note() {{ echo "$@" >>"{card}/calls.txt"; }}
gptokeyb() {{ note gptokeyb "$@"; }}
get_controls() {{ export sdl_controllerconfig="$(<"{card}/database.txt")"; }}
pm_finish() {{ note pm_finish; }}
"""
FIRMWARE = 'pm_platform_helper() { note pm_platform_helper "${1##*/}"; }\n'


def database():
    """As large as PortMaster's, with the virtual pad's line last."""
    layout = ",".join(f"{name}:b{number}" for number, name in enumerate(BUTTONS.values()))
    others = (f"03{number:030x},Pad {number},{layout},platform:Linux," for number in range(3600))
    text = "\n".join([*others, f"ff0000005669727475616c204a007600,Handheld,{layout}"])
    assert len(text) > 472_000
    return text


def presses_to_win(folder):
    with (
        playing(folder, deal=1) as player,
        Gamepad(player) as pad,
        mock.patch.object(pad, "push", wraps=pad.push) as push,
    ):
        pad.play(DEAL_1_TURNS)
    return [name for call in push.call_args_list for name in call.args]


class Handheld:
    def __init__(self, dist, card, libraries):
        self.card, self.port = card, unpacked(dist, "portmaster", card / "ports")
        pad = Path(__file__).with_name("virtual_pad.py")
        run_on(libraries, self.port / "_internal/bin/freecell.aarch64", [pad])
        (portmaster := card / "PortMaster").mkdir()
        (portmaster / "control.txt").write_text(CONTROL.format(card=card))
        (portmaster / "mod_standin.txt").write_text(FIRMWARE)
        (card / "database.txt").write_text(database())

    @contextmanager
    def started(self):
        (presses := self.card / "presses").write_text("")
        with x_screen((640, 480)) as screen:
            env = {"PATH": "/usr/bin:/bin", "DISPLAY": screen["DISPLAY"], "PRESSES": presses}
            env |= {"XDG_DATA_HOME": self.card, "SDL_AUDIODRIVER": "dummy"}
            command = ("bash", self.card / "ports/FreeCell.sh", "--deal", "1")
            with subprocess.Popen(command, env=env, process_group=0) as script:
                try:
                    yield script
                finally:
                    with suppress(ProcessLookupError):
                        os.killpg(script.pid, signal.SIGKILL)
                    print((self.port / "log.txt").read_text())

    def set(self, is_down, *names):
        with (self.card / "presses").open("a") as presses:
            presses.writelines(f"{list(BUTTONS).index(name)} {int(is_down)}\n" for name in names)

    def push(self, *names):
        for name in names:
            self.set(True, name)
            self.set(False, name)

    def saved(self, name):
        path = self.card / "ports/freecell-saves" / name
        return json.loads(path.read_bytes() or "{}") if path.exists() else {}


@pytest.mark.parametrize("sdl", ["the game's", "the firmware's"])
def test_a_deal_is_won_with_the_pad(sdl, dist, old_arm, tmp_path):
    """With the game's SDL on glibc 2.28, and with Debian's, which is older than pygame allows."""
    libraries = old_arm if sdl == "the game's" else arm_debian(tmp_path / "firmware")
    handheld = Handheld(dist, tmp_path / "my card", libraries)
    presses = presses_to_win(tmp_path / "rehearsal")
    with handheld.started():
        handheld.push(*presses)
        record = until(lambda: handheld.saved("history.jsonl"), 90)
    assert (record["deal"], record["won"], record["assisted"]) == (1, True, False)
    log = (handheld.port / "log.txt").read_text()
    assert "(640, 480)" in log and ("Debian" in log) == (sdl == "the firmware's")


def test_start_and_select_quit_with_nothing_lost_and_no_hint(dist, old_arm, tmp_path):
    handheld = Handheld(dist, tmp_path / "card", old_arm)
    (handheld.port / "saves").mkdir()  # where they were before they left the game's folder
    (handheld.port / "saves/pars.json").write_text('{"pars":{"617/4":38},"version":1}')
    for moves, chord in enumerate((("BACK", "START"), ("START", "BACK")), 1):
        with handheld.started() as script:
            handheld.push("DPAD_RIGHT", "Y")
            handheld.set(True, *chord)
            assert script.wait(120) == 0
        game = handheld.saved("save.json")["free_play"]
        assert (len(game["turns"]), game["assisted"]) == (moves, False)
    assert handheld.saved("pars.json")["pars"] and not (handheld.port / "saves").exists()
    calls = (handheld.card / "calls.txt").read_text().splitlines()
    assert sorted(calls[:2]) == ["gptokeyb freecell.aarch64", "pm_platform_helper freecell.aarch64"]
    assert calls[2] == "pm_finish"
    with handheld.started():
        handheld.push("BACK")
        until(lambda: handheld.saved("save.json")["free_play"]["assisted"], 120)


def test_it_has_what_portmasters_guide_asks_for(dist, tmp_path):
    port = unpacked(dist, "portmaster", tmp_path)
    about = json.loads((port / "port.json").read_bytes())
    assert about["name"] == "freecell.zip"
    assert about["items"] == sorted(path.name for path in tmp_path.iterdir())
    assert not list(port.rglob("*.sh"))  # a front end would list them as games
    game = ElementTree.parse(port / "gameinfo.xml").find("game")
    assert (tmp_path / game.findtext("path")).is_file() and (port / "README.md").is_file()
    screenshot = (tmp_path / game.findtext("image")).read_bytes()
    assert struct.unpack(">II", screenshot[16:24]) == (640, 480)
