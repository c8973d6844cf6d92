"""kiosk/operator.json: what the operator has set, and how many games were played each day."""

import datetime as dt
from typing import Annotated

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from freecell.defaults import IDLE_SECONDS
from freecell.profile.formats import Count, Settings
from freecell.profile.kiosk_folder import OPERATOR, KioskFolder
from freecell.profile.migrations import migrate_operator
from freecell.profile.versioned import read_json

_VERSION = 2
DAYS_KEPT = 400
IDLE_RANGE = range(10, 3601)
CODE_PATTERN = r"^[0-9]{4,12}\Z"
PUBLIC_CODE = "11982"
"""Old manuals print it, so it opens nothing."""

_OFFENSIVE = "ASS CUM DIK DIX FAG FCK FUC FUK FUX GAS KKK KYS NAZ NGR NIG PIS SEX SHT SS TIT WTF"
_DIGITS_AS_LETTERS = str.maketrans("013457", "OIEAST")


class Operator(msgspec.Struct, frozen=True, kw_only=True):
    version: int = _VERSION
    visitors: Settings = Settings()
    loudest: Annotated[int, Meta(ge=1, le=5)] = 5
    idle_seconds: Annotated[int, Meta(ge=1, le=999_999)] = IDLE_SECONDS
    code: Annotated[str, Meta(pattern=rf"^\Z|{CODE_PATTERN}")] = ""
    refused_initials: tuple[Annotated[str, Meta(max_length=3)], ...] = ()
    attract_shows_initials: bool = True
    games_by_day: dict[dt.date, Count] = {}

    def refuses(self, initials: str) -> bool:
        refused = (each.upper() for each in (*_OFFENSIVE.split(), *self.refused_initials))
        return initials.translate(_DIGITS_AS_LETTERS) in {
            each.translate(_DIGITS_AS_LETTERS) for each in refused
        }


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

    def count_a_game(self, today: dt.date) -> None:
        days = self.current.games_by_day | {today: self.current.games_by_day.get(today, 0) + 1}
        self.change(games_by_day=dict(sorted(days.items())[-DAYS_KEPT:]))
