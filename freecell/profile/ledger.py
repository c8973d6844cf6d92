"""The statistics of a running game. The history is read off the frame, however long it is."""

import threading
import time
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import TypeVar

from freecell.profile.formats import Record
from freecell.profile.history_file import History, read_history
from freecell.profile.statistics import Statistics, sequence

_Item = TypeVar("_Item")
_HIGHEST_ORDER = 2**62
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

    @property
    def last_order(self) -> int:
        """The highest order so far, short of the highest that a record can have."""
        return min(self._last_order, _HIGHEST_ORDER - 1)

    def open(self) -> None:
        """Begin to read the history, unless that has begun."""
        if self._reader.ident is None:
            self._reader.start()

    def add(self, record: Record) -> None:
        with self._lock:
            if record.id in self._games:
                return
            self._games[record.id] = record
            self._last_order = max(self._last_order, record.order)
            if self.statistics:
                games = self.statistics.games
                if not games or sequence(record) > sequence(games[-1]):
                    self.statistics.add(record)
                else:
                    self.statistics = Statistics(self._games.values())
            self.revision += 1

    def _read(self) -> None:
        try:
            history = read_history(self._folder, _unhurried)
        except OSError as error:
            history = History()
            self.complaint = f"The history cannot be read: {error.strerror}."
        if history.unreadable_lines:
            self.complaint = f"Damaged lines of the history, skipped: {history.unreadable_lines:,}."
        games = history.games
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
