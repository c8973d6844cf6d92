"""What a kiosk keeps: nothing of a visitor's games, and the best of today's daily."""

import datetime as dt
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Annotated

import msgspec

from freecell.profile.disk import replace_file
from freecell.profile.formats import Count, Record, Save, Seconds

PLACES = 10


class GuestStore:
    """Stands in for the `Store`, and writes nothing."""

    warning = damage_report = ""
    unrecorded: tuple[Record, ...] = ()

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.save = Save()

    def keep(self, save: Save, *records: Record) -> None:
        self.save = save


class Entry(msgspec.Struct, frozen=True, order=True):
    """The fields stand in the order in which they rank."""

    assisted: bool
    moves: Count
    seconds: Seconds
    initials: Annotated[str, msgspec.Meta(max_length=3)]


class _Day(msgspec.Struct, frozen=True):
    date: dt.date
    entries: tuple[Entry, ...] = ()
    version: int = 1


class BestOfToday:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "best-of-today.json"
        self._writer = ThreadPoolExecutor(1, "best of today")
        self.trouble = ""
        try:
            self._day = msgspec.json.decode(self._path.read_bytes(), type=_Day)
        except (OSError, ValueError):
            self._day = _Day(dt.date.min)

    def entries(self, today: dt.date) -> tuple[Entry, ...]:
        return self._day.entries[:PLACES] if self._day.date == today else ()

    def has_room_for(self, win: Record, today: dt.date) -> bool:
        entries = self.entries(today)
        return win.daily == today and (len(entries) < PLACES or _entry(win, "") < entries[-1])

    def add(self, win: Record, initials: str, today: dt.date) -> None:
        if self.has_room_for(win, today):
            entries = sorted([*self.entries(today), _entry(win, initials)])
            self._day = _Day(today, tuple(entries[:PLACES]))
            self._writer.submit(self._write, self._day)

    def close(self) -> None:
        self._writer.shutdown()

    def _write(self, day: _Day) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            replace_file(self._path, msgspec.json.encode(day))
            self.trouble = ""
        except OSError as error:
            self.trouble = f"This board is not being saved: {error.strerror}."


def _entry(win: Record, initials: str) -> Entry:
    return Entry(win.assisted, win.moves, win.seconds, initials)
