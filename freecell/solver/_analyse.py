"""Grades each move of a game, by searching for a short win from each of its positions."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from freecell.engine import Move, Position
from freecell.solver._analysis import Analysis
from freecell.solver._budget import Budget, Cancelled
from freecell.solver._graded_game import GradedGame
from freecell.solver._layout import layout_of
from freecell.solver._line import played, plays_of
from freecell.solver._needed import WhyLost, needed_in
from freecell.solver._prove import LONGEST_ENDING, PAR_STATES, shortest, win_within
from freecell.solver._questions import MOST_STATES, Cancel, Effort, Report
from freecell.solver._solve import (
    DEFAULT_STATES,
    Solution,
    Verdict,
    checked,
    par_from_the_table,
    search_for_par,
)
from freecell.solver._turning_point import turning_point
from freecell.solver._verdict import NoWin, find_win
from freecell.solver._wins import Key, Wins

NAMED = 3
"""A player is told of this many costly moves, so the costliest are searched the most."""
BRIEF_STATES = 200_000
"""For each position, where many games wait."""
_FIRST_LOOK = 40
"""The first search of each position gets one part in this many of its budget."""
_POOLED = 6
"""The pool has one part in this many of all the budgets, plus two so that a short game has any."""
_MOST_FAILURES = 2
"""After this many searches that prove nothing, those nearer the start would not either."""
_MOST_CHECKS = 12
"""How many of a game's positions may get par's whole search."""
_DANGER = 6
"""Whether a move that was not played loses gets one part in this many of a position's budget."""
_MOST_REPORTS = 100
Line = tuple[Move, ...]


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
    report = _of_the_first(progress)
    return analyse_together(start, [moves], states=states, cancelled=cancelled, progress=report)[0]


def analyse_together(
    start: Position,
    lines: Iterable[Iterable[Move]],
    *,
    states: int | None = None,
    cancelled: Callable[[], bool] | None = None,
    progress: Callable[[tuple[Analysis, ...]], object] | None = None,
) -> tuple[Analysis, ...]:
    """As `analyse`, for games of one deal. They agree on every position that they share."""
    most = checked(states)
    return Analyser(start, list(map(tuple, lines)), most, most, cancelled).run(progress)


class Analyse(NamedTuple):
    """A game's analysis, as work for the solver's process."""

    start: Position
    line: Line
    par: Solution | None = None
    """It is searched for unless it is given."""
    states: int = DEFAULT_STATES

    def answer(self, cancelled: Cancel = None, report: Report = None) -> Analysis:
        job = AnalyseTogether(self.start, (self.line,), self.par, self.states)
        return job.answer(cancelled, _of_the_first(report))[0]


class AnalyseTogether(NamedTuple):
    start: Position
    lines: tuple[Line, ...]
    par: Solution | None
    states: int = DEFAULT_STATES

    def answer(self, cancelled: Cancel = None, report: Report = None) -> tuple[Analysis, ...]:
        analyser = Analyser(self.start, self.lines, self.states, MOST_STATES, cancelled)
        return analyser.run(report, self.par)


def _of_the_first(report: Report) -> Report:
    return (lambda analyses: report(analyses[0])) if report else None


