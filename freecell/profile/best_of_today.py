"""A kiosk's boards: the best Rushes of the day, and the best wins of its daily deal."""

import datetime as dt
from collections.abc import Callable
from typing import Annotated, Any, Generic, Literal, NamedTuple, TypeVar

import msgspec

from freecell.clock import Clock
from freecell.profile.formats import Count, Seconds
from freecell.profile.kiosk_folder import DAILY_BOARD, RUSH_BOARD, KioskFolder
from freecell.profile.puzzle_progress import RushScore

PLACES = 10
UNSIGNED = "???"
_Initials = Annotated[str, msgspec.Meta(max_length=3)]


class DailyEntry(msgspec.Struct, frozen=True):
    assisted: bool
    moves: Count
    seconds: Seconds
    initials: _Initials

    @property
    def rank(self) -> tuple[float, ...]:
        return self.assisted, self.moves, self.seconds


class RushEntry(msgspec.Struct, frozen=True):
    score: RushScore
    initials: _Initials

    @property
    def rank(self) -> tuple[float, ...]:
        return self.score.rank


E = TypeVar("E", DailyEntry, RushEntry)


class _Day(msgspec.Struct, Generic[E], frozen=True):
    date: dt.date
    entries: tuple[E, ...] = ()
    version: Literal[1] = 1


class BestOfToday(Generic[E]):
    def __init__(
        self, folder: KioskFolder, file: str, kind: type[E], today: Callable[[], dt.date]
    ) -> None:
        self._folder, self.file, self._today = folder, file, today
        stored: Any = folder.read(file, _Day[kind]).value  # type: ignore[valid-type]
        self._day: _Day[E] = stored or _Day(dt.date.min)

    @property
    def entries(self) -> tuple[E, ...]:
        return self._kept[:PLACES]

    def add(self, entry: E, instead_of: E | None = None) -> int | None:
        """The place that its initials then hold, if any. Of two equals the earlier stays ahead."""
        entries = [entry if each is instead_of else each for each in self._kept]
        entries += [] if any(each is entry for each in entries) else [entry]
        best: dict[object, E] = {}
        for each in sorted(entries, key=lambda each: each.rank):
            best.setdefault(_holder(each), each)
        # One spare, which comes back if an unsigned result turns out to be a holder's second.
        self._keep(tuple(best.values())[: PLACES + 1])
        place = list(best).index(_holder(entry)) + 1
        return place if place <= PLACES else None

    def remove(self, entry: E) -> None:
        self._keep(tuple(each for each in self._kept if each is not entry))

    @property
    def _kept(self) -> tuple[E, ...]:
        return self._day.entries if self._day.date == self._today() else ()

    def _keep(self, entries: tuple[E, ...]) -> None:
        self._day = _Day(self._today(), entries)
        self._folder.write(self.file, self._day)


class Boards(NamedTuple):
    rush: BestOfToday[RushEntry]
    daily: BestOfToday[DailyEntry]

    def chosen(self, is_daily: bool) -> BestOfToday[Any]:
        return self.daily if is_daily else self.rush

    @classmethod
    def of(cls, folder: KioskFolder, clock: Clock) -> "Boards":
        rush = BestOfToday(folder, RUSH_BOARD, RushEntry, lambda: clock.local_date)
        return cls(rush, BestOfToday(folder, DAILY_BOARD, DailyEntry, lambda: clock.today))


def _holder(entry: DailyEntry | RushEntry) -> object:
    """One set of initials holds one place, but each unsigned result is somebody else's."""
    return id(entry) if entry.initials == UNSIGNED else entry.initials
