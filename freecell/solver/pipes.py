"""How values travel between the game and the solver's process."""

import pickle
import threading
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, Any


def send(pipe: IO[bytes], value: object) -> None:
    pipe.write(pickle.dumps(value))
    pipe.flush()


def receive(pipe: IO[bytes], inbox: SimpleQueue[Any]) -> None:
    """Fill the inbox as values come, and then with `EOFError`. Windows cannot poll a pipe."""

    def read() -> None:
        with pipe, suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                inbox.put(pickle.load(pipe))
        inbox.put(EOFError)

    threading.Thread(target=read, name="solver's pipe", daemon=True).start()
