"""What a game began from. Private to the game."""

import datetime as dt
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from freecell.engine._daily import daily_deal
from freecell.engine._deals import deal
from freecell.engine._position import Position


@dataclass(frozen=True)
class Start:
    """A numbered deal, a date's daily, or a board."""

    deal: int
    """0 for a board."""
    cells: int = 4
    daily: dt.date | None = None
    board: Position | None = None
    is_practice: bool = False
    """Practice counts in no statistic. A board is always practice."""

    @classmethod
    def of_daily(cls, date: dt.date) -> Self:
        return cls(daily_deal(date), daily=date)

    @classmethod
    def of_board(cls, board: Position) -> Self:
        return cls(0, len(board.cells), board=board, is_practice=True)

    @classmethod
    def of_practice(cls, deal: int | None, position: Position) -> Self:
        return cls(deal, len(position.cells), is_practice=True) if deal else cls.of_board(position)

    @cached_property
    def position(self) -> Position:
        return self.board or deal(self.deal, self.cells)
