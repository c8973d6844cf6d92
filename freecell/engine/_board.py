"""Reading a board, in Freecell Solver's form and as people type it."""

import re
from collections import Counter

from freecell.engine._cards import DECK, RANKS, Card, Suit, is_card, plain
from freecell.engine._deals import laid_out
from freecell.engine._headers import cells_in
from freecell.engine._lines import tidy_lines
from freecell.engine._moves import words
from freecell.engine._notation_error import Fault, Unreadable, on_line, quoted
from freecell.engine._position import Position
from freecell.engine._rules import Rules, cell_count, is_rules_line, read_rules_line

_HEADING = re.compile(r"(?:(found(?:ation)?s?)|(fc|free ?cells?)) ?:(.*)", re.IGNORECASE)
_FOUNDATION = re.compile(rf"([CDHS])-([0{RANKS}])")
# fc-solve gives each cell four places, and leaves an empty one blank.
_PADDED_CELLS = re.compile(r"\s*Freecells:((?:\s{4}|\s\s\w\w|\s10\w){1,8})\s*", re.IGNORECASE)


def read_board(text: str, cells: int | None = None, *, rules: Rules = Rules.FREECELL) -> Position:
    """Read a board. A `NotationError` names the line and the cause."""
    board, named, has_rules = BoardReader(rules), None, False
    for number, line in enumerate(tidy_lines(text), 1):
        with on_line(number):
            if is_rules_line(line):
                if board.first_line or has_rules:
                    raise Unreadable(Fault.STRAY_RULES)
                board, has_rules = BoardReader(read_rules_line(line)), True
                continue
            if board.is_empty and line.lstrip().startswith("#"):
                named = named if (found := cells_in(line, board.rules)) is None else found
            elif board.is_empty and not line.strip():
                named = None
        board.read(line, number)
    given = cell_count(board.rules, cells)
    return board.position(given if named is None else cell_count(board.rules, named))


def is_marked(line: str) -> bool:
    """Whether a line can only be part of a board."""
    if ":" not in line:
        return False
    tidy = " ".join(words(line.partition("#")[0]))
    return tidy.startswith(":") or bool(_HEADING.fullmatch(tidy))


