"""Reading a board, in Freecell Solver's form and as people type it."""

import re
from collections import Counter
from functools import lru_cache

from freecell.engine._cards import DECK, RANKS, Card, Suit, is_card, plain
from freecell.engine._deals import laid_out
from freecell.engine._headers import agreed, cells_in, sister_header
from freecell.engine._lines import PADDING, tidy_lines
from freecell.engine._moves import words
from freecell.engine._notation_error import Fault, Unreadable, on_line, quoted
from freecell.engine._position import Position
from freecell.engine._rules import Rules, cell_count, is_rules_line, read_rules_line

_HEADING = re.compile(r"(?:(found(?:ation)?s?)|(fc|free ?cells?)) ?:(.*)", re.IGNORECASE)
_FOUNDATION = re.compile(rf"([CDHS])-([0{RANKS}])")
# fc-solve gives each cell four places, and leaves an empty one blank.
_PADDED_CELLS = re.compile(r"\s*Freecells:((?:\s{4}|\s\s\w\S|\s10\S){1,8})(\s*)", re.IGNORECASE)
_NO_CARD = ("-", "–", "—")
_FEWEST_COLUMNS, _MOST_COLUMNS = Rules.FREECELL.columns, Rules.SEAHAVEN.columns
_card = lru_cache(maxsize=256)(Card.parse)


def read_board(text: str, cells: int | None = None, *, rules: Rules = Rules.FREECELL) -> Position:
    """Read a board. A `NotationError` names the line and the cause."""
    board, above = BoardReader(), list[tuple[str, int]]()
    named: Rules | None = None
    has_rules_line = False
    for number, line in enumerate(tidy_lines(text), 1):
        with on_line(number):
            if is_rules_line(line):
                if board.first_line or has_rules_line:
                    raise Unreadable(Fault.STRAY_RULES)
                board, above, named, has_rules_line = BoardReader(), [], read_rules_line(line), True
                continue
            if not board.first_line and (header := sister_header(line.strip(PADDING))):
                board, above, named = BoardReader(), [], agreed(named, header)
                continue
        if board.is_empty and line.lstrip().startswith("#"):
            above.append((line, number))
        elif board.is_empty and not line.strip():
            above.clear()
        board.read(line, number)
    rules = named or board.rules_by_shape or rules
    count = cell_count(rules, cells)
    for line, number in above:
        with on_line(number):
            count = count if (found := cells_in(line, rules)) is None else found
    return board.position(count, rules)


def is_marked(line: str) -> bool:
    """Whether a line can only be part of a board."""
    if ":" not in line:
        return False
    tidy = " ".join(words(line.partition("#")[0]))
    return tidy.startswith(":") or bool(_HEADING.fullmatch(tidy))


