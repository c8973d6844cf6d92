"""A kiosk's board for today's daily deal."""

import datetime as dt
from typing import Annotated, Literal

import msgspec

from freecell.profile.formats import Count, Record, Seconds
from freecell.profile.kiosk_folder import BOARD, KioskFolder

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
    def __init__(self, folder: KioskFolder) -> None:
        self._folder = folder
        self._day = folder.read(BOARD, _Day).value or _Day(dt.date.min)

    def entries(self, today: dt.date) -> tuple[Entry, ...]:
        return self._day.entries[:PLACES] if self._day.date == today else ()

    def has_room_for(self, win: Record, today: dt.date) -> bool:
        entries = self.entries(today)
        return win.daily == today and (len(entries) < PLACES or _rank(win) < _rank(entries[-1]))

    def add(self, win: Record, initials: str, today: dt.date) -> int | None:
        """Add a win, and return its place, or None if it is not among the best."""
        if not self.has_room_for(win, today):
            return None
        entry = Entry(win.assisted, win.moves, win.seconds, initials)
        entries = sorted([*self.entries(today), entry], key=_rank)
        self._keep(_Day(today, tuple(entries[:PLACES])))
        return sum(_rank(each) <= _rank(entry) for each in entries)

    def remove(self, entry: Entry) -> None:
        others = tuple(each for each in self._day.entries if each is not entry)
        self._keep(_Day(self._day.date, others))

    def _keep(self, day: _Day) -> None:
        self._day = day
        self._folder.write(BOARD, day)


def _rank(win: Record | Entry) -> tuple[bool, int, float]:
    """Of two equal wins the earlier stays ahead, since sorting is stable."""
    return win.assisted, win.moves, win.seconds
