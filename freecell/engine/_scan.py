"""Splits a text into its headers, boards and moves."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from freecell.engine._board import BoardReader, is_marked
from freecell.engine._cards import DECK, is_card
from freecell.engine._code import read_code
from freecell.engine._code_lines import code_at, is_like_a_code
from freecell.engine._fc_solve import DRAWN_FOUNDATIONS, SHORT_MOVE, Printout, is_decoration
from freecell.engine._headers import Header, agreed, cells_in, read_header, sister_header
from freecell.engine._lines import PADDING, tidy_lines
from freecell.engine._moves import MOVE, Move, words, write_moves
from freecell.engine._notation_error import Fault, Unreadable, on_line
from freecell.engine._rules import Rules, is_rules_line, read_rules_line
from freecell.engine._written_moves import MoveReader, Written


class Comment(NamedTuple):
    line: int
    text: str

    def cells(self, rules: Rules) -> int | None:
        with on_line(self.line):
            return cells_in(self.text, rules)


class Moves(NamedTuple):
    line: int
    moves: list[Written]


Part = Header | Comment | BoardReader | Moves
_LINES_OF_A_SHARE = 12


def read_moves(text: str, *, rules: Rules = Rules.FREECELL) -> list[Move]:
    """Read a line of play, such as the whole output of fc-solve. A `#` starts a comment."""
    return [written.move for written in written_moves(text, rules)]


def written_moves(text: str, rules: Rules) -> list[Written]:
    if (named := rules_named_in(text)) and named is not rules:
        raise Unreadable(Fault.OTHER_RULES, game=named.label, other=rules.label)
    parts = _ScanOfMoves(text, rules)
    return [move for part in parts if isinstance(part, Header | Moves) for move in part.moves]


def rules_named_in(text: str) -> Rules | None:
    """By the first `Rules:` line or header that names any."""
    for number, line in enumerate(lines := tidy_lines(text), 1):
        try:
            if "-" in line and (found := code_at(lines, number - 1)):
                return read_code(found[0]).start.rules
            if is_rules_line(line):
                return read_rules_line(line)
            if header := sister_header(line.strip(PADDING)):
                return header.rules
        except Unreadable as error:  # as `on_line` does, which is too slow for every line
            error.line = number
            raise
    return None


class Scan:
    """Yields the parts of a text, and raises `NotationError` at a line that is none of them."""

    def __init__(self, text: str, usual: Rules, table: Rules | None = None) -> None:
        self._lines, self._usual, self._table = tidy_lines(text), usual, table
        _blank_shared_words(self._lines)
        self._move_reader, self._printout = MoveReader(), Printout()
        self._read_to = 0
        self._has_begun = False
        written = (line.strip(PADDING) for line in self._lines if line)
        self._is_one_line = sum(w not in ("", "#") and not is_rules_line(w) for w in written) == 1
        self.rules = usual
        """Those of the game that is being read."""
        self.named: Rules | None = None
        """What a `Rules:` line has named for the next part, or for the one just yielded."""
        self.named_on = 0
        self.is_printed = False
        """Whether the board just yielded is one that fc-solve printed after a move."""

    def __iter__(self) -> Iterator[Part]:
        for number, line in enumerate(self._lines, 1):
            if number <= self._read_to or not (line := line.strip(PADDING)):
                continue
            with on_line(number):
                part = self._part_at(number, line)
            if isinstance(part, BoardReader):  # A fault of the whole board is not this line's.
                self.rules = self._likely_rules(part)
            if part:
                yield part
            if part and not isinstance(part, Comment):
                self._has_begun, self.named = True, None
        self._refuse_a_change_of_rules()

    def _part_at(self, number: int, line: str) -> Part | None:
        """None for a line that only says how to read the others."""
        if is_rules_line(line):
            self._name_the_rules(number, line)
        elif header := self._code(number, line) or self._header(number, line):
            self.rules, self._printout = agreed(self.named, header), Printout()
            return header
        elif line.startswith("#"):
            return Comment(number, line)
        elif DRAWN_FOUNDATIONS.fullmatch(line):
            raise Unreadable(Fault.NO_MOVES_PRINTED)
        elif _starts_a_board(self._lines, number - 1, self.named or self.rules):
            return self._board(number)
        elif is_decoration(line):
            self._printout.decoration(line, self.rules)
        else:
            return self._moves(number, line)
        return None

    def _name_the_rules(self, number: int, line: str) -> None:
        if self.named:
            raise Unreadable(Fault.STRAY_RULES, self.named_on)
        self.named, self.named_on = read_rules_line(line), number

    def _header(self, number: int, line: str) -> Header | None:
        header = read_header(line, number, self._rules_of_a_header(line), self._is_one_line)
        # Among moves, a number that is none is more likely a slip than the start of another game.
        return None if header and header.is_bare and header.moves and self._is_mid_game else header

    def _code(self, number: int, line: str) -> Header | None:
        if not (found := "-" in line and code_at(self._lines, number - 1)):
            return None
        coded, self._read_to = read_code(found[0]), found[1]
        rules, cells = coded.start.rules, len(coded.start.cells)
        moves = MoveReader().read(write_moves(coded.moves), rules)
        return Header(number, coded.deal, cells, moves, False, rules, True, coded)

    def _board(self, number: int) -> BoardReader | None:
        board, self._read_to = _board_at(self._lines, number - 1)
        if board.is_empty:
            return None
        self.is_printed = self._printout.board() and self._has_begun
        return board

    def _moves(self, number: int, line: str) -> Moves | None:
        self._refuse_a_change_of_rules()
        self.rules = self.named or self.rules
        self._printout.moves(line, self.rules)
        if is_like_a_code(line):
            raise Unreadable(Fault.DAMAGED_CODE)
        moves = self._move_reader.read(line, self.rules)
        return Moves(number, moves) if moves else None

    @property
    def _is_mid_game(self) -> bool:
        return self._has_begun and not self.named

    def _rules_of_a_header(self, line: str) -> Rules:
        """A number that is a move in the game above is that, and not the header of the next."""
        is_a_move = self._is_mid_game and MOVE[self.rules].fullmatch(line.split()[0])
        return self.rules if is_a_move else self.named or self._usual

    def _refuse_a_change_of_rules(self) -> None:
        """Other rules need a header or a board of their own."""
        if self._has_begun and self.named not in (None, self.rules):
            raise Unreadable(Fault.STRAY_RULES, self.named_on)

    def _likely_rules(self, board: BoardReader) -> Rules:
        """A board that names no rules may be part of the game above it, or else a new game."""
        if self.named or self.is_printed:
            return _checked(board, self.named or self.rules)
        if self._has_begun and board.fits(self.rules):
            return self.rules
        return _checked(board, unnamed_rules(board, self._usual, self._table))


class _ScanOfMoves(Scan):
    """For a text that is only moves. A number is seldom a header, and a board starts no game."""

    def _header(self, number: int, line: str) -> Header | None:
        try:
            header = read_header(line, number, self._rules_of_a_header(line))
        except Unreadable:
            return None
        if header and header.is_bare and (header.moves or self._is_mid_game or self._is_one_line):
            return None
        return header

    def _refuse_a_change_of_rules(self) -> None:
        """There is no game above for a `Rules:` line to disagree with."""

    def _likely_rules(self, board: BoardReader) -> Rules:
        return _checked(board, self.named or self.rules)


def _blank_shared_words(lines: list[str]) -> None:
    """The words above a code, in whatever language, say nothing that it does not."""
    end = 0
    for index, line in enumerate(lines):
        found = code_at(lines, index) if "-" in line else None
        if index >= end and (found or is_like_a_code(line.strip(PADDING))):
            for above in range(index - 1, max(-1, index - 1 - _LINES_OF_A_SHARE), -1):
                words = lines[above].strip(PADDING)
                if above < end or (" · " not in words and is_notation(words)):
                    break
                lines[above] = "#" if words else ""
            end = found[1] if found else index + 1


def _checked(board: BoardReader, rules: Rules) -> Rules:
    """The same rules. Raises any fault that the board has under them."""
    board.position(rules.cells, rules)
    return rules


def unnamed_rules(board: BoardReader, usual: Rules, table: Rules | None) -> Rules:
    """For a board that names none. One that fits no game is told how it differs from the table."""
    if by_shape := board.rules_by_shape:
        return by_shape
    return table if table and (board.fits(table) or not board.fits(usual)) else usual


def is_notation(line: str) -> bool:
    """Whether a line is meant as a header, as moves or as part of a board, even with a slip."""
    line = line.strip(PADDING)
    try:
        if read_header(line, 0, Rules.FREECELL):
            return True
    except Unreadable:
        return True
    found = words(line.partition("#")[0].lower())
    fitting = sum(is_card(word) or bool(MOVE[Rules.FREECELL].fullmatch(word)) for word in found)
    is_fc_solves = is_decoration(line) or DRAWN_FOUNDATIONS.fullmatch(line)
    is_marked_so = is_marked(line) or is_fc_solves or is_rules_line(line)
    return bool(is_marked_so) or 2 * fitting > len(found)


def is_moves(line: str) -> bool:
    found = words(line.lower())
    are_moves = all(map(MOVE[Rules.FREECELL].fullmatch, found))
    return len(found) > 1 and are_moves and not all(map(is_card, found))


def _starts_a_board(lines: list[str], index: int, rules: Rules) -> bool:
    """Words such as 4h are both a card and a move, so a column with no ':' needs a closer look."""
    cards, others = _cards_in(lines[index])
    if is_marked(lines[index]) or sum(not SHORT_MOVE[rules].fullmatch(c) for c in cards) > 1:
        return True
    if others or not cards:
        return False
    deck: list[str] = []
    for line in lines[index : index + 20]:  # even with a blank one after each of ten columns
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
            if index > start and not board.wants(line, index + 1):
                break
            end = index + 1
        elif board.has_every_card and re.match(r"#\d|# Deal \d", line.strip(PADDING)):
            break
        board.read(line, index + 1)
    return board, end
