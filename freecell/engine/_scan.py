"""Splits a text into its headers, boards and moves."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from freecell.engine._board import BoardReader, is_marked
from freecell.engine._cards import DECK, is_card
from freecell.engine._fc_solve import DRAWN_FOUNDATIONS, SHORT_MOVE, Printout, is_decoration
from freecell.engine._headers import Header, agreed, cells_in, read_header, sister_header
from freecell.engine._lines import PADDING, tidy_lines
from freecell.engine._moves import MOVE, Move, words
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


def read_moves(text: str, *, rules: Rules = Rules.FREECELL) -> list[Move]:
    """Read a line of play, such as the whole output of fc-solve. A `#` starts a comment."""
    return [written.move for written in written_moves(text, rules)]


def written_moves(text: str, rules: Rules) -> list[Written]:
    if (named := rules_named_in(text)) and named is not rules:
        raise Unreadable(Fault.OTHER_RULES, game=named.label, other=rules.label)
    parts = Scan(text, rules, is_a_game=False)
    return [move for part in parts if isinstance(part, Header | Moves) for move in part.moves]


def rules_named_in(text: str) -> Rules | None:
    """By the first `Rules:` line or header that names any."""
    for number, line in enumerate(tidy_lines(text), 1):
        try:
            if is_rules_line(line):
                return read_rules_line(line)
            if header := sister_header(line.strip(PADDING)):
                return header.rules
        except Unreadable as error:  # as `on_line` does, which is too slow for every line
            error.line = number
            raise
    return None


class Scan:
    """Yields the parts of a text, and raises `NotationError` at a line that is none of them.

    A text that is not a game is only moves, so a number in it is seldom a header.
    """

    def __init__(
        self, text: str, usual: Rules, is_a_game: bool = True, table: Rules | None = None
    ) -> None:
        self._lines, self._usual, self._is_a_game = tidy_lines(text), usual, is_a_game
        self._table = table
        self.rules = usual
        """Those of the game that is being read."""
        self.named: Rules | None = None
        """What a `Rules:` line has named for the next part, or for the one just yielded."""
        self.named_on = 0
        self.is_printed = False
        """Whether the board just yielded is one that fc-solve printed after a move."""

    def __iter__(self) -> Iterator[Part]:
        lines, reader, board_end = self._lines, MoveReader(), 0
        written = [(number, line.strip(PADDING)) for number, line in enumerate(lines, 1) if line]
        is_alone = (
            sum(line not in ("", "#") and not is_rules_line(line) for _, line in written) == 1
        )
        has_begun, printout = False, Printout()
        for number, line in written:
            if number <= board_end or not line:
                continue
            part: Part
            with on_line(number):
                if is_rules_line(line):
                    if self.named:
                        raise Unreadable(Fault.STRAY_RULES, self.named_on)
                    self.named, self.named_on = read_rules_line(line), number
                    continue
                if header := self._header(line, number, is_alone, has_begun and not self.named):
                    part, self.rules, printout = header, agreed(self.named, header), Printout()
                elif line.startswith("#"):
                    yield Comment(number, line)
                    continue
                elif DRAWN_FOUNDATIONS.fullmatch(line):
                    raise Unreadable(Fault.NO_MOVES_PRINTED)
                elif _starts_a_board(lines, number - 1, self.named or self.rules):
                    part, board_end = _board_at(lines, number - 1)
                    if part.is_empty:
                        continue
                    self.is_printed = printout.board() and has_begun
                elif is_decoration(line):
                    printout.decoration(line, self.rules)
                    continue
                elif self._is_a_game and has_begun and self.named not in (None, self.rules):
                    raise Unreadable(Fault.STRAY_RULES, self.named_on)
                else:
                    self.rules = self.named or self.rules
                    printout.moves(line, self.rules)
                    if not (part := Moves(number, reader.read(line, self.rules))).moves:
                        continue
            if isinstance(part, BoardReader):
                self.rules = self._likely_rules(part, has_begun)
            has_begun = True
            yield part
            self.named = None
        if self.named and self._is_a_game and has_begun and self.named is not self.rules:
            raise Unreadable(Fault.STRAY_RULES, self.named_on)

    def _likely_rules(self, board: BoardReader, has_begun: bool) -> Rules:
        """A board that names no rules may be part of the game above it, or else a new game."""
        if self.named or self.is_printed or not self._is_a_game:
            rules = self.named or self.rules
        elif has_begun and board.fits(self.rules):
            return self.rules
        else:
            rules = unnamed_rules(board, self._usual, self._table)
        board.position(rules.cells, rules)  # A fault that it has is raised here.
        return rules

    def _header(self, line: str, number: int, is_alone: bool, has_begun: bool) -> Header | None:
        # A number that is a move in the game above is that, and not the header of the next game.
        is_among_moves = has_begun and MOVE[self.rules].fullmatch(line.split()[0])
        rules = self.rules if is_among_moves else self.named or self._usual
        try:
            header = read_header(line, number, rules, is_alone and self._is_a_game)
        except Unreadable:
            if self._is_a_game:
                raise
            return None
        if not (header and header.is_bare):
            return header
        # Among moves, a number that is none is more likely a slip than the start of another game.
        if self._is_a_game:
            return None if has_begun and header.moves else header
        return None if has_begun or is_alone or header.moves else header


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
