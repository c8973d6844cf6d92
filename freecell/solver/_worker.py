"""The solver in a process of its own, which the game never waits for."""

import os
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

from freecell.solver._pipes import End, begin, receive, send
from freecell.solver._questions import FAILED, Job

_MOST_CRASHES = 3
_NICENESS = 8


class Worker:
    """Works on one job at a time. Another job, or none, cancels the search."""

    def __init__(self) -> None:
        self._process: _Process | None = None
        self._sent: Job[Any] | None = None
        self._crashes = 0

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def work_on(self, job: Job[Any] | None) -> list[tuple[Job[Any], Any]]:
        """Say what is wanted now, and collect the answers, whole or so far. Never blocks."""
        answers: list[tuple[Job[Any], Any]] = []
        while self._process and not self._process.answers.empty():
            match self._process.answers.get():
                case done_for, result, is_last:
                    answers.append((done_for, result))
                    if is_last:
                        self._crashes = 0
                        self._sent = None if done_for == self._sent else self._sent
                case End.IDLE:
                    self._stop()
                case End.CLOSED:  # a crash
                    self._stop()
                    self._crashes += 1
                    if job and self._crashes >= _MOST_CRASHES:
                        self._crashes = 0
                        answers.append((job, FAILED))
        if not answers and job != self._sent:
            self._process = self._process or _Process()
            self._process.jobs.put(job)
            self._sent = job
        return answers

    def close(self) -> None:
        if process := self._process:
            self._stop()
            process.thread.join()

    def _stop(self) -> None:
        if self._process:
            self._process.jobs.put(End.CLOSED)
        self._process = self._sent = None


class _Process:
    """A thread starts it, sends it the jobs and ends it."""

    def __init__(self) -> None:
        self.jobs: SimpleQueue[Any] = SimpleQueue()
        self.answers: SimpleQueue[Any] = SimpleQueue()
        self.pid: int | None = None
        self.thread = threading.Thread(target=self._run, name="solver", daemon=True)
        self.thread.start()

    def _run(self) -> None:
        import subprocess  # on this thread, so that the first frame does not wait for it

        startup = None
        if sys.platform == "win32":
            # STARTF_FORCEOFFFEEDBACK spares the busy cursor, and has no name before Python 3.13.
            startup = subprocess.STARTUPINFO(dwFlags=0x80)
        try:
            # Not multiprocessing, which would keep a third process, of 12 MiB, beside the two.
            process = subprocess.Popen(
                (sys.executable, "-P", "-m", "freecell.solver._worker_process"),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
                creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
                startupinfo=startup,
            )
        except OSError:
            self.answers.put(End.CLOSED)
            return
        assert process.stdin and process.stdout
        self.pid = process.pid
        _give_way(process.pid)
        receive(process.stdout, self.answers)
        with suppress(OSError), process.stdin:
            begin(process.stdin)
            while (job := self.jobs.get()) is not End.CLOSED:
                send(process.stdin, job)
        process.kill()
        process.wait()


def _give_way(pid: int) -> None:
    """The solver gets a lower priority than the game's frames, even while it is loading."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, pid, os.getpriority(os.PRIO_PROCESS, 0) + _NICENESS)
