"""Runs calls off the frame, and hands their outcomes back on it."""

import threading
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from typing import TypeVar

from freecell.online.client import Trouble

T = TypeVar("T")


class BackgroundCalls:
    def __init__(self) -> None:
        self.under_way = 0
        self._outcomes: SimpleQueue[Callable[[], object]] = SimpleQueue()

    def send(
        self,
        call: Callable[[], T],
        then: Callable[[T], object],
        failed: Callable[[Trouble], object],
    ) -> None:
        def run() -> None:
            try:
                self._outcomes.put(partial(then, call()))
            except Trouble as trouble:
                self._outcomes.put(partial(failed, trouble))
            except Exception as error:  # whatever happens, the caller must hear of it
                self._outcomes.put(partial(failed, Trouble(f"The call failed: {error!r}")))

        self.under_way += 1
        # A daemon, so that a server that hangs cannot keep the game from closing.
        threading.Thread(target=run, name="server", daemon=True).start()

    def deliver(self) -> bool:
        """Says whether anything had come back."""
        if self._outcomes.empty():
            return False
        self.under_way -= 1
        self._outcomes.get()()
        return True
