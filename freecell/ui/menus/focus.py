"""Which control a direction leads to. pygame_gui has no focus navigation of its own."""

from collections.abc import Sequence

from freecell.actions import Command
from freecell.ui.geometry import Box

_DIRECTIONS = {
    Command.LEFT: (0, -1),
    Command.RIGHT: (0, 1),
    Command.UP: (1, -1),
    Command.DOWN: (1, 1),
}
NAVIGATION = frozenset({*_DIRECTIONS, Command.NEXT, Command.PREVIOUS})


def neighbour(boxes: Sequence[Box], current: int, command: Command) -> int:
    """The index of the next box. Past an edge it comes round from the other side."""
    if command not in _DIRECTIONS:
        return (current + (1 if command is Command.NEXT else -1)) % len(boxes)
    axis, sign = _DIRECTIONS[command]
    here = boxes[current]

    def middle(box: Box, axis: int) -> float:
        return box[axis] + box[axis + 2] / 2

    if all(abs(middle(box, axis) - middle(here, axis)) < 1 for box in boxes):
        return (current + sign) % len(boxes)  # across a lone row or column is along it

    def rank(index: int) -> tuple[bool, bool, float]:
        box, other = boxes[index], 1 - axis
        ahead = sign * (middle(box, axis) - middle(here, axis))
        aside = abs(middle(box, other) - middle(here, other))
        clear = max(0.0, aside - (box[other + 2] + here[other + 2]) / 2 + 1)
        beyond = ahead - (box[axis + 2] + here[axis + 2]) / 2
        # Sideways stays in its row if it can; up and down skip no row, however it is aligned.
        leaves_row = axis == 0 and clear > 0
        return leaves_row, beyond < -1, beyond + 0.1 * clear + 0.01 * aside

    return min((i for i in range(len(boxes)) if i != current), key=rank, default=current)