class Analyser:
    def __init__(
        self,
        start: Position,
        lines: Sequence[Line],
        states: int,
        verdict_states: int,
        cancelled: Cancel,
    ) -> None:
        self._start, self._wins = start, Wins(layout_of(start))
        self._games = [GradedGame(start, line, self._wins) for line in lines]
        self._keys = [key for game in self._games for key in game.keys]
        self._states, self._verdict_states, self._cancelled = states, verdict_states, cancelled
        self._pool = states * (2 * _POOLED + len(set(self._keys))) // _POOLED
        self._checks_left = _MOST_CHECKS * len(lines)
        self._judged: set[Key] = set()
        self._searched: dict[Key, int] = {}
        """The size of the largest search from each position."""

    def run(self, progress: Report = None, par: Solution | None = None) -> tuple[Analysis, ...]:
        with suppress(Cancelled):
            for step, _ in enumerate(self._steps(par)):
                if progress and not step % (1 + len(self._keys) // _MOST_REPORTS):
                    progress(tuple(game.analysis() for game in self._games))
            return tuple(game.analysis(is_complete=True) for game in self._games)
        self._wins.add_shortcuts(self._keys)
        return tuple(game.analysis() for game in self._games)

    def _steps(self, par: Solution | None) -> Iterator[None]:
        for game in self._games:
            verdict = partial(self._verdict, dict(zip(game.settled, game.keys, strict=True)))
            game.lost_from = turning_point(game.settled, verdict).lost
            yield from self._explain(game)
        if self._games and self._wins.start not in self._wins.lost:
            self._check(self._wins.start, self._start, par or par_from_the_table(self._start))
        for game in self._games:
            for index in range(len(game.keys) if game.lost_from is None else game.lost_from):
                self._first_look(game, index)
                game.graded = index
                yield
            game.graded = len(game.moves)
        self._wins.add_shortcuts(self._keys)
        yield
        for size in (self._states // 6, self._states):
            for game in self._games:
                yield from self._look_at_the_costliest(game, size)
                yield from self._look_back_from_the_end(game, size)
            self._wins.add_shortcuts(self._keys)
        # Each search may move a cost elsewhere, in any of the games.
        while any(map(self._check_a_costly_move, self._games)):
            self._wins.add_shortcuts(self._keys)
            yield
        for game in self._games:  # The win before a loss may have been found only now.
            yield from self._explain(game)
            for key in game.keys[: game.lost_from]:
                self._judge_the_choices(key)

    def _explain(self, game: GradedGame) -> Iterator[None]:
        index, wins = (game.lost_from or 0) - 1, self._wins
        if index < 0 or game.needed or wins.length(key := game.keys[index]) is None:
            return
        position, move = game.positions[index], game.moves[index]
        needed = WhyLost(position, move).answer(self._cancelled)
        self._budget(0).poll()
        game.needed = needed or needed_in(played(position, wins.line(key))[0], position, move)
        wins.add_line(key, plays_of(position, needed.line if needed else ()))
        yield

    def _judge_the_choices(self, key: Key) -> None:
        wins = self._wins
        for each in wins.choices(key):
            if each not in self._judged and each not in wins.lost and wins.length(each) is None:
                self._judged.add(each)
                try:
                    find_win(wins.layout(each), self._budget(self._states // _DANGER))
                except NoWin:
                    wins.lost.add(each)

    def _first_look(self, game: GradedGame, index: int) -> None:
        key, wins = game.keys[index], self._wins
        if key in wins.proved or key in self._wins.lost:
            return
        if index:
            wins.add_line(key, wins.line(game.keys[index - 1]))
        longest = min(LONGEST_ENDING, (wins.length(key) or LONGEST_ENDING + 1) - 1)
        ending = shortest(layout_of(game.settled[index]), longest, self._budget(0))
        wins.add_line(key, ending or ())
        if wins.length(key) in range(longest + 2):
            wins.prove(key)
        self._search(game, index, self._states // _FIRST_LOOK)

    def _look_at_the_costliest(self, game: GradedGame, size: int) -> Iterator[None]:
        """A move seems to cost when the search after it was merely unlucky, so that is first."""
        while size <= self._pool:
            sides = (i + side for i in game.analysis().costliest[:NAMED] for side in (1, 0))
            if not any(self._search_from_the_pool(game, index, size) for index in sides):
                return
            yield

    def _look_back_from_the_end(self, game: GradedGame, size: int) -> Iterator[None]:
        """Proofs grow harder towards the start. That of a stretch at no cost covers all of it."""
        lengths = list(map(self._wins.length, game.keys))
        firsts = [
            i for i, length in enumerate(lengths) if not i or lengths[i - 1] != (length or 0) + 1
        ]
        for indexes in (firsts, range(len(lengths))):
            failures = 0
            for index in reversed(indexes):
                if self._search_from_the_pool(game, index, size):
                    failures += game.keys[index] not in self._wins.proved
                    yield
                if failures == _MOST_FAILURES and size >= self._states:
                    break

    def _check_a_costly_move(self, game: GradedGame) -> bool:
        """Says whether any was left: after the costliest, then before them, then after the rest."""
        wins, costliest = self._wins, game.analysis().costliest
        named, rest = costliest[:NAMED], costliest[NAMED:]
        for index in (*(i + 1 for i in named), *named, *(i + 1 for i in rest)):
            key = game.keys[index]
            is_open = wins.length(key) and key not in wins.proved and key not in wins.checked
            if is_open and self._checks_left:
                self._checks_left -= 1
                self._check(key, game.settled[index])
                return True
        return False

    def _check(self, key: Key, position: Position, par: Solution | None = None) -> None:
        """The very search that gives par, so that `to_win` is never longer than that."""
        par = par or search_for_par(position, self._cancelled, self._states)
        self._budget(0).poll()
        self._wins.add_line(key, plays_of(position, par.moves))
        self._wins.checked.add(key)
        self._searched[key] = PAR_STATES * self._states // DEFAULT_STATES
        if par.at_least is not None and par.at_least == self._wins.length(key):
            self._wins.prove(key)

    def _verdict(self, keys: dict[Position, Key], position: Position, effort: Effort) -> Verdict:
        key = keys[position]
        if self._wins.length(key) is None and key not in self._wins.lost:
            most = self._verdict_states
            budget = self._budget(min(most, effort.states) if effort is Effort.GLANCE else most)
            try:
                self._wins.add_line(key, find_win(layout_of(position), budget) or ())
            except NoWin:
                self._wins.lost.add(key)
        if key in self._wins.lost:
            return Verdict.UNWINNABLE
        return Verdict.UNKNOWN if self._wins.length(key) is None else Verdict.WINNABLE

    def _search_from_the_pool(self, game: GradedGame, index: int, size: int) -> int:
        spent = self._search(game, index, size) if size <= self._pool else 0
        self._pool -= spent
        return spent

    def _search(self, game: GradedGame, index: int, size: int) -> int:
        """Look for a shorter win, unless so large a search has. Returns the positions spent."""
        key, wins = game.keys[index], self._wins
        length = wins.length(key)
        if not length or key in wins.proved or self._searched.get(key, -1) >= size:
            return 0
        self._searched[key], budget = size, self._budget(size)
        plays, is_exact = win_within(layout_of(game.settled[index]), length - 1, budget, size)
        wins.add_line(key, plays or ())
        if is_exact:
            wins.prove(key)
        return budget.spent

    def _budget(self, states: int) -> Budget:
        return Budget(states, self._cancelled)
