"""Reading a board, in Freecell Solver's form and as people type it."""

import re
from dataclasses import dataclass, field

from freecell.engine._cards import DECK, RANKS, Card, Suit, plain
from freecell.engine._deals import empty_cells
from freecell.engine._moves import words
from freecell.engine._notation_error import NotationError, quoted
from freecell.engine._position import Position

_HEADER = re.compile(r"(?:(found(?:ation)?s?)|(fc|free ?cells?)) ?:(.*)", re.IGNORECASE)
_FOUNDATION = re.compile(rf"([CDHS])-([0{RANKS}])")
_ROWS_OF_A_DEAL = [8, 8, 8, 8, 8, 8, 4]


def read_board(text: str, cells: int = 4) -> Position:
    """Read a board. A `NotationError` names the line and the cause."""
    board = _Board(list(empty_cells(cells)))
    for number, line in enumerate(text.splitlines(), 1):
        try:
            board.read(" ".join(words(line.partition("#")[0])), number)
        except NotationError as error:
            raise NotationError(f"line {number}: {error}") from None
    return board.position()


@dataclass
class _Board:
    cells: list[Card | None]
    foundations: dict[Suit, int] = field(default_factory=dict)
    lines: list[tuple[int, tuple[Card, ...]]] = field(default_factory=list)
    seen_on: dict[Card, int] = field(default_factory=dict)
    headers: set[str] = field(default_factory=set)

    def read(self, line: str, number: int) -> None:
        if header := _HEADER.fullmatch(line):
            name = "Foundations" if header[1] else "Freecells"
            if name in self.headers:
                raise NotationError(f"a second {name} line")
            self.headers.add(name)
            (self._read_foundations if header[1] else self._read_cells)(header[3].split(), number)
        elif line:
            if len(self.lines) == 8:
                raise NotationError("a ninth column, and a board has eight")
            cards = [self._take(Card.parse(w), number) for w in line.removeprefix(":").split()]
            self.lines.append((number, tuple(cards)))

    def _take(self, card: Card, number: int) -> Card:
        if card in self.seen_on:
            first = self.seen_on[card]
            where = "this line" if first == number else f"line {first}"
            raise NotationError(f"{card} is doubled: it is already on {where}")
        self.seen_on[card] = number
        return card

    def _read_foundations(self, entries: list[str], number: int) -> None:
        for entry in entries:
            found = _FOUNDATION.fullmatch(plain(entry))
            if not found:
                raise NotationError(f"{quoted(entry)} is not a foundation (write H-0, C-2 or S-A)")
            suit, top = Suit("CDHS".index(found[1])), RANKS.find(found[2]) + 1
            if suit in self.foundations:
                raise NotationError(f"the foundation of {suit.name.lower()} is given twice")
            self.foundations[suit] = top
            for rank in range(1, top + 1):
                self._take(Card(rank, suit), number)

    def _read_cells(self, entries: list[str], number: int) -> None:
        for index, entry in enumerate(entries):
            if entry in ("-", "–", "—"):
                continue
            card = self._take(Card.parse(entry), number)
            if index >= len(self.cells):
                raise NotationError(
                    f"{card} is in cell {index + 1}, and the game has {len(self.cells)} cells"
                )
            self.cells[index] = card

    def position(self) -> Position:
        if not self.lines:
            raise NotationError("the board has no columns")
        end = f"line {self.lines[-1][0]}: the board ends"
        if missing := [str(card) for card in DECK if card not in self.seen_on]:
            more = f" and {len(missing) - 8} more" if len(missing) > 8 else ""
            raise NotationError(f"{end} with {' '.join(missing[:8])}{more} missing")
        columns = [cards for _, cards in self.lines]
        if [len(row) for row in columns] == _ROWS_OF_A_DEAL:
            dealt = [card for row in columns for card in row]
            columns = [tuple(dealt[column::8]) for column in range(8)]
        if len(columns) < 8:
            raise NotationError(
                f"{end} after {len(columns)} of 8 columns (write ':' for an empty column)"
            )
        foundations = tuple(self.foundations.get(suit, 0) for suit in Suit)
        return Position(tuple(columns), tuple(self.cells), foundations)
