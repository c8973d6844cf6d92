"""What makes a position look far from won. Whole numbers, so that every machine agrees."""

from typing import NamedTuple


class Weights(NamedTuple):
    """The parts of a score. A card blocks a lower one under it that has to go home first."""

    card: int
    """Each card that is not home."""
    cell: int
    """Each cell in use."""
    crowd: int
    """Each pair of cells in use: the last cell is dearer than the first."""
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
    own_place: int
    """Each card under such a card that it could go on."""
    buried: int
    """Each Ace or 2 that any card blocks."""
    bound: int = 0
    """Each move that the lower bound counts. Only `Bounded` uses this part and those below."""
    cell_rank: int = 0
    """Each rank by which a card in a cell is above the lowest card in play."""
    has_place: int = 0
    """Each blocker that heads a free run and has a card to go on."""


# Fitted by an evolution strategy, on deals above 100,000. A change to them changes par.
SCOUTS = (
    Weights(62, 258, 113, 185, 24, 156, 91, 83, -14, 9, 10, 43),
    Weights(42, 145, 71, 33, 19, 144, 70, 63, -9, 4, 23, 47),
)
THOROUGH = Weights(35, 228, 50, 210, 17, 131, 72, 50, 0, 0, 0, 27)
SHORT = Weights(-13, 78, 8, 70, 6, 105, 57, 37, -7, 9, 27, 18)
SHORT_IF_KINGS_FILL = Weights(8, 122, 0, 44, 6, 108, 44, 82, -7, 4, 62, 15)
"""Fitted on ForeCell, where an empty column is worth less."""

# Fitted in the same way, on deals above 300,000. Par does not depend on them.
NEAREST = Weights(-18, 134, 24, 262, 13, 261, 123, 74, -6, 15, 5, 17, 92, 17, -110)
UNRANKED = Weights(*[0] * 12)
