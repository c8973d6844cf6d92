"""The numbered puzzles. build/tables.py made their tables, and a line of those never changes."""

import string
from dataclasses import dataclass
from functools import cache

from freecell.asset_files import asset
from freecell.engine import DECK, Move, Position, Suit
from freecell.solver._budget import Budget
from freecell.solver._layout import NUMBERS, layout_of
from freecell.solver._line import played
from freecell.solver._prove import LONGEST_ENDING, shortest
from freecell.solver._rescue import RESCUE_STATES, shortest_rescue

PUZZLE_LENGTHS = range(3, LONGEST_ENDING + 1)
PUZZLES_IN_A_TABLE = 1000
_CARDS = dict(zip(string.ascii_letters, DECK, strict=True))


@dataclass(frozen=True)
class Puzzle:
    board: Position
    line: tuple[Move, ...]
    """Every move of one shortest win, or of one shortest rescue."""


def puzzle(moves: int, number: int) -> Puzzle:
    """A position whose shortest win is `moves` long. Raises `ValueError` if there is no such."""
    board = puzzle_board(moves, number)
    line, _ = played(board, shortest(layout_of(board), moves, Budget(0)) or ())
    return Puzzle(board, line)


def rescue(number: int) -> Puzzle:
    """A tight table on which room must be won back. Raises `ValueError` if there is no such."""
    board = rescue_board(number)
    found = shortest_rescue(board, RESCUE_STATES)
    return Puzzle(board, found.moves if found else ())


def rescue_board(number: int) -> Position:
    return _board("rescues", number)


def puzzle_board(moves: int, number: int) -> Position:
    if moves not in PUZZLE_LENGTHS:
        raise ValueError(f"a puzzle is won in 3 to {LONGEST_ENDING} moves, not {moves}")
    return _board(f"win-in-{moves}", number)


def _board(table: str, number: int) -> Position:
    if not 1 <= number <= PUZZLES_IN_A_TABLE:
        raise ValueError(f"there is no puzzle {number}: they run from 1 to {PUZZLES_IN_A_TABLE}")
    return unpacked(_table(table)[number - 1])


def packed(position: Position) -> str:
    """A letter for each card in play: the cells, with `-` for an empty one, then each column."""
    piles = (position.cells, *position.columns)
    letters = ((string.ascii_letters[NUMBERS[c]] if c else "-" for c in pile) for pile in piles)
    return "/".join(map("".join, letters))


def unpacked(text: str) -> Position:
    """Raises `ValueError` for a text that `packed` did not write."""
    if not set(text) <= {*_CARDS, "-", "/"}:
        raise ValueError(f"{text!r} is no packed position")
    cells, *columns = (tuple(map(_CARDS.get, pile)) for pile in text.split("/"))
    in_play = [_CARDS[letter] for letter in text if letter in _CARDS]
    home = tuple(13 - sum(card.suit is suit for card in in_play) for suit in Suit)
    position = Position(tuple(tuple(filter(None, column)) for column in columns), cells, home)
    layout_of(position)
    return position


@cache
def _table(name: str) -> list[str]:
    return asset(f"tables/{name}.txt").read_text("ascii").split()
