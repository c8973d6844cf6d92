"""Works through a batch on every core, and gives the answers in order."""

import os
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, TypeVar

from freecell.solver.internal import FAILED, Worker

Item = TypeVar("Item")
Answer = TypeVar("Answer")

_MEMORY = 2 * 2**30
"""For all the searches of a batch together."""
_BYTES_A_PROCESS, _BYTES_A_POSITION = 40 * 2**20, 40
_AHEAD = 16
"""Each process may get so many chunks ahead, so that one hard deal holds up no other."""
_POLL_SECONDS = 0.002


@dataclass
class _Chunk:
    """A job for the solver's process. It is known by its number."""

    number: int
    work: Callable[[Any], Any] = field(compare=False)
    items: list[Any] = field(compare=False)

    def answer(self, cancelled: object = None, report: object = None) -> list[Any]:
        return list(map(self.work, self.items))


def in_order(
    work: Callable[[Item], Answer], items: Iterable[Item], total: int, states: int, chunk: int = 1
) -> Iterator[Answer]:
    """`states` is the most that one search holds. Quick work should come in large chunks."""
    fitting = _MEMORY // (_BYTES_A_PROCESS + states * _BYTES_A_POSITION)
    processes, rest = min(_cores(), fitting, total // chunk), iter(items)
    if processes < 2:
        return map(work, rest)
    groups = iter(lambda: [*islice(rest, chunk)], [])
    return _in_processes((_Chunk(n, work, group) for n, group in enumerate(groups)), processes)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _in_processes(chunks: Iterator[_Chunk], processes: int) -> Iterator[Any]:
    with ExitStack() as workers:
        idle = [workers.enter_context(closing(Worker())) for _ in range(processes)]
        doing: dict[Worker, _Chunk] = {}
        due, done = deque[_Chunk](), dict[int, Any]()
        while True:
            for chunk in islice(chunks, min(len(idle), _AHEAD * processes - len(due))):
                doing[idle.pop()] = chunk
                due.append(chunk)
            if not due:
                return
            for worker, chunk in list(doing.items()):
                for _, answers in worker.work_on(chunk):
                    done[chunk.number] = answers
                    del doing[worker]
                    idle.append(worker)
            if due[0].number not in done:
                time.sleep(_POLL_SECONDS)
            while due and due[0].number in done:
                chunk = due.popleft()
                answers = done.pop(chunk.number)
                # What failed there is done here, where it ends as it would with one core.
                yield from map(chunk.work, chunk.items) if answers == FAILED else answers
