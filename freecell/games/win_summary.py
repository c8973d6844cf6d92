"""All that the victory screen says about a win."""

from typing import NamedTuple

from freecell.games.dailies import Day, Mark
from freecell.games.wiring import Games
from freecell.messages import Notice
from freecell.online.wire import DailyBoard
from freecell.profile.formats import Record
from freecell.solver import Difficulty


class WinSummary(NamedTuple):
    record: Record
    par: int | None
    difficulty: Difficulty | None
    marks: list[Mark]
    old_best: int | None
    """The player's best on this deal until now, if this win has beaten it."""
    next_deal: int
    may_review: bool
    streak: int | None
    day: Day | None
    leaderboard: DailyBoard | Notice | None


def summary_of(win: Record, games: Games) -> WinSummary:
    """Par, the rating and the leaderboard may arrive later, so call this for every frame."""
    dailies, statistics = games.dailies, games.ledger.statistics
    return WinSummary(
        win,
        par=games.knowledge.par_of(win),
        difficulty=games.knowledge.difficulty(win.deal),
        marks=dailies.marks(win),
        old_best=statistics.bettered.get(win.id),
        next_deal=statistics.next_deal(win.deal, win.cells),
        may_review=not dailies.is_contest(win.start),
        streak=dailies.streak if win.daily else None,
        day=dailies.day(win.daily) if win.daily else None,
        leaderboard=games.leaderboard(win.daily) if win.daily else None,
    )
