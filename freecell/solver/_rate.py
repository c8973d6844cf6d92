"""How hard a deal is: the fewest free cells that win it. build/tables.py has rated many."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache

from freecell.asset_files import asset
from freecell.engine import CELLS, Position, Rules
from freecell.solver._layout import layout_of
from freecell.solver._solve import Verdict, solve

RATING_STATES = 5_000_000
_COMMONEST = 2


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"
    UNWINNABLE = "unwinnable"


BY_FEWEST_CELLS = (
    Difficulty.EASY,
    Difficulty.EASY,
    Difficulty.MEDIUM,
    Difficulty.HARD,
    Difficulty.EXPERT,
    Difficulty.UNWINNABLE,
)
"""5 stands for no win."""


@dataclass(frozen=True)
class Rating:
    fewest_cells: int | None
    """None if no number up to four wins, or the search could not tell."""
    difficulty: Difficulty | None
    """None if the search could not tell."""


def rate(
    position: Position, *, states: int | None = None, cancelled: Callable[[], bool] | None = None
) -> Rating:
    """Whatever cells the position has, 0 to 4 are tried, from as many as hold a card.

    `states` is the budget for each number of cells. Otherwise it is as `solve`.
    """
    if layout_of(position).rules is not Rules.FREECELL:  # It also refuses what is no position.
        raise ValueError(f"only FreeCell's deals are rated, not those of {position.rules.label}")
    held = tuple(card for card in position.cells if card)
    # What is won is won with more cells too, so each verdict settles one side.
    least, most = len(held), len(CELLS) + 1
    for cells in (_COMMONEST, 1, 0, 3, 4):
        if least <= cells < most:
            trial = replace(position, cells=held + (None,) * (cells - len(held)))
            budget = RATING_STATES if states is None else states
            match solve(trial, states=budget, cancelled=cancelled).verdict:
                case Verdict.WINNABLE:
                    most = cells
                case Verdict.UNWINNABLE:
                    least = cells + 1
    fewest = most if least == most <= len(CELLS) else None
    return Rating(fewest, BY_FEWEST_CELLS[most] if least == most or most <= 1 else None)


UNPROVED = "?"


@cache
def classic_ratings() -> str:
    """A sign for each classic deal: the fewest cells that win it, 5 for no win, or `UNPROVED`."""
    return "".join(asset("tables/classics.txt").read_text().split())


@cache
def stock_of_deals(fewest_cells: int) -> list[int]:
    """Some of the first million deals that need this many cells."""
    return list(map(int, asset(f"tables/needs-{fewest_cells}-cells.txt").read_text().split()))


@cache
def winnable_deals(sister: Rules) -> list[int]:
    """Those of its first deals that a quick search wins."""
    digits = "".join(asset(f"tables/winnable-{sister.value}.txt").read_text().split())
    return [number for number, digit in enumerate(digits, 1) if digit == "1"]
