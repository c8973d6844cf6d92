"""Standard streams that are closed, or that cannot be written."""

import os
import sys
from typing import TextIO


def fill_closed_streams() -> None:
    """What is printed to a closed stream goes to the null device, in child processes too."""
    # Or the next file to be opened, such as a save, would get that number and a library's warnings.
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", errors="replace"))  # noqa: PTH123, SIM115


def abandon(stream: TextIO) -> None:
    """Drop what could not be written, which Python would try again as it leaves."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def complain(cause: str) -> None:
    """One line on standard error, if that can be written."""
    try:
        print("freecell:", *cause.splitlines(), file=sys.stderr, flush=True)
    except OSError:
        abandon(sys.stderr)
