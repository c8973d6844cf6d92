"""Each wheel, and the sdist, installed by its own system's pip, away from the checkout."""

import json
import shutil
import sys

import pytest

from packing import ROOT, VERSION, run
from packing.systems import ARM, WINDOWS, fetch_python, pip
from tests.downloads.systems import PIPES, output, run_on
from tests.support.desktop import FREECELL, until, window

pytestmark = pytest.mark.needs("wine", "qemu-aarch64-static", "micromamba", "Xvfb", "xdotool")
PARS = ("solve", "--short", "--json", "1-3", "617", "11982")


@pytest.fixture(scope="module")
def pars():
    return answers(output(*FREECELL, *PARS))


def answers(text):
    return [(each["verdict"], each["moves"]) for each in map(json.loads, text.splitlines())]


def install(system, python, dist, env, scratch, *others):
    """This machine fetches the wheels, and that system's pip installs them."""
    wanted = [dist / f"freecell-{VERSION}-cp311-abi3-{system.wheel_tags[0]}.whl", *others]
    pip("download", system.wheel_tags, "--dest", scratch, *wanted, *system.extras)
    offline = ("--isolated", "--no-index", "--no-compile", "--find-links", ".")
    output(*python, "-m", "pip", "install", *offline, "freecell", *others, env=env, cwd=scratch)


def check(python, env, pars, folder, solver="compiled"):
    freecell = [*python, "-m", "freecell"]
    assert output(*freecell, "--version", env=env, cwd=folder).endswith(f"Solver: {solver}\n")
    assert answers(output(*freecell, *PARS, env=env, cwd=folder)) == pars
    with window(env, folder / "saves", "--deal", "1", command=freecell, **PIPES) as game:

        def has_moved_by_hint():
            game.xdotool("key", "h", "sleep", 0.3)
            return (game.saved("free_play") or {}).get("turns")

        until(has_moved_by_hint, 90)


@pytest.mark.parametrize(
    ("ending", "solver"),
    [
        ("-cp311-abi3-manylinux_2_28_x86_64.whl", "compiled"),
        ("-py3-none-any.whl", "plain Python"),
        (".tar.gz", "compiled"),
    ],
)
def test_on_this_linux(ending, solver, dist, pars, screen, tmp_path):
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    python = tmp_path / "venv/bin/python"
    run(python, "-m", "pip", "install", "--no-cache-dir", dist / f"freecell-{VERSION}{ending}")
    check([python], screen, pars, tmp_path, solver)


def test_on_arm(dist, pars, old_arm, screen, tmp_path):
    python = (fetch_python(ARM, tmp_path) / "bin/python").resolve()
    run_on(old_arm, python)
    install(ARM, [python], dist, screen, tmp_path)
    check([python], screen, pars, tmp_path)


@pytest.fixture(scope="module")
def windows_python(dist, wine, tmp_path_factory):
    scratch = tmp_path_factory.mktemp("windows")
    python = ["wine", (folder := fetch_python(WINDOWS, scratch)) / "python.exe"]
    (folder / "DLLs/_wmi.pyd").unlink()  # as in the zip
    # pysol_cards is plain Python, but is published without a wheel.
    run(sys.executable, "-m", "pip", "wheel", "--wheel-dir", scratch, "pysol_cards")
    built = list(scratch.glob("*.whl"))
    install(WINDOWS, python, dist, wine.env, scratch, "pytest", "hypothesis", *built)
    return python


def test_on_windows(windows_python, wine, pars, tmp_path):
    check(windows_python, wine.env, pars, tmp_path)


@pytest.mark.parametrize("part", ["engine", "solver", "profile"])
def test_its_own_tests_pass_on_windows(part, windows_python, wine, tmp_path):
    shutil.copytree(ROOT / "tests", tmp_path / "tests")
    # Wine 8 lacks CopyFile2, which shutil can do without.
    code = "import _winapi, pytest; del _winapi.CopyFile2; raise SystemExit(pytest.main())"
    pytest_ = (*windows_python[1:], "-c", code, "-q", "-rs", "--import-mode=importlib")
    # Wine 8's XInput leaves a thread running after SDL unloads it, which crashes a later test.
    unwanted = f"xinput1_4,xinput1_3,xinput9_1_0,{wine.env['WINEDLLOVERRIDES']}"
    env = wine.env | {"WINEDLLOVERRIDES": unwanted}
    print(output("wine", *pytest_, f"tests/{part}", cwd=tmp_path, env=env))
