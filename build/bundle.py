"""Build what players download, into dist/. docs/programmers/packaging.md lists the tools."""

import argparse
import hashlib
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from packing import ROOT, CannotBuild, copy
from packing.desktop import write_desktop_files

TARGETS = ("linux", "windows", "portmaster", "wheels")


def build(targets: list[str], dist: Path) -> None:
    if not all(map(find_spec, ("hatchling", "Cython", "babel", "PIL"))):
        raise CannotBuild("it needs the 'bundle' extra: pip install -e '.[bundle]'")
    from packing import archives

    with tempfile.TemporaryDirectory() as scratch:
        for target in dict.fromkeys(targets):
            for made in getattr(archives, target)(Path(scratch)):
                copy(made, dist / made.name)
                checksum = hashlib.sha256(made.read_bytes()).hexdigest()
                (dist / f"{made.name}.sha256").write_text(f"{checksum}  {made.name}\n")
                print(dist / made.name, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("targets", nargs="*", metavar="TARGET", help=f"{', '.join(TARGETS)} (default: linux)")
    add("--dist", type=Path, default=ROOT / "dist", help="default: dist")
    add("--desktop-files", action="store_true", help="write only share/, for a game from pip")
    arguments = parser.parse_args()
    if unknown := set(arguments.targets) - set(TARGETS):
        parser.error(f"{', '.join(unknown)}: choose from {', '.join(TARGETS)}")
    if arguments.desktop_files:
        write_desktop_files(arguments.dist / "share")
        print(arguments.dist / "share")
        return
    try:
        build(arguments.targets or ["linux"], arguments.dist)
    except CannotBuild as error:
        sys.exit(f"bundle.py: {error}")


if __name__ == "__main__":
    main()
