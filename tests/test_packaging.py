"""The game installs whole, and runs away from its checkout."""

import os
import runpy
import shutil
import subprocess
import sys
from functools import partial
from unittest import mock

import pytest
from hatchling.builders.sdist import SdistBuilder
from hatchling.builders.wheel import WheelBuilder

from freecell.engine import deal
from freecell.solver import solve
from tests.support.desktop import until, window

OFFLINE = ("--quiet", "--no-deps", "--no-build-isolation", "--no-index", "--no-cache-dir")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def pip(command, *arguments):
    run(sys.executable, "-m", "pip", command, *OFFLINE, *arguments)


def files_under(folder):
    """But for the translations' sources, which a wheel carries only compiled."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder) for path in files if path.suffix not in (".po", ".pot")}


def wheel(checkout, scratch):
    pip("wheel", "--wheel-dir", scratch, checkout)
    return next(scratch.glob("freecell-*.whl"))


def sdist(checkout, scratch):
    return next(SdistBuilder(str(checkout)).build(directory=str(scratch)))


def git_url(checkout, scratch):
    """A repository of the files as they are now, committed or not."""
    repository = scratch / "repository"
    shutil.copytree(checkout, repository, ignore=shutil.ignore_patterns(".*", "__pycache__"))
    shutil.copy(checkout / ".gitignore", repository)
    settings = ["user.name=Test", "user.email=test@example.org", "commit.gpgsign=false"]
    git = ["git", "-C", repository, *(word for each in settings for word in ("-c", each))]
    for command in (["init"], ["add", "."], ["commit", "-m", "Everything"]):
        run(*git, *command)
    return f"git+{repository.as_uri()}"


def install(source, checkout, scratch):
    """Checks what any install must do. Gives the folder, and a way to run its command."""
    target = scratch / "installed"
    pip("install", "--no-compile", "--target", target, source(checkout, scratch))

    def outside(*command, **env):
        return run(*command, cwd=scratch, env=os.environ | {"PYTHONPATH": str(target)} | env)

    found = outside(sys.executable, "-c", "import freecell; print(freecell.__file__)")
    assert found.strip() == str(target / "freecell" / "__init__.py")
    assert files_under(target / "freecell" / "assets") == files_under(checkout / "assets") != set()
    freecell = partial(outside, target / "bin" / "freecell")
    assert f"length {solve(deal(1)).length}." in freecell("solve", "1")
    return target, freecell


@pytest.mark.needs("cc")
def test_a_wheel_has_the_compiled_solver_and_catalogs(pytestconfig, tmp_path, monkeypatch):
    monkeypatch.setenv("CFLAGS", "-O0")
    target, freecell = install(wheel, pytestconfig.rootpath, tmp_path)
    assert {path.stem for path in target.rglob("locale/*.mo")} >= {"de", "es", "fr", "ja"}
    assert list(tmp_path.glob("freecell-*-cp311-abi3-*.whl"))
    assert freecell("--version", FREECELL_SOLVER="").endswith("\nSolver: compiled\n")
    assert freecell("--version", FREECELL_SOLVER="plain").endswith("\nSolver: plain Python\n")


@pytest.mark.needs("Xvfb", "xdotool", "git")
@pytest.mark.parametrize("source", [sdist, git_url])
def test_with_no_compiler_an_install_plays(source, pytestconfig, screen, tmp_path, monkeypatch):
    monkeypatch.setenv("CC", str(tmp_path / "no-compiler"))
    target, freecell = install(source, pytestconfig.rootpath, tmp_path)
    assert freecell("--version").endswith("\nSolver: plain Python\n")
    env, command = screen | {"PYTHONPATH": str(target)}, [target / "bin" / "freecell"]
    with window(env, tmp_path / "saves", "--deal", "1", command=command) as game:
        for keys, turns in (("6a", 1), ("5b", 2)):
            game.type(keys)
            assert until(lambda n=turns: (game.saved("free_play") or {}).get("cursor") == n)


def test_a_macs_wheel_has_a_tag_that_pip_takes(pytestconfig):
    root, data = str(pytestconfig.rootpath), {"force_include": {}}
    builder = WheelBuilder(root)
    hook = runpy.run_path(f"{root}/build/hatch_hook.py")["Compile"]
    with (
        mock.patch.dict(os.environ, {"FREECELL_CORE": "core.abi3.so"}, clear=True),
        mock.patch("sysconfig.get_platform", return_value="macosx-14.6-arm64"),
        mock.patch("platform.system", return_value="Darwin"),
        mock.patch("platform.mac_ver", return_value=("14.6", ("", "", ""), "arm64")),
    ):
        hook(root, {}, builder.config, builder.metadata, "", "wheel")._solver("standard", data)
    assert data["tag"] == "cp311-abi3-macosx_14_0_arm64"
