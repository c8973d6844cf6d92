"""The program that `Worker` starts. Jobs come on its standard input, and answers go out."""

import os
import signal
import sys
import time
from contextlib import suppress
from functools import partial
from queue import Empty, SimpleQueue
from typing import Any

from freecell.solver._pipes import End, begin, receive, send
from freecell.solver._questions import FAILED, Job

# An idle process leaves, to give its memory back: soon, if a large search has made it grow.
_IDLE_SECONDS, _IDLE_SECONDS_IF_GROWN = 10.0, 1.0
_LARGE_SEARCH_SECONDS = 0.05


def _serve(inbox: SimpleQueue[Any]) -> None:
    """The pipe closes when the game ends, however it ends, and that ends this process."""

    def is_cancelled() -> bool:
        return not inbox.empty()

    def report(job: Job[Any], answer: object, is_last: bool = False) -> None:
        if not is_cancelled():  # or it may have been cut short
            send(sys.stdout.buffer, (job, answer, is_last))

    sys.stdout.flush()
    begin(sys.stdout.buffer)
    patience = _IDLE_SECONDS
    with suppress(Empty):
        while (job := inbox.get(timeout=patience)) is not End.CLOSED:
            if job is None or is_cancelled():
                continue
            began = time.process_time()
            try:
                answer = job.answer(is_cancelled, partial(report, job))
            except MemoryError:
                answer = FAILED
            if time.process_time() - began > _LARGE_SEARCH_SECONDS:
                patience = _IDLE_SECONDS_IF_GROWN
            report(job, answer, is_last=True)
    send(sys.stdout.buffer, End.IDLE)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    jobs: SimpleQueue[Any] = SimpleQueue()
    receive(sys.stdin.buffer, jobs)
    with suppress(OSError):
        _serve(jobs)
    os._exit(0)  # a usual exit would wait for the standard input, which a thread is reading
