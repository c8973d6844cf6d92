"""Suits, cards and the deck."""

from __future__ import annotations

from enum import IntEnum
from typing import NamedTuple

from freecell.engine._notation_error import Fault, Unreadable, quoted

RANKS = "A23456789TJQK"
# Outlined suit signs are read as filled ones, and the emoji variation selector is dropped.
_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")


def plain(text: str) -> str:
    """Turn cards as people type them into the letters of the notation."""
    return text.translate(_SIGNS).upper().replace("10", "T")


def is_card(text: str) -> bool:
    word = plain(text.strip())
    return len(word) == 2 and word[0] in RANKS and word[1] in "CDHS"


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    def __init__(self, number: int) -> None:
        self.is_red = number in (1, 2)

    @property
    def letter(self) -> str:
        return "CDHS"[self]

    @property
    def sign(self) -> str:
        return "♣♦♥♠"[self]


class Card(NamedTuple):
    """A rank from 1 (Ace) to 13 (King), and a suit."""

    rank: int
    suit: Suit

    @classmethod
    def parse(cls, text: str) -> Card:
        """Read `TD`, `10d` or `10♦`."""
        if not is_card(text):
            raise Unreadable(Fault.NOT_A_CARD, word=quoted(text))
        word = plain(text.strip())
        return cls(RANKS.index(word[0]) + 1, Suit("CDHS".index(word[1])))

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit.letter

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"

    @property
    def label(self) -> str:
        """The card as a player reads it: `10♦`."""
        return RANKS[self.rank - 1].replace("T", "10") + self.suit.sign

    def goes_on(self, other: Card) -> bool:
        """Whether this card may lie on `other` in a column."""
        return self.rank + 1 == other.rank and self.suit.is_red != other.suit.is_red


DECK = tuple(Card(rank, suit) for rank in range(1, 14) for suit in Suit)
