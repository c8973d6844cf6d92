"""Piles, moves and Freecell Solver's notation for them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from freecell.engine._notation_error import NotationError, quoted

_MOVE = re.compile(r"([1-8a-dh])([1-8a-dh])(?:v([1-9a-f]))?")
# What fc-solve prints around a line of play.
_AROUND_A_LINE = re.compile(
    r"(-=)+-|This game is solveable\.|I could not solve this game\.|Iterations count exceeded\."
    r"|Total number of states checked is \d+\.|This scan generated \d+ states\."
)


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
        """Read `26`, `3a`, `bh` or `26v4`."""
        found = _MOVE.fullmatch(text.strip().lower())
        if not found:
            raise NotationError(f"{quoted(text)} is not a move (write one as 26, 3a, bh or 26v4)")
        return cls(Pile(found[1]), Pile(found[2]), int(found[3] or "1", 16))

    def __str__(self) -> str:
        return f"{self.source}{self.destination}" + (f"v{self.cards:x}" if self.cards > 1 else "")

    def __repr__(self) -> str:
        return f"Move.parse('{self}')"


def words(line: str) -> list[str]:
    """Split a line into its cards or moves, whatever separators people put between them."""
    return re.findall(r'[^\s,;"]+', line)


def read_moves(text: str) -> list[Move]:
    """Read a line of play, such as the whole output of `fc-solve -m -snx`.

    A `#` starts a comment.
    """
    moves: list[Move] = []
    for number, line in enumerate(text.splitlines(), 1):
        if _AROUND_A_LINE.fullmatch(" ".join(words(line))):
            continue
        try:
            moves.extend(map(Move.parse, words(line.partition("#")[0])))
        except NotationError as error:
            raise NotationError(f"line {number}: {error}") from None
    return moves


def write_moves(moves: Iterable[Move]) -> str:
    """A line of play as text that `read_moves` reads back."""
    return " ".join(map(str, moves))
