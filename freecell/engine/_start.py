"""What a game began from."""

import datetime as dt
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, Self

from freecell.engine._daily import daily_deal
from freecell.engine._deals import deal
from freecell.engine._position import Position
from freecell.engine._rules import Rules


class Challenge(NamedTuple):
    """The lengths of the wins that are known from a position of a reviewed game."""

    own: int | None = None
    best_found: int | None = None

    @property
    def to_beat(self) -> int | None:
        return self.own or self.best_found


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
    challenge: Challenge | None = None
    is_winnable: bool = field(default=False, compare=False)
    """Whether the player was dealt it as a deal that can be won."""
    rules: Rules = Rules.FREECELL

    @classmethod
    def of_deal(cls, number: int, rules: Rules, free_cells: int, is_winnable: bool = False) -> Self:
        """The player's choice of cells is for FreeCell alone."""
        cells = free_cells if rules is Rules.FREECELL else rules.cells
        return cls(number, cells, is_winnable=is_winnable, rules=rules)

    @classmethod
    def of_daily(cls, date: dt.date) -> Self:
        return cls(daily_deal(date), daily=date)

    @classmethod
    def of_board(cls, board: Position, challenge: Challenge | None = None) -> Self:
        return cls(
            0,
            len(board.cells),
            board=board,
            is_practice=True,
            challenge=challenge,
            rules=board.rules,
        )

    @classmethod
    def of_practice(cls, deal: int | None, position: Position) -> Self:
        if not deal:
            return cls.of_board(position)
        return cls(deal, len(position.cells), is_practice=True, rules=position.rules)

    @cached_property
    def position(self) -> Position:
        return self.board or deal(self.deal, self.cells, rules=self.rules)
