"""What makes a position look far from won. Whole numbers, so that every machine agrees."""

from typing import NamedTuple


class Weights(NamedTuple):
    """The parts of a score. A card blocks a lower one under it that has to go home first."""

    card: int
    """Each card that is not home."""
    cell: int
    """Each cell in use."""
    column: int
    """Each column in use."""
    base: int
    """Each rank by which a column's first card falls short of a King."""
    blocking_break: int
    """A card that blocks, and does not continue a run."""
    other_break: int
    """Any other card that does not continue a run."""
    blocking_run: int
    """A card that blocks, and continues a run."""
    blocked: int
    """Each card blocked by one that does not continue a run."""
    gap: int
    """Each rank between such a card and the lowest under it."""


SCOUTS = (
    Weights(10, 50, 50, 1, 100, 30, 10, 5, 2),
    Weights(30, 30, 30, 1, 100, 30, 10, 20, 2),
)
THOROUGH = Weights(20, 70, 70, 1, 100, 30, 10, 10, 2)
SHORT = Weights(2, 40, 40, 1, 100, 10, 10, 3, 0)
