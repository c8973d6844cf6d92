"""A kiosk's board for today's daily deal."""

import datetime as dt
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from freecell.messages import Notice
from freecell.profile.disk import replace_file
from freecell.profile.formats import Count, Record, Seconds
from freecell.profile.news import FileNews
from freecell.profile.versioned import read_versioned

PLACES = 10


class Entry(msgspec.Struct, frozen=True):
    assisted: bool
    moves: Count
    seconds: Seconds
    initials: Annotated[str, msgspec.Meta(max_length=3)]


class _Day(msgspec.Struct, frozen=True):
    date: dt.date
    entries: tuple[Entry, ...] = ()
    version: Literal[1] = 1


class BestOfToday:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "best-of-today.json"
        self._writer = ThreadPoolExecutor(1, "best of today")
        self.trouble: Notice | None = None
        self._day = _Day(dt.date.min)
        self._may_replace = True
        try:
            found = read_versioned(self._path, _Day, 1)
            self._day = found.value or self._day
            if found.is_damaged or found.is_newer:  # a board matters only for its own day
                found.set_aside()
                self.trouble = Notice(FileNews.BOARD_SET_ASIDE)
        except OSError as error:
            self._may_replace = False
            self.trouble = Notice(FileNews.BOARD_NOT_SAVED, cause=error.strerror)

    def entries(self, today: dt.date) -> tuple[Entry, ...]:
        return self._day.entries[:PLACES] if self._day.date == today else ()

    def has_room_for(self, win: Record, today: dt.date) -> bool:
        entries = self.entries(today)
        return win.daily == today and (len(entries) < PLACES or _rank(win) < _rank(entries[-1]))

    def add(self, win: Record, initials: str, today: dt.date) -> int | None:
        """Returns its place, or None if it has none."""
        if not self.has_room_for(win, today):
            return None
        entry = Entry(win.assisted, win.moves, win.seconds, initials)
        entries = sorted([*self.entries(today), entry], key=_rank)
        self._keep(_Day(today, tuple(entries[:PLACES])))
        return sum(_rank(each) <= _rank(entry) for each in entries)

    def remove(self, entry: Entry) -> None:
        others = tuple(each for each in self._day.entries if each is not entry)
        self._keep(_Day(self._day.date, others))

    def close(self) -> None:
        self._writer.shutdown()

    def _keep(self, day: _Day) -> None:
        self._day = day
        if self._may_replace:
            self._writer.submit(self._write, day)

    def _write(self, day: _Day) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            replace_file(self._path, msgspec.json.encode(day))
            self.trouble = None
        except OSError as error:
            self.trouble = Notice(FileNews.BOARD_NOT_SAVED, cause=error.strerror)


def _rank(win: Record | Entry) -> tuple[bool, int, float]:
    """Of two equal wins the earlier stays ahead, since sorting is stable."""
    return win.assisted, win.moves, win.seconds
