"""A kiosk's board for today's daily deal."""

import datetime as dt
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from freecell.profile.disk import aside_name, replace_file
from freecell.profile.formats import Count, Record, Seconds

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
        self.trouble = ""
        self._day = _Day(dt.date.min)
        self._may_replace = True
        try:
            self._day = self._read()
        except OSError as error:
            self._may_replace = False
            self.trouble = f"This board is not being saved: {error.strerror}."

    def entries(self, today: dt.date) -> tuple[Entry, ...]:
        return self._day.entries[:PLACES] if self._day.date == today else ()

    def has_room_for(self, win: Record, today: dt.date) -> bool:
        entries = self.entries(today)
        return win.daily == today and (len(entries) < PLACES or _rank(win) < _rank(entries[-1]))

    def add(self, win: Record, initials: str, today: dt.date) -> None:
        if self.has_room_for(win, today):
            entry = Entry(win.assisted, win.moves, win.seconds, initials)
            entries = sorted([*self.entries(today), entry], key=_rank)
            self._day = _Day(today, tuple(entries[:PLACES]))
            if self._may_replace:
                self._writer.submit(self._write, self._day)

    def close(self) -> None:
        self._writer.shutdown()

    def _read(self) -> _Day:
        """A file that makes no sense is set aside. `OSError` means it must be left alone."""
        day = _Day(dt.date.min)
        try:
            data = self._path.read_bytes()
            day = msgspec.json.decode(data, type=_Day)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (ValueError, RecursionError):
            aside = aside_name(self._path.name, data)
            self._path.replace(self._path.with_name(aside))
            self.trouble = "A damaged board was set aside."
        return day

    def _write(self, day: _Day) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            replace_file(self._path, msgspec.json.encode(day))
            self.trouble = ""
        except OSError as error:
            self.trouble = f"This board is not being saved: {error.strerror}."


def _rank(win: Record | Entry) -> tuple[bool, int, float]:
    """Of two equal wins the earlier stays ahead, since sorting is stable."""
    return win.assisted, win.moves, win.seconds
