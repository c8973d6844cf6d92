"""Sets of cards, and columns that are built once per search with their facts worked out.

A card is its index in `DECK`, and a set of cards is a bit mask.

A position's key says what each card lies on. Its low 52 bits are the breaks: the cards that lie on
a card that does not take them. No move makes a break, so such a card is still where the search
found it. Three more bits a card tell the other places apart. The key is therefore exact, and blind
to the order of columns and cells.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import TypeAlias

from freecell.engine import Rules
from freecell.solver._weights import Weights

BREAKS = (1 << 52) - 1
BITS = tuple(1 << card for card in range(52))
_ACES_AND_TWOS, _KINGS = 0xFF, 0xF << 48
# Each rank has four bits: clubs, diamonds, hearts, spades.
_CLUBS = int("0001" * 13, 2)
_RED, _BLACK = 0b0110, 0b1001
CLUBS_AND_DIAMONDS = _CLUBS * 0b0011


def _taken_by_colour(cards: int) -> int:
    black, red = cards >> 4 | cards >> 7, cards >> 5 | cards >> 6
    return (black & _CLUBS) * _RED | (red & _CLUBS) * _BLACK


# A card is in a cell, at the base of a column, or on one of the two cards that take it.
CELL_KEYS, BASE_KEYS, FIRST_RUN_KEYS, SECOND_RUN_KEYS = (
    tuple(place << (52 + 3 * card) for card in range(52)) for place in (1, 2, 3, 4)
)


def next_home(in_play: int) -> int:
    """The cards that may go home. A finished suit has a bit beyond the deck."""
    in_play |= 0xF << 52
    return in_play & ~(in_play << 4)


@cache
def in_play(playable: int) -> int:
    """The cards that may go home, and the higher ones of their suits."""
    return playable * _CLUBS & BREAKS


@cache
def _safe_by_colour(playable: int) -> int:
    safe = _ACES_AND_TWOS
    for colour in (_CLUBS * _RED, _CLUBS * _BLACK):
        others = playable & ~colour
        ranks = ((others & -others).bit_length() + 3) // 4
        safe |= colour & ((1 << 4 * ranks) - 1)
    return playable & safe


def _safe_in_suit(playable: int) -> int:
    return playable


class Building:
    """A game's rules for building, as sets of cards."""

    def __init__(self, rules: Rules) -> None:
        in_suit = rules.builds_in_suit
        self.taken_by: Callable[[int], int] = (
            (lambda cards: cards >> 4) if in_suit else _taken_by_colour
        )
        """The cards that may go on one of a set."""
        self.safe_among: Callable[[int], int] = _safe_in_suit if in_suit else _safe_by_colour
        """Which of the cards that may go home go by themselves."""
        self.takes = tuple(map(self.taken_by, BITS))
        self.goes_on = tuple(sum(b for b in BITS if self.taken_by(b) & bit) for bit in BITS)
        self.blocks = tuple(_blocked_by(card, in_suit) for card in range(52))
        self.only_kings_fill = rules.only_kings_fill
        self.may_fill = _KINGS if rules.only_kings_fill else BREAKS
        """The cards that an empty column takes."""


building_of = cache(Building)


def _blocked_by(card: int, in_suit: bool) -> int:
    lower = BITS[card - card % 4] - 1
    # A card can be safe before the next lower one of its colour's other suit is home.
    return lower & (_CLUBS << card % 4 if in_suit else ~(BITS[card ^ 3] >> 4))


Lift: TypeAlias = tuple[tuple[int, ...], int, int, int, "Column"]
"""A lifted run: its cards, its first card as a set, its score, its key and the column left."""


@dataclass(slots=True, eq=False, repr=False)
class Column:
    """A column's cards. Equal columns are one object, so each is scored once."""

    weights: Weights
    building: Building
    longer: dict[int, Column]
    """The columns made from this one so far, by the card that each has more."""
    held: int = 0
    bit: int = 0
    """The free card, as a set."""
    run: int = 0
    """The cards of the run that ends in the free card."""
    takes: int = 0
    """The cards that may go on the free card."""
    lifts: tuple[Lift, ...] = ()
    """Each part of the run that can be lifted, the shortest first."""
    key: int = 0
    score: int = 0
    park: tuple[tuple[int], int, int, int] = field(init=False)
    """For moving the free card to a cell: the card, its score, the key's gain, the card freed."""

    def gain(self, cards: tuple[int, ...]) -> int:
        """What a run that fits would add to the score, without making the column."""
        weights, held, blocks = self.weights, self.held, self.building.blocks
        score = weights.card * len(cards)
        for card in cards:
            blocked = held & blocks[card]
            if not blocked:
                break  # the lower cards that follow this one block nothing either
            score += weights.blocking_run
            if blocked & _ACES_AND_TWOS:
                score += weights.buried * (blocked & _ACES_AND_TWOS).bit_count()
        return score

    def forget(self) -> None:
        """Drop the longer columns. They point back here, so only the collector would free them."""
        columns = [self]
        for column in columns:
            if longer := column.longer:
                columns += longer.values()
                longer.clear()

    def _break_score(self, card: int) -> int:
        weights, blocked = self.weights, self.held & self.building.blocks[card]
        if not blocked:
            return weights.card + weights.other_break
        lowest = (blocked & -blocked).bit_length() - 1
        return (
            weights.card
            + weights.blocking_break
            + weights.blocked * blocked.bit_count()
            + weights.gap * (card // 4 - lowest // 4)
            + weights.own_place * (self.held & self.building.goes_on[card]).bit_count()
            + weights.buried * (blocked & _ACES_AND_TWOS).bit_count()
        )

    def grow(self, card: int) -> Column:
        """Make the column with one card more, which `longer` has from then on."""
        weights, alone = self.weights, (card,)
        bit = run = BITS[card]
        in_run = self.takes & bit
        if in_run:
            score = self.gain(alone)
            key = (FIRST_RUN_KEYS if self.bit & CLUBS_AND_DIAMONDS else SECOND_RUN_KEYS)[card]
        elif self.held:
            score, key = self._break_score(card), bit
        else:
            score = weights.card + weights.column + weights.base * (12 - card // 4)
            key = BASE_KEYS[card]

        lifts: tuple[Lift, ...] = ((alone, bit, score, key, self),)
        if in_run:
            run |= self.run
            for cards, first, run_score, run_key, rest in self.lifts:
                lifts += ((cards + alone, first, run_score + score, run_key + key, rest),)
        held, takes = self.held | bit, self.building.takes[card]
        totals = self.key + key, self.score + score
        new = Column(weights, self.building, {}, held, bit, run, takes, lifts, *totals)
        new.park = (alone, score, CELL_KEYS[card] - key, self.bit)
        self.longer[card] = new
        return new
