"""Positions and moves as the numbers that the core takes.

A card is its index in `DECK`.
"""

from typing import NamedTuple

from freecell.engine import DECK, Position, Rules

_IN_WORDS = {4: "four", 8: "eight", 10: "ten"}

NUMBERS = {card: number for number, card in enumerate(DECK)}

CELL, HOME, EMPTY_COLUMN = -1, -2, -3
Play = tuple[int, int]
"""A move, whatever the order of cells and columns: its first card, and where that goes.

That is onto another card, or to `CELL`, `HOME` or `EMPTY_COLUMN`.
"""


class Layout(NamedTuple):
    columns: tuple[bytes, ...]
    in_cells: bytes
    cell_count: int
    rules: Rules = Rules.FREECELL


def layout_of(position: Position) -> Layout:
    """Raises `ValueError` for what is no position of its game. The constructor checks nothing."""
    rules = position.rules
    if len(position.columns) != rules.columns or len(position.cells) > rules.cells:
        across, most = _IN_WORDS[rules.columns], _IN_WORDS[rules.cells]
        raise ValueError(f"a position has {across} columns and at most {most} cells")
    if len(position.foundations) != 4 or not set(position.foundations) <= set(range(14)):
        raise ValueError("a position has four foundations, each with 0 to 13 cards")
    number = NUMBERS.__getitem__
    try:
        columns = tuple([bytes(map(number, column)) for column in position.columns])
        in_cells = bytes([number(card) for card in position.cells if card is not None])
    except KeyError:
        raise ValueError("the position holds something that is not a card") from None
    home = (range(suit, 4 * rank, 4) for suit, rank in enumerate(position.foundations))
    if sorted(b"".join([*columns, in_cells, *map(bytes, home)])) != list(NUMBERS.values()):
        raise ValueError("a position has each of the 52 cards once")
    return Layout(columns, in_cells, len(position.cells), rules)
