"""The error for a text that cannot be read."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from enum import Enum
from types import MappingProxyType


class NotationError(ValueError):
    """A text is not the card, move, board or deal number that it should be."""

    code = "unreadable"
    """What is wrong, for a program that would say it in its own words."""
    facts: Mapping[str, object] = MappingProxyType({})
    line = 0


class Fault(Enum):
    """What is wrong, as the command line says it. The window has its own words for each."""

    NOT_A_CARD = "{word} is not a card (write one as JD, 10h or A♠)"
    NOT_A_MOVE = "{word} is not a move (write one as 26, 3a, bh or 26v4)"
    MOVE_OR_NUMBER = "{word} could be a move or a move's number; take away the sign after it"
    NOT_A_DEAL = "{word} is not a deal number: deals run from 1 to {last}"
    NO_SUCH_DEAL = "there is no deal {number}: deals run from 1 to {last}"
    CELL_COUNT = "a game has 0 to 4 cells, not {word}"
    FIXED_CELLS = "{game} has {cells} cells, not {word}"
    NO_SUCH_GAME = (
        "{word} is not a game (there are FreeCell, Baker's Game, ForeCell, Eight Off and Seahaven "
        "Towers)"
    )
    STRAY_RULES = "a 'Rules:' line must stand above its game's header or board"
    TWO_RULES = "the game is named as both {game} and {other}"
    OTHER_RULES = "these are moves of {game}, and the game is {other}"
    NOT_A_FOUNDATION = "{word} is not a foundation (write H-0, C-2 or S-A)"
    SECOND_FOUNDATION = "the foundation of {suit} is given twice"
    SECOND_LINE = "a second {name} line"
    NINTH_COLUMN = "a ninth column, and a board has eight"
    ELEVENTH_COLUMN = "an eleventh column, and no game has more than ten"
    DOUBLED = "{card} is doubled: it is already on line {first}"
    DOUBLED_IN_LINE = "{card} is doubled: it is already on this line"
    NO_SUCH_CELL = "{card} is in cell {cell}, and the game has {cells} cells"
    NO_COLUMNS = "the board has no columns"
    MISSING = "the board ends with {cards} missing"
    MANY_MISSING = "the board ends with {cards} and {more} more missing"
    FEW_COLUMNS = (
        "the board ends after {columns} of {total} columns (write ':' for an empty column)"
    )
    UNCLEAR_BLANKS = (
        "the board ends after {columns} of {total} columns, and more than one blank line could "
        "stand for an empty one (write ':' for it)"
    )
    NO_GAME = "there is no game here (one starts with a line such as #617, or with a board)"
    NO_HEADER = "moves come before any game (put a line such as #617, or a board, above them)"
    NO_MOVES_PRINTED = "these are fc-solve's boards, not its moves (run it with -m alone)"
    OTHER_SIGNS = (
        "fc-solve's -sn and -snx cannot be read for {game} (run it with -m alone; here column 10 "
        "is 0, and cells 5 to 8 are j to m)"
    )
    MANY_GAMES = "there is more than one game here, and a board is only one"
    MANY_READINGS = (
        "the moves can be read in too many ways (give a run into an empty column its count, as in "
        "26v4)"
    )
    DAMAGED_CODE = "a damaged code: it is cut short or mistyped"
    NEWER_CODE = "a code from a newer version of the game; update to read it"
    TOO_MANY_MOVES = "longer than the limit of {count:,} moves"
    TOO_LARGE = "larger than the limit of 1 MiB"
    NOT_UTF_8 = "not UTF-8 text; save it as UTF-8"


class Unreadable(NotationError):
    def __init__(self, fault: Fault, line: int = 0, **facts: object) -> None:
        super().__init__(fault)
        self.fault, self.code, self.line, self.facts = fault, fault.name.lower(), line, facts

    def __str__(self) -> str:
        return (f"line {self.line}: " if self.line else "") + self.fault.value.format(**self.facts)

    def __repr__(self) -> str:
        return f"NotationError({str(self)!r})"


@contextmanager
def on_line(number: int) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        error.line = error.line or number
        raise


def quoted(word: str) -> str:
    """A player's word as it may stand in a one-line message."""
    return repr(word if len(word) <= 24 else word[:24] + "…")
