"""Runs calls on another thread, and hands their outcomes back to the main one."""

import threading
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from typing import Any, NamedTuple

from freecell.online.client import Client, Trouble
from freecell.online.news import Failure


class Job(NamedTuple):
    """A call to the server, and what the main thread does with its answer."""

    call: Callable[[Client], Any]
    done: Callable[[Any], object]
    recover: Callable[[Trouble], bool] = lambda _: False
    """Gets the trouble if the call fails. Returns True if the call may be made again at once."""


class BackgroundCalls:
    def __init__(self) -> None:
        self.under_way: list[Client] = []
        """The client of each call that has not been delivered yet."""
        self._outcomes: SimpleQueue[tuple[Client, Callable[[], object]]] = SimpleQueue()

    def send(self, client: Client, job: Job, failed: Callable[[Trouble], object]) -> None:
        def run() -> None:
            try:
                outcome: Callable[[], object] = partial(job.done, job.call(client))
            except Trouble as trouble:
                outcome = partial(failed, trouble)
            except Exception as error:  # Whatever happens, the caller must hear of it.
                outcome = partial(failed, Trouble(Failure.UNEXPECTED, cause=repr(error)))
            self._outcomes.put((client, outcome))

        self.under_way.append(client)
        # The thread is a daemon, so that a server that hangs cannot keep the game from closing.
        threading.Thread(target=run, name="server", daemon=True).start()

    def deliver(self, client_now: Client) -> None:
        """Hand over one outcome. It is dropped if the server or the player has changed since."""
        if not self._outcomes.empty():
            client, outcome = self._outcomes.get()
            self.under_way.remove(client)
            if client == client_now:
                outcome()
