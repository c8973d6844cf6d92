"""What the game asks of the solver, and how much it may spend on each kind of question."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from freecell.engine import Position
from freecell.solver._budget import Budget
from freecell.solver._core import IS_COMPILED
from freecell.solver._solve import DEFAULT_BEAM_STATES, DEFAULT_STATES, Solution, search

_MOST_STATES = 5_000_000 if IS_COMPILED else DEFAULT_STATES
"""Either core holds this many in 256 MiB."""


class Effort(Enum):
    """The budget in positions, and how much of it may go into shortening the line."""

    GLANCE = (20_000, 0)
    VERDICT = (_MOST_STATES, 0)
    HINT = (50_000, 50_000)
    PAR = (DEFAULT_STATES, DEFAULT_BEAM_STATES)
    HARD_HINT = (_MOST_STATES, DEFAULT_BEAM_STATES)


class Question(NamedTuple):
    position: Position
    effort: Effort

    def answer(self, cancelled: Callable[[], bool] | None = None) -> Solution:
        states, beam_states = self.effort.value
        return search(self.position, Budget(states, cancelled), beam_states)
