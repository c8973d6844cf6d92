"""The finished games and their statistics. The history is read and counted on a thread."""

import datetime as dt
import os
import threading
import time
from collections.abc import Iterable, Iterator, Set
from itertools import pairwise
from pathlib import Path
from typing import TypeVar

from freecell.messages import Notice, Tell
from freecell.profile.formats import HIGHEST_ORDER, Record
from freecell.profile.history_file import HISTORY, History, is_better_ending, read_history
from freecell.profile.news import FileNews
from freecell.profile.statistics import Statistics, View, sequence

_Item = TypeVar("_Item")
_ITEMS_AT_A_STRETCH = 100


class Ledger:
    def __init__(self, folder: Path, tell: Tell) -> None:
        self.statistics = Statistics()
        self.is_read = False
        """Whether the statistics are this player's yet. Until then they are empty."""
        self.had_a_file = os.path.exists(folder / HISTORY)  # noqa: PTH110 (Path's may raise)
        self.revision = 0
        """Grows with each change to the games, so that sync can tell that there was one."""
        self.complaint: Notice | None = None
        self._folder, self._tell = folder, tell
        self._history: dict[str, Record] = {}
        self.games: dict[str, Record] = {}
        """The games of the player who is signed in, by id."""
        self.view = View()
        self._lock = threading.Lock()
        self._reader = threading.Thread(target=self._read, name="history", daemon=True)
        self._last_order = 0
        self.is_up_to_date = False  # The thread that reads the history counts it too.
        """Whether the statistics hold every game. They lag while they are counted again."""

    @property
    def last_order(self) -> int:
        """The `order` of the latest game, kept low enough for another game to follow it."""
        return min(self._last_order, HIGHEST_ORDER - 1)

    def open(self) -> None:
        """Begin to read the history, unless that has begun."""
        if self._reader.ident is None:
            self._reader.start()

    @property
    def ids_on_device(self) -> Set[str]:
        """The ids of every player's games."""
        return self._history.keys()

    def daily_win(self, date: dt.date | None) -> Record | None:
        """The win that counts for a date."""
        return self.statistics.daily_wins.get(date) if date else None

    def show(self, view: View) -> None:
        """Count only the games that one player may see."""
        with self._lock:
            if view == self.view:
                return
            if view.hidden != self.view.hidden:
                # Until they are counted, one player's figures must not pass for another's.
                self.is_read, self.statistics = False, Statistics()
                self.games = view.games_in(self._history)
            self.view = view
            self.revision += 1
            self._count_again()

    def add(self, *records: Record) -> None:
        with self._lock:
            for record in sorted(records, key=sequence):
                known = self._history.get(record.id)
                if known and not is_better_ending(record, known):
                    continue
                self._history[record.id] = record
                self._last_order = max(self._last_order, record.order)
                self.revision += 1
                if record.id not in self.view.hidden:
                    self.games[record.id] = record
                    self._count_one(record, is_new=not known)

    def _count_one(self, record: Record, is_new: bool) -> None:
        last = self.statistics.latest
        is_next = is_new and (last is None or sequence(record) > sequence(last))
        if self.is_read and is_next:
            self.statistics.add(record)
        if not is_next or record.id == self.view.ranked.get(record.daily or dt.date.min):
            self._count_again()

    def _count_again(self) -> None:
        if self.is_up_to_date:
            self.is_up_to_date = False
            threading.Thread(target=self._count, args=({},), name="history", daemon=True).start()

    def _read(self) -> None:
        try:
            history = read_history(self._folder, _with_pauses)
        except OSError as error:
            history = History()
            self.complaint = Notice(FileNews.HISTORY_UNREADABLE, cause=error.strerror)
        if history.unreadable_lines:
            self.complaint = Notice(FileNews.HISTORY_DAMAGED, count=history.unreadable_lines)
        if self.complaint:
            self._tell(self.complaint)
        self._count(history.games)

    def _count(self, history: dict[str, Record]) -> None:
        while True:
            with self._lock:  # Games may have ended while the file was read.
                revision, view, history = self.revision, self.view, history | self._history
            games = view.games_in(history)
            statistics = Statistics((), view.ranked_in(games))
            ordered = _in_sequence(games.values())
            for game in _with_pauses(ordered):
                statistics.add(game)
            with self._lock:
                if revision == self.revision:
                    self._history, self.games, self.statistics = history, games, statistics
                    self._last_order = max([self._last_order, *(g.order for g in ordered[-1:])])
                    self.is_read = self.is_up_to_date = True
                    self.revision += 1
                    return


def _in_sequence(games: Iterable[Record]) -> list[Record]:
    ordered = list(games)
    pairs = _with_pauses(pairwise(ordered))
    if not all(sequence(first) < sequence(second) for first, second in pairs):
        ordered.sort(key=sequence)  # This is avoided if possible, since it holds up the frame.
    return ordered


def _with_pauses(items: Iterable[_Item]) -> Iterator[_Item]:
    """Yields the items, and sleeps now and then so that other threads get the interpreter."""
    for count, item in enumerate(items, 1):
        if not count % _ITEMS_AT_A_STRETCH:
            time.sleep(0.0001)
        yield item
