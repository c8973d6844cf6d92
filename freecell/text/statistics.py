"""The statistics, in the window and from `freecell stats`."""

import datetime as dt
from collections.abc import Iterable, Mapping
from enum import Enum, auto

from freecell.engine import EVERY_CELL_COUNT, Rules
from freecell.profile.formats import Record
from freecell.profile.statistics import Statistics, Tally
from freecell.profile.trend import Trend
from freecell.solver import Difficulty
from freecell.text.difficulty import ABOUT, NAMES
from freecell.text.figures import (
    CELLS,
    DEAL,
    clock_time,
    day_name,
    game_name,
    listed,
    percent,
    tenths,
    time_spent,
)
from freecell.text.phrase import Dialog, _, ngettext, number


class Page(Enum):
    TOTALS = auto()
    DIFFICULTY = auto()
    AGAINST_PAR = auto()
    HABITS = auto()
    GAMES = auto()


Rows = list[tuple[str, ...]]
"""Of a table, the headings first."""
_LAST_SECOND = 2**32

PAGE_NAMES = {
    Page.TOTALS: _("Totals"),
    Page.DIFFICULTY: _("Difficulty"),
    Page.AGAINST_PAR: _("Against par"),
    Page.HABITS: _("Habits"),
    Page.GAMES: _("Games"),
}
DAILY_STREAK = ngettext("Daily streak: {count} day", "Daily streak: {count} days")
START_AFRESH = _("Start afresh")
COUNT_ALL = _("Count all games")
AFRESH = Dialog(
    _("Start the statistics afresh?"),
    _(
        "The figures count from now on. No game is deleted, and you can count them all again. "
        "{more}"
    ),
)
AND_THE_OTHERS = _("This goes for the other games too.")
_SINCE = _("Counted since {day}")
_UNRATED = _("Unrated")
NO_WINS = _("Win a game without help, and it shows here.")
NO_GAMES = _("Finished games show here.")
CHART = _("Each dot is a win without help. The line is their running average.")
_FIRST_WIN = _("Your first win without help was {now} against par.")
_TREND = ngettext(
    "Your last win was {now} against par. The one before was {before}.",
    "Your last {count} wins averaged {now} against par. The {count} before averaged {before}.",
)
NEWER = _("Newer")
OLDER = _("Older")
AGAIN = _("Again")
RANGE = _("{first} to {last} of {count}")
_WON = _("Won: {game}")
_UNWINNABLE = _("Unwinnable: {game}")
_GIVEN_UP = _("Given up: {game}")
_ALL = _("All")
_DAILY = _("Daily")
_ROWS = (
    _("Played"),
    _("Won"),
    _("Win rate"),
    _("Win streak"),
    _("Best streak"),
    _("Unassisted wins"),
    _("Fewest moves"),
    _("Average moves"),
    _("Best time"),
    _("Average time"),
    _("Time played"),
)


def table_of_totals(statistics: Statistics, since: int = 0) -> Rows:
    every, by_cells, daily = statistics.all, statistics.by_cells, statistics.daily
    if since:
        every = statistics.split(since, lambda _: True)[True]
        by_cells = statistics.split(since, lambda game: game.cells)
        daily = statistics.split(since, lambda g: bool(g.daily and not statistics.is_replay(g)))[
            True
        ]
    if statistics.rules is not Rules.FREECELL:
        return _rows([(_ALL(), every)])
    shown = (cells for cells in EVERY_CELL_COUNT if by_cells[cells].played or cells >= 2)
    columns = ((CELLS(count=cells), by_cells[cells]) for cells in shown)
    return _rows([(_ALL(), every), *columns, (_DAILY(), daily)])


def table_by_difficulty(tallies: Mapping[Difficulty | None, Tally]) -> Rows:
    columns = [(NAMES[level](), tallies.get(level, Tally())) for level in ABOUT if level]
    return _rows([*columns, (_UNRATED(), tallies[None])] if None in tallies else columns)


def without_the_empty(table: Rows) -> Rows:
    """Leaves out columns that have no games or only repeat "All", and rows with no figure."""
    names, first, *others = zip(*table, strict=True)
    has_all = first[0] == _ALL()
    others = [column for column in others if not (has_all and column[1:] == first[1:])]
    columns = [column for column in (first, *others) if column[1] != "0"]
    return [row for row in zip(names, *columns, strict=True) if set(row[1:]) - {"-"}]


def aloud(table: Rows) -> str:
    """Each figure after its name, a column at a time."""
    (_, *names), *columns = zip(*table, strict=True)
    said = []
    for heading, *figures in columns:
        pairs = zip(names, figures, strict=True)
        said.append(
            f"{heading}: {listed(f'{n} {figure}' for n, figure in pairs if figure != '-')}."
        )
    return " ".join(said)


def since(order: int) -> str:
    """A record's order is a time, in milliseconds."""
    moment = dt.datetime.fromtimestamp(min(order // 1000, _LAST_SECOND))
    return _SINCE(day=day_name(moment.date())) if order else ""


def _rows(tallies: Iterable[tuple[str, Tally]]) -> Rows:
    columns = ([name, *_figures(tally)] for name, tally in tallies)
    return list(zip(["", *(row() for row in _ROWS)], *columns, strict=True))


def how_it_goes(trend: Trend) -> str:
    if trend.before is None:
        return _FIRST_WIN(now=f"{round(trend.now):+}")
    return _TREND(
        now=f"{round(trend.now):+}", before=f"{round(trend.before):+}", count=trend.compared
    )


def result(game: Record) -> str:
    phrase = _WON if game.won else _UNWINNABLE if game.unwinnable else _GIVEN_UP
    if game.rules is not Rules.FREECELL:  # Its page is headed with its name.
        return phrase(game=DEAL(number=game.deal))
    return phrase(game=game_name(game.start, is_short=True))


def day_ended(game: Record) -> str:
    try:
        return day_name(game.ended.astimezone().date())
    except (OverflowError, OSError, ValueError):  # a date that the system's clock cannot hold
        return "?"


def _figures(tally: Tally) -> list[str]:
    decided = tally.won + tally.lost
    return [
        number(tally.played),
        number(tally.won),
        percent(100 * tally.won // decided / 100) if decided else "-",
        number(tally.streak),
        number(tally.best_streak),
        number(tally.unassisted),
        "-" if tally.fewest_moves is None else str(tally.fewest_moves),
        tenths(tally.moves_in_wins / tally.won) if tally.won else "-",
        "-" if tally.best_seconds is None else clock_time(tally.best_seconds),
        clock_time(tally.seconds_in_wins / tally.won) if tally.won else "-",
        time_spent(tally.seconds) if tally.played else "-",
    ]
