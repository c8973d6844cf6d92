"""Where the art and the tables of deals and puzzles are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent


def asset(name: str) -> Path:
    # A wheel carries the assets inside the package; a checkout has them beside it.
    installed = _PACKAGE / "assets"
    return (installed if installed.is_dir() else _PACKAGE.parent / "assets") / name
