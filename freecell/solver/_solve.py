"""The solver's one function, and its answer."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from freecell.engine import Move, Position, Rules
from freecell.solver._budget import Budget, Cancelled
from freecell.solver._layout import Layout, Play, layout_of
from freecell.solver._line import played
from freecell.solver._prove import prove
from freecell.solver._shorten import find_short_win
from freecell.solver._verdict import NoWin

DEFAULT_STATES = 600_000
DEFAULT_BEAM_STATES = 240_000
"""How much of the default budget may go into shortening a line. Par depends on it."""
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
    """No win is shorter than this. None unless winnable, and a shortest win was asked for."""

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
    finding a shorter line. With `shortest`, it goes into the shortest and its proof, and the
    default budget is larger. `cancelled` is asked every few milliseconds, and ends the search with
    an unknown verdict once it says yes. Raises `ValueError` for an impossible position, and
    `MemoryError` if the machine cannot hold the search.
    """
    if shortest:
        budget = Budget(PROOF_STATES if states is None else checked(states), cancelled)
        return search(position, budget, min(DEFAULT_BEAM_STATES, budget.limit // 4), prove)
    beam_states = 0 if not short else states_for_par(position) if states is None else states
    return search(position, Budget(checked(states), cancelled), beam_states)


def states_for_par(position: Position) -> int:
    """ForeCell's beam runs into more dead ends, so it may have the whole default budget."""
    return DEFAULT_STATES if position.rules is Rules.FORECELL else DEFAULT_BEAM_STATES


def checked(states: int | None) -> int:
    if states is not None and states < 0:
        raise ValueError(f"a budget cannot be negative, and {states} is")
    return DEFAULT_STATES if states is None else states


def search(
    position: Position, budget: Budget, beam_states: int, finish: Finish | None = None
) -> Solution:
    """`solve`, with the beam's part of the budget given apart. The rest goes to `finish`."""
    at_least = None
    try:
        steps = find_short_win(layout := layout_of(position), budget, beam_states)
        if finish and steps is not None:
            steps, at_least = finish(layout, steps, budget)
    except NoWin:
        return Solution(Verdict.UNWINNABLE, (), None, budget.spent)
    except Cancelled:
        steps = None
    if steps is None:
        return Solution(Verdict.UNKNOWN, (), None, budget.spent)
    moves, length = played(position, steps)
    return Solution(Verdict.WINNABLE, moves, length, budget.spent, at_least)
