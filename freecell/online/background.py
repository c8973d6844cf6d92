"""Runs calls on another thread, and hands their outcomes back to the main one."""

import threading
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from typing import Any, NamedTuple, TypeVar

from freecell.online.client import Client, Trouble
from freecell.online.news import Failure

T = TypeVar("T")


class Job(NamedTuple):
    """A call, and what is done in the frame once it has come back."""

    call: Callable[[Client], Any]
    done: Callable[[Any], None]
    recover: Callable[[Trouble], bool] = lambda _: False
    """Says whether it has dealt with the trouble."""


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
                self._outcomes.put(partial(failed, Trouble(Failure.UNEXPECTED, cause=repr(error))))

        self.under_way += 1
        # A daemon, so that a server that hangs cannot keep the game from closing.
        threading.Thread(target=run, name="server", daemon=True).start()

    def deliver(self) -> None:
        """Hand over one outcome, if any has come back."""
        if not self._outcomes.empty():
            self.under_way -= 1
            self._outcomes.get()()
