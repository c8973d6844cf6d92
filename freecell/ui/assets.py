"""Where the art and the fonts are."""

from importlib.util import find_spec
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent


def asset(name: str) -> Path:
    # A wheel carries the assets inside the package; a checkout has them beside it.
    installed = _PACKAGE / "assets"
    return (installed if installed.is_dir() else _PACKAGE.parent / "assets") / name


def dependency_file(package: str, name: str) -> Path:
    """A file of another package, found without the cost of importing it."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(package)
    return Path(spec.origin).parent / name
