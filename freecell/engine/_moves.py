"""Piles, moves and Freecell Solver's notation for them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from freecell.engine._notation_error import Fault, Unreadable, quoted
from freecell.engine._rules import CELL_SIGNS, COLUMN_SIGNS, Rules, signs_of

MOVE = {rules: re.compile(2 * f"([{signs_of(rules)}hf])" + "(?:v([1-9a-f]))?") for rules in Rules}
"""What a move looks like in each game."""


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
    COLUMN_9 = "9"
    COLUMN_10 = "0"
    CELL_J = "j"
    CELL_K = "k"
    CELL_L = "l"
    CELL_M = "m"

    def __init__(self, sign: str) -> None:
        self.is_column = sign in COLUMN_SIGNS
        self.is_cell = sign in CELL_SIGNS
        self.index = max(0, COLUMN_SIGNS.find(sign), CELL_SIGNS.find(sign))

    __hash__ = object.__hash__  # Enum's own is written in Python, and is slow

    def __str__(self) -> str:
        return self._value_

    @property
    def label(self) -> str:
        """The pile in a sentence: `column 3`, `cell a`, `home`."""
        return self.name.lower().replace("_", " ")


EVERY_COLUMN, EVERY_CELL = tuple(map(Pile, COLUMN_SIGNS)), tuple(map(Pile, CELL_SIGNS))
COLUMNS, CELLS = EVERY_COLUMN[:8], EVERY_CELL[:4]


class Move(NamedTuple):
    """Cards go from one pile to another.

    `cards` is needed only for a run that enters an empty column. Onto a card, a move with the
    default of 1 takes as many cards as fit it.
    """

    source: Pile
    destination: Pile
    cards: int = 1

    @classmethod
    def parse(cls, text: str, rules: Rules = Rules.FREECELL) -> Move:
        """Read `26`, `3a`, `bh` or `26v4`. Home may also be `f`, for foundation."""
        found = MOVE[rules].fullmatch(text.strip().lower())
        if not found:
            raise Unreadable(Fault.NOT_A_MOVE, word=quoted(text))
        source, destination = (Pile(sign.replace("f", "h")) for sign in found.group(1, 2))
        return cls(source, destination, int(found[3] or "1", 16))

    def __str__(self) -> str:
        piles = str(self.source) + str(self.destination)  # Formatting an Enum is slow.
        return f"{piles}v{self.cards:x}" if self.cards > 1 else piles

    def __repr__(self) -> str:
        return f"Move.parse('{self}')"


def words(line: str) -> list[str]:
    """Split a line into its cards or moves, whatever separators people put between them."""
    return re.findall(r'[^\s,;"]+', line)


def write_moves(moves: Iterable[Move]) -> str:
    """A line of play as text that `read_moves` reads back."""
    return " ".join(map(str, moves))
