"""Each wheel, and the sdist, installed by its own system's pip, away from the checkout."""

import json
import shutil
import sys
import tomllib

import pytest

from hatch_hook import ZIG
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


def check(python, env, pars, folder):
    freecell = [*python, "-m", "freecell"]
    assert answers(output(*freecell, *PARS, env=env, cwd=folder)) == pars
    with window(env, folder / "saves", "--deal", "1", command=freecell, **PIPES) as game:

        def has_moved_by_hint():
            game.xdotool("key", "h", "sleep", 0.3)
            return (game.saved("free_play") or {}).get("turns")

        until(has_moved_by_hint, 90)


@pytest.mark.parametrize("ending", ["-cp311-abi3-manylinux_2_28_x86_64.whl", ".tar.gz"])
def test_on_this_linux(ending, dist, pars, screen, tmp_path):
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    python = tmp_path / "venv/bin/python"
    run(python, "-m", "pip", "install", "--no-cache-dir", dist / f"freecell-{VERSION}{ending}")
    check([python], screen, pars, tmp_path)


@pytest.fixture
def source(dist, tmp_path):
    shutil.unpack_archive(dist / f"freecell-{VERSION}.tar.gz", tmp_path)
    return tmp_path / f"freecell-{VERSION}"


def test_the_readmes_command_needs_no_compiler(source, pars, screen, tmp_path):
    bare = {"env": screen | {"PATH": str(tmp_path / "nothing")}, "cwd": source}
    output(sys.executable, "-m", "venv", ".venv", **bare)
    output(".venv/bin/pip", "install", "-q", "-e", ".", **bare)
    check([source / ".venv/bin/python"], screen, pars, tmp_path)


def test_on_arm(dist, pars, old_arm, screen, tmp_path):
    python = (fetch_python(ARM, tmp_path) / "bin/python").resolve()
    run_on(old_arm, python)
    install(ARM, [python], dist, screen, tmp_path)
    check([python], screen, pars, tmp_path)


def fresh_windows_python(scratch):
    folder = fetch_python(WINDOWS, scratch)
    (folder / "DLLs/_wmi.pyd").unlink()  # as in the zip
    # Wine 8 lacks CopyFile2, which shutil can do without.
    copying = folder / "Lib/shutil.py"
    copying.write_bytes(copying.read_bytes().replace(b'hasattr(_winapi, "CopyFile2")', b"False"))
    return ["wine", folder / "python.exe"]


def test_where_zig_fails_the_install_names_a_compiler(source, wine, tmp_path):
    """Zig needs a form of NtLockFile that Wine 8 lacks, so only Windows itself can do better."""
    project = tomllib.loads((source / "pyproject.toml").read_text())
    wanted = [*project["project"]["dependencies"], *project["build-system"]["requires"]]
    wanted += [ZIG, "editables", *WINDOWS.extras]
    pip("download", WINDOWS.wheel_tags, "--dest", tmp_path / "wheels", *wanted)
    env = wine.env | {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": "../wheels"}
    offline = {"env": env, "cwd": source}
    output(*fresh_windows_python(tmp_path), "-m", "venv", ".venv", **offline)
    command = ("wine", source / ".venv/Scripts/pip.exe", "install", "-q", "-e", ".")
    printed = output(*command, status=1, errors="replace", **offline)
    assert "install Microsoft's C++ Build Tools" in printed and "Traceback" not in printed


@pytest.fixture(scope="module")
def windows_python(dist, wine, tmp_path_factory):
    scratch = tmp_path_factory.mktemp("windows")
    python = fresh_windows_python(scratch)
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
    pytest_ = (*windows_python[1:], "-m", "pytest", "-q", "-rs", "--import-mode=importlib")
    # Wine 8's XInput leaves a thread running after SDL unloads it, which crashes a later test.
    unwanted = f"xinput1_4,xinput1_3,xinput9_1_0,{wine.env['WINEDLLOVERRIDES']}"
    env = wine.env | {"WINEDLLOVERRIDES": unwanted}
    print(output("wine", *pytest_, f"tests/{part}", cwd=tmp_path, env=env))
