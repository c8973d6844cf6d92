"""Times, dates and counts, and the names of games."""

import datetime as dt
import math
from collections.abc import Iterable

from freecell.engine import Pile, Rules
from freecell.engine.internal import Start
from freecell.text.phrase import _, ngettext, pgettext

MOVES = ngettext("{count} move", "{count} moves")
CARDS = ngettext("{count} card", "{count} cards")
CELLS = ngettext("{count} cell", "{count} cells")
PAR = _("par {par}")
PROVED_PAR = _("proved par {par}")
DEAL = _("Deal {number}")
PRACTICE = _("Practice")
_DECIMAL_POINT = pgettext("decimal point", ".")
_HOURS = _("{hours} h")
_MINUTES = _("{minutes} min")
_PERCENT = _("{number}%")
DAILY = _("Daily {day}")
_DAY = _("{day} {month}")
_WEEKDAY_AND_DAY = _("{weekday} {day}")
_MONTH_AND_YEAR = _("{month} {year}")
# Translators: lists of names, with a comma between each two.
_MONTHS = _("January,February,March,April,May,June,July,August,September,October,November,December")
_SHORT_MONTHS = _("Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,Dec")
_WEEKDAYS = _("Monday,Tuesday,Wednesday,Thursday,Friday,Saturday,Sunday")
_SHORT_WEEKDAYS = _("Mon,Tue,Wed,Thu,Fri,Sat,Sun")
# Translators: what stands between the facts of a list.
_COMMA = _(", ")


def listed(facts: Iterable[str]) -> str:
    return _COMMA().join(filter(None, facts))


def dotted(facts: Iterable[str]) -> str:
    """Facts side by side on a line."""
    return " · ".join(filter(None, facts))


def clock_time(seconds: float) -> str:
    """`4:07`, or `1:04:07` from an hour on."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def time_spent(seconds: float) -> str:
    """`47 min`, or `12.5 h` from an hour on."""
    if seconds < 3600:
        return _MINUTES(minutes=math.ceil(seconds / 60))
    return _HOURS(hours=tenths(seconds / 3600))


def tenths(value: float | None) -> str:
    return "" if value is None else f"{value:.1f}".replace(".", _DECIMAL_POINT())


def percent(share: float) -> str:
    return _PERCENT(number=round(100 * share))


def day_name(date: dt.date) -> str:
    return _DAY(day=date.day, month=_SHORT_MONTHS().split(",")[date.month - 1])


def weekday_and_day(date: dt.date) -> str:
    return _WEEKDAY_AND_DAY(weekday=_WEEKDAYS().split(",")[date.weekday()], day=day_name(date))


def long_day(date: dt.date) -> str:
    """With nothing shortened, for speech."""
    day = _DAY(day=date.day, month=_MONTHS().split(",")[date.month - 1])
    return _WEEKDAY_AND_DAY(weekday=_WEEKDAYS().split(",")[date.weekday()], day=day)


def month_and_year(date: dt.date) -> str:
    return _MONTH_AND_YEAR(month=_MONTHS().split(",")[date.month - 1], year=date.year)


def short_weekdays() -> list[str]:
    return _SHORT_WEEKDAYS().split(",")


def sister_name(rules: Rules) -> str:
    """FreeCell goes without saying."""
    return "" if rules is Rules.FREECELL else rules.label


def game_name(start: Start, is_short: bool = False) -> str:
    """Where room is short, a daily goes without its number, and a sister game in fewer words."""
    if start.daily:
        return dotted([DAILY(day=day_name(start.daily)), str(start.deal) * (not is_short)])
    practice, sister = PRACTICE() * start.is_practice, sister_name(start.rules)
    if sister and is_short:
        return (
            f"{sister} #{start.deal}" if start.deal and not practice else dotted([practice, sister])
        )
    cells = "" if start.cells == start.rules.cells else CELLS(count=start.cells)
    return dotted([practice, sister, DEAL(number=start.deal) * bool(start.deal), cells])


def pile_sign(pile: Pile) -> str:
    """A cell's letter or a column's number. The tenth column's key is 0, but not its name."""
    return str(pile.index + 1 if pile.is_column else pile)
