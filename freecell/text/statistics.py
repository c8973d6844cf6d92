"""The statistics, in the window and from `freecell stats`."""

from enum import Enum, auto

from freecell.engine import CELL_COUNTS
from freecell.profile.formats import Record
from freecell.profile.statistics import Statistics, Tally
from freecell.profile.trend import Trend
from freecell.text.figures import CELLS, clock_time, day_name, game_name
from freecell.text.phrase import _, ngettext


class Page(Enum):
    TOTALS = auto()
    AGAINST_PAR = auto()
    GAMES = auto()


PAGE_NAMES = {Page.TOTALS: _("Totals"), Page.AGAINST_PAR: _("Against par"), Page.GAMES: _("Games")}
DAILY_STREAK = ngettext("Daily streak: {count} day", "Daily streak: {count} days")
CLASSICS_WON = _("Classic deals: {won} of {count} won")
NEXT_UNWON = _("Next unwon deal")
NO_WINS = _("Win a game without help, and it shows here.")
NO_GAMES = _("Finished games show here.")
CHART = _("Moves over par in your wins without help. The line is their running average.")
_FIRST_WIN = _("Your first win: {now} against par.")
_TREND = ngettext(
    "Against par: {now} in your last win, and {before} in the one before.",
    "Against par: {now} in your last {count} wins, and {before} in the {count} before.",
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
    _("Best time"),
)


def table_of_totals(statistics: Statistics) -> list[tuple[str, ...]]:
    """Its rows, the headings first."""
    by_cells = (
        (CELLS(count=cells), tally)
        for cells, tally in statistics.by_cells.items()
        if tally.played or cells in CELL_COUNTS
    )
    tallies = [(_ALL(), statistics.all), *by_cells, (_DAILY(), statistics.daily)]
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
    return phrase(game=game_name(game.start))


def day_ended(game: Record) -> str:
    try:
        return day_name(game.ended.astimezone().date())
    except (OverflowError, OSError, ValueError):  # a date that the system's clock cannot hold
        return "?"


def _figures(tally: Tally) -> list[str]:
    decided = tally.won + tally.lost
    return [
        f"{tally.played:,}",
        f"{tally.won:,}",
        f"{100 * tally.won // decided}%" if decided else "-",
        f"{tally.streak:,}",
        f"{tally.best_streak:,}",
        f"{tally.unassisted:,}",
        "-" if tally.fewest_moves is None else str(tally.fewest_moves),
        "-" if tally.best_seconds is None else clock_time(tally.best_seconds),
    ]
