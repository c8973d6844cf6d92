"""The search for a short line, which gives par."""

from freecell.solver._budget import Budget
from freecell.solver._compiled.core import Beam
from freecell.solver._layout import Layout, Play
from freecell.solver._verdict import find_win
from freecell.solver._weights import SHORT, SHORT_IF_KINGS_FILL

_SCORE_OF_A_MOVE = 180
_SPARE_LEVELS = 2


def find_short_win(layout: Layout, budget: Budget, beam_states: int) -> list[Play] | None:
    """As `find_win`. Up to `beam_states` of what that leaves go into shortening the line."""
    plays = find_win(layout, budget)
    if plays and beam_states:
        limit, budget.limit = budget.limit, min(budget.limit, budget.spent + beam_states)
        plays = shorten(layout, plays, budget)
        budget.limit = limit
    return plays


def shorten(layout: Layout, known: list[Play], budget: Budget) -> list[Play]:
    """A win that is no longer than the known one."""
    beam = Beam(layout, SHORT_IF_KINGS_FILL if layout.rules.only_kings_fill else SHORT)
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
