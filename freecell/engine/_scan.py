"""Splits a text into its headers, boards and moves."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from freecell.engine._board import BoardReader, is_marked
from freecell.engine._cards import DECK, is_card
from freecell.engine._headers import Header, cells_in, read_header
from freecell.engine._lines import tidy_lines
from freecell.engine._moves import CELLS, MOVE, Move, words
from freecell.engine._notation_error import Fault, Unreadable, on_line
from freecell.engine._written_moves import MoveReader, Written

# What fc-solve prints around its moves and boards.
_DECORATION = re.compile(
    r"(-=)+-|=+|This game is solveable\.|I could not solve this game\.|Iterations count exceeded\."
    r"|Total number of states checked is \d+\.|This scan generated \d+ states\."
)
_DRAWN_FOUNDATIONS = re.compile(r"[^:#]{0,40}H-\w+ C-\w+ D-\w+ S-\w+")
# A game with other rules must be refused, and never be played as FreeCell.
_RULES = re.compile(r"\W*rules\W*:", re.IGNORECASE)
_PADDING = ' ,;"'
_LINES_OF_A_BOARD = 16  # even with a blank one after each column


class Comment(NamedTuple):
    line: int
    text: str

    def cells(self) -> int | None:
        with on_line(self.line):
            return cells_in(self.text)


class Moves(NamedTuple):
    line: int
    moves: list[Written]


Part = Header | Comment | BoardReader | Moves


def read_moves(text: str) -> list[Move]:
    """Read a line of play, such as the whole output of fc-solve. A `#` starts a comment."""
    return [written.move for written in written_moves(text)]


def written_moves(text: str) -> list[Written]:
    parts = scan(text, is_a_game=False)
    return [move for part in parts if isinstance(part, Header | Moves) for move in part.moves]


def scan(text: str, is_a_game: bool = True) -> Iterator[Part]:
    """Raises `NotationError` at a line that is none of these.

    A text that is not a game is only moves, so a number in it is seldom a header.
    """
    lines, reader, board_end = tidy_lines(text), MoveReader(), 0
    written = [(number, line.strip(_PADDING)) for number, line in enumerate(lines, 1) if line]
    is_alone = sum(line not in ("", "#") for _, line in written) == 1
    has_begun = is_fc_solves = follows_a_board = False
    for number, line in written:
        if number <= board_end or not line:
            continue
        part: Part
        with on_line(number):
            header = _header(line, number, is_alone, has_begun, is_a_game)
            if header:
                part = header
            elif line.startswith("#"):
                yield Comment(number, line)
                continue
            elif _DRAWN_FOUNDATIONS.fullmatch(line):
                raise Unreadable(Fault.NO_MOVES_PRINTED)
            elif _starts_a_board(lines, number - 1):
                part, board_end = _board_at(lines, number - 1)
                if part.is_empty:
                    continue
                if is_fc_solves and follows_a_board:
                    raise Unreadable(Fault.NO_MOVES_PRINTED)
            elif _is_decoration(line):
                is_fc_solves |= line.startswith("-=")
                follows_a_board &= line.startswith("=")
                continue
            elif not (part := Moves(number, reader.read(line))).moves:
                continue
        if follows_a_board := isinstance(part, BoardReader):
            part.position(len(CELLS))
        has_begun = True
        yield part


def _header(
    line: str, number: int, is_alone: bool, has_begun: bool, is_a_game: bool
) -> Header | None:
    try:
        header = read_header(line, number, is_alone and is_a_game)
    except Unreadable:
        if is_a_game:
            raise
        return None
    if not (header and header.is_bare):
        return header
    # Among moves, a number that is none is more likely a slip than the start of another game.
    if is_a_game:
        return None if has_begun and header.moves else header
    return None if has_begun or is_alone or header.moves else header


def is_notation(line: str) -> bool:
    """Whether a line is meant as a header, as moves or as part of a board, even with a slip."""
    line = line.strip(_PADDING)
    try:
        if read_header(line, 0):
            return True
    except Unreadable:
        return True
    found = words(line.partition("#")[0].lower())
    fitting = sum(is_card(word) or bool(MOVE.fullmatch(word)) for word in found)
    is_fc_solves = _is_decoration(line) or _DRAWN_FOUNDATIONS.fullmatch(line)
    is_marked_so = is_marked(line) or is_fc_solves or _RULES.match(line)
    return bool(is_marked_so) or 2 * fitting > len(found)


def is_moves(line: str) -> bool:
    found = words(line.lower())
    return len(found) > 1 and all(map(MOVE.fullmatch, found)) and not all(map(is_card, found))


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
        elif board.has_every_card and re.match(r"#\d|# Deal \d", line.strip(_PADDING)):
            break
        board.read(line, index + 1)
    return board, end
