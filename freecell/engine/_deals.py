"""The numbered deals: Microsoft's first million, and FreeCell Pro's beyond."""

import re
import unicodedata
from dataclasses import dataclass

from freecell.engine._cards import DECK
from freecell.engine._notation_error import NotationError, quoted
from freecell.engine._position import Position

LAST_DEAL = 2**33 - 1
CELL_COUNTS = (4, 3, 2)

_RANGE = f"deals run from 1 to {LAST_DEAL:,}"
_NUMBER = re.compile(r"#? ?0*([0-9]{1,20}|[0-9]{1,3}(?:[, _'][0-9]{3}){1,6})")


@dataclass(eq=False)
class NoSuchDeal(NotationError):
    number: int

    def __str__(self) -> str:
        return f"there is no deal {self.number}: {_RANGE}"


def empty_cells(cells: int) -> tuple[None, ...]:
    if cells not in CELL_COUNTS:
        raise ValueError(f"a game has 4, 3 or 2 free cells, not {cells}")
    return (None,) * cells


def deal(number: int, cells: int = 4) -> Position:
    """The position that a deal starts from, before any card goes home."""
    if not 1 <= number <= LAST_DEAL:
        raise ValueError(f"there is no deal {number}: {_RANGE}")
    deck, dealt, seed = list(DECK), [], number
    while deck:
        seed = (214013 * seed + 2531011) % 2**32
        if number < 2**31:
            draw = (seed >> 16) & 0x7FFF
        elif number < 2**32:
            draw = (seed >> 16) | 0x8000
        else:
            draw = (seed >> 16) + 1
        gap = draw % len(deck)
        dealt.append(deck[gap])
        deck[gap] = deck[-1]
        deck.pop()
    return Position(tuple(tuple(dealt[column::8]) for column in range(8)), empty_cells(cells))


def read_deal_number(text: str) -> int:
    """Read a deal number as people type it: `617`, `#617`, `11,982`."""
    found = _NUMBER.fullmatch(unicodedata.normalize("NFKC", text).strip())
    if not found:
        raise NotationError(f"{quoted(text)} is not a deal number: {_RANGE}")
    number = int(re.sub(r"\D", "", found[1]))
    if not 1 <= number <= LAST_DEAL:
        raise NoSuchDeal(number)
    return number
