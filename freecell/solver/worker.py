"""The solver in a process of its own, which the game never waits for."""

from __future__ import annotations

import os
import signal
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from freecell.solver.questions import Job

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

# A process keeps much of the memory that a large search took, so it leaves once it is idle.
_LARGE_SEARCH_SECONDS = 0.05
_IDLE_SECONDS = 1.0
_MOST_CRASHES = 3
_NICENESS = 8


class Worker:
    """Works on one job at a time. Another job, or none, cancels the search."""

    def __init__(self) -> None:
        self._starter = ThreadPoolExecutor(1, "solver start")
        self._running: Future[tuple[BaseProcess, Connection]] | None = None
        self._sent: Job[Any] | None = None
        self._crashes = 0

    @property
    def pid(self) -> int | None:
        return self._running.result()[0].pid if self._running and self._running.done() else None

    def work_on(self, job: Job[Any] | None) -> list[tuple[Job[Any], Any]]:
        """Say what is wanted now, and collect the answers, whole or so far. Never blocks."""
        if self._running is None:
            if job:
                self._running = self._starter.submit(_start)
            return []
        if not self._running.done():
            return []
        answers: list[tuple[Job[Any], Any]] = []
        try:
            _, pipe = self._running.result()
            while pipe.poll():
                if (answer := pipe.recv()) is None:
                    self._stop()
                    return answers
                done_for, result, is_last = answer
                answers.append((done_for, result))
                if is_last:
                    self._crashes = 0
                    self._sent = None if done_for == self._sent else self._sent
            if not answers and job != self._sent:
                pipe.send(job)
                self._sent = job
        except (EOFError, OSError):
            self._stop()
            self._crashes += 1
            if job and self._crashes >= _MOST_CRASHES:
                self._crashes = 0
                answers.append((job, job.no_answer()))
        return answers

    def close(self) -> None:
        self._stop()
        self._starter.shutdown()

    def _stop(self) -> None:
        if self._running:
            self._starter.submit(_end, self._running)
        self._running = self._sent = None


def _start() -> tuple[BaseProcess, Connection]:
    import multiprocessing

    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), name="solver", daemon=True)
    process.start()
    theirs.close()
    if process.pid and hasattr(os, "setpriority"):
        # The worker gets a lower priority than the game's frames, even while it is loading.
        with suppress(OSError):
            niceness = os.getpriority(os.PRIO_PROCESS, 0) + _NICENESS
            os.setpriority(os.PRIO_PROCESS, process.pid, niceness)
    return process, ours


def _end(running: Future[tuple[BaseProcess, Connection]]) -> None:
    process, pipe = running.result()
    process.kill()
    process.join()
    pipe.close()


def _serve(pipe: Connection) -> None:
    """The pipe closes when the game ends, however it ends, and that ends the worker."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    has_grown = False
    with suppress(EOFError, OSError):
        while not has_grown or pipe.poll(_IDLE_SECONDS):
            job = pipe.recv()
            if job is None or pipe.poll():
                continue
            began = time.process_time()
            try:
                answer = job.answer(pipe.poll, partial(_send, pipe, job, is_last=False))
            except MemoryError:
                answer = job.no_answer()
            has_grown |= time.process_time() - began > _LARGE_SEARCH_SECONDS
            _send(pipe, job, answer, is_last=True)
        pipe.send(None)


def _send(pipe: Connection, job: Job[Any], answer: object, is_last: bool) -> None:
    if not pipe.poll():  # or it may have been cut short
        pipe.send((job, answer, is_last))
