"""Splits a text into its headers, boards and moves."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from freecell.engine._board import BoardReader, is_marked
from freecell.engine._cards import DECK, is_card
from freecell.engine._headers import Header, cells_in, read_header
from freecell.engine._lines import tidy_lines
from freecell.engine._moves import MOVE, Move, words
from freecell.engine._notation_error import Fault, Unreadable, on_line
from freecell.engine._rules import Rules, is_rules_line, read_rules_line
from freecell.engine._written_moves import MoveReader, Written

# What fc-solve prints around its moves and boards.
_DECORATION = re.compile(
    r"(-=)+-|=+|This game is solveable\.|I could not solve this game\.|Iterations count exceeded\."
    r"|Total number of states checked is \d+\.|This scan generated \d+ states\."
)
_DRAWN_FOUNDATIONS = re.compile(r"[^:#]{0,40}H-\w+ C-\w+ D-\w+ S-\w+")
_PADDING = ' ,;"'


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
    """By its first `Rules:` line."""
    for number, line in enumerate(tidy_lines(text), 1):
        if is_rules_line(line):
            with on_line(number):
                return read_rules_line(line)
    return None


class Scan:
    """Yields the parts of a text, and raises `NotationError` at a line that is none of them.

    A text that is not a game is only moves, so a number in it is seldom a header.
    """

    def __init__(self, text: str, usual: Rules, is_a_game: bool = True) -> None:
        self._lines, self._usual, self._is_a_game = tidy_lines(text), usual, is_a_game
        self.rules = usual
        """Those of the game that is being read."""
        self.named: Rules | None = None
        """What a `Rules:` line has named for the next part, or for the one just yielded."""
        self.named_on = 0

    def __iter__(self) -> Iterator[Part]:
        lines, reader, board_end = self._lines, MoveReader(), 0
        written = [(number, line.strip(_PADDING)) for number, line in enumerate(lines, 1) if line]
        is_alone = (
            sum(line not in ("", "#") and not is_rules_line(line) for _, line in written) == 1
        )
        has_begun = is_fc_solves = follows_a_board = False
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
                    part, self.rules = header, header.rules
                elif line.startswith("#"):
                    yield Comment(number, line)
                    continue
                elif _DRAWN_FOUNDATIONS.fullmatch(line):
                    raise Unreadable(Fault.NO_MOVES_PRINTED)
                elif _starts_a_board(lines, number - 1, self.named or self.rules):
                    part, board_end = self._board_at(number - 1)
                    if part.is_empty:
                        continue
                    if is_fc_solves and follows_a_board:
                        raise Unreadable(Fault.NO_MOVES_PRINTED)
                elif _is_decoration(line):
                    is_fc_solves |= line.startswith("-=")
                    follows_a_board &= line.startswith("=")
                    continue
                elif self._is_a_game and has_begun and self.named not in (None, self.rules):
                    raise Unreadable(Fault.STRAY_RULES, self.named_on)
                else:
                    self.rules = self.named or self.rules
                    if not (part := Moves(number, reader.read(line, self.rules))).moves:
                        continue
            if follows_a_board := isinstance(part, BoardReader):
                part.position(part.rules.cells)
                self.rules = part.rules
            has_begun = True
            yield part
            self.named = None
        if self.named and self._is_a_game and has_begun and self.named is not self.rules:
            raise Unreadable(Fault.STRAY_RULES, self.named_on)

    def _board_at(self, start: int) -> tuple[BoardReader, int]:
        """A board that names no rules may be part of the game above it, or else a new game."""
        if not self.named and self.rules is not self._usual:
            with suppress(Unreadable):
                board, end = _board_at(self._lines, start, self.rules)
                board.position(self.rules.cells)
                return board, end
        return _board_at(self._lines, start, self.named or self._usual)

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


def is_notation(line: str) -> bool:
    """Whether a line is meant as a header, as moves or as part of a board, even with a slip."""
    line = line.strip(_PADDING)
    try:
        if read_header(line, 0, Rules.FREECELL):
            return True
    except Unreadable:
        return True
    found = words(line.partition("#")[0].lower())
    fitting = sum(is_card(word) or bool(MOVE[Rules.FREECELL].fullmatch(word)) for word in found)
    is_fc_solves = _is_decoration(line) or _DRAWN_FOUNDATIONS.fullmatch(line)
    is_marked_so = is_marked(line) or is_fc_solves or is_rules_line(line)
    return bool(is_marked_so) or 2 * fitting > len(found)


def is_moves(line: str) -> bool:
    found = words(line.lower())
    are_moves = all(map(MOVE[Rules.FREECELL].fullmatch, found))
    return len(found) > 1 and are_moves and not all(map(is_card, found))


def _is_decoration(line: str) -> bool:
    return bool(_DECORATION.fullmatch(" ".join(words(line))))


def _starts_a_board(lines: list[str], index: int, rules: Rules) -> bool:
    """Words such as 4h are both a card and a move, so a column with no ':' needs a closer look."""
    cards, others = _cards_in(lines[index])
    if is_marked(lines[index]) or sum(not MOVE[rules].fullmatch(card) for card in cards) > 1:
        return True
    if others or not cards:
        return False
    deck: list[str] = []
    for line in lines[index : index + 2 * rules.columns]:  # even with a blank one after each column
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


def _board_at(lines: list[str], start: int, rules: Rules) -> tuple[BoardReader, int]:
    """The board, and the index of the line after its last."""
    board, first, end = BoardReader(rules), start, start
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
