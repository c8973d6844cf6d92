"""The searches for a short line, and for the shortest."""

from freecell.solver import _core
from freecell.solver._budget import Budget
from freecell.solver._layout import Layout, Play
from freecell.solver._verdict import find_win
from freecell.solver._weights import LOWER_BOUND, SHORT

LONGEST_PROVED = 7
"""Up to this length, a search of every move is quick."""
_SCORE_OF_A_MOVE = 180
_SPARE_LEVELS = 2


def find_short_win(layout: Layout, budget: Budget, beam_states: int) -> list[Play] | None:
    """As `find_win`. Up to `beam_states` of what that leaves go into shortening the line."""
    plays = find_win(layout, budget)
    if plays and beam_states:
        budget.limit = min(budget.limit, budget.spent + beam_states)
        return shorten(layout, plays, budget)
    return plays


def shorten(layout: Layout, known: list[Play], budget: Budget) -> list[Play]:
    """A win that is no longer than the known one."""
    beam = _core.Beam(layout, SHORT)
    for depth in range(len(known) - 1):
        before, left = beam.positions, budget.left
        try:
            budget.poll()
            beam.next_level(known[depth - 1] if depth else None)
            # The budget is shared evenly among the moves that seem to be left.
            likely = max(0, beam.best_score) // _SCORE_OF_A_MOVE + _SPARE_LEVELS
            while beam.advance(before + left // min(len(known) - depth, likely)):
                budget.poll()
        finally:
            budget.spend(beam.positions - before)
        if beam.positions - before > left:
            break
        if win := beam.win():
            return win
    return known


def shortest(layout: Layout, longest: int, budget: Budget) -> list[Play] | None:
    """A shortest win, or None if there is none within `longest` moves. It spends no budget."""
    search = _core.BreadthFirst(layout, LOWER_BOUND, longest)
    budget.poll()
    while search.advance():
        budget.poll()
    return search.win()
