"""The search for a verdict: always go on from the position that looks nearest to won."""

from collections import defaultdict
from heapq import heappop, heappush

from freecell.engine import Position
from freecell.solver._board import WON, Board, Step, play
from freecell.solver._budget import POLL_EVERY, Budget
from freecell.solver._parts import BREAKS
from freecell.solver._weights import SCOUTS, THOROUGH

_SCOUT_STATES = 2500
_REPEAT = 15


class NoWin(Exception):
    """Every position that can be reached was searched, and none is won."""


def find_win(position: Position, budget: Budget) -> list[Step] | None:
    """The steps to a win, or None if the budget runs out. Raises `NoWin` if there is none."""
    # A deal that misleads one score is usually easy for another, so each gets a short try.
    for weights in SCOUTS:
        try:
            steps = best_first(Board.of(position, weights), _SCOUT_STATES, budget, every=False)
        except NoWin:
            break  # likely, but only a search of every move is a proof
        if steps is not None:
            return steps
    return best_first(Board.of(position, THOROUGH), budget.left, budget, every=True)


def best_first(board: Board, most: int, budget: Budget, *, every: bool) -> list[Step] | None:
    """One search, of at most `most` positions."""
    most = min(most, budget.left)
    seen = {board.key}
    buckets: defaultdict[int, list[Step]] = defaultdict(list)
    scores: list[int] = []
    staleness: dict[int, int] = {}
    taken = 0
    try:
        while board.key != WON:
            if taken % POLL_EVERY == 0:
                budget.poll()
            taken += 1
            for step in board.steps(seen, shortcuts=every):
                # Most wasted effort goes on shuffling cards that are already in order, so a step
                # costs more for each earlier one that left the same breaks.
                breaks = step[1] & BREAKS
                staleness[breaks] = stale = staleness.get(breaks, 0) + _REPEAT
                score = step[0] + stale
                bucket = buckets[score]
                if not bucket:
                    heappush(scores, score)
                bucket.append(step)
            if len(seen) > most:
                return None
            if not scores:
                raise NoWin
            bucket = buckets[scores[0]]
            board = play(bucket.pop())
            if not bucket:
                heappop(scores)
        return board.path()
    finally:
        budget.spend(min(len(seen), most))
