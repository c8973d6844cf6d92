"""The solver in a process of its own, which the game never waits for."""

from __future__ import annotations

import os
import signal
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import TYPE_CHECKING

from freecell.solver._solve import Solution, Verdict
from freecell.solver.questions import Question

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

# A process keeps much of the memory that a large search took, so it leaves once it is idle.
_LARGE_SEARCH = 150_000
_IDLE_SECONDS = 1.0
_MOST_CRASHES = 3
_NICENESS = 8
_UNKNOWN = Solution(Verdict.UNKNOWN, (), None, 0)


class Worker:
    """Works on one question at a time. Another question, or none, cancels the search."""

    def __init__(self) -> None:
        self._starter = ThreadPoolExecutor(1, "solver start")
        self._running: Future[tuple[BaseProcess, Connection]] | None = None
        self._sent: Question | None = None
        self._crashes = 0

    @property
    def pid(self) -> int | None:
        return self._running.result()[0].pid if self._running and self._running.done() else None

    def work_on(self, question: Question | None) -> list[tuple[Question, Solution]]:
        """Say what is wanted now, and collect what has been answered. Never blocks."""
        if self._running is None:
            if question:
                self._running = self._starter.submit(_start)
            return []
        if not self._running.done():
            return []
        answers: list[tuple[Question, Solution]] = []
        try:
            _, pipe = self._running.result()
            while pipe.poll():
                if (answer := pipe.recv()) is None:
                    self._stop()
                    return answers
                answers.append(answer)
                self._crashes = 0
                if answer[0] == self._sent:
                    self._sent = None
            if not answers and question != self._sent:
                pipe.send(question)
                self._sent = question
        except (EOFError, OSError):
            self._stop()
            self._crashes += 1
            if question and self._crashes >= _MOST_CRASHES:
                self._crashes = 0
                answers.append((question, _UNKNOWN))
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
            question = pipe.recv()
            if question is None or pipe.poll():
                continue
            try:
                solution = question.answer(cancelled=pipe.poll)
                has_grown |= solution.states > _LARGE_SEARCH
            except MemoryError:
                solution, has_grown = _UNKNOWN, True
            if solution.verdict is not Verdict.UNKNOWN or not pipe.poll():
                pipe.send((question, solution))
        pipe.send(None)
