"""The shortest wins known for the classic deals and the dailies. build/pars.py finds them.

A row has a deal's first cards, its number, `=` if its win is proved the shortest or else `?`, and
the plays. It is in the file that is named for the rank of the first card, so one small read finds
it, and nothing is kept in memory.
"""

import string
from pathlib import Path
from random import Random
from typing import NamedTuple

from freecell.asset_files import asset
from freecell.engine import DECK, Position, Rules, deal
from freecell.solver._layout import EMPTY_COLUMN, Layout, Play, layout_of

_SIGNS = string.ascii_letters + "_^-"
"""The cards in deck order. From the end: `CELL`, `HOME` and `EMPTY_COLUMN`."""
_NUMBERS = {_SIGNS[number]: number for number in range(EMPTY_COLUMN, len(DECK))}
_FIRST_CARDS = 4


class Row(NamedTuple):
    deal: int
    is_proved: bool
    plays: list[Play]

    @classmethod
    def parse(cls, text: str) -> "Row":
        _, number, proof, signs = text.split()
        numbers = [_NUMBERS[sign] for sign in signs]
        return cls(int(number), proof == "=", list(zip(numbers[::2], numbers[1::2], strict=True)))

    def __str__(self) -> str:
        signs = "".join(_SIGNS[card] + _SIGNS[to] for card, to in self.plays)
        key = _first_cards(layout_of(deal(self.deal)))
        return f"{key} {self.deal} {'=' if self.is_proved else '?'} {signs}"


def look_up(position: Position) -> Row | None:
    """It goes by the cards, since a position does not know its number."""
    shape = position.rules, len(position.cells), *map(len, position.columns)
    if shape != (Rules.FREECELL, 4, 7, 7, 7, 7, 6, 6, 6, 6):
        return None
    layout = layout_of(position)
    key, lines = _first_cards(layout), file_for(layout).read_text("ascii").splitlines()
    rows = (line for line in lines if line.startswith(key))
    return next((row for row in map(Row.parse, rows) if deal(row.deal) == position), None)


def random_rows(random: Random, count: int) -> list[Row]:
    """They come from one file, which keeps it to one small read."""
    lines = _file_of_rank(random.randint(1, 13)).read_text("ascii").splitlines()[1:]
    return [*map(Row.parse, random.sample(lines, min(count, len(lines))))]


def file_for(layout: Layout) -> Path:
    """Its first line is a comment."""
    return _file_of_rank(layout.columns[0][0] // 4 + 1)


def _file_of_rank(rank: int) -> Path:
    return asset(f"tables/pars/{rank:02}.txt")


def _first_cards(layout: Layout) -> str:
    return "".join(_SIGNS[column[0]] for column in layout.columns[:_FIRST_CARDS])
