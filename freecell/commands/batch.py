"""Works through a batch on every core, and gives the answers in order."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TypeVar

Item = TypeVar("Item")
Answer = TypeVar("Answer")

_MEMORY = 2 * 2**30
"""For all the searches of a batch together."""
_BYTES_A_PROCESS, _BYTES_A_POSITION = 40 * 2**20, 40
_AHEAD = 16
"""So many chunks for each process are under way, so that one hard deal holds up no other."""


def in_order(
    work: Callable[[Item], Answer], items: Iterable[Item], total: int, states: int, chunk: int = 1
) -> Iterator[Answer]:
    """`states` is the most that one search holds. Quick work should come in large chunks."""
    fitting = _MEMORY // (_BYTES_A_PROCESS + states * _BYTES_A_POSITION)
    processes = min(_cores(), fitting, total // chunk)
    return _in_processes(work, iter(items), processes, chunk) if processes > 1 else map(work, items)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _in_processes(
    work: Callable[[Item], Answer], items: Iterator[Item], processes: int, chunk: int
) -> Iterator[Answer]:
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import active_children

    pool = ProcessPoolExecutor(processes, initializer=_follow_the_parent)
    jobs = (pool.submit(_each, work, some) for some in iter(lambda: [*islice(items, chunk)], []))
    try:
        under_way = deque(islice(jobs, _AHEAD * processes))
        while under_way:
            answers, error = under_way.popleft().result()
            yield from answers
            if error:
                raise error
            under_way += islice(jobs, 1)
    except BrokenProcessPool:
        raise MemoryError from None  # That is why a system kills a search.
    finally:
        for child in active_children():  # The pool would let each finish its search.
            child.kill()
        pool.shutdown()


def _each(
    work: Callable[[Item], Answer], items: list[Item]
) -> tuple[list[Answer], BaseException | None]:
    """An error loses none of the answers before it."""
    answers: list[Answer] = []
    try:
        answers += map(work, items)
    except BaseException as error:
        return answers, error
    return answers, None


def _follow_the_parent() -> None:
    """It alone answers Ctrl+C, and no search outlives it, however it ends."""
    from multiprocessing import parent_process

    def end_with_it() -> None:
        if parent := parent_process():
            parent.join()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_it, daemon=True).start()
