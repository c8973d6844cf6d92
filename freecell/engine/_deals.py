"""The numbered deals: Microsoft's first million, and FreeCell Pro's beyond."""

import re
import unicodedata
from collections.abc import Sequence

from freecell.engine._cards import DECK, Card
from freecell.engine._notation_error import Fault, Unreadable, quoted
from freecell.engine._position import Position
from freecell.engine._rules import Rules, cell_count, cells_dealt_to

LAST_DEAL = 2**33 - 1
EVERY_CELL_COUNT = (4, 3, 2, 1, 0)

_LAST = f"{LAST_DEAL:,}"
_NUMBER = re.compile(r"#? ?0*([0-9]{1,20}|[0-9]{1,3}(?:[, _'][0-9]{3}){1,6})")


def laid_out(dealt: Sequence[Card], cells: int, rules: Rules) -> Position:
    """The cards go across the columns from the left, and in some games the last go to cells."""
    filled = cells_dealt_to(rules)
    in_columns = len(dealt) - len(filled)
    columns = (tuple(dealt[n : in_columns : rules.columns]) for n in range(rules.columns))
    in_cells = dict(zip(filled, dealt[in_columns:], strict=True))
    return Position(tuple(columns), tuple(map(in_cells.get, range(cells))), rules=rules)


def deal(number: int, cells: int | None = None, *, rules: Rules = Rules.FREECELL) -> Position:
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
    return laid_out(dealt, cell_count(rules, cells), rules)


def read_deal_number(text: str) -> int:
    """Read a deal number as people type it: `617`, `#617`, `11,982`."""
    found = _NUMBER.fullmatch(unicodedata.normalize("NFKC", text).strip())
    if not found:
        raise Unreadable(Fault.NOT_A_DEAL, word=quoted(text), last=_LAST)
    number = int(re.sub(r"\D", "", found[1]))
    if not 1 <= number <= LAST_DEAL:
        raise Unreadable(Fault.NO_SUCH_DEAL, number=number, last=_LAST)
    return number
