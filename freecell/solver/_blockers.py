"""The cards that each cost a move of their own, so that no win is shorter than their number.

A break is a card that lies on one which does not take it. No move makes a break, so each is still
where the search found it, and leaves either by leading a counted move or by being safe.
"""

from typing import NamedTuple

from freecell.engine import DECK
from freecell.solver._layout import Layout


class Blockers(NamedTuple):
    """Each set of cards is a bit mask."""

    must_move: int
    """The breaks that lie over a card that has to be home before they are safe."""
    move_or_hurry: tuple[tuple[int, int], ...]
    """The breaks that lie over a much lower card of their twin suit, each with some other cards.

    If 9♥ is to be safe over 5♦, the black 6s, 7s and 8s must go home before they are safe. So
    either it moves, or each of those does.
    """
    may_go_home: int
    """Those of both kinds whose one move could be the move home."""


def blockers_of(layout: Layout) -> Blockers:
    must_move = may_go_home = 0
    move_or_hurry = []
    for column in layout.columns:
        for index, card in enumerate(column[1:], 1):
            rank, under = card // 4, column[index - 1]
            lower = [each for each in column[:index] if each // 4 < rank]
            if not lower or layout.rules.fits(DECK[card], DECK[under]):
                continue
            if any(each % 4 == card % 4 for each in lower):
                must_move |= 1 << card
            elif layout.rules.builds_in_suit:  # No card waits for another suit.
                continue
            elif rank > 1 and any(_differ_in_colour(card, each) for each in lower):
                must_move |= 1 << card
                may_go_home |= 1 << card
            elif between := range(4 * max(2, min(lower) // 4 + 1), 4 * rank):  # 2s are always safe.
                hurried = sum(1 << each for each in between if _differ_in_colour(card, each))
                move_or_hurry.append((1 << card, hurried))
                may_go_home |= 1 << card
    move_or_hurry.sort(key=lambda pair: pair[1].bit_count())  # The least choice goes first.
    return Blockers(must_move, tuple(move_or_hurry), may_go_home)


def _differ_in_colour(card: int, other: int) -> bool:
    return (card % 4 in (1, 2)) != (other % 4 in (1, 2))
