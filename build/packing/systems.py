"""The systems that the game is built for, and how to get Python and libraries for each."""

import sys
from pathlib import Path
from typing import NamedTuple

from packing import run

PYTHON = "3.13"


class System(NamedTuple):
    conda: str
    wheel_tags: tuple[str, ...]
    """Our wheel gets the first. Other projects' wheels may have any."""
    toolchain: str
    program: str
    """What Python is called in the archive, and so in a list of processes."""
    extras: tuple[str, ...] = ()
    """pip reads a wheel's conditions for this machine, so what differs is named here."""

    @property
    def is_windows(self) -> bool:
        return self.conda.startswith("win")

    def tool(self, name: str) -> str:
        return f"{self.toolchain}-{name}"


WINDOWS = System(
    "win-64", ("win_amd64",), "x86_64-w64-mingw32", "pythonw.exe", ("prismatoid", "colorama")
)
LINUX = System(
    "linux-64",
    ("manylinux_2_28_x86_64", "manylinux2014_x86_64"),
    "x86_64-linux-gnu",
    "freecell",
)
ARM = System(
    "linux-aarch64",
    ("manylinux_2_28_aarch64", "manylinux2014_aarch64"),
    "aarch64-linux-gnu",
    "freecell.aarch64",
)


def fetch_python(system: System, scratch: Path) -> Path:
    """conda-forge's, since it is built for old Linux and needs no installer on Windows."""
    folder = scratch / system.conda
    if not folder.exists():
        # OpenSSL looks for its settings under this prefix, so it must be one that only root owns.
        where = ("--prefix", folder, "--relocate-prefix", "/opt/freecell/_internal")
        what = ("--platform", system.conda, "--override-channels", "-c", "conda-forge")
        run("micromamba", "create", "-qy", "--copy", "--no-pyc", *where, *what, f"python={PYTHON}")
    return folder


def pip(command: str, tags: tuple[str, ...], *arguments: object) -> None:
    """This machine's pip, choosing wheels for another."""
    wanted = ("--python-version", PYTHON, *(f"--platform={tag}" for tag in tags))
    run(sys.executable, "-m", "pip", command, "--only-binary=:all:", *wanted, *arguments)
