"""All that the victory screen says about a win."""

from typing import NamedTuple

from freecell.coach.review import Review
from freecell.engine import Rules
from freecell.engine.internal import Start
from freecell.games.dailies import Day, Mark
from freecell.games.feats import Feat
from freecell.games.wiring import Games
from freecell.messages import Notice
from freecell.online.wire import DailyBoard
from freecell.profile.formats import Record
from freecell.profile.rival_games import RivalGame
from freecell.solver import Difficulty


class WinSummary(NamedTuple):
    record: Record
    start: Start
    """As it was dealt."""
    par: int | None
    is_par_proved: bool
    best: int | None
    """The shortest win that is known."""
    difficulty: Difficulty | None
    marks: list[Mark]
    feats: list[Feat]
    was_random: bool
    next_deal: int
    next_difficulty: Difficulty | None
    """Of the next random deal, or None for any."""
    may_review: bool
    day: Day | None
    leaderboard: DailyBoard | Notice | None
    rival: RivalGame | None = None


def summary_of(win: Record, start: Start, review: Review | None, games: Games) -> WinSummary:
    """Par, the rating and the leaderboard may arrive later, so call this for every frame."""
    dailies, statistics = games.dailies, games.ledger.statistics.of(win.rules)
    difficulty = games.knowledge.difficulty(win.deal, win.rules)
    return WinSummary(
        win,
        start,
        par=(par := games.knowledge.par_of(win)),
        is_par_proved=games.knowledge.is_proved(win.start, par),
        best=review.best if review else par,
        difficulty=difficulty,
        marks=dailies.marks(win),
        feats=games.feats.of(win, bool(review and review.is_perfect)),
        was_random=games.shuffler.was_random(start),
        next_deal=statistics.next_deal(win.deal, win.cells),
        next_difficulty=games.shuffler.difficulty_after(difficulty)
        if win.rules is Rules.FREECELL
        else None,
        may_review=not dailies.is_contest(win.start),
        day=dailies.day(win.daily) if win.daily else None,
        leaderboard=games.leaderboard(win.daily) if win.daily else None,
        rival=games.rivals.answered_by(win),
    )
