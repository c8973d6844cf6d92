"""The moves that are known between positions, and the shortest wins that they add up to."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from freecell.solver._compiled.core import Graph
from freecell.solver._layout import Layout, Play
from freecell.solver._weights import THOROUGH

Key = int
"""A position, whatever the order of cells and columns, and after the safe cards have gone home."""


class _Way(NamedTuple):
    length: int
    first: tuple[Play, Key] | None


class Wins:
    """A position is never more than one move further from a win than one that it leads to."""

    def __init__(self, start: Layout) -> None:
        self._graph = Graph(start, THOROUGH)
        self.start: Key = 0
        self.proved: set[Key] = set()
        """The positions from which there is no win shorter than the known one."""
        self.checked: set[Key] = set()
        """The positions that have had par's whole search."""
        self.lost: set[Key] = set()
        self._on_lines: set[Key] = set()
        self._ways: dict[Key, _Way] = {}
        self._comes_from: defaultdict[Key, dict[Key, Play]] = defaultdict(dict)
        self._leads_to: defaultdict[Key, list[Key]] = defaultdict(list)
        self._add_position(self.start)

    def length(self, key: Key) -> int | None:
        way = self._ways.get(key)
        return way.length if way else None

    def line(self, key: Key) -> list[Play]:
        """Empty if no win is known."""
        return [play for play, _ in self._steps(key)]

    def layout(self, key: Key) -> Layout:
        return self._graph.layout(key)

    def choices(self, key: Key) -> dict[Key, Play]:
        """The other positions that are one move away, the one that looks best first."""
        plays = {after: play for play, after in self._graph.moves_from(key).items() if after != key}
        return {after: plays[after] for after in sorted(plays, key=self._graph.score_at)}

    def add_line(self, key: Key, plays: Iterable[Play]) -> Key:
        """Returns where it ends.

        What cannot be played is passed over, so a nearby position's line is worth a try.
        """
        for play in plays:
            if (after := self._graph.moves_from(key).get(play)) is not None:
                self._add_position(after)
                self._add_move(key, play, after)
                key = after
        return key

    def add_shortcuts(self, keys: list[Key]) -> None:
        """Add each legal move from these positions and their lines to any other that is known."""
        tried: set[Key] = set()
        while untried := [
            each
            for each in dict.fromkeys(each for key in keys for each in self._open_along(key))
            if each not in tried
        ]:
            tried.update(untried)
            for key in untried:
                for play, after in self._graph.moves_from(key).items():
                    if after in self._on_lines:
                        self._add_move(key, play, after)

    def prove(self, key: Key) -> None:
        """A proof runs forward: no move takes more than one off the shortest win."""
        keys = [key]
        while keys:
            self.proved.add(key := keys.pop())
            nearer = self._ways[key].length - 1
            keys += (
                k for k in self._leads_to[key] if k not in self.proved and self.length(k) == nearer
            )

    def _steps(self, key: Key) -> Iterator[tuple[Play, Key]]:
        way = self._ways.get(key)
        while way and way.first:
            yield way.first
            way = self._ways[way.first[1]]

    def _open_along(self, key: Key) -> list[Key]:
        return [] if key in self.proved else [key, *(after for _, after in self._steps(key))]

    def _add_position(self, key: Key) -> None:
        self._on_lines.add(key)
        if not self._graph.in_play(key):
            self._ways[key] = _Way(0, None)
            self.proved.add(key)

    def _add_move(self, before: Key, play: Play, after: Key) -> None:
        if before in self._comes_from[after]:
            return
        self._comes_from[after][before] = play
        self._leads_to[before].append(after)
        nearer = deque([after] if after in self._ways else [])
        while nearer:
            length = self._ways[key := nearer.popleft()].length + 1
            for earlier, step in self._comes_from[key].items():
                if earlier not in self._ways or length < self._ways[earlier].length:
                    self._ways[earlier] = _Way(length, (step, key))
                    nearer.append(earlier)
                elif earlier in self.proved and length == self._ways[earlier].length:
                    self.prove(key)
