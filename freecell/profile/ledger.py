"""The statistics of a running game. The history is read off the frame, however long it is."""

import threading
from pathlib import Path

from freecell.profile.formats import Record
from freecell.profile.history_file import History, read_history
from freecell.profile.statistics import Statistics, sequence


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
        self.last_order = 0

    def open(self) -> None:
        """Begin to read the history, unless that has begun."""
        if self._reader.ident is None:
            self._reader.start()

    def add(self, record: Record) -> None:
        with self._lock:
            if record.id in self._games:
                return
            self._games[record.id] = record
            self.last_order = max(self.last_order, record.order)
            if self.statistics:
                games = self.statistics.games
                if not games or sequence(record) > sequence(games[-1]):
                    self.statistics.add(record)
                else:
                    self.statistics = Statistics(self._games.values())
            self.revision += 1

    def _read(self) -> None:
        try:
            history = read_history(self._folder)
        except OSError as error:
            history = History()
            self.complaint = f"The history cannot be read: {error.strerror}."
        if history.unreadable_lines:
            self.complaint = f"Damaged lines of the history, skipped: {history.unreadable_lines:,}."
        statistics = Statistics(history.games.values())
        with self._lock:
            for record in self._games.values():  # those that ended in the meantime
                if record.id not in history.games:
                    statistics.add(record)
            self._games = history.games | self._games
            self.last_order = max([self.last_order, *(g.order for g in statistics.games[-1:])])
            self.statistics = statistics
            self.revision += 1
