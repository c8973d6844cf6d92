"""The three searches, each a stretch at a time. What they are used for is decided elsewhere."""

from collections import deque
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import islice
from operator import itemgetter

from freecell.solver._layout import Layout, Play
from freecell.solver._plain.board import WON, Board, Step, play
from freecell.solver._plain.parts import BREAKS
from freecell.solver._weights import Weights

_STRETCH = 100
"""Boards searched in one call of `advance`: a millisecond or two."""
_PLACES = 1 << 32


class BestFirst:
    """Always goes on from the position that looks nearest to won, and of equals the latest.

    Most wasted effort goes on shuffling cards that are already in order, so a step costs `repeat`
    more for each earlier one that left the same cards out of order.
    """

    def __init__(self, layout: Layout, weights: Weights, repeat: int, shortcuts: bool) -> None:
        self._board = Board.of(layout, weights)
        self._repeat, self._shortcuts = repeat, shortcuts
        self._seen = {self._board.key}
        # The heap holds plain integers, which compare fastest: a step's score above its place in
        # `_found`, counted from the end.
        self._heap: list[int] = []
        self._found: list[Step | None] = []
        self._staleness: dict[int, int] = {}
        self.is_exhausted = False

    def __del__(self) -> None:
        self._board.search[1].forget()

    @property
    def positions(self) -> int:
        return len(self._seen)

    def win(self) -> list[Play] | None:
        return self._board.path() if self._board.key == WON else None

    def advance(self, most: int) -> bool:
        """Says whether there is more to do short of a win, within `most` positions."""
        seen, heap, found, staleness = self._seen, self._heap, self._found, self._staleness
        repeat, last = self._repeat, _PLACES - 1
        for _ in range(_STRETCH):
            if self._board.key == WON:
                return False
            steps, place = self._board.steps(seen, shortcuts=self._shortcuts), last - len(found)
            for step in steps:
                breaks = step[1] & BREAKS
                staleness[breaks] = stale = staleness.get(breaks, 0) + repeat
                heappush(heap, (step[0] + stale) * _PLACES + place)
                place -= 1
            found += steps
            if len(seen) > most or not heap:
                self.is_exhausted = len(seen) <= most
                return False
            # A step is let go once taken, so that the boards of a dead end are freed.
            index = last - heappop(heap) % _PLACES
            best, found[index] = found[index], None
            assert best
            self._board = play(best)
        return True


class Beam:
    """Goes on move by move, from the best positions of each level, and of equals the earliest.

    A known line stays in the beam as its guide, so that it cannot die out in dead ends.
    """

    def __init__(self, layout: Layout, weights: Weights) -> None:
        self._guide = Board.of(layout, weights)
        self._seen = {self._guide.key}
        self._level: Iterator[Step] = iter(())
        self._following: list[Step] = []
        self.best_score = self._guide.score

    @property
    def positions(self) -> int:
        return len(self._seen)

    def win(self) -> list[Play] | None:
        if WON not in self._seen:
            return None
        return next((play(step).path() for step in self._following if step[1] == WON), [])

    def next_level(self, guides_play: Play | None) -> None:
        """Take up what the last level found, and add the steps of the guide after its move."""
        if guides_play:
            self._guide = self._guide.after(guides_play)
        self._following.sort(key=itemgetter(0))
        self.best_score = self._following[0][0] if self._following else self._guide.score
        self._level, self._following = iter(self._following), self._guide.steps(self._seen)

    def advance(self, enough: int) -> bool:
        """Says whether the level has more to do short of `enough` positions."""
        seen, taken = self._seen, 0
        for step in islice(self._level, _STRETCH):
            if len(seen) >= enough:
                return False
            self._following += play(step).steps(seen, splits=False)
            taken += 1
        return taken == _STRETCH


class BreadthFirst:
    """Finds a shortest win of at most `longest` moves, if the score is a lower bound."""

    def __init__(self, layout: Layout, weights: Weights, longest: int) -> None:
        self._board, self._moves_left = Board.of(layout, weights), longest
        self._seen = {self._board.key}
        self._waiting: deque[tuple[Step, int]] = deque()

    def win(self) -> list[Play] | None:
        return self._board.path() if self._board.key == WON else None

    def advance(self) -> bool:
        """Says whether there is more to do short of a win."""
        for _ in range(_STRETCH):
            if self._board.key == WON or max(1, self._board.score) > self._moves_left:
                return False
            left = self._moves_left - 1
            for step in self._board.steps(self._seen):
                if step[1] == WON:
                    self._board = play(step)
                    return False
                if max(1, step[0]) <= left:
                    self._waiting.append((step, left))
            if not self._waiting:
                return False
            step, self._moves_left = self._waiting.popleft()
            self._board = play(step)
        return True
