"""The searches for a shortest win, and for the proof that it is one."""

from typing import NamedTuple

from freecell.solver._blockers import blockers_of
from freecell.solver._budget import Budget
from freecell.solver._compiled.core import Bounded
from freecell.solver._layout import Layout, Play
from freecell.solver._weights import NEAREST, NEAREST_IF_KINGS_FILL, UNRANKED

LONGEST_ENDING = 7
"""Up to this length, a search of every move is quick."""
PAR_STATES = 1_500_000
"""How many positions go into shortening the verdict's line, for par."""
_NO_LIMIT = 1 << 32
_FIRST_TRY = 20_000
_GROWTH = 5
_LEVEL_SHARE = 8
"""A level that takes more than one part in this many of what is left is too wide for a proof."""
_EASY_LEVELS = 3
"""The last levels are narrow, so they need no share of the budget."""
_BOUND_SHARE = 20
"""One part in this many is kept from a proof, to raise the lower bound if the proof fails."""


class Found(NamedTuple):
    plays: list[Play] | None
    is_exact: bool
    """Whether the win is a shortest one, or else whether there is none within the limit."""


def lower_bound(layout: Layout) -> int:
    return Bounded(layout, UNRANKED, blockers_of(layout), 0).bound


def shortest(layout: Layout, longest: int, budget: Budget) -> list[Play] | None:
    """A shortest win, or None if there is none within `longest` moves. It spends no budget."""
    search = Bounded(layout, UNRANKED, blockers_of(layout), longest)
    for _ in range(longest):
        budget.poll()
        search.next_level(ranks=False)
        while search.advance(_NO_LIMIT):
            budget.poll()
    return search.win()


def win_within(
    layout: Layout, longest: int, budget: Budget, states: int, level_share: int = _LEVEL_SHARE
) -> Found:
    """Tries every move while `states` may be enough for that, and then only the likeliest."""
    weights = NEAREST_IF_KINGS_FILL if layout.rules.only_kings_fill else NEAREST
    search = Bounded(layout, weights, blockers_of(layout), longest)
    most, is_exact = min(states, budget.left), True
    last_width = width = 1
    try:
        for moves_left in range(longest, 0, -1):
            budget.poll()
            share = level_share if is_exact else max(2, moves_left - _EASY_LEVELS)
            before = search.positions
            room = (most - before) // share
            # Levels seldom grow faster than the last did, and one that will fit needs no ranking.
            search.next_level(ranks=not is_exact or (width // last_width + 1) * width > room)
            while search.advance(before + room):
                budget.poll()
            last_width, width = width or 1, search.positions - before
            if plays := search.win():
                return Found(plays, is_exact)
            is_exact &= not search.untried
    finally:
        budget.spend(search.positions)
    return Found(None, is_exact)


def improve(
    layout: Layout, known: list[Play], budget: Budget, states: int = _NO_LIMIT
) -> tuple[list[Play], int]:
    """The shortest win that ever larger searches find, and a length that no win is shorter than."""
    limit, size = budget.spent + min(states, budget.left), _FIRST_TRY
    while True:
        left = limit - budget.spent
        is_last = left < 3 * size
        plays, is_exact = win_within(layout, len(known) - 1, budget, left if is_last else size)
        known, size = plays or known, size * _GROWTH
        if is_exact:
            return known, len(known)
        if is_last:
            return known, lower_bound(layout)


def prove(layout: Layout, known: list[Play], budget: Budget) -> tuple[list[Play], int]:
    """As `improve`, but most of the budget goes into one search of every move."""
    known, at_least = improve(layout, known, budget, min(PAR_STATES, budget.left // 3))
    longest, states = len(known) - 1, budget.left - budget.left // _BOUND_SHARE
    while at_least < len(known):
        plays, is_exact = win_within(layout, longest, budget, states, level_share=1)
        known = plays or known
        if is_exact:
            at_least = len(plays) if plays else longest + 1
        elif longest == at_least:
            break
        # Each move more multiplies the work, so the bound creeps up while the budget lasts.
        longest, states = at_least, budget.left
    return known, at_least
