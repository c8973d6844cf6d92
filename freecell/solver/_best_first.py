"""The search for a verdict: always go on from the position that looks nearest to won."""

from heapq import heappop, heappush

from freecell.engine import Position
from freecell.solver._board import WON, Board, Step, play
from freecell.solver._budget import POLL_EVERY, Budget
from freecell.solver._parts import BREAKS
from freecell.solver._weights import SCOUTS, THOROUGH

_SCOUT_STATES = 2500
_REPEAT = 15
_MOST_STEPS = 500
"""An upper bound on the number of steps that one board offers."""


class NoWin(Exception):
    """Every position that can be reached was searched, and none is won."""


def find_win(position: Position, budget: Budget) -> list[Step] | None:
    """The steps to a win, or None if the budget runs out. Raises `NoWin` if there is none."""
    # A deal that misleads one score is usually easy for another, so each gets a short try.
    for weights in SCOUTS:
        try:
            steps = best_first(Board.of(position, weights), _SCOUT_STATES, budget, every=False)
        except NoWin:
            break  # a loss is likely, but only a search of every move proves it
        if steps is not None:
            return steps
    return best_first(Board.of(position, THOROUGH), budget.left, budget, every=True)


def best_first(board: Board, most: int, budget: Budget, *, every: bool) -> list[Step] | None:
    """One search, of at most `most` positions."""
    most = min(most, budget.left)
    seen = {board.key}
    # The heap holds plain integers, which compare fastest: a step's score above its place in
    # `found`, counted from the end so that the latest of equal steps comes first.
    found: list[Step | None] = []
    heap: list[int] = []
    places = 1 << (most + _MOST_STEPS).bit_length()
    place = last = places - 1
    staleness: dict[int, int] = {}
    taken = 0
    try:
        while board.key != WON:
            if taken % POLL_EVERY == 0:
                budget.poll()
            taken += 1
            steps = board.steps(seen, shortcuts=every)
            for step in steps:
                # Most wasted effort goes on shuffling cards that are already in order, so a step
                # costs more for each earlier one that left the same breaks.
                breaks = step[1] & BREAKS
                staleness[breaks] = stale = staleness.get(breaks, 0) + _REPEAT
                heappush(heap, (step[0] + stale) * places + place)
                place -= 1
            found += steps
            if len(seen) > most:
                return None
            if not heap:
                raise NoWin
            # A step is let go once taken, so that the boards of a dead end are freed.
            index = last - heappop(heap) % places
            best, found[index] = found[index], None
            assert best
            board = play(best)
        return board.path()
    finally:
        budget.spend(min(len(seen), most))
        board.search[1].forget()
