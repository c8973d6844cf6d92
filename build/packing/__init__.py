"""The steps of `build/bundle.py`."""

import runpy
import shutil
import subprocess
from pathlib import Path

RECIPES = Path(__file__).resolve().parents[1]
ROOT = RECIPES.parent
VERSION: str = runpy.run_path(str(ROOT / "freecell/defaults.py"))["VERSION"]


class CannotBuild(Exception):
    pass


def run(*command: object, cwd: Path | None = None, env: dict[str, str] | None = None) -> str:
    """Run a tool quietly, and return what it printed."""
    words = [str(word) for word in command]
    if not shutil.which(words[0]):
        raise CannotBuild(f"{words[0]} is missing; docs/programmers/packaging.md lists the tools")
    done = subprocess.run(words, cwd=cwd, env=env, capture_output=True, text=True)
    if done.returncode:
        raise CannotBuild(f"{' '.join(words)} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, target)


def remove(folder: Path, *patterns: str) -> None:
    for path in [path for pattern in patterns for path in folder.glob(pattern)]:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
