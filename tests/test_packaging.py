"""The game installs whole, and runs away from its checkout."""

import os
import shutil
import subprocess
import sys
from unittest import mock

import pytest
from hatchling.builders.sdist import SdistBuilder
from hatchling.builders.wheel import WheelBuilder

import hatch_hook
from freecell.engine import deal
from freecell.solver import solve
from freecell.solver._compiled import core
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


def wheel_from_the_sdist(checkout, scratch):
    sdist = next(SdistBuilder(str(checkout)).build(directory=str(scratch)))
    pip("wheel", "--wheel-dir", scratch, sdist)
    return next(scratch.glob("freecell-*.whl"))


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
    """Checks what any install must do. Gives the folder."""
    target = scratch / "installed"
    pip("install", "--no-compile", "--target", target, source(checkout, scratch))

    def outside(*command):
        return run(*command, cwd=scratch, env=os.environ | {"PYTHONPATH": str(target)})

    found = outside(sys.executable, "-c", "import freecell; print(freecell.__file__)")
    assert found.strip() == str(target / "freecell" / "__init__.py")
    assert files_under(target / "freecell" / "assets") == files_under(checkout / "assets") != set()
    assert f"length {solve(deal(1)).length}." in outside(target / "bin" / "freecell", "solve", "1")
    return target


@pytest.mark.needs("cc")
def test_a_wheel_has_the_compiled_solver_and_catalogs(pytestconfig, tmp_path, monkeypatch):
    monkeypatch.setenv("FREECELL_CORE", core.__file__)  # tests/downloads compiles the sdist's.
    target = install(wheel_from_the_sdist, pytestconfig.rootpath, tmp_path)
    assert {path.stem for path in target.rglob("locale/*.mo")} >= {"de", "es", "fr", "ja"}
    assert list(tmp_path.glob("freecell-*-cp311-abi3-*.whl"))


@pytest.mark.needs("Xvfb", "xdotool", "git")
def test_an_install_from_git_plays(pytestconfig, screen, tmp_path, monkeypatch):
    monkeypatch.setenv("FREECELL_CORE", core.__file__)
    target = install(git_url, pytestconfig.rootpath, tmp_path)
    env, command = screen | {"PYTHONPATH": str(target)}, [target / "bin" / "freecell"]
    with window(env, tmp_path / "saves", "--deal", "1", command=command) as game:
        for keys, turns in (("6a", 1), ("5b", 2)):
            game.type(keys)
            assert until(lambda n=turns: (game.saved("free_play") or {}).get("cursor") == n)


@pytest.fixture
def hook(pytestconfig):
    builder = WheelBuilder(root := str(pytestconfig.rootpath))
    return hatch_hook.Compile(root, {}, builder.config, builder.metadata, "", "wheel")


@pytest.mark.needs("cc")
def test_a_machine_with_a_compiler_fetches_no_other(hook):
    assert hook.dependencies() == []


@pytest.mark.parametrize("compiler", ["no-such-compiler", "false"])
def test_with_no_compiler_that_works_zig_is_fetched(hook, compiler, monkeypatch):
    """tests/downloads builds with it."""
    monkeypatch.setenv("CC", compiler)
    assert hook.dependencies() == [hatch_hook.ZIG]


@pytest.mark.parametrize(
    ("asked", "answer", "advice"),
    [
        ("sysconfig.get_path", "no-such-folder", "install python3-dev"),
        ("sysconfig.get_platform", "freebsd-14.1-RELEASE-amd64", "install gcc"),
        ("hatch_hook.find_spec", None, "install gcc"),
    ],
)
def test_a_build_that_cannot_work_says_what_to_install(
    asked, answer, advice, monkeypatch, tmp_path
):
    monkeypatch.setattr(hatch_hook, "has_compiler", lambda: False)
    with mock.patch(asked, return_value=answer), pytest.raises(SystemExit, match=advice):
        hatch_hook.compiled(tmp_path, tmp_path)


def test_a_macs_wheel_has_a_tag_that_pip_takes(hook):
    data = {"force_include": {}}
    with (
        mock.patch.dict(os.environ, {"FREECELL_CORE": "core.abi3.so"}, clear=True),
        mock.patch("sysconfig.get_platform", return_value="macosx-14.6-arm64"),
        mock.patch("platform.system", return_value="Darwin"),
        mock.patch("platform.mac_ver", return_value=("14.6", ("", "", ""), "arm64")),
    ):
        hook._solver("standard", data)
    assert data["tag"] == "cp311-abi3-macosx_14_0_arm64"
