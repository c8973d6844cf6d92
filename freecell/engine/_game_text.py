"""Game text: for each game a header or a board, and then its moves."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from operator import attrgetter

from freecell.engine import _deals
from freecell.engine._board import BoardReader, read_board
from freecell.engine._headers import Header
from freecell.engine._moves import Move, write_moves
from freecell.engine._notation_error import Fault, NotationError, Unreadable, on_line
from freecell.engine._position import Position
from freecell.engine._readings import Reading, Readings
from freecell.engine._rules import Rules, cell_count, rules_lines
from freecell.engine._scan import Comment, Moves, Scan, written_moves
from freecell.engine._written_moves import Written

_MOVES_A_LINE = 20
_IS_WON = attrgetter("is_won")


@dataclass(frozen=True)
class WrittenGame:
    """One game of a game text."""

    deal: int | None
    """None for a board."""
    start: Position
    reading: Reading


def read_games(
    text: str, cells: int | None = None, *, rules: Rules = Rules.FREECELL
) -> Iterator[WrittenGame]:
    """Each game of a text, in turn. Raises `NotationError` on reaching a line that is bad."""
    return (game.finished() for game in _games(text, cells, rules))


def read_position(text: str, cells: int | None, rules: Rules) -> tuple[int | None, Position]:
    """Where the one game of a text has got to, with its deal's number if it has no moves."""
    with suppress(NotationError):  # In a file that is only a board, every "#" line is a comment.
        return None, read_board(text, cells, rules=rules)
    game, *others = _games(text, cells, rules)
    if others:
        raise Unreadable(Fault.MANY_GAMES)
    if not game.written:
        return game.deal, game.start
    if (reading := game.finished().reading).error:
        raise NotationError(reading.error)
    return None, reading.position


def _games(text: str, cells: int | None, usual: Rules) -> Iterator["_OpenGame"]:
    readings, above = Readings(), list[Comment]()
    game: _OpenGame | None = None
    for part in (scan := Scan(text, usual)):
        following = None
        if isinstance(part, Moves):
            if not game:
                raise Unreadable(Fault.NO_HEADER, part.line)
            game.add(part)
        elif isinstance(part, BoardReader):
            if not (game and game.reaches(part, above)):
                rules = scan.named or usual
                # A header just above another board is that board's comment, and names its cells.
                if game and scan.named and game.is_only_a_header_on(scan.named_on - 1):
                    otherwise, game = rules.cells, None
                elif game and game.is_only_a_header_on(part.first_line - 1):
                    rules, otherwise, game = game.start.rules, len(game.start.cells), None
                else:
                    otherwise = cell_count(rules, cells)
                start = part.position(_cells_in(above, rules, otherwise), rules)
                following, scan.rules = _OpenGame(None, start, readings), rules
        elif isinstance(part, Header):
            start = _deals.deal(
                part.deal, cells if part.cells is None else part.cells, rules=part.rules
            )
            following = _OpenGame(part.deal, start, readings)
            following.add(part)
        else:
            if above and above[-1].line < part.line - 1:
                above.clear()  # a blank line parts them, so those were about something else
            above.append(part)
            continue
        above.clear()
        if game and following:
            yield game
        game = following or game
    if not game:
        raise Unreadable(Fault.NO_GAME)
    yield game


def read_published(start: Position, text: str) -> Reading:
    """The moves of a text, read as those of a game text are."""
    return Readings().best(start, written_moves(text, start.rules), _IS_WON)


def write_game(start: Position, moves: Iterable[Move], deal: int | None = None) -> str:
    """A game as text that `read_games` reads back. `deal` is the number of its start, if any."""
    cells = cells_in_words(len(start.cells))
    header = f"#{deal} with {cells}" if deal else f"# A board with {cells}\n{start}"
    if rules := rules_lines(start.rules):  # A sister game's cells go without saying.
        header = f"{rules[0]}\n#{deal}" if deal else str(start)
    return "\n".join([header, *lines_of(moves), ""])


def cells_in_words(cells: int) -> str:
    return "1 cell" if cells == 1 else f"{cells} cells"


def lines_of(moves: Iterable[Move]) -> list[str]:
    line = list(moves)
    return [write_moves(line[i : i + _MOVES_A_LINE]) for i in range(0, len(line), _MOVES_A_LINE)]


def _cells_in(comments: list[Comment], rules: Rules, otherwise: int) -> int:
    named = (each.cells(rules) for each in reversed(comments))
    return next((cells for cells in named if cells is not None), otherwise)


@dataclass
class _OpenGame:
    """A game that is being read. A board among its moves settles how those before it are meant."""

    deal: int | None
    start: Position
    readings: Readings
    settled: list[Reading] = field(default_factory=list)
    pending: list[Written] = field(default_factory=list)
    written: int = 0
    last_line: int = 0

    def add(self, part: Header | Moves) -> None:
        self.pending += part.moves
        self.written, self.last_line = self.written + len(part.moves), part.line

    def is_only_a_header_on(self, line: int) -> bool:
        return bool(self.deal) and not self.written and self.last_line == line

    def reaches(self, board: BoardReader, above: list[Comment]) -> bool:
        if board.rules is not self.start.rules:
            return False
        try:
            cells = _cells_in(above, board.rules, len(self.start.cells))
            goal = board.position(cells)
        except Unreadable:
            return False
        with on_line(self.last_line):
            reading = self.readings.best(self._position, self.pending, goal.__eq__)
        if is_reached := reading.position == goal and not reading.error:
            self.settled.append(reading)
            self.pending = []
        return is_reached

    def finished(self) -> WrittenGame:
        with on_line(self.last_line):
            last = self.readings.best(self._position, self.pending, _IS_WON)
        parts, before = [*self.settled, last], self.written - len(self.pending)
        moves = tuple(move for part in parts for move in part.moves)
        error = last.error and replace(last.error, number=before + last.error.number)
        whole = Reading(moves, last.position, sum(part.length for part in parts), error)
        return WrittenGame(self.deal, self.start, whole)

    @property
    def _position(self) -> Position:
        return self.settled[-1].position if self.settled else self.start
