"""The game that the window opens from a text: the first one, below any greeting."""

import re
from itertools import islice

from freecell.engine._code import read_code
from freecell.engine._code_lines import code_at, is_like_a_code
from freecell.engine._game_text import WrittenGame, read_first
from freecell.engine._headers import Header
from freecell.engine._lines import PADDING, text_of_lines, tidy_lines
from freecell.engine._notation_error import Fault, Unreadable
from freecell.engine._rules import Rules, is_rules_line
from freecell.engine._scan import Comment, Moves, Scan, is_moves, is_notation

MOST_MOVES_ON_A_TABLE = 10_000
_LONGEST_GREETING = 200
_QUOTED = re.compile(r"^>.*", re.MULTILINE)


def first_game(
    text: str, cells: int | None, cells_for_a_deal: int, rules: Rules, table: Rules | None
) -> WrittenGame:
    """Raises `Unreadable`. An illegal move is left as the error of the game's reading."""
    if code := first_code(text):
        read_code(text := code)  # A refusal from here names no line.
    else:
        _check_every_line(text := _without_greeting(text), rules, table)
    game = read_first(text, cells, rules, table)
    if game.reading.error or game.is_coded:
        return game
    _limit(len(game.reading.moves))
    if (
        game.deal
        and not game.reading.moves
        and cells is None
        and game.start.rules is Rules.FREECELL
    ):
        return read_first(text, cells_for_a_deal, rules, table)
    return game


def top_lines(lines: list[str]) -> list[tuple[int, str]]:
    """The lines that a game may begin on, each with its index."""
    written = ((index, line) for index, line in enumerate(lines) if line.strip())
    return list(islice(written, _LONGEST_GREETING + 1))


def first_code(text: str) -> str:
    """A code says all, so whatever a mail has put round it is left unread.

    One in a quote comes last, since an answer may stand under the player's own Share.
    """
    return _code_in(tidy_lines(_QUOTED.sub("", text))) or _code_in(tidy_lines(text))


def _code_in(lines: list[str]) -> str:
    for index, line in top_lines(lines):
        if found := code_at(lines, index):
            return found[0]
        if is_like_a_code(line.strip(PADDING)):
            raise Unreadable(Fault.DAMAGED_CODE)
    return ""


def _without_greeting(text: str) -> str:
    """A text with no game is left whole, so that its first word can be named as unreadable."""
    lines = tidy_lines(text)
    for index, line in top_lines(lines):
        if is_rules_line(line):
            text = text_of_lines(lines)  # what stood above it was a greeting, whatever follows
        elif is_notation(line):
            # Above moves, what looks like a greeting is more likely their header with a slip in it.
            return text if is_moves(line) else text_of_lines(lines)
        elif not line.lstrip().startswith("#"):
            lines[index] = "#"
    return text


def _check_every_line(text: str, rules: Rules, table: Rules | None) -> None:
    """Refuse a bad line anywhere, and too long a game before time goes into playing it."""
    moves, starts = 0, 0
    for part in Scan(text, rules, table=table):
        starts += not isinstance(part, Comment | Moves)
        if isinstance(part, Header | Moves) and starts < 2:
            _limit(moves := moves + len(part.moves))


def _limit(moves: int) -> None:
    if moves > MOST_MOVES_ON_A_TABLE:
        raise Unreadable(Fault.TOO_MANY_MOVES, count=MOST_MOVES_ON_A_TABLE)
