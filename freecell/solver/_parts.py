"""Columns and foundations, each made once in a search with all that the search asks of it.

A card is its index in `DECK`, and a set of cards is a bit mask.

A position's key says what each card lies on. Its low 52 bits are the breaks: the cards that lie on
a card that does not take them. No move makes a break, so such a card is still where the search
found it. Three more bits a card tell the other places apart. The key is therefore exact, and blind
to the order of columns and cells.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TypeAlias

from freecell.engine import DECK, Card
from freecell.solver._weights import Weights

BREAKS = (1 << 52) - 1


def _mask(test: Callable[[Card, Card], bool]) -> tuple[int, ...]:
    """For each card, the set of others that pass a test with it."""
    return tuple(
        sum(1 << number for number, other in enumerate(DECK) if test(card, other)) for card in DECK
    )


_TAKES = _mask(lambda card, other: other.goes_on(card))
_GOES_ON = _mask(Card.goes_on)
# A card can be safe before the next lower one of its colour's other suit is home.
_BLOCKS = _mask(
    lambda card, other: other.rank < card.rank and other != (card.rank - 1, 3 - card.suit)
)
BITS = tuple(1 << card for card in range(52))
_ACES_AND_TWOS = 0xFF
_CLUBS_AND_DIAMONDS = int("0011" * 13, 2)
# A card is in a cell, at the base of a column, or on one of the two cards that take it.
CELL_KEYS, _BASE_KEYS, _FIRST_RUN_KEYS, _SECOND_RUN_KEYS = (
    tuple(place << (52 + 3 * card) for card in range(52)) for place in (1, 2, 3, 4)
)

Lift: TypeAlias = tuple[tuple[int, ...], int, int, int, "Column"]
"""Cards taken off a column: they, their first as a set, their score and key, and what is left."""


class Column:
    """A column's cards. Equal columns are one object, so each is scored once."""

    __slots__ = ("bit", "held", "key", "lifts", "longer", "run", "score", "takes", "weights")

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.longer: dict[int, Column] = {}
        self.held = 0
        self.bit = 0
        """The free card, as a set."""
        self.run = 0
        """The cards of the run that ends in it."""
        self.takes = 0
        """The cards that may go on it."""
        self.lifts: tuple[Lift, ...] = ()
        """Each end of the run, from the shortest."""
        self.key = 0
        self.score = 0

    def plus(self, cards: Iterable[int]) -> Column:
        column = self
        for card in cards:
            column = column.longer.get(card) or column._grow(card)
        return column

    def gain(self, cards: tuple[int, ...]) -> tuple[int, int]:
        """What a run that fits would add to the score and the key, without making the column."""
        weights, held = self.weights, self.held
        score, key = weights.card * len(cards), 0
        on_first = self.bit & _CLUBS_AND_DIAMONDS
        for card in cards:
            if blocked := held & _BLOCKS[card]:
                score += weights.blocking_run
                if blocked & _ACES_AND_TWOS:
                    score += weights.buried * (blocked & _ACES_AND_TWOS).bit_count()
            key += (_FIRST_RUN_KEYS if on_first else _SECOND_RUN_KEYS)[card]
            on_first = card % 4 < 2
        return score, key

    def _break_score(self, card: int) -> int:
        weights, blocked = self.weights, self.held & _BLOCKS[card]
        if not blocked:
            return weights.card + weights.other_break
        lowest = (blocked & -blocked).bit_length() - 1
        return (
            weights.card
            + weights.blocking_break
            + weights.blocked * blocked.bit_count()
            + weights.gap * (card // 4 - lowest // 4)
            + weights.own_place * (self.held & _GOES_ON[card]).bit_count()
            + weights.buried * (blocked & _ACES_AND_TWOS).bit_count()
        )

    def _grow(self, card: int) -> Column:
        weights, bit = self.weights, BITS[card]
        in_run = self.takes & bit
        if in_run:
            score, key = self.gain((card,))
        elif self.held:
            score, key = self._break_score(card), bit
        else:
            score = weights.card + weights.column + weights.base * (12 - card // 4)
            key = _BASE_KEYS[card]

        new = self.longer[card] = Column(weights)
        new.held = self.held | bit
        new.bit = new.run = bit
        new.takes = _TAKES[card]
        new.key = self.key + key
        new.score = self.score + score
        new.lifts = (((card,), bit, score, key, self),)
        if in_run:
            new.run |= self.run
            for cards, first, run_score, run_key, rest in self.lifts:
                new.lifts += (((*cards, card), first, run_score + score, run_key + key, rest),)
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
        clubs, diamonds, hearts, spades = ranks
        black, red = min(clubs, spades), min(diamonds, hearts)
        for suit, others in enumerate((red, black, black, red)):
            if (rank := ranks[suit]) < 13:
                bit = 1 << (4 * rank + suit)
                self.next |= bit
                if rank < 2 or others >= rank:
                    self.safe |= bit

    def plus(self, card: int) -> Home:
        return self._after.get(card) or self._grow(card)

    def _grow(self, card: int) -> Home:
        suit = card % 4
        ranks = (*self._ranks[:suit], card // 4 + 1, *self._ranks[suit + 1 :])
        new = self._after[card] = self._made.get(ranks) or Home(ranks, self._made)
        return new
