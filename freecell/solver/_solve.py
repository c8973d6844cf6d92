"""The solver's one function, and its answer."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache, partial

from freecell.engine import Move, Position
from freecell.solver._budget import Budget, Cancelled
from freecell.solver._layout import Layout, Play, layout_of
from freecell.solver._line import played
from freecell.solver._par_table import look_up
from freecell.solver._prove import PAR_STATES, improve, lower_bound, prove
from freecell.solver._verdict import NoWin, find_win

DEFAULT_STATES = 600_000
PROOF_STATES = 25_000_000
"""This many fit in 1 GiB."""
Finish = Callable[[Layout, list[Play], Budget], tuple[list[Play], int]]
"""Takes a win. Gives one that is no longer, and a length that no win is shorter than."""


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Solution:
    """What a search found."""

    verdict: Verdict
    moves: tuple[Move, ...]
    """Every move to the win, safe cards going home too. Empty unless winnable."""
    length: int | None
    """The line's length by the move counter. None unless winnable."""
    states: int
    """How many positions the search looked at."""
    at_least: int | None = None
    """No win is shorter than this. None unless winnable, and par or the shortest was asked for."""

    @property
    def proved(self) -> bool:
        """Whether the line is proved to be a shortest win."""
        return self.at_least is not None and self.length == self.at_least


def solve(
    position: Position,
    *,
    short: bool = False,
    shortest: bool = False,
    states: int | None = None,
    cancelled: Callable[[], bool] | None = None,
) -> Solution:
    """Search for a win. The same arguments give the same answer on every machine.

    `states` is the budget in positions. With `short`, what the verdict leaves of it goes into
    finding a shorter line, and with no `states` that line is par's. With `shortest`, it goes into
    the shortest and its proof, and the default budget is larger. `cancelled` is asked every few
    milliseconds, and ends the search with an unknown verdict once it says yes. Raises `ValueError`
    for an impossible position, and `MemoryError` if the machine cannot hold the search.
    """
    if shortest:
        budget = Budget(PROOF_STATES if states is None else checked(states), cancelled)
        return search(position, budget, prove)
    if short and states is None:
        found = par(position, cancelled=cancelled)
    else:
        found = search(position, Budget(checked(states), cancelled), improve if short else None)
    return replace(found, at_least=None) if short else found


def par(position: Position, *, cancelled: Callable[[], bool] | None = None) -> Solution:
    """Par's line, and whether it is proved. It is looked up, or else searched for as by `solve`."""
    return par_from_the_table(position) or search_for_par(position, cancelled)


@lru_cache(maxsize=8)  # A deal that it lacks is asked for in every frame, until its search ends.
def par_from_the_table(position: Position) -> Solution | None:
    if not (row := look_up(position)):
        return None
    moves, length = played(position, row.plays)
    at_least = length if row.is_proved else lower_bound(layout_of(position))
    return Solution(Verdict.WINNABLE, moves, length, 0, at_least)


def search_for_par(
    position: Position, cancelled: Callable[[], bool] | None = None, states: int = DEFAULT_STATES
) -> Solution:
    """`states` scales the search, for an analysis with another budget than the default."""
    shortening = PAR_STATES * states // DEFAULT_STATES
    budget = Budget(states + shortening, cancelled)
    return search(position, budget, partial(improve, states=shortening))


def checked(states: int | None) -> int:
    if states is not None and states < 0:
        raise ValueError(f"a budget cannot be negative, and {states} is")
    return DEFAULT_STATES if states is None else states


def search(position: Position, budget: Budget, finish: Finish | None = None) -> Solution:
    """What the verdict leaves of the budget goes to `finish`."""
    at_least = None
    try:
        plays = find_win(layout := layout_of(position), budget)
        if finish and plays is not None:
            plays, at_least = finish(layout, plays, budget)
    except NoWin:
        return Solution(Verdict.UNWINNABLE, (), None, budget.spent)
    except Cancelled:
        plays = None
    if plays is None:
        return Solution(Verdict.UNKNOWN, (), None, budget.spent)
    moves, length = played(position, plays)
    return Solution(Verdict.WINNABLE, moves, length, budget.spent, at_least)
