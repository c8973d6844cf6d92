"""The folder that PyInstaller makes, played with no Python on the PATH.

Set FREECELL_BUNDLE to a folder that is already built to test that one.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from importlib.util import find_spec
from pathlib import Path

import pytest

from freecell.engine import deal
from tests.support.desktop import Window, process, until, window

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="tests the Linux folder")
real_window = pytest.mark.needs("Xvfb", "xdotool")


@pytest.fixture(scope="module")
def bundle(pytestconfig, tmp_path_factory):
    if built := os.environ.get("FREECELL_BUNDLE"):
        return Path(built).resolve()
    if not (find_spec("PyInstaller") and shutil.which("objdump")):
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("needs PyInstaller (the 'bundle' extra) and binutils")
    dist = tmp_path_factory.mktemp("dist")
    script = pytestconfig.rootpath / "build" / "bundle.py"
    subprocess.run([sys.executable, script, "--dist", dist], check=True, timeout=220)
    return dist.rename(dist.with_name("moved elsewhere")) / "freecell"


@pytest.fixture
def bare(tmp_path):
    """An environment with no Python and no time zone files."""
    tools = tmp_path / "tools"
    tools.mkdir()
    for name in ("xdotool", "dirname", "readlink"):
        if found := shutil.which(name):
            (tools / name).symlink_to(found)
    return {"PATH": str(tools), "HOME": str(tmp_path), "PYTHONTZPATH": ""}


@pytest.fixture
def run(bundle, bare, tmp_path):
    def run(*words):
        options = {"env": bare, "cwd": tmp_path, "timeout": 60}
        command = [bundle / "freecell", *words]
        return subprocess.run(command, capture_output=True, text=True, **options)

    return run


@real_window
def test_a_deal_is_won_by_hint(bundle, bare, run, screen, tmp_path):
    env, saves = bare | {"DISPLAY": screen["DISPLAY"]}, tmp_path / "saves"
    with window(env, saves, "--deal", "1", command=[bundle / "freecell"]) as game:

        def stats_after_more_hints():
            assert game.process.poll() is None
            game.type("h" * 20)
            time.sleep(0.3)
            stats = json.loads(run("stats", "--json", "--data-dir", saves).stdout)
            return stats["played"] and stats

        (record,) = until(stats_after_more_hints, 120)["games"]
        assert (record["deal"], record["won"], record["assisted"]) == (1, True, True)
        game.process.terminate()
        assert game.process.wait(30) == 0


@real_window
@pytest.mark.parametrize("launcher", ["steam-deck.sh", "portmaster.sh"])
def test_a_launcher_opens_a_game_that_saves(launcher, bundle, bare, screen, tmp_path):
    env = bare | {"DISPLAY": screen["DISPLAY"]}
    script, saves = bundle / "launchers" / launcher, tmp_path / ".local/share/freecell"
    if launcher == "portmaster.sh":
        # A memory card holds no links, and Xvfb stands in for KMSDRM.
        saves = shutil.copytree(bundle, tmp_path / "ports" / "freecell") / "saves"
        script, env = shutil.copy(script, tmp_path / "ports"), env | {"SDL_VIDEODRIVER": "x11"}
    with process(script, "--deal", "1", env=env, cwd=tmp_path) as running:
        game = Window(env, saves, running)
        game.type("6a")
        until(lambda: (game.saved("free_play") or {}).get("turns") == ["6a"])
        running.terminate()
        assert running.wait(30) == 0


def test_the_commands_are_there(run):
    assert run("deal", "1").stdout == f"{deal(1)}\n"
    assert run("solve", "1").returncode == 0
    assert run("--version").stdout.endswith("Solver: compiled\n")
    assert json.loads(run("daily", "--json").stdout)
    assert run("verify", "1", "missing.txt").stderr.startswith("freecell: ")


def test_the_server_is_left_out_and_says_so(bundle, run):
    done = run("server", "--port", "0")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert done.stderr.startswith("freecell: the server needs")
    assert not [*bundle.rglob("*psycopg*"), *bundle.rglob("*sqlalchemy*")]


def test_every_font_has_its_licence(bundle):
    fonts = [font.name for font in bundle.rglob("*.[ot]tf")]
    families = ("FiraCode", "NotoSans", "SourceSerifPro")
    assert fonts and all(font.startswith(families) for font in fonts)
    for family in families:
        licence = (bundle / "licences" / f"{family}.txt").read_text(encoding="utf-8")
        assert "open font license" in licence.lower()
