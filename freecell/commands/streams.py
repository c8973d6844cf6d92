"""Standard streams that are closed, or that cannot be written."""

import os
import sys
from typing import TextIO


def fill_closed_streams() -> None:
    """What is printed to a closed stream goes to the null device, in child processes too."""
    # Otherwise the next file opened, such as a save, would take the stream's number and output.
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", errors="replace"))  # noqa: PTH123, SIM115


def abandon(stream: TextIO) -> None:
    """Drop the output that could not be written, or Python would try it again at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def complain(cause: str) -> None:
    """Print one line on standard error, if that stream can be written."""
    try:
        print("freecell:", *cause.splitlines(), file=sys.stderr, flush=True)
    except OSError:
        abandon(sys.stderr)
