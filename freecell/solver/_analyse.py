"""Grades each move of a game, by searching for a short win from each of its positions."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from freecell.engine import Move, Position, replay
from freecell.solver._analysis import Analysis, Grade
from freecell.solver._budget import Budget, Cancelled
from freecell.solver._layout import layout_of
from freecell.solver._line import play_for, played
from freecell.solver._prove import LONGEST_ENDING, shortest
from freecell.solver._questions import MOST_STATES, Cancel, Effort, Report
from freecell.solver._shorten import find_short_win, shorten
from freecell.solver._solve import DEFAULT_BEAM_STATES, DEFAULT_STATES, Verdict, checked
from freecell.solver._turning_point import turning_point
from freecell.solver._verdict import NoWin, find_win
from freecell.solver._wins import Key, Wins, key_of, with_safe_cards_home

NAMED = 3
"""How many of the costliest moves are searched again, and put before a player."""
_FIRST_LOOK = 10
"""Every position gets one part in this many of its budget, and a few get the rest."""
_SECOND_LOOKS = 8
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
        analyser = Analyser(self.start, self.line, verdict_states=MOST_STATES, cancelled=cancelled)
        return analyser.run(report)

    def no_answer(self) -> None:
        return None


class Analyser:
    def __init__(
        self,
        start: Position,
        line: tuple[Move, ...],
        states: int = DEFAULT_STATES,
        verdict_states: int = DEFAULT_STATES,
        cancelled: Callable[[], bool] | None = None,
    ) -> None:
        layout_of(start)  # refuses what is no position
        replay(start, line)
        self._states, self._verdict_states, self._cancelled = states, verdict_states, cancelled
        self._wins = Wins()
        self._moves, self._positions = turns_of(start, line)
        self._settled = [with_safe_cards_home(position) for position in self._positions]
        self._keys = [key_of(position) for position in self._settled]
        for i, move in enumerate(self._moves):
            self._wins.add_move(
                self._keys[i], play_for(move, self._positions[i]), self._keys[i + 1]
            )
        self._lost: set[Key] = set()
        self._lost_from: int | None = None
        self._graded = 0
        self._searched: dict[Key, int] = {}
        """The budget that has gone into shortening the line of each position."""
        self._better = cache(played)

    def run(self, progress: Callable[[Analysis], object] | None = None) -> Analysis:
        with suppress(Cancelled):
            for step, _ in enumerate(self._steps()):
                if progress and not step % (1 + len(self._moves) // _MOST_REPORTS):
                    progress(self._analysis())
            return self._analysis(is_complete=True)
        return self._analysis()

    def _steps(self) -> Iterator[None]:
        point = turning_point(self._settled, self._verdict)
        self._lost_from = point.lost
        self._search_for_par()
        for index in range(len(self._keys) if point.lost is None else point.lost):
            self._search(index, self._states // _FIRST_LOOK)
            self._graded = index
            yield
        self._graded = len(self._moves)
        for _ in range(_SECOND_LOOKS):
            # A move seems to cost when the search after it was merely unlucky.
            doubted = (i + 1 for i in self._analysis().costliest[:NAMED])
            if not any(self._search(index, self._states) for index in doubted):
                break
            yield

    def _verdict(self, position: Position, effort: Effort) -> Verdict:
        key = key_of(position)
        if self._wins.length(key) is None and key not in self._lost:
            most = self._verdict_states
            budget = self._budget(min(most, effort.budget[0]) if effort is Effort.GLANCE else most)
            try:
                self._wins.add_line(position, find_win(layout_of(position), budget) or ())
            except NoWin:
                self._lost.add(key)
        if key in self._lost:
            return Verdict.UNWINNABLE
        return Verdict.UNKNOWN if self._wins.length(key) is None else Verdict.WINNABLE

    def _search_for_par(self) -> None:
        """The very search that gives par, so that the best is never longer."""
        if self._lost_from != 0:
            beam_states = self._states * DEFAULT_BEAM_STATES // DEFAULT_STATES
            with suppress(NoWin):
                plays = find_short_win(
                    layout_of(self._positions[0]), self._budget(self._states), beam_states
                )
                self._wins.add_line(self._settled[0], plays or ())

    def _search(self, index: int, states: int) -> bool:
        """Look for a shorter win, unless so much has gone into that. Says whether it looked."""
        key, position, wins = self._keys[index], self._settled[index], self._wins
        if self._searched.get(key, -1) >= states or key in self._lost:
            return False
        spent, self._searched[key] = self._searched.get(key, 0), states
        if index:
            wins.add_line(position, wins.line(self._keys[index - 1]))
        layout, known, budget = layout_of(position), wins.line(key), self._budget(states - spent)
        longest = min(LONGEST_ENDING, len(known) - 1) if known else LONGEST_ENDING
        plays = shortest(layout, longest, budget)
        if plays is None and len(known) > LONGEST_ENDING + 1:
            plays = shorten(layout, known, budget)
        if plays and plays != known:
            wins.add_line(position, plays)
        return True

    def _budget(self, states: int) -> Budget:
        return Budget(states, self._cancelled)

    def _analysis(self, is_complete: bool = False) -> Analysis:
        grades = tuple(map(self._grade, range(len(self._moves))))
        to_win = self._wins.length(self._keys[-1])
        return Analysis(
            self._positions[-1].is_won, grades, to_win, self._lost_from, self._graded, is_complete
        )

    def _grade(self, index: int) -> Grade:
        before, after = map(self._wins.length, self._keys[index : index + 2])
        cost = None if before is None or after is None else 1 + after - before
        loses, better = before is not None and self._lost_from == index + 1, None
        if cost or loses:
            plays = tuple(self._wins.line(self._keys[index]))
            better, _ = self._better(self._positions[index], plays)
        return Grade(self._moves[index], before, cost, loses, better)


def turns_of(start: Position, line: Iterable[Move]) -> tuple[list[Move], list[Position]]:
    """The moves that are counted; the position before each, and the last."""
    moves, positions = [], [start]
    for move in line:
        position = positions[-1]
        if position.cost(move):
            moves.append(move)
            positions.append(position)
        positions[-1] = position.play(move)
    return moves, positions
