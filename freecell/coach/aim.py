"""What the first move of a winning line is for."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from freecell.engine import DECK, Card, Move, Position
from freecell.solver import Goal, Obstacle
from freecell.solver.internal import NUMBERS, SOON, Planner, Target, along, plays_of, try_play


class Gain(Enum):
    IS_SAFE = auto()
    """The move takes a safe card home, which is not counted."""
    WIN = auto()
    HOME = auto()
    COLUMN = auto()
    CANNOT_WAIT = auto()
    """The plan's goal does not need it, but it could not be played after that."""
    NEEDED_LATER = auto()
    """The plan's goal does not need it, but the rest of the line fails if it waits for that."""


class Uncovers(NamedTuple):
    card: Card
    other: Card | None = None
    """The card that soon goes on it. With none, it soon moves itself."""


class Aim(NamedTuple):
    gain: Gain | None
    moves: int
    """How many counted moves it takes."""
    card: Card | None = None
    """The card that goes home, or the deepest of the column that is emptied."""
    uncovers: Uncovers | None = None
    """What the move does at once, where its goal is further off."""


_GAINS = {Goal.WIN: Gain.WIN, Goal.HOME: Gain.HOME, Goal.COLUMN: Gain.COLUMN}


def aim_in_a_plan(position: Position, line: Sequence[Move], target: Target) -> Aim | None:
    """The goal of the plan if the move serves it, and else why the move comes first."""
    if position.safe_move():
        return Aim(Gain.IS_SAFE, 0)
    planner, plays = Planner(position), plays_of(position, line)
    count = planner.distance(target, plays) or 0
    if planner.serves(target, plays):
        uncovers, _ = _uncovering(position, line)
        return Aim(_GAINS[target.goal], count, target.card, uncovers if count > SOON else None)
    first, *others = plays
    sooner = planner.distance(target, others) or 0
    if isinstance(try_play(along(position, others[:sooner])[2], first), Obstacle):
        return Aim(Gain.CANNOT_WAIT, count, target.card)
    may_wait = planner.wins(planner.playable([*others[:sooner], first, *others[sooner:]]))
    return None if may_wait else Aim(Gain.NEEDED_LATER, count, target.card)


@lru_cache(maxsize=8)  # A move on show is asked for in every frame.
def aim_of(position: Position, line: tuple[Move, ...], furthest: int = SOON) -> Aim | None:
    """The nearest thing that the line could not do without its first move, if any is near."""
    if position.safe_move():
        return Aim(Gain.IS_SAFE, 0)
    planner, plays = Planner(position), plays_of(position, line)
    targets = planner.targets(plays)
    served = next((each for each in targets if planner.serves(each, plays)), Target(Goal.WIN))
    goal = Aim(_GAINS[served.goal], planner.distance(served, plays) or len(plays), served.card)
    uncovers, count = _uncovering(position, line)
    if goal.moves > furthest:
        return Aim(None, count, None, uncovers) if uncovers else None
    is_telling = uncovers and goal.moves > (1 if uncovers.other else SOON)
    return goal._replace(uncovers=uncovers if is_telling else None)


def _uncovering(position: Position, line: Sequence[Move]) -> tuple[Uncovers | None, int]:
    """And after how many moves the card is used."""
    moved = position.moved(line[0])
    left = position.cards(line[0].source)[: -len(moved)]
    for count, (card, to) in enumerate(plays_of(position, line)[1 : 1 + SOON] if left else (), 2):
        if NUMBERS[left[-1]] in (card, to) and DECK[card] != moved[0]:  # not its own way back
            return Uncovers(left[-1], DECK[card] if DECK[card] != left[-1] else None), count
    return None, 0
