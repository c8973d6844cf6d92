"""Piles, moves and Freecell Solver's notation for them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from freecell.engine._notation_error import Fault, Unreadable, quoted

MOVE = re.compile(r"([1-8a-dhf])([1-8a-dhf])(?:v([1-9a-f]))?")


class Pile(Enum):
    """A place for cards. Its value is its sign in the notation: `Pile("3")`."""

    COLUMN_1 = "1"
    COLUMN_2 = "2"
    COLUMN_3 = "3"
    COLUMN_4 = "4"
    COLUMN_5 = "5"
    COLUMN_6 = "6"
    COLUMN_7 = "7"
    COLUMN_8 = "8"
    CELL_A = "a"
    CELL_B = "b"
    CELL_C = "c"
    CELL_D = "d"
    HOME = "h"

    def __init__(self, sign: str) -> None:
        self.is_column = sign in "12345678"
        self.is_cell = sign in "abcd"
        self.index = ("12345678" if self.is_column else "abcd" if self.is_cell else "h").index(sign)

    __hash__ = object.__hash__  # Enum's own is written in Python, and is slow

    def __str__(self) -> str:
        return self.value

    @property
    def label(self) -> str:
        """The pile in a sentence: `column 3`, `cell a`, `home`."""
        return self.name.lower().replace("_", " ")


COLUMNS = tuple(pile for pile in Pile if pile.is_column)
CELLS = tuple(pile for pile in Pile if pile.is_cell)


class Move(NamedTuple):
    """Cards go from one pile to another.

    `cards` is needed only for a run that enters an empty column. Onto a card, a move with the
    default of 1 takes as many cards as fit it.
    """

    source: Pile
    destination: Pile
    cards: int = 1

    @classmethod
    def parse(cls, text: str) -> Move:
        """Read `26`, `3a`, `bh` or `26v4`. Home may also be `f`, for foundation."""
        found = MOVE.fullmatch(text.strip().lower())
        if not found:
            raise Unreadable(Fault.NOT_A_MOVE, word=quoted(text))
        source, destination = (Pile(sign.replace("f", "h")) for sign in found.group(1, 2))
        return cls(source, destination, int(found[3] or "1", 16))

    def __str__(self) -> str:
        return f"{self.source}{self.destination}" + (f"v{self.cards:x}" if self.cards > 1 else "")

    def __repr__(self) -> str:
        return f"Move.parse('{self}')"


def words(line: str) -> list[str]:
    """Split a line into its cards or moves, whatever separators people put between them."""
    return re.findall(r'[^\s,;"]+', line)


def write_moves(moves: Iterable[Move]) -> str:
    """A line of play as text that `read_moves` reads back."""
    return " ".join(map(str, moves))
