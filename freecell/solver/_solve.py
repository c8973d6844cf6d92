"""The solver's one function, and its answer."""

import gc
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from freecell.engine import Move, Position
from freecell.solver._budget import Budget, Cancelled
from freecell.solver._layout import layout_of
from freecell.solver._line import played
from freecell.solver._shorten import find_short_win
from freecell.solver._verdict import NoWin

DEFAULT_STATES = 600_000
DEFAULT_BEAM_STATES = 240_000
"""How much of the default budget may go into shortening a line. Par depends on it."""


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


def solve(
    position: Position,
    *,
    short: bool = False,
    states: int | None = None,
    cancelled: Callable[[], bool] | None = None,
) -> Solution:
    """Search for a win. The same arguments give the same answer on every machine.

    `states` is the budget in positions. With `short`, what the verdict leaves of it goes into
    finding a shorter line. `cancelled` is asked every few milliseconds, and ends the search with
    an unknown verdict once it says yes. Raises `ValueError` for an impossible position, and
    `MemoryError` if the machine cannot hold the search.
    """
    beam_states = 0 if not short else DEFAULT_BEAM_STATES if states is None else states
    return search(position, Budget(checked(states), cancelled), beam_states)


def checked(states: int | None) -> int:
    if states is not None and states < 0:
        raise ValueError(f"a budget cannot be negative, and {states} is")
    return DEFAULT_STATES if states is None else states


def search(position: Position, budget: Budget, beam_states: int) -> Solution:
    """`solve`, with the part of the budget that may go into shortening given apart."""
    # A search makes no garbage cycles until it ends, and looking for them slows it by a third.
    collecting = gc.isenabled()
    gc.disable()
    try:
        steps = find_short_win(layout_of(position), budget, beam_states)
    except NoWin:
        return Solution(Verdict.UNWINNABLE, (), None, budget.spent)
    except Cancelled:
        steps = None
    finally:
        if collecting:
            gc.enable()
    if steps is None:
        return Solution(Verdict.UNKNOWN, (), None, budget.spent)
    moves, length = played(position, steps)
    return Solution(Verdict.WINNABLE, moves, length, budget.spent)