class BoardReader:
    """Takes the lines of a board of any game, since its shape may be what names the rules."""

    def __init__(self) -> None:
        self._cells: dict[int, Card] = {}
        self._cell_count: int | None = None
        """How many cells its line shows, unless more might follow the last card."""
        self._foundations: dict[Suit, int] = {}
        self._columns: list[tuple[Card, ...]] = []
        self._column_lines: list[int] = []
        self._blanks: Counter[int] = Counter()
        """Blank lines, by how many columns came before them."""
        self._seen_on: dict[Card, int] = {}
        self._headings: set[str] = set()
        self.first_line = 0
        self._has_colon = False

    @property
    def is_empty(self) -> bool:
        return not self._seen_on and not self._columns

    @property
    def has_every_card(self) -> bool:
        return len(self._seen_on) == len(DECK)

    @property
    def rules_by_shape(self) -> Rules | None:
        """Only one game has ten columns, and only one has eight cells."""
        written = len(self._columns)
        has_ten = written > _FEWEST_COLUMNS and _MOST_COLUMNS in (written, self._width)
        if has_ten or self._is_in_rows_of(_MOST_COLUMNS):
            return Rules.SEAHAVEN
        return Rules.EIGHT_OFF if self._cell_count == Rules.EIGHT_OFF.cells else None

    def fits(self, rules: Rules) -> bool:
        """Whether it could be a board of this game, with nothing to say that it is."""
        if (by_shape := self.rules_by_shape) and by_shape is not rules:
            return False
        if rules is Rules.EIGHT_OFF and self._cell_count not in (None, rules.cells):
            return False
        # Blank lines round eight columns are only spacing.
        is_short = rules is Rules.SEAHAVEN and self._width != rules.columns
        if is_short and _FEWEST_COLUMNS in (len(self._columns), self._width):
            return False
        try:
            self.position(rules.cells, rules)
        except Unreadable:
            return False
        return True

    def wants(self, line: str, number: int) -> bool:
        """Whether a line that is not blank goes on with this board, and not with what follows."""
        if not self.has_every_card:
            return is_marked(line) or any(map(is_card, words(line)[:2]))
        if not self._columns:
            return is_marked(line)
        if words(line.partition("#")[0]) != [":"]:
            return False
        if len(self._columns) < _FEWEST_COLUMNS:
            return True
        # After a wider gap than between its columns, an empty one may open the next board.
        before, last = self._column_lines[-2:]
        return number - last <= last - before or len(self._columns) == _MOST_COLUMNS - 1

    def read(self, line: str, number: int) -> None:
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
                self._read_cells(_padded_cells(content) or heading[3].split(), number)

    def position(self, cells: int, rules: Rules) -> Position:
        if len(self._columns) > rules.columns:
            raise Unreadable(Fault.NINTH_COLUMN, self._column_lines[rules.columns])
        for index, card in self._cells.items():
            if index >= cells:
                line = self._seen_on[card]
                raise Unreadable(Fault.NO_SUCH_CELL, line, card=card, cell=index + 1, cells=cells)
        if not self._columns:
            raise Unreadable(Fault.NO_COLUMNS)
        if missing := [str(card) for card in DECK if card not in self._seen_on]:
            fault = Fault.MANY_MISSING if len(missing) > 8 else Fault.MISSING
            cards = " ".join(missing[:8])
            raise Unreadable(fault, self._column_lines[-1], cards=cards, more=len(missing) - 8)
        foundations = tuple(self._foundations.get(suit, 0) for suit in Suit)
        is_one_line = len(self._columns) == 1 and len(self._columns[0]) == len(DECK)
        if self._is_in_rows_of(rules.columns) or (is_one_line and not self._has_colon):
            return laid_out([card for row in self._columns for card in row], cells, rules)
        in_cells = tuple(map(self._cells.get, range(cells)))
        return Position(self._with_empty_columns(rules.columns), in_cells, foundations, rules)

    @property
    def _blanks_among(self) -> Counter[int]:
        columns = len(self._columns)
        return Counter({place: n for place, n in self._blanks.items() if 0 < place < columns})

    @property
    def _width(self) -> int:
        """Its columns, if each blank line between them is an empty one."""
        return len(self._columns) + self._blanks_among.total()

    def _is_in_rows_of(self, across: int) -> bool:
        """Whether its lines are the rows of a deal."""
        rows = [across] * (len(DECK) // across) + [len(DECK) % across]
        return list(map(len, self._columns)) == rows

    def _with_empty_columns(self, total: int) -> tuple[tuple[Card, ...], ...]:
        columns = self._columns.copy()
        if len(columns) < total:
            for place, count in sorted(self._empty_columns(total).items(), reverse=True):
                columns[place:place] = [()] * count
        return tuple(columns)

    def _empty_columns(self, total: int) -> dict[int, int]:
        """Where blank lines stand for the columns that the board is short of."""
        columns, line = len(self._columns), self._column_lines[-1]
        short = total - columns
        # Blank lines round a board are more likely to be only spacing.
        for blanks in (+self._blanks_among, +self._blanks):
            if blanks.total() == short:
                return blanks
            if blanks.total() > short and len(blanks) == 1:
                return dict.fromkeys(blanks, short)
            if blanks.total() > short:
                raise Unreadable(Fault.UNCLEAR_BLANKS, line, columns=columns, total=total)
        raise Unreadable(Fault.FEW_COLUMNS, line, columns=columns, total=total)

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
        if len(self._columns) == _MOST_COLUMNS:
            raise Unreadable(Fault.ELEVENTH_COLUMN)
        self._columns.append(tuple(self._take(_card(entry), number) for entry in entries))
        self._column_lines.append(number)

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
            if entry not in _NO_CARD:
                self._cells[index] = self._take(_card(entry), number)
        if entries and (entries[-1] in _NO_CARD or len(entries) == Rules.EIGHT_OFF.cells):
            self._cell_count = len(entries)


def _padded_cells(line: str) -> list[str]:
    if not (found := _PADDED_CELLS.fullmatch(line)):
        return []
    cells = [cell.strip() or "-" for cell in re.findall("....", found[1])]
    # Editors trim the blanks at the end of a line and terminals add more, so cards tell first.
    if set(cells[4:]) - {"-"}:
        return cells + ["-"] * (8 - len(cells))
    return cells if len(cells) == 8 and len(found[2]) < 4 else cells[:4]
