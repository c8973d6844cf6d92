"""FreeCell and its sister games: cards, deals, positions, moves, games and their text forms."""

from freecell.engine._board import read_board
from freecell.engine._cards import DECK, Card, Suit
from freecell.engine._code import write_code
from freecell.engine._daily import daily_date, daily_deal, daily_start
from freecell.engine._deals import EVERY_CELL_COUNT, LAST_DEAL, deal, read_deal_number
from freecell.engine._errors import (
    BadLine,
    CellTaken,
    DoesNotFit,
    EmptyPile,
    IllegalMove,
    NoSuchCell,
    NoSuchColumn,
    NotAKing,
    NotARun,
    NotNextHome,
    RunTooLong,
    SamePile,
    StaysHome,
)
from freecell.engine._game import Game, Replay, Turn, replay
from freecell.engine._game_text import WrittenGame, read_games, read_published, write_game
from freecell.engine._moves import CELLS, COLUMNS, Move, Pile, write_moves
from freecell.engine._notation_error import NotationError
from freecell.engine._position import Position
from freecell.engine._readings import Reading
from freecell.engine._rules import Rules
from freecell.engine._scan import read_moves

__all__ = [
    "CELLS",
    "COLUMNS",
    "DECK",
    "EVERY_CELL_COUNT",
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
    "NoSuchColumn",
    "NotAKing",
    "NotARun",
    "NotNextHome",
    "NotationError",
    "Pile",
    "Position",
    "Reading",
    "Replay",
    "Rules",
    "RunTooLong",
    "SamePile",
    "StaysHome",
    "Suit",
    "Turn",
    "WrittenGame",
    "daily_date",
    "daily_deal",
    "daily_start",
    "deal",
    "read_board",
    "read_deal_number",
    "read_games",
    "read_moves",
    "read_published",
    "replay",
    "write_code",
    "write_game",
    "write_moves",
]
