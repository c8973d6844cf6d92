"""The rules of FreeCell: cards, deals, positions, moves, games and their text forms."""

from freecell.engine._board import read_board
from freecell.engine._cards import DECK, Card, Suit
from freecell.engine._daily import daily_date, daily_deal, daily_start
from freecell.engine._deals import CELL_COUNTS, LAST_DEAL, deal, read_deal_number
from freecell.engine._errors import (
    CellTaken,
    DoesNotFit,
    EmptyPile,
    IllegalMove,
    NoSuchCell,
    NotARun,
    NotNextHome,
    RunTooLong,
    SamePile,
    StaysHome,
)
from freecell.engine._game import Game, Turn
from freecell.engine._moves import CELLS, COLUMNS, Move, Pile, read_moves, write_moves
from freecell.engine._notation_error import NotationError
from freecell.engine._position import Position
from freecell.engine._replay import BadLine, Replay, replay

__all__ = [
    "CELLS",
    "CELL_COUNTS",
    "COLUMNS",
    "DECK",
    "LAST_DEAL",
    "BadLine",
    "Card",
    "CellTaken",
    "DoesNotFit",
    "EmptyPile",
    "Game",
    "IllegalMove",
    "Move",
    "NoSuchCell",
    "NotARun",
    "NotNextHome",
    "NotationError",
    "Pile",
    "Position",
    "Replay",
    "RunTooLong",
    "SamePile",
    "StaysHome",
    "Suit",
    "Turn",
    "daily_date",
    "daily_deal",
    "daily_start",
    "deal",
    "read_board",
    "read_deal_number",
    "read_moves",
    "replay",
    "write_moves",
]
