"""Runs a command, and turns how it ended into an exit status."""

import errno
import importlib
import os
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from typing import TextIO

from freecell.commands import BadInput
from freecell.commands.flags import parse
from freecell.engine import NotationError

__all__ = ["main"]

_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if os.name == "nt" else (errno.EPIPE,)
_OUTPUT_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EBADF)
_SERVER_EXTRA = (
    *("starlette", "anyio", "uvicorn", "cryptography"),
    *("sqlalchemy", "alembic", "argon2", "psycopg"),
)


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    _fill_closed_streams()
    try:
        status = _run(argv)
        sys.stdout.flush()
    except (BadInput, NotationError) as error:
        _complain(str(error))
        return 2
    except OSError as error:
        is_pipe_closed = error.errno in _CLOSED_PIPE and not error.filename
        if not is_pipe_closed and error.errno not in _OUTPUT_ERRORS:
            raise
        _abandon(sys.stdout)
        if is_pipe_closed:
            return 0
        _complain(str(error.strerror))
        return 2
    except MemoryError:
        _complain("out of memory; a search with a smaller --states needs less")
        return 2
    except KeyboardInterrupt:
        return 130
    return status


def _run(argv: Sequence[str] | None) -> int:
    try:
        arguments = parse(argv)
    except SystemExit:  # the help or the version has been shown
        return 0
    if arguments.command in ("server", "players") and not all(map(find_spec, _SERVER_EXTRA)):
        where = "in FreeCell's source folder"
        raise BadInput(f"the server needs the 'server' extra: {where}, run pip install '.[server]'")
    # Loaded by name, so that a command pays only for its own imports.
    command = importlib.import_module(f"freecell.commands.{arguments.command or 'play'}")
    status: int = command.run(arguments)
    return status


def _fill_closed_streams() -> None:
    """What is printed to a closed stream goes to the null device, in child processes too."""
    # Otherwise the next file opened, such as a save, would take the stream's number and output.
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", errors="replace"))  # noqa: PTH123, SIM115


def _abandon(stream: TextIO) -> None:
    """Drop the output that could not be written, or Python would try it again at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _complain(cause: str) -> None:
    """Print one line on standard error, if that stream can be written."""
    try:
        print("freecell:", *cause.splitlines(), file=sys.stderr, flush=True)
    except OSError:
        _abandon(sys.stderr)
