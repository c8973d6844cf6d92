"""kiosk/operator.json: what the operator has set, and how many games were played each day."""

import datetime as dt
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from freecell.defaults import IDLE_SECONDS, OPERATOR_CODE
from freecell.messages import Notice
from freecell.profile.disk import replace_file
from freecell.profile.formats import Count, Settings
from freecell.profile.news import FileNews
from freecell.profile.versioned import read_versioned

DAYS_KEPT = 400
IDLE_RANGE = range(10, 3601)
CODE_PATTERN = r"^[0-9]{4,12}\Z"
_OFFENSIVE = "ASS CUM DIK DIX FAG FCK FUC FUK FUX GAS KKK KYS NAZ NGR NIG PIS SEX SHT SS TIT WTF"
_DIGITS_AS_LETTERS = str.maketrans("013457", "OIEAST")


class Operator(msgspec.Struct, frozen=True, kw_only=True):
    version: int = 1
    visitors: Settings = Settings()
    loudest: Annotated[int, Meta(ge=1, le=5)] = 5
    idle_seconds: Annotated[int, Meta(ge=1, le=999_999)] = IDLE_SECONDS
    code: Annotated[str, Meta(pattern=CODE_PATTERN)] = OPERATOR_CODE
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
    def __init__(self, folder: Path) -> None:
        self._path = folder / "operator.json"
        self._writer = ThreadPoolExecutor(1, "operator's file")
        self.current = Operator()
        self.trouble: Notice | None = None
        self._may_replace = False
        try:
            found = read_versioned(self._path, Operator, 1)
            self.current, self._may_replace = found.value or self.current, not found.is_newer
            if found.data and not found.value:  # whatever else is wrong, the code must hold
                with suppress(ValueError, RecursionError):
                    self.current = Operator(code=msgspec.json.decode(found.data, type=_Code).code)
            if found.is_damaged:
                self.trouble = Notice(FileNews.OPERATOR_SET_ASIDE, name=found.set_aside())
                self._write(self.current)
            elif found.is_newer:
                self.trouble = Notice(FileNews.OPERATOR_IS_NEWER)
        except OSError as error:
            self._may_replace = False
            self.trouble = Notice(FileNews.OPERATOR_NOT_SAVED, cause=error.strerror)

    def change(self, **changes: object) -> None:
        if (changed := replace(self.current, **changes)) != self.current:
            self.current = changed
            if self._may_replace:
                self._writer.submit(self._write, changed)

    def count_a_game(self, today: dt.date) -> None:
        days = self.current.games_by_day | {today: self.current.games_by_day.get(today, 0) + 1}
        self.change(games_by_day=dict(sorted(days.items())[-DAYS_KEPT:]))

    def close(self) -> None:
        self._writer.shutdown()

    def _write(self, operator: Operator) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            replace_file(self._path, msgspec.json.encode(operator))
            if self.trouble and self.trouble.topic is FileNews.OPERATOR_NOT_SAVED:
                self.trouble = None
        except OSError as error:
            self.trouble = Notice(FileNews.OPERATOR_NOT_SAVED, cause=error.strerror)
