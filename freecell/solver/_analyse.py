"""Grades each move of a game, by searching for a short win from each of its positions."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from freecell.engine import Move, Position, replay
from freecell.solver._analysis import Analysis, Grade
from freecell.solver._budget import Budget, Cancelled
from freecell.solver._causes import Cause, reason_for
from freecell.solver._layout import Play, layout_of
from freecell.solver._line import play_for, played, turns_of, with_safe_cards_home
from freecell.solver._prove import LONGEST_ENDING, shortest, win_within
from freecell.solver._questions import MOST_STATES, Cancel, Effort, Report
from freecell.solver._shorten import find_short_win
from freecell.solver._solve import DEFAULT_STATES, Verdict, checked, states_for_par
from freecell.solver._turning_point import turning_point
from freecell.solver._verdict import NoWin, find_win
from freecell.solver._wins import Key, Wins

NAMED = 3
"""A player is told of this many costly moves, so the costliest are searched the most."""
_IN_THE_GAME = DEFAULT_STATES
_FIRST_LOOK = 40
"""The first search of each position gets one part in this many of its budget."""
_POOLED = 4
"""The pool has one part in this many of all the budgets, plus two so that a short game has any."""
_MOST_FAILURES = 2
"""After this many searches that prove nothing, those nearer the start would not either."""
_MOST_REPORTS = 100


def analyse(
    start: Position,
    moves: Iterable[Move],
    *,
    states: int | None = None,
    cancelled: Callable[[], bool] | None = None,
    progress: Callable[[Analysis], object] | None = None,
) -> Analysis:
    """Grade a line that lists every move. The answer is the same on every machine.

    `states` is the budget for each position. `progress` is given the analysis as it grows.
    `cancelled` is asked every few milliseconds, and ends the work with what is known. Raises
    `BadLine` for an illegal move, and otherwise as `solve` does.
    """
    most = checked(states)
    return Analyser(start, tuple(moves), most, most, cancelled).run(progress)


class Analyse(NamedTuple):
    """A game's analysis, as work for the solver's process."""

    start: Position
    line: tuple[Move, ...]

    def answer(self, cancelled: Cancel = None, report: Report = None) -> Analysis:
        analyser = Analyser(self.start, self.line, _IN_THE_GAME, MOST_STATES, cancelled)
        return analyser.run(report)


class Analyser:
    def __init__(
        self,
        start: Position,
        line: tuple[Move, ...],
        states: int,
        verdict_states: int,
        cancelled: Cancel,
    ) -> None:
        self._wins = Wins(layout_of(start))
        replay(start, line)
        self._states, self._verdict_states, self._cancelled = states, verdict_states, cancelled
        self._moves, self._positions = turns_of(start, line)
        self._settled = [with_safe_cards_home(position) for position in self._positions]
        self._keys = [self._wins.start]
        for move, position in zip(self._moves, self._positions, strict=False):
            self._keys.append(self._wins.add_line(self._keys[-1], [play_for(move, position)]))
        self._key_of = dict(zip(self._settled, self._keys, strict=True))
        self._pool = states * (2 * _POOLED + len(self._keys)) // _POOLED
        self._lost: set[Key] = set()
        self._lost_from: int | None = None
        self._graded = 0
        self._searched: dict[Key, int] = {}
        """The size of the largest search from each position."""
        self._better = cache(self._better_and_cause)

    def run(self, progress: Callable[[Analysis], object] | None = None) -> Analysis:
        with suppress(Cancelled):
            for step, _ in enumerate(self._steps()):
                if progress and not step % (1 + len(self._moves) // _MOST_REPORTS):
                    progress(self._analysis())
            return self._analysis(is_complete=True)
        self._wins.add_shortcuts(self._keys)
        return self._analysis()

    def _steps(self) -> Iterator[None]:
        point = turning_point(self._settled, self._verdict)
        self._lost_from = point.lost
        self._search_for_par()
        for index in range(len(self._keys) if point.lost is None else point.lost):
            self._first_look(index)
            self._graded = index
            yield
        self._graded = len(self._moves)
        self._wins.add_shortcuts(self._keys)
        for size in (self._states // 6, self._states, 5 * self._states):
            yield from self._look_at_the_costliest(size)
            yield from self._look_back_from_the_end(size)
            yield from self._look_at_the_costliest(size)
            self._wins.add_shortcuts(self._keys)

    def _first_look(self, index: int) -> None:
        key, wins = self._keys[index], self._wins
        if key in wins.proved or key in self._lost:
            return
        if index:
            wins.add_line(key, wins.line(self._keys[index - 1]))
        longest = min(LONGEST_ENDING, (wins.length(key) or LONGEST_ENDING + 1) - 1)
        ending = shortest(layout_of(self._settled[index]), longest, self._budget(0))
        wins.add_line(key, ending or ())
        if wins.length(key) in range(longest + 2):
            wins.prove(key)
        self._search(index, self._states // _FIRST_LOOK)

    def _look_at_the_costliest(self, size: int) -> Iterator[None]:
        """A move seems to cost when the search after it was merely unlucky, so that is first."""
        while size <= self._pool:
            sides = (i + side for i in self._analysis().costliest[:NAMED] for side in (1, 0))
            if not any(self._search_from_the_pool(index, size) for index in sides):
                return
            yield

    def _look_back_from_the_end(self, size: int) -> Iterator[None]:
        """Proofs grow harder towards the start. That of a stretch at no cost covers all of it."""
        lengths = list(map(self._wins.length, self._keys))
        firsts = [
            i for i, length in enumerate(lengths) if not i or lengths[i - 1] != (length or 0) + 1
        ]
        for indexes in (firsts, range(len(lengths))):
            failures = 0
            for index in reversed(indexes):
                if self._search_from_the_pool(index, size):
                    failures += self._keys[index] not in self._wins.proved
                    yield
                if failures == _MOST_FAILURES and size >= self._states:
                    break

    def _verdict(self, position: Position, effort: Effort) -> Verdict:
        key = self._key_of[position]
        if self._wins.length(key) is None and key not in self._lost:
            most = self._verdict_states
            budget = self._budget(min(most, effort.states) if effort is Effort.GLANCE else most)
            try:
                self._wins.add_line(key, find_win(layout_of(position), budget) or ())
            except NoWin:
                self._lost.add(key)
        if key in self._lost:
            return Verdict.UNWINNABLE
        return Verdict.UNKNOWN if self._wins.length(key) is None else Verdict.WINNABLE

    def _search_for_par(self) -> None:
        """The very search that gives par, so that the best is never longer."""
        if self._lost_from != 0:
            states = min(self._verdict_states, DEFAULT_STATES)
            beam_states = states * states_for_par(self._positions[0]) // DEFAULT_STATES
            with suppress(NoWin):
                start = layout_of(self._positions[0])
                plays = find_short_win(start, self._budget(states), beam_states)
                self._wins.add_line(self._keys[0], plays or ())

    def _search_from_the_pool(self, index: int, size: int) -> int:
        spent = self._search(index, size) if size <= self._pool else 0
        self._pool -= spent
        return spent

    def _search(self, index: int, size: int) -> int:
        """Look for a shorter win, unless so large a search has. Returns the positions spent."""
        key, wins = self._keys[index], self._wins
        length = wins.length(key)
        if not length or key in wins.proved or self._searched.get(key, -1) >= size:
            return 0
        self._searched[key], budget = size, self._budget(size)
        plays, is_exact = win_within(layout_of(self._settled[index]), length - 1, budget, size)
        wins.add_line(key, plays or ())
        if is_exact:
            wins.prove(key)
        return budget.spent

    def _budget(self, states: int) -> Budget:
        return Budget(states, self._cancelled)

    def _analysis(self, is_complete: bool = False) -> Analysis:
        grades = tuple(map(self._grade, range(len(self._moves))))
        is_won, last = self._positions[-1].is_won, self._keys[-1]
        to_win, proved = self._wins.length(last), last in self._wins.proved
        return Analysis(is_won, grades, to_win, self._lost_from, self._graded, is_complete, proved)

    def _grade(self, index: int) -> Grade:
        before, after = map(self._wins.length, self._keys[index : index + 2])
        cost = None if before is None or after is None else 1 + after - before
        loses, better, cause = before is not None and self._lost_from == index + 1, None, None
        if cost or loses:
            better, cause = self._better(index, tuple(self._wins.line(self._keys[index])))
        proved = self._keys[index] in self._wins.proved
        return Grade(self._moves[index], before, cost, loses, better, proved, cause)

    def _better_and_cause(
        self, index: int, plays: tuple[Play, ...]
    ) -> tuple[tuple[Move, ...], Cause | None]:
        better, _ = played(self._positions[index], plays)
        reason = reason_for(zip(self._positions[index:], self._moves[index:], strict=False), better)
        return better, reason.cause if reason else None
