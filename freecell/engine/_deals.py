"""The numbered deals: Microsoft's first million, and FreeCell Pro's beyond."""

import re
import unicodedata

from freecell.engine._cards import DECK
from freecell.engine._notation_error import Fault, Unreadable, quoted
from freecell.engine._position import Position

LAST_DEAL = 2**33 - 1
CELL_COUNTS = (4, 3, 2)
EVERY_CELL_COUNT = (*CELL_COUNTS, 1, 0)

_LAST = f"{LAST_DEAL:,}"
_NUMBER = re.compile(r"#? ?0*([0-9]{1,20}|[0-9]{1,3}(?:[, _'][0-9]{3}){1,6})")


def empty_cells(cells: int) -> tuple[None, ...]:
    if cells not in EVERY_CELL_COUNT:
        raise ValueError(f"a game has 0 to 4 free cells, not {cells}")
    return (None,) * cells


def deal(number: int, cells: int = 4) -> Position:
    """The position that a deal starts from, before any card goes home."""
    if not 1 <= number <= LAST_DEAL:
        raise Unreadable(Fault.NO_SUCH_DEAL, number=number, last=_LAST)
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
        raise Unreadable(Fault.NOT_A_DEAL, word=quoted(text), last=_LAST)
    number = int(re.sub(r"\D", "", found[1]))
    if not 1 <= number <= LAST_DEAL:
        raise Unreadable(Fault.NO_SUCH_DEAL, number=number, last=_LAST)
    return number
