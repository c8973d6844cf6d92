"""The game installs whole, and runs away from its checkout."""

import os
import shutil
import subprocess
import sys

import pytest

from freecell.engine import deal
from tests.support.desktop import until, window

OFFLINE = ("--quiet", "--no-deps", "--no-build-isolation", "--no-index", "--no-cache-dir")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def pip(command, *arguments):
    run(sys.executable, "-m", "pip", command, *OFFLINE, *arguments)


def files_under(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def wheel(checkout, scratch):
    pip("wheel", "--wheel-dir", scratch, checkout)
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


@pytest.mark.parametrize("source", [wheel, pytest.param(git_url, marks=pytest.mark.needs("git"))])
def test_an_install_runs_and_carries_its_assets(source, pytestconfig, tmp_path):
    checkout, target = pytestconfig.rootpath, tmp_path / "installed"
    pip("install", "--no-compile", "--target", target, source(checkout, tmp_path))
    outside = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(target)}}

    found = run(sys.executable, "-c", "import freecell; print(freecell.__file__)", **outside)
    assert found.strip() == str(target / "freecell" / "__init__.py")
    assert run(target / "bin" / "freecell", "deal", "1", **outside) == f"{deal(1)}\n"
    assert files_under(target / "freecell" / "assets") == files_under(checkout / "assets") != set()


@pytest.mark.needs("Xvfb", "xdotool", "git")
@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_install_opens_the_window(source, pytestconfig, screen, tmp_path):
    target = tmp_path / "installed"
    pip("install", "--no-compile", "--target", target, source(pytestconfig.rootpath, tmp_path))
    env, command = screen | {"PYTHONPATH": str(target)}, [target / "bin" / "freecell"]
    with window(env, tmp_path / "saves", "--deal", "1", command=command) as game:
        for keys, turns in (("6a", 1), ("5b", 2)):
            game.type(keys)
            assert until(lambda n=turns: (game.saved("free_play") or {}).get("cursor") == n)
