"""The moves that are known between positions, and the shortest wins that they add up to."""

from collections import defaultdict, deque
from collections.abc import Iterable
from typing import NamedTuple

from freecell.engine import Game, IllegalMove, Position
from freecell.solver._layout import Play
from freecell.solver._line import move_for, piles_of, play_for

Key = frozenset[object]


class _Way(NamedTuple):
    length: int
    first: tuple[Play, Key] | None


def with_safe_cards_home(position: Position) -> Position:
    return Game(position).position


def key_of(position: Position) -> Key:
    """The same whatever the order of cells and columns. The position has no safe card free."""
    return frozenset([*filter(None, position.columns), *filter(None, position.cells)])


class Wins:
    """A position is never more than one move further from a win than one that it leads to."""

    def __init__(self) -> None:
        self._ways: dict[Key, _Way] = {frozenset(): _Way(0, None)}
        self._comes_from: defaultdict[Key, dict[Key, Play]] = defaultdict(dict)

    def length(self, key: Key) -> int | None:
        way = self._ways.get(key)
        return way.length if way else None

    def line(self, key: Key) -> list[Play]:
        """Empty if no win is known."""
        plays, way = [], self._ways.get(key)
        while way and way.first:
            plays.append(way.first[0])
            way = self._ways[way.first[1]]
        return plays

    def add_line(self, position: Position, plays: Iterable[Play]) -> None:
        """What cannot be played is passed over, so a nearby position's line is worth a try."""
        key = key_of(position)
        for play in plays:
            try:
                move = move_for(play, position, piles_of(position))
                play, position = play_for(move, position), with_safe_cards_home(position.play(move))
            except (IllegalMove, KeyError, ValueError):  # or its card is home, or it has no room
                continue
            self.add_move(key, play, key := key_of(position))

    def add_move(self, before: Key, play: Play, after: Key) -> None:
        self._comes_from[after].setdefault(before, play)
        nearer = deque([after] if after in self._ways else [])
        while nearer:
            length = self._ways[key := nearer.popleft()].length + 1
            for earlier, step in self._comes_from[key].items():
                if earlier not in self._ways or length < self._ways[earlier].length:
                    self._ways[earlier] = _Way(length, (step, key))
                    nearer.append(earlier)
