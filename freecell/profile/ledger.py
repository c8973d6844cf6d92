"""The statistics of a running game. The history is read off the frame, however long it is."""

import threading
import time
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from pathlib import Path
from typing import TypeVar

from freecell.profile.formats import HIGHEST_ORDER, Record
from freecell.profile.history_file import History, outdoes, read_history
from freecell.profile.statistics import Statistics, sequence

_Item = TypeVar("_Item")
_ITEMS_AT_A_STRETCH = 100


class Ledger:
    def __init__(self, folder: Path) -> None:
        self.statistics: Statistics | None = None
        """None until the history has been read."""
        self.revision = 0
        self.complaint = ""
        self._folder = folder
        self._games: dict[str, Record] = {}
        self._lock = threading.Lock()
        self._reader = threading.Thread(target=self._read, name="history", daemon=True)
        self._last_order = 0
        self._is_counting = False

    @property
    def last_order(self) -> int:
        """The highest order so far, short of the highest that a record can have."""
        return min(self._last_order, HIGHEST_ORDER - 1)

    def open(self) -> None:
        """Begin to read the history, unless that has begun."""
        if self._reader.ident is None:
            self._reader.start()

    @property
    def games(self) -> Mapping[str, Record]:
        return self._games

    def add(self, *records: Record) -> None:
        is_in_sequence = True
        with self._lock:
            for record in sorted(records, key=sequence):
                known = self._games.get(record.id)
                if known and not outdoes(record, known):
                    continue
                self._games[record.id] = record
                self._last_order = max(self._last_order, record.order)
                self.revision += 1
                if self.statistics:
                    last = self.statistics.games[-1:]
                    is_in_sequence &= not known and all(
                        sequence(record) > sequence(g) for g in last
                    )
                    if is_in_sequence:
                        self.statistics.add(record)
            must_count = not is_in_sequence and not self._is_counting
            self._is_counting |= must_count
        if must_count:
            threading.Thread(target=self._count, args=({},), name="history", daemon=True).start()

    def _read(self) -> None:
        try:
            history = read_history(self._folder, _unhurried)
        except OSError as error:
            history = History()
            self.complaint = f"The history cannot be read: {error.strerror}."
        if history.unreadable_lines:
            self.complaint = f"Damaged lines of the history, skipped: {history.unreadable_lines:,}."
        self._count(history.games)

    def _count(self, games: dict[str, Record]) -> None:
        while True:
            with self._lock:  # with those that ended in the meantime
                revision, games = self.revision, games | self._games
            statistics = Statistics()
            for game in _unhurried(_in_sequence(games.values())):
                statistics.add(game)
            with self._lock:
                if revision == self.revision:
                    self._games, self.statistics = games, statistics
                    self._last_order = statistics.games[-1].order if games else 0
                    self._is_counting = False
                    self.revision += 1
                    return


def _in_sequence(games: Iterable[Record]) -> list[Record]:
    ordered = list(games)
    pairs = _unhurried(pairwise(ordered))
    if not all(sequence(first) < sequence(second) for first, second in pairs):
        ordered.sort(key=sequence)  # seldom needed, and no frame can run during it
    return ordered


def _unhurried(items: Iterable[_Item]) -> Iterator[_Item]:
    """Let go of the interpreter often: the frame and the saves wait for it after each C call."""
    for count, item in enumerate(items, 1):
        if not count % _ITEMS_AT_A_STRETCH:
            time.sleep(0.0001)
        yield item
