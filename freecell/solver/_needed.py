"""What a losing move shut out: the first play of a win that cannot be made after it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain

from freecell.engine import Move, Position, replay
from freecell.solver._budget import Budget, Cancelled
from freecell.solver._causes import AT_ONCE
from freecell.solver._compiled.core import Graph
from freecell.solver._layout import Play, layout_of
from freecell.solver._line import played, plays_of, with_safe_cards_home
from freecell.solver._obstacles import Obstacle, try_play
from freecell.solver._plan import first_step
from freecell.solver._prove import improve
from freecell.solver._questions import MOST_STATES, Cancel, Report
from freecell.solver._verdict import NoWin, find_win
from freecell.solver._weights import UNRANKED

_VERDICT_STATES = 50_000
_SHORTENING = 15_000


@dataclass(frozen=True)
class Needed:
    line: tuple[Move, ...]
    """Every move of a win from the position before the losing move."""
    step: int
    """The first of its plays, counted from 1, that cannot be made after the losing move."""
    reason: Obstacle


@dataclass(frozen=True)
class WhyLost:
    """The answer is None if no win is found from the position."""

    position: Position
    move: Move
    """It is known to lose."""
    line: tuple[Move, ...] = ()
    """A win from the position, if one is known. It is chosen before any that explains as well."""

    def answer(self, cancelled: Cancel = None, report: Report = None) -> Needed | None:
        after, found = with_safe_cards_home(self.position.play(self.move)), list[Needed]()
        with suppress(Cancelled):
            for lines in self._wins(after, cancelled):
                found += filter(None, (needed_in(line, self.position, self.move) for line in lines))
                if any(each.step <= AT_ONCE for each in found):
                    break
        return min(found, key=self._rank, default=None)

    def _rank(self, needed: Needed) -> tuple[int, int]:
        """A longer win may begin with a pointless move, which would explain nothing."""
        length = replay(self.position, needed.line).length
        return max(AT_ONCE, needed.step), length + 2 * needed.step

    def _wins(self, after: Position, cancelled: Cancel) -> Iterator[list[tuple[Move, ...]]]:
        """Short wins, in rounds that take ever longer to find."""
        yield [self.line] * bool(self.line)
        graph = Graph(layout_of(self.position), UNRANKED)

        def win_after(opening: list[Play], key: int, states: int) -> list[tuple[Move, ...]]:
            layout, budget = graph.layout(key), Budget(states + _SHORTENING, cancelled)
            with suppress(NoWin):
                if (plays := find_win(layout, budget)) is not None:
                    plays = improve(layout, plays, budget, _SHORTENING)[0]
                    return [played(self.position, opening + plays)[0]]
            return []

        firsts = {key: play for play, key in graph.moves_from(0).items() if key}
        wins = {key: win_after([play], key, _VERDICT_STATES) for key, play in firsts.items()}
        lines = [*chain(*wins.values())] or win_after([], 0, MOST_STATES)
        yield [*map(self._planned, lines)]
        for key in filter(wins.get, firsts):
            for second, later in graph.moves_from(key).items():
                if later and _first_failure(after, opening := [firsts[key], second]):
                    lines += win_after(opening, later, _VERDICT_STATES)
        yield lines

    def _planned(self, line: tuple[Move, ...]) -> tuple[Move, ...]:
        """In an order that starts to the point."""
        step, rest = first_step(self.position, line)
        return step.moves + rest


def needed_in(line: tuple[Move, ...], position: Position, losing: Move) -> Needed | None:
    """None if each play of the win can be made after the losing move too."""
    after = with_safe_cards_home(position.play(losing))
    failure = _first_failure(after, plays_of(position, line))
    return Needed(line, *failure) if failure else None


def _first_failure(position: Position, plays: list[Play]) -> tuple[int, Obstacle] | None:
    for step, play in enumerate(plays, 1):
        match try_play(position, play):
            case Obstacle() as obstacle:
                return step, obstacle
            case Move() as move:
                position = with_safe_cards_home(position.play(move))
    return None
