"""The search for a verdict."""

from freecell.solver._budget import Budget
from freecell.solver._compiled.core import BestFirst
from freecell.solver._layout import Layout, Play
from freecell.solver._weights import SCOUTS, THOROUGH, Weights

_SCOUT_STATES = 2500


class NoWin(Exception):
    """Every position that can be reached was searched, and none is won."""


def find_win(layout: Layout, budget: Budget) -> list[Play] | None:
    """A win, or None if the budget runs out. Raises `NoWin` if there is none."""
    # A deal that misleads one score is usually easy for another, so each gets a short try.
    for weights in SCOUTS:
        try:
            win = _search(layout, weights, _SCOUT_STATES, budget, every_move=False)
        except NoWin:
            break  # a loss is likely, but only a search of every move proves it
        if win is not None:
            return win
    return _search(layout, THOROUGH, budget.left, budget, every_move=True)


def _search(
    layout: Layout, weights: Weights, most: int, budget: Budget, every_move: bool
) -> list[Play] | None:
    most, search = min(most, budget.left), BestFirst(layout, weights, every_move)
    try:
        budget.poll()
        while search.advance(most):
            budget.poll()
    finally:
        budget.spend(min(search.positions, most))
    if search.is_exhausted:
        raise NoWin
    return search.win()
