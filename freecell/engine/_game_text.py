"""Game text: for each game a header or a board, and then its moves."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from operator import attrgetter

from freecell.engine import _deals
from freecell.engine._board import BoardReader, read_board
from freecell.engine._code import MOST_CODED_MOVES, write_code
from freecell.engine._game import replay
from freecell.engine._headers import Header
from freecell.engine._moves import Move, write_moves
from freecell.engine._notation_error import Fault, NotationError, Unreadable, on_line
from freecell.engine._position import Position
from freecell.engine._readings import Reading, Readings
from freecell.engine._rules import Rules, cell_count, rules_lines
from freecell.engine._scan import Comment, Moves, Scan, unnamed_rules, written_moves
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
    has_assumed_rules: bool = field(default=False, compare=False, repr=False)
    """Whether it is a board whose rules the text does not name."""
    seconds: int | None = field(default=None, compare=False, repr=False)
    assisted: bool | None = field(default=None, compare=False, repr=False)
    """These two are known only from a code."""
    is_coded: bool = field(default=False, compare=False, repr=False)

    @property
    def code(self) -> str | None:
        """None for a board, and for a line that is illegal or too long."""
        if not self.deal or self.reading.error or self.reading.length > MOST_CODED_MOVES:
            return None
        facts = self.start, self.reading.moves, self.deal
        return write_code(*facts, seconds=self.seconds, assisted=self.assisted)


def read_games(
    text: str, cells: int | None = None, *, rules: Rules = Rules.FREECELL
) -> Iterator[WrittenGame]:
    """Each game of a text, in turn. Raises `NotationError` on reaching a line that is bad."""
    return (game.finished() for game in _games(text, cells, rules))


def read_first(text: str, cells: int | None, rules: Rules, table: Rules | None) -> WrittenGame:
    """A board that names no rules is of the game on the `table`, if it fits that."""
    return next(_games(text, cells, rules, table)).finished()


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


def _games(
    text: str, cells: int | None, usual: Rules, table: Rules | None = None
) -> Iterator["_OpenGame"]:
    readings, above = Readings(), list[Comment]()
    game: _OpenGame | None = None
    for part in (scan := Scan(text, usual, table=table)):
        if isinstance(part, Comment):
            if above and above[-1].line < part.line - 1:
                above.clear()  # a blank line parts them, so those were about something else
            above.append(part)
            continue
        if isinstance(part, Moves):
            if not game:
                raise Unreadable(Fault.NO_HEADER, part.line)
            game.add(part)
        elif isinstance(part, Header):
            if game:
                yield game
            count = cells if part.cells is None else part.cells
            header = part._replace(names_rules=True) if scan.named else part
            game = _OpenGame(header, _deals.deal(part.deal, count, rules=part.rules), readings)
            game.add(part)
        elif game and game.goes_on_with(part, above, scan):
            scan.rules = game.start.rules
        else:
            named, count = scan.named, cells
            # A header just above another board is that board's comment, and names its cells.
            if game and (comment := game.header_just_above(scan, part)):
                count = None if named else cells if comment.cells is None else comment.cells
                named = named or (comment.rules if comment.names_rules else None)
            elif game:
                yield game
            fitting = table if table and _may_have(table, above, count) else None
            scan.rules = rules = named or unnamed_rules(part, usual, fitting)
            start = part.position(_cells_in(above, rules, cell_count(rules, count)), rules)
            game = _OpenGame(None, start, readings, has_assumed_rules=not named)
        above.clear()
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


def _may_have(rules: Rules, comments: list[Comment], cells: int | None) -> bool:
    """Whether a game allows the cells that the comments give, or else `cells`."""
    try:
        _cells_in(comments, rules, cell_count(rules, cells))
    except Unreadable:
        return False
    return True


@dataclass
class _OpenGame:
    """A game that is being read. A board among its moves settles how those before it are meant."""

    header: Header | None
    start: Position
    readings: Readings
    has_assumed_rules: bool = False
    settled: list[Reading] = field(default_factory=list)
    pending: list[Written] = field(default_factory=list)
    written: int = 0
    last_line: int = 0
    has_strayed: bool = False
    """Whether its moves have missed a board that fc-solve printed."""

    @property
    def deal(self) -> int | None:
        return self.header.deal if self.header else None

    def add(self, part: Header | Moves) -> None:
        self.pending += part.moves
        self.written, self.last_line = self.written + len(part.moves), part.line

    def header_just_above(self, scan: Scan, board: BoardReader) -> Header | None:
        first_line = scan.named_on if scan.named else board.first_line
        return self.header if not self.written and self.last_line == first_line - 1 else None

    def goes_on_with(self, board: BoardReader, above: list[Comment], scan: Scan) -> bool:
        if scan.named not in (None, self.start.rules):
            return False
        if scan.is_printed:
            self.has_strayed = self.has_strayed or not self._reaches(board, above)
        return scan.is_printed or self._reaches(board, above)

    def _reaches(self, board: BoardReader, above: list[Comment]) -> bool:
        rules = self.start.rules
        try:
            goal = board.position(_cells_in(above, rules, len(self.start.cells)), rules)
        except Unreadable:
            return False
        with on_line(self.last_line):
            reading = self.readings.best(self._position, self.pending, goal.__eq__)
        if is_reached := reading.position == goal and not reading.error:
            self.settled.append(reading)
            self.pending = []
        return is_reached

    def finished(self) -> WrittenGame:
        coded = self.header.coded if self.header else None
        if coded and self.written == len(coded.moves):  # Its moves can be read in only one way.
            end = replay(self.start, coded.moves)
            reading = Reading(coded.moves, end.position, end.length, None)
            return WrittenGame(coded.deal, self.start, reading, False, *coded[-2:], is_coded=True)
        with on_line(self.last_line):
            last = self.readings.best(self._position, self.pending, _IS_WON)
        parts, before = [*self.settled, last], self.written - len(self.pending)
        moves = tuple(move for part in parts for move in part.moves)
        error = last.error and replace(last.error, number=before + last.error.number)
        whole = Reading(moves, last.position, sum(part.length for part in parts), error)
        return WrittenGame(self.deal, self.start, whole, self.has_assumed_rules)

    @property
    def _position(self) -> Position:
        return self.settled[-1].position if self.settled else self.start
