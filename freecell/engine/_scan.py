"""Splits a text into its headers, boards and moves."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from freecell.engine._board import BoardReader, is_marked
from freecell.engine._cards import DECK, is_card
from freecell.engine._deals import read_deal_number
from freecell.engine._moves import CELLS, MOVE, Move, words
from freecell.engine._notation_error import Fault, Unreadable, on_line, quoted
from freecell.engine._written_moves import MoveReader, Written

_HEADER = re.compile(r"#(\d[\d,]*)(?:\s.*)?|# Deal (\d+) with \d cells?:.*")
_CELLS = re.compile(r"\bwith\s+([0-9]+)\s+cells?\b", re.IGNORECASE)
# What fc-solve prints around its moves and boards.
_DECORATION = re.compile(
    r"(-=)+-|=+|This game is solveable\.|I could not solve this game\.|Iterations count exceeded\."
    r"|Total number of states checked is \d+\.|This scan generated \d+ states\."
)
_PADDING = ' \t\u00a0,;"'
_LINES_OF_A_BOARD = 16  # even with a blank one after each column


class Comment(NamedTuple):
    line: int
    text: str

    def deal(self) -> int | None:
        """The deal that it names, if it is a header."""
        found = _HEADER.fullmatch(self.text)
        with on_line(self.line):
            return read_deal_number((found[1] or found[2]).rstrip(",")) if found else None

    def cells(self) -> int | None:
        found = _CELLS.search(self.text)
        if found and (len(found[1]) > 1 or int(found[1]) > len(CELLS)):
            raise Unreadable(Fault.CELL_COUNT, self.line, word=quoted(found[1]))
        return int(found[1]) if found else None


class Moves(NamedTuple):
    line: int
    moves: list[Written]


def read_moves(text: str) -> list[Move]:
    """Read a line of play, such as the whole output of fc-solve. A `#` starts a comment."""
    return [written.move for written in written_moves(text)]


def written_moves(text: str) -> list[Written]:
    return [move for part in scan(text) if isinstance(part, Moves) for move in part.moves]


def scan(text: str) -> Iterator[Comment | BoardReader | Moves]:
    """Raises `NotationError` at a line that is none of these."""
    lines, reader, index = text.splitlines(), MoveReader(), 0
    while index < len(lines):
        line, number = lines[index].strip(_PADDING), index + 1
        if _starts_a_board(lines, index):
            board, index = _board_at(lines, index)
            if not board.is_empty:
                board.position(len(CELLS))
                yield board
            continue
        if line.startswith("#"):
            yield Comment(number, line)
        elif line and not _is_decoration(line):
            with on_line(number):
                moves = reader.read(line)
            if moves:
                yield Moves(number, moves)
        index += 1


def _is_decoration(line: str) -> bool:
    return bool(_DECORATION.fullmatch(" ".join(words(line))))


def _starts_a_board(lines: list[str], index: int) -> bool:
    """Words such as 4h are both a card and a move, so a column with no ':' needs a closer look."""
    cards, others = _cards_in(lines[index])
    if is_marked(lines[index]) or sum(not MOVE.fullmatch(card) for card in cards) > 1:
        return True
    if others or not cards:
        return False
    deck: list[str] = []
    for line in lines[index : index + _LINES_OF_A_BOARD]:
        cards, others = _cards_in(line)
        if others or len(deck) >= len(DECK):
            break
        deck += cards
    return len(deck) == len(DECK) == len(set(deck))


@lru_cache(maxsize=64)
def _cards_in(line: str) -> tuple[list[str], int]:
    """The words that could be cards, and how many others there are."""
    found = words(line.partition("#")[0].lower())[: len(DECK) + 1]
    cards = list(filter(is_card, found))
    return cards, len(found) - len(cards)


def _board_at(lines: list[str], start: int) -> tuple[BoardReader, int]:
    """The board, and the index of the line after its last."""
    board, first, end = BoardReader(), start, start
    while first and not words(lines[first - 1]):
        first -= 1  # a blank line above may be an empty first column
    for index in range(first, len(lines)):
        line = lines[index]
        if words(line.partition("#")[0]):
            if index > start and not board.wants(line):
                break
            end = index + 1
        elif _HEADER.fullmatch(line.strip(_PADDING)):
            break
        board.read(line, index + 1)
    return board, end