class BoardReader:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._lines: list[tuple[str, int]] = []
        self._cells: dict[int, Card] = {}
        self._foundations: dict[Suit, int] = {}
        self._columns: list[tuple[Card, ...]] = []
        self._blanks: Counter[int] = Counter()
        """Blank lines, by how many columns came before them."""
        self._seen_on: dict[Card, int] = {}
        self._headings: set[str] = set()
        self.first_line = self._last_line = 0
        self._has_colon = False

    @property
    def is_empty(self) -> bool:
        return not self._seen_on and not self._columns

    @property
    def has_every_card(self) -> bool:
        return len(self._seen_on) == len(DECK)

    def wants(self, line: str) -> bool:
        """Whether a line that is not blank goes on with this board, and not with what follows."""
        if not self.has_every_card:
            return is_marked(line) or any(map(is_card, words(line)[:2]))
        if not self._columns:
            return is_marked(line)
        return len(self._columns) < self.rules.columns and words(line.partition("#")[0]) == [":"]

    def read(self, line: str, number: int) -> None:
        self._lines.append((line, number))
        content, comment, _ = line.partition("#")
        tidy = " ".join(words(content))
        if not tidy:
            self._blanks[len(self._columns)] += not comment
            return
        self.first_line = self.first_line or number
        with on_line(number):
            if not (heading := _HEADING.fullmatch(tidy)):
                self._has_colon |= tidy.startswith(":")
                self._read_column(tidy.removeprefix(":").split(), number)
            elif heading[1]:
                self._head("Foundations")
                self._read_foundations(heading[3].split(), number)
            else:
                self._head("Freecells")
                self._read_cells(_padded_cells(content, self.rules) or heading[3].split(), number)

    def position(self, cells: int, rules: Rules | None = None) -> Position:
        """With other `rules`, it is as if it had been read by those."""
        if rules and rules is not self.rules:
            other = BoardReader(rules)
            for each in self._lines:
                other.read(*each)
            return other.position(cells)
        for index, card in self._cells.items():
            if index >= cells:
                line = self._seen_on[card]
                raise Unreadable(Fault.NO_SUCH_CELL, line, card=card, cell=index + 1, cells=cells)
        if not self._columns:
            raise Unreadable(Fault.NO_COLUMNS)
        if missing := [str(card) for card in DECK if card not in self._seen_on]:
            fault = Fault.MANY_MISSING if len(missing) > 8 else Fault.MISSING
            cards = " ".join(missing[:8])
            raise Unreadable(fault, self._last_line, cards=cards, more=len(missing) - 8)
        foundations = tuple(self._foundations.get(suit, 0) for suit in Suit)
        if self._is_in_the_order_dealt():
            return laid_out([card for row in self._columns for card in row], cells, self.rules)
        in_cells = tuple(map(self._cells.get, range(cells)))
        return Position(self._with_empty_columns(), in_cells, foundations, self.rules)

    def _is_in_the_order_dealt(self) -> bool:
        """Whether its lines are the rows of a deal, or one line has the whole deck."""
        lengths, across = [len(row) for row in self._columns], self.rules.columns
        rows = [across] * (len(DECK) // across) + [len(DECK) % across]
        return lengths == rows or (lengths == [len(DECK)] and not self._has_colon)

    def _with_empty_columns(self) -> tuple[tuple[Card, ...], ...]:
        columns = self._columns.copy()
        if len(columns) < self.rules.columns:
            for place, count in sorted(self._empty_columns().items(), reverse=True):
                columns[place:place] = [()] * count
        return tuple(columns)

    def _empty_columns(self) -> dict[int, int]:
        """Where blank lines stand for the columns that the board is short of."""
        columns, total = len(self._columns), self.rules.columns
        short = total - columns
        among = Counter({place: n for place, n in self._blanks.items() if 0 < place < columns})
        # Blank lines round a board are more likely to be only spacing.
        for blanks in (+among, +self._blanks):
            if blanks.total() == short:
                return blanks
            if blanks.total() > short and len(blanks) == 1:
                return dict.fromkeys(blanks, short)
            if blanks.total() > short:
                raise Unreadable(
                    Fault.UNCLEAR_BLANKS, self._last_line, columns=columns, total=total
                )
        raise Unreadable(Fault.FEW_COLUMNS, self._last_line, columns=columns, total=total)

    def _head(self, name: str) -> None:
        if name in self._headings:
            raise Unreadable(Fault.SECOND_LINE, name=name)
        self._headings.add(name)
        del self._blanks[0]

    def _take(self, card: Card, number: int) -> Card:
        if first := self._seen_on.get(card):
            fault = Fault.DOUBLED_IN_LINE if first == number else Fault.DOUBLED
            raise Unreadable(fault, card=card, first=first)
        self._seen_on[card] = number
        return card

    def _read_column(self, entries: list[str], number: int) -> None:
        if (count := len(self._columns)) == self.rules.columns:
            raise Unreadable(Fault.NINTH_COLUMN if count == 8 else Fault.ELEVENTH_COLUMN)
        self._columns.append(tuple(self._take(Card.parse(entry), number) for entry in entries))
        self._last_line = number

    def _read_foundations(self, entries: list[str], number: int) -> None:
        for entry in entries:
            found = _FOUNDATION.fullmatch(plain(entry))
            if not found:
                raise Unreadable(Fault.NOT_A_FOUNDATION, word=quoted(entry))
            suit, top = Suit("CDHS".index(found[1])), RANKS.find(found[2]) + 1
            if suit in self._foundations:
                raise Unreadable(Fault.SECOND_FOUNDATION, suit=suit.name.lower(), sign=suit.sign)
            self._foundations[suit] = top
            for rank in range(1, top + 1):
                self._take(Card(rank, suit), number)

    def _read_cells(self, entries: list[str], number: int) -> None:
        for index, entry in enumerate(entries):
            if entry not in ("-", "–", "—"):
                self._cells[index] = self._take(Card.parse(entry), number)


def _padded_cells(line: str, rules: Rules) -> list[str]:
    found = _PADDED_CELLS.fullmatch(line)
    cells = [cell.strip() or "-" for cell in re.findall("....", found[1])] if found else []
    return cells if len(cells) <= rules.cells else []
