"""The two ladders of numbered puzzles, and which puzzles stand on each level."""

from enum import StrEnum

from freecell.coach.task import Numbered
from freecell.profile.puzzle_progress import RESCUES
from freecell.solver.internal import PUZZLE_LENGTHS, PUZZLES_IN_A_TABLE

_STRIDES = 0.35, 0.25, 0.2, 0.1, 0.05


class Ladder(StrEnum):
    """Each is named as its field of `Levels`."""

    RESCUES = "rescues"
    ENDINGS = "endings"

    @classmethod
    def of(cls, puzzle: Numbered) -> "Ladder":
        return cls.RESCUES if puzzle.table == RESCUES else cls.ENDINGS

    @property
    def top(self) -> int:
        return len(_RUNGS[self])

    def stride(self, solved: int) -> int:
        """How far a level moves, after so many first tries have succeeded. Five reach the top."""
        return max(1, round(self.top * _STRIDES[solved])) if solved < len(_STRIDES) else 1

    def puzzles_on(self, level: int) -> tuple[int, range]:
        """Their length, or `RESCUES`, and their numbers."""
        return _RUNGS[self][level - 1]

    def level_of(self, puzzle: Numbered) -> int:
        rungs = enumerate(_RUNGS[self], 1)
        return next(n for n, rung in rungs if rung[0] == puzzle.table and puzzle.number in rung[1])


def _parts(count: int) -> list[range]:
    size = PUZZLES_IN_A_TABLE // count
    return [range(first, first + size) for first in range(1, PUZZLES_IN_A_TABLE, size)]


_RUNGS = {
    Ladder.RESCUES: [(RESCUES, numbers) for numbers in _parts(20)],
    Ladder.ENDINGS: [(moves, numbers) for moves in PUZZLE_LENGTHS for numbers in _parts(2)],
}
