"""The texts of boards, moves and games that players give, and their limits."""

import re
from typing import BinaryIO

from freecell.engine import WrittenGame, read_deal_number, read_games
from freecell.engine._notation_error import Fault, Unreadable
from freecell.engine._scan import scan

MOST_BYTES = 1024 * 1024
MOST_MOVES_ON_A_TABLE = 10_000


def text_of(file: BinaryIO) -> str:
    data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise Unreadable(Fault.TOO_LARGE)
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Unreadable(Fault.NOT_UTF_8) from None


def game_to_open(text: str, cells: int | None, cells_for_a_deal: int) -> WrittenGame:
    """The first game of a text. A lone deal number counts as that deal's header."""
    if len(text) > MOST_BYTES:
        raise Unreadable(Fault.TOO_LARGE)
    text = text.removeprefix("\ufeff")
    if re.fullmatch(r"#?\s?\d[\d,_' ]*", text.strip()):
        text = f"#{read_deal_number(text)}"
    for _ in scan(text):
        pass  # a bad line anywhere is bad input
    game = next(read_games(text, 4 if cells is None else cells))
    if game.deal and not (game.reading.moves or game.reading.error) and cells is None:
        return next(read_games(text, cells_for_a_deal))
    return game
