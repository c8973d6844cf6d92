"""Whether a game has come to a stop, by the rules alone. A player could see it unaided."""

from enum import Enum, auto
from functools import lru_cache

from freecell.engine import Move, Pile, Position

_MOST_POSITIONS = 100
"""With more than this to go round, it would be no longer plain to see, and would be a verdict."""


class Stuck(Enum):
    NO_MOVES = auto()
    BACK_AND_FORTH = auto()
    """Every move can be taken straight back, and so can every move after it."""


@lru_cache(maxsize=2)
def stuck(position: Position) -> Stuck | None:
    if position.is_won:
        return None
    seen, waiting = {_key(position)}, [position]
    for here in waiting:
        for move in here.legal_moves():
            after, cards = here.play(move), len(here.moved(move))
            back = Move(move.destination, move.source, cards)
            if move.destination is Pile.HOME or not after.allows(back) or after.play(back) != here:
                return None
            if (key := _key(after)) not in seen:
                seen.add(key)
                waiting.append(after)
        if len(seen) > _MOST_POSITIONS:
            return None
    return Stuck.BACK_AND_FORTH if len(seen) > 1 else Stuck.NO_MOVES


def _key(position: Position) -> object:
    """The order of the columns and of the cells makes no difference."""
    return frozenset(position.columns), frozenset(position.cells)
