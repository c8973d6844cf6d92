"""The texts of boards, moves and games that players give, and their limits."""

import re
from typing import BinaryIO

from freecell.engine import WrittenGame, read_deal_number, read_games
from freecell.engine._notation_error import Fault, Unreadable
from freecell.engine._scan import Comment, Moves, scan

MOST_BYTES = 1024 * 1024
MOST_MOVES_ON_A_TABLE = 10_000
_LONE_DEAL = re.compile(r"(?:deal|game)? ?#? ?(\d[\d,_' ]*)", re.IGNORECASE)


def text_of(file: BinaryIO) -> str:
    data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise Unreadable(Fault.TOO_LARGE)
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Unreadable(Fault.NOT_UTF_8) from None


def game_to_open(text: str, cells: int | None, cells_for_a_deal: int) -> WrittenGame:
    """The first game of a text. A lone deal number counts as that deal's header.

    Raises `Unreadable`, or `BadLine` for an illegal move.
    """
    if len(text) > MOST_BYTES:
        raise Unreadable(Fault.TOO_LARGE)
    text = text.removeprefix("\ufeff")
    if lone := _LONE_DEAL.fullmatch(text.strip()):
        text = f"#{read_deal_number(lone[1])}"
    _look_over(text)
    game = next(read_games(text, 4 if cells is None else cells))
    if game.reading.error:
        raise game.reading.error
    _limit(len(game.reading.moves))
    if game.deal and not game.reading.moves and cells is None:
        return next(read_games(text, cells_for_a_deal))
    return game


def _look_over(text: str) -> None:
    """Refuse a bad line anywhere, and too long a game before time goes into playing it."""
    moves, is_first_game, has_start = 0, True, False
    try:
        for part in scan(text):
            if isinstance(part, Moves):
                _limit(moves := moves + is_first_game * len(part.moves))
            elif not isinstance(part, Comment) or part.deal():
                is_first_game, has_start = not has_start, True
    except Unreadable as error:
        is_other_text = error.fault is Fault.NOT_A_MOVE and not (has_start or moves)
        raise (Unreadable(Fault.NO_GAME) if is_other_text else error) from None


def _limit(moves: int) -> None:
    if moves > MOST_MOVES_ON_A_TABLE:
        raise Unreadable(Fault.TOO_MANY_MOVES, count=MOST_MOVES_ON_A_TABLE)
