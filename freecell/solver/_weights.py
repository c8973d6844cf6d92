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
    free_king: int = 0
    """Each King that is such a blocker, or is in a cell."""
    alike: int = 0
    """Each doubling of the better positions in a level that have the same cards out of order."""


# Fitted by an evolution strategy, on deals above 100,000. A change to them changes par.
SCOUTS = (
    Weights(62, 258, 113, 185, 24, 156, 91, 83, -14, 9, 10, 43),
    Weights(42, 145, 71, 33, 19, 144, 70, 63, -9, 4, 23, 47),
)
THOROUGH = Weights(35, 228, 50, 210, 17, 131, 72, 50, 0, 0, 0, 27)
NEAREST = Weights(31, 187, 23, 394, 5, 330, 111, 66, 6, 21, 12, 30, 88, 24, -160, 0, 450)
NEAREST_IF_KINGS_FILL = Weights(
    40, 207, 35, 181, 20, 240, 185, 143, -17, 9, 1, 27, 138, 17, -135, -80, 350
)
"""Fitted on ForeCell, where an empty column is worth less."""
UNRANKED = Weights(*[0] * 12)
