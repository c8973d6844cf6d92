"""The three searches, each a stretch at a time. What they are used for is decided elsewhere."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import islice
from operator import itemgetter

from freecell.solver._blockers import Blockers
from freecell.solver._layout import HOME, Layout, Play
from freecell.solver._plain.board import WON, Board, NothingSeen, Step, play
from freecell.solver._plain.parts import BREAKS, in_play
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
        self._board.search.empty.forget()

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


class Bounded:
    """Goes on move by move, from the best positions of each level, and of equals the earliest.

    It keeps only the positions from which the lower bound allows a win within `longest` moves. So
    if no level is cut short, it finds a shortest win, or proves that there is none so short.
    """

    def __init__(self, layout: Layout, weights: Weights, blockers: Blockers, longest: int) -> None:
        self._start, self._weights, self._blockers = Board.of(layout, weights), weights, blockers
        self._seen, self._moves_left = {self._start.key}, longest + 1
        self._won = self._start if self._start.key == WON else None
        self._level: list[Step | None] = []
        """The worst first. None stands for the start."""
        self._following: list[tuple[int, Step | None]] = []
        self.bound = self._bound(self._start.key, self._start.playable)
        if self.bound <= longest and not self._won:
            self._following.append((0, None))

    def __del__(self) -> None:
        self._start.search.empty.forget()

    @property
    def positions(self) -> int:
        return len(self._seen)

    @property
    def untried(self) -> int:
        """How many positions of this level it has not gone on from."""
        return len(self._level)

    def win(self) -> list[Play] | None:
        return self._won.path() if self._won else None

    def next_level(self) -> None:
        self._following.sort(key=itemgetter(0))
        self._level = [] if self._won else [step for _, step in reversed(self._following)]
        self._following, self._moves_left = [], self._moves_left - 1

    def advance(self, enough: int) -> bool:
        """Says whether the level has more to do short of a win and of `enough` positions."""
        for _ in range(_STRETCH):
            if not self._level or len(self._seen) >= enough or self._won:
                return False
            step = self._level.pop()
            self._go_on_from(play(step) if step else self._start)
        return True

    def _go_on_from(self, board: Board) -> None:
        seen, left, must_move = self._seen, self._moves_left, self._blockers.must_move
        # With no move to spare, each must be one that the bound counts.
        is_tight = 1 < self._bound(board.key, board.playable) == left
        may_lead = board.key & self._blockers.counted if is_tight else BREAKS
        for step in board.steps(NothingSeen()):
            key = step[1]
            if key in seen or not (step[4] == HOME or may_lead >> step[5][0] & 1):
                continue
            if (key & must_move).bit_count() >= left:
                continue
            after = play(step)
            if (bound := self._bound(key, after.playable)) < left:
                seen.add(key)
                if key == WON:
                    self._won = after
                    return
                self._following.append((self._promise(after, bound), step))

    def _bound(self, key: int, playable: int) -> int:
        """At least 1, unless it is won."""
        return self._blockers.bound(key & BREAKS, in_play(playable)) or int(key != WON)

    def _promise(self, board: Board, bound: int) -> int:
        weights, playable = self._weights, board.playable
        ranks, lowest = 0, ((playable & -playable).bit_length() - 1) // 4
        for card in board.cells:
            ranks += card // 4 - lowest
        taken = board.search.building.taken_by(sum(board.tops))
        placed = board.key & self._blockers.counted & taken
        if placed:
            placed &= sum([column.run for column in board.columns])
        score = board.score + weights.bound * bound + weights.cell_rank * ranks
        return score + weights.has_place * placed.bit_count()
