"""kiosk/operator.json: what the operator has set, and each day's visits and games."""

import datetime as dt
from typing import Annotated, Literal

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from freecell.defaults import IDLE_SECONDS
from freecell.profile.formats import Count, Settings
from freecell.profile.kiosk_folder import OPERATOR, KioskFolder
from freecell.profile.migrations import migrate_operator
from freecell.profile.rude_initials import is_rude
from freecell.profile.versioned import read_json

_VERSION = 2
DAYS_KEPT = 400
IDLE_RANGE = range(10, 3601)
CODE_PATTERN = r"^[0-9]{4,12}\Z"

LONGEST_VENUE_LINE = 60


class Operator(msgspec.Struct, frozen=True, kw_only=True):
    version: int = _VERSION
    visitors: Settings = Settings()
    loudest: Annotated[int, Meta(ge=0, le=5)] = 5
    """0 is silence, for speech too."""
    idle_seconds: Annotated[int, Meta(ge=1, le=999_999)] = IDLE_SECONDS
    code: Annotated[str, Meta(pattern=rf"^\Z|{CODE_PATTERN}")] = ""
    refused_initials: tuple[Annotated[str, Meta(max_length=3)], ...] = ()
    attract_shows_initials: bool = True
    venue_line: Annotated[str, Meta(max_length=LONGEST_VENUE_LINE)] = ""
    games_by_day: dict[dt.date, Count] = {}
    visits_by_day: dict[dt.date, Count] = {}

    def refuses(self, initials: str) -> bool:
        return is_rude(initials, self.refused_initials)


class _Code(msgspec.Struct):
    code: Annotated[str, Meta(pattern=CODE_PATTERN)]


class OperatorFile:
    def __init__(self, folder: KioskFolder) -> None:
        self._folder, found = folder, folder.read(OPERATOR, Operator, _VERSION, migrate_operator)
        self.current = found.value or Operator()
        if found.data and not found.value and (kept := read_json(found.data, _Code)):
            self.current = Operator(code=kept.code)  # The code must hold, whatever else is wrong.
        if found.is_damaged:
            folder.write(OPERATOR, self.current)

    def change(self, **changes: object) -> None:
        if (changed := replace(self.current, **changes)) != self.current:
            self.current = changed
            self._folder.write(OPERATOR, changed)

    def count(self, field: Literal["games_by_day", "visits_by_day"], today: dt.date) -> None:
        days = getattr(self.current, field)
        days = days | {today: days.get(today, 0) + 1}
        self.change(**{field: dict(sorted(days.items())[-DAYS_KEPT:])})
