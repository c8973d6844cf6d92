"""Puts a win in order as steps, each of which reaches a goal that a player can see."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from itertools import islice
from typing import NamedTuple

from freecell.engine import DECK, Card, Move, Position, replay
from freecell.solver._compiled.core import Graph
from freecell.solver._layout import NUMBERS, Play, layout_of
from freecell.solver._line import along, played, plays_of
from freecell.solver._weights import UNRANKED

_GOALS_TRIED = 4


class Goal(StrEnum):
    HOME = "home"
    COLUMN = "column"
    WIN = "win"


@dataclass(frozen=True)
class Step:
    goal: Goal
    card: Card | None
    """The card that gets home, or the deepest of the column that is emptied."""
    moves: tuple[Move, ...]
    """Every move, safe cards going home too."""


class Target(NamedTuple):
    goal: Goal
    card: Card | None = None


def plan(position: Position, line: Iterable[Move]) -> tuple[Step, ...]:
    """A win as steps. Their moves may be in another order, but are no more by the counter.

    Raises `ValueError` unless the line lists every move of a win.
    """
    steps, line = [], tuple(line)
    if not replay(position, line).position.is_won:
        raise ValueError("only a line that wins has a plan")
    while not position.is_won:
        step, line = first_step(position, line)
        steps.append(step)
        position = replay(position, step.moves).position
    return tuple(steps)


def first_step(position: Position, line: Iterable[Move]) -> tuple[Step, tuple[Move, ...]]:
    """And the rest of the win. It takes the nearest goal that all of its moves serve, if any."""
    planner, ways = Planner(position), []
    plays = planner.playable(plays_of(position, line))
    for target in planner.targets(plays):
        first, rest = planner.put_off(target, plays)
        idle = [not planner.serves(target, first, index) for index in range(len(first))]
        ways.append(((sum(idle), idle[:1], len(first)), target, first, rest))
    _, target, first, rest = min(ways, key=lambda way: way[0])
    moves, _, end = along(position, first)
    target = Target(Goal.WIN) if end.is_won else target
    return Step(target.goal, target.card, moves), played(end, rest)[0]


class Planner:
    """Tries orders of plays from one position."""

    def __init__(self, position: Position) -> None:
        self._graph = graph = Graph(layout_of(position), UNRANKED)
        self._moves_from = cache(graph.moves_from)
        self._bases = cache(lambda key: {each[0] for each in graph.layout(key).columns if each})
        self._covered = [card for column in graph.layout(0).columns for card in column[:-1]]

    def playable(self, plays: list[Play]) -> list[Play]:
        """Without those that change nothing, or that auto-home has made needless."""
        key, kept = 0, list[Play]()
        for play in plays:
            if (after := self._moves_from(key).get(play)) is not None:
                key, kept = after, [*kept, play]
        return kept

    def targets(self, plays: list[Play]) -> Iterator[Target]:
        """The first few that a win reaches: a covered card home, an empty column, or the win."""
        return islice(self._targets(plays), _GOALS_TRIED)

    def _targets(self, plays: list[Play]) -> Iterator[Target]:
        """Where one play reaches several, only the most telling is given."""
        waiting = [Target(Goal.HOME, DECK[card]) for card in sorted(self._covered)]
        waiting += [Target(Goal.COLUMN, DECK[card]) for card in sorted(self._bases(0))]
        for key in self._keys(plays[:-1]):
            if reached := [each for each in waiting if self._has(each, key)]:
                waiting = [each for each in waiting if each not in reached]
                yield reached[0]
        yield Target(Goal.WIN)

    def distance(self, target: Target, plays: list[Play]) -> int | None:
        """How many of the plays reach it. None if one that cannot be made comes first."""
        keys = enumerate((0, *self._keys(plays)))
        return next((count for count, key in keys if self._has(target, key)), None)

    def serves(self, target: Target, plays: list[Play], index: int = 0) -> bool:
        """Whether the plays that reach a target would fail to without this one."""
        others = plays[: self.distance(target, plays)]
        del others[index]
        return self.distance(target, others) is None

    def put_off(self, target: Target, plays: list[Play]) -> tuple[list[Play], list[Play]]:
        """The plays up to a target and after it, with each that can wait made to wait."""
        count = self.distance(target, plays) or 0
        index = count - 2
        while index >= 0:
            others = plays[:index] + plays[index + 1 :]
            if (sooner := self.distance(target, others[: count - 1])) is not None:
                orders = (
                    [*others[:n], plays[index], *others[n:]] for n in range(sooner, len(plays))
                )
                if better := next(filter(self.wins, orders), None):
                    plays, count, index = better, sooner, sooner - 1
            index -= 1
        return plays[:count], plays[count:]

    def wins(self, plays: list[Play]) -> bool:
        keys = list(self._keys(plays))
        return len(keys) == len(plays) and not self._graph.in_play(keys[-1])

    def _keys(self, plays: list[Play]) -> Iterator[int]:
        """The position after each, as far as they can be made."""
        key: int | None = 0
        for play in plays:
            if key is None or (key := self._moves_from(key).get(play)) is None:
                return
            yield key

    def _has(self, target: Target, key: int) -> bool:
        if target.card is None:
            return not self._graph.in_play(key)
        number = NUMBERS[target.card]
        if target.goal is Goal.COLUMN:
            return number not in self._bases(key)
        return not self._graph.in_play(key) >> number & 1
