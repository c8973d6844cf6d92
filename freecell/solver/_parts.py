"""Columns and foundations, each made once in a search with all that the search asks of it.

A card is its index in `DECK`, and a set of cards is a bit mask.

A position's key has three bits for each card, which say what the card lies on. A move only ever
puts a card on one of the two that take it, so "any other card" can only be the one that it lay on
when the search began. The key is therefore exact, and blind to the order of columns and cells.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable

from freecell.engine import DECK, Card, Position
from freecell.solver._weights import Weights

_IN_CELL, _AT_BASE, _ON_OTHER, _ON_RUN = 1, 2, 3, 4  # and 5 for the second card that takes it


def _mask(test: Callable[[Card], bool]) -> int:
    return sum(1 << number for number, card in enumerate(DECK) if test(card))


def _takes(card: Card) -> int:
    return _mask(lambda other: other.goes_on(card))


def _blocks(card: Card) -> int:
    # A card can be safe before the next lower one of its colour's other suit is home.
    twin = (card.rank - 1, 3 - card.suit)
    return _mask(lambda other: other.rank < card.rank and other != twin)


_TAKES = tuple(map(_takes, DECK))
_BLOCKS = tuple(map(_blocks, DECK))
CELL_KEYS = tuple(_IN_CELL << 3 * card for card in range(52))


class Column:
    """A column's cards, as its free card on a shorter column."""

    __slots__ = ("_held", "_longer", "_weights", "bit", "key", "lifts", "run", "score", "takes")

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._longer: dict[int, Column] = {}
        self._held = 0
        self.bit = 0
        """The free card, as a set."""
        self.run = 0
        """The cards of the run that ends in it."""
        self.takes = 0
        """The cards that may go on it."""
        self.lifts: tuple[tuple[tuple[int, ...], Column], ...] = ()
        """Each end of the run from the shortest, with the column that it leaves behind."""
        self.key = 0
        self.score = 0

    def plus(self, cards: Iterable[int]) -> Column:
        column = self
        for card in cards:
            column = column._longer.get(card) or column._grow(card)
        return column

    def _grow(self, card: int) -> Column:
        weights, bit = self._weights, 1 << card
        new = self._longer[card] = Column(weights)
        new._held = self._held | bit
        new.bit = new.run = bit
        new.takes = _TAKES[card]
        new.lifts = (((card,), self),)
        blocked = self._held & _BLOCKS[card]
        if not self.bit:
            place, score = _AT_BASE, weights.column + weights.base * (12 - card // 4)
        elif self.takes & bit:
            new.run |= self.run
            new.lifts += tuple([((*cards, card), rest) for cards, rest in self.lifts])
            place = _ON_RUN + self.lifts[0][0][0] % 4 // 2
            score = weights.blocking_run if blocked else 0
        elif blocked:
            lowest = (blocked & -blocked).bit_length() - 1
            place = _ON_OTHER
            score = (
                weights.blocking_break
                + weights.blocked * blocked.bit_count()
                + weights.gap * (card // 4 - lowest // 4)
            )
        else:
            place, score = _ON_OTHER, weights.other_break
        new.key = self.key + (place << 3 * card)
        new.score = self.score + score + weights.card
        return new


class Home:
    """The foundations."""

    __slots__ = ("_after", "_made", "_ranks", "next", "safe")

    def __init__(self, ranks: tuple[int, ...], made: dict[tuple[int, ...], Home]) -> None:
        self._ranks = ranks
        self._made = made
        self._after: dict[int, Home] = {}
        made[ranks] = self
        self.next = 0
        """The cards that may go home."""
        self.safe = 0
        """Those of them that go by themselves."""
        table = Position((), (), ranks)
        for suit, rank in enumerate(ranks):
            if rank < 13:
                card = 4 * rank + suit
                self.next |= 1 << card
                self.safe |= table.is_safe(DECK[card]) << card

    def plus(self, card: int) -> Home:
        return self._after.get(card) or self._grow(card)

    def _grow(self, card: int) -> Home:
        suit = card % 4
        ranks = (*self._ranks[:suit], card // 4 + 1, *self._ranks[suit + 1 :])
        new = self._after[card] = self._made.get(ranks) or Home(ranks, self._made)
        return new
