"""How values travel between the game and the solver's process."""

import threading
from contextlib import suppress
from enum import Enum, auto
from queue import SimpleQueue
from typing import IO, Any

# Python's start may print, as a site's own hook can. All before this line is passed over.
_START = b"The solver's values follow.\n"


class End(Enum):
    IDLE = auto()
    """The process leaves of its own accord."""
    CLOSED = auto()
    """The last of every queue."""


def begin(pipe: IO[bytes]) -> None:
    pipe.write(_START)


def send(pipe: IO[bytes], value: object) -> None:
    import pickle  # on the solver's threads, so that the game's start does not wait for it

    pipe.write(pickle.dumps(value))
    pipe.flush()


def receive(pipe: IO[bytes], inbox: SimpleQueue[Any]) -> None:
    """A thread fills the inbox as values come, since Windows cannot poll a pipe."""

    def read() -> None:
        import pickle

        with pipe, suppress(Exception):  # bytes that are cut short can raise nearly anything
            next(line for line in pipe if line.endswith(_START))
            while True:
                inbox.put(pickle.load(pipe))
        inbox.put(End.CLOSED)

    threading.Thread(target=read, name="solver's pipe", daemon=True).start()
