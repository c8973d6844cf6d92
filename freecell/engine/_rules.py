"""FreeCell and its sister games, as the few ways in which they differ."""

from __future__ import annotations

import re
from enum import Enum

from freecell.engine._cards import Card
from freecell.engine._notation_error import Fault, Unreadable, quoted

COLUMN_SIGNS, CELL_SIGNS = "1234567890", "abcdjklm"
"""Cells 5 to 8 begin at j, since f and h mean home."""
_LINE = re.compile(r"[^\w#]*rules\W*?[:\uff1a]([^#]*)", re.IGNORECASE)


class Rules(Enum):
    """A game. Its value is its name on the command line: `Rules("eight-off")`."""

    FREECELL = "freecell", "FreeCell", 8, 4, False, False, ""
    BAKERS = "bakers", "Baker's Game", 8, 4, True, False, ""
    FORECELL = "forecell", "ForeCell", 8, 4, False, True, "abcd"
    EIGHT_OFF = "eight-off", "Eight Off", 8, 8, True, True, "acjl"
    SEAHAVEN = "seahaven", "Seahaven Towers", 10, 4, True, True, "bc"

    def __new__(cls, value: str, *_: object) -> Rules:
        rules = object.__new__(cls)
        rules._value_ = value
        return rules

    def __init__(
        self,
        _value: str,
        label: str,
        columns: int,
        cells: int,
        builds_in_suit: bool,
        only_kings_fill: bool,
        dealt_to: str,
    ) -> None:
        self.label, self.columns, self.cells = label, columns, cells
        self.builds_in_suit, self.only_kings_fill = builds_in_suit, only_kings_fill
        self._dealt_to = dealt_to

    __hash__ = object.__hash__  # Enum's own is written in Python, and is slow

    def fits(self, card: Card, onto: Card) -> bool:
        """Whether a card may lie on another in a column."""
        if self.builds_in_suit:
            return card.rank + 1 == onto.rank and card.suit == onto.suit
        return card.goes_on(onto)


def signs_of(rules: Rules) -> str:
    """Of its columns and its cells. FreeCell has all four, even when it is played with fewer."""
    return COLUMN_SIGNS[: rules.columns] + CELL_SIGNS[: rules.cells]


def dealt_as(rules: Rules) -> Rules:
    """ForeCell's deals are FreeCell's, after four moves."""
    return Rules.FREECELL if rules is Rules.FORECELL else rules


def cells_dealt_to(rules: Rules) -> list[int]:
    """The indexes of the cells that take the last cards of a deal."""
    return [CELL_SIGNS.index(sign) for sign in rules._dealt_to]


def cell_count(rules: Rules, wanted: int | None) -> int:
    """The game's own number of cells, unless another is wanted, which only FreeCell allows."""
    if wanted is None or wanted == rules.cells:
        return rules.cells
    if rules is not Rules.FREECELL:
        raise Unreadable(Fault.FIXED_CELLS, game=rules.label, cells=rules.cells, word=wanted)
    if wanted not in range(rules.cells):
        raise Unreadable(Fault.CELL_COUNT, word=wanted)
    return wanted


def read_rules(name: str) -> Rules:
    """By either of its names, whatever the case, the spaces and the apostrophe."""

    def letters(text: str) -> str:
        return re.sub(r"[\W_ʼ]", "", text.casefold())

    for rules in Rules:
        if letters(name) in (letters(rules.value), letters(rules.label)):
            return rules
    raise Unreadable(Fault.NO_SUCH_GAME, word=quoted(name.strip()))


def is_rules_line(line: str) -> bool:
    return bool(_LINE.match(line))


def read_rules_line(line: str) -> Rules:
    found = _LINE.match(line)
    return read_rules(found[1] if found else line)


def rules_lines(rules: Rules) -> list[str]:
    """What stands above every text of a game. FreeCell goes without saying."""
    return [] if rules is Rules.FREECELL else [f"Rules: {rules.label}"]
