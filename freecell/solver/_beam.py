"""The search for a short line: move by move, go on from the best positions only."""

from operator import itemgetter

from freecell.engine import Position
from freecell.solver._board import WON, Board, Step, play
from freecell.solver._budget import POLL_EVERY, Budget
from freecell.solver._weights import SHORT

_SCORE_OF_A_MOVE = 180
_SPARE_LEVELS = 2


def shorten(position: Position, known: list[Step], budget: Budget) -> list[Step]:
    """The steps to a win, no more of them than the `known` line has."""
    guide = Board.of(position, SHORT)
    seen = {guide.key}
    level: list[Step] = []
    for depth, (_, key, *_) in enumerate(known[:-1]):
        # The budget is shared evenly among the moves that seem to be left.
        best = level[0][0] if level else guide.score
        levels = min(len(known) - depth, max(0, best) // _SCORE_OF_A_MOVE + _SPARE_LEVELS)
        before = len(seen)
        enough = before + budget.left // levels
        # The known line stays in the beam, which therefore cannot die out in dead ends.
        following = guide.steps(seen)
        try:
            for taken, step in enumerate(level):
                if taken % POLL_EVERY == 0:
                    budget.poll()
                if len(seen) >= enough:
                    break
                following += play(step).steps(seen, splits=False)
            if len(seen) - before > budget.left:
                break
        finally:
            budget.spend(len(seen) - before)
        level = sorted(following, key=itemgetter(0))
        if WON in seen:
            return play(next(step for step in level if step[1] == WON)).path()
        guide = play(next(step for step in guide.steps(set()) if step[1] == key))
    return known
