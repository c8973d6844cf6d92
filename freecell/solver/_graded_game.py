"""One game of an analysis: its positions, and its grades by what is known so far."""

from functools import cache

from freecell.engine import Move, Position, replay
from freecell.solver._analysis import Analysis, Grade
from freecell.solver._causes import Cause, reason_for
from freecell.solver._layout import Play
from freecell.solver._line import (
    move_for,
    piles_of,
    play_for,
    played,
    turns_of,
    with_safe_cards_home,
)
from freecell.solver._needed import Needed
from freecell.solver._wins import Wins


class GradedGame:
    """Its lists have the position before each counted move, and then the last."""

    def __init__(self, start: Position, line: tuple[Move, ...], wins: Wins) -> None:
        replay(start, line)
        self._wins = wins
        self.moves, self.positions = turns_of(start, line)
        self.settled = [with_safe_cards_home(position) for position in self.positions]
        self.keys = [wins.start]
        for move, position in zip(self.moves, self.positions, strict=False):
            self.keys.append(wins.add_line(self.keys[-1], [play_for(move, position)]))
        self.lost_from: int | None = None
        self.needed: Needed | None = None
        self.graded = 0
        self._choices = [wins.choices(key) for key in self.keys[:-1]]
        self._better = cache(self._better_and_cause)

    def analysis(self, is_complete: bool = False) -> Analysis:
        grades = tuple(map(self._grade, range(len(self.moves))))
        is_won, last = self.positions[-1].is_won, self.keys[-1]
        to_win, proved = self._wins.length(last), last in self._wins.proved
        return Analysis(is_won, grades, to_win, self.lost_from, self.graded, is_complete, proved)

    def _grade(self, index: int) -> Grade:
        wins, (key, following) = self._wins, self.keys[index : index + 2]
        before, after = wins.length(key), wins.length(following)
        cost = None if before is None or after is None else 1 + after - before
        loses, better, cause = before is not None and self.lost_from == index + 1, None, None
        if cost or loses:
            better, cause = self._better(index, tuple(wins.line(key)))
        checked = loses or following in wins.proved or following in wins.checked
        choices = self._choices[index]
        is_lost = self.lost_from is not None and index >= self.lost_from
        losing = [play for each, play in choices.items() if is_lost or each in wins.lost]
        position = self.positions[index]
        has_a_trap = losing and not is_lost and position == self.settled[index]
        return Grade(
            self.moves[index],
            before,
            cost,
            loses,
            better,
            key in wins.proved,
            cause,
            checked,
            len(choices),
            len(losing),
            self.needed if loses else None,
            move_for(losing[0], position, piles_of(position)) if has_a_trap else None,
        )

    def _better_and_cause(
        self, index: int, plays: tuple[Play, ...]
    ) -> tuple[tuple[Move, ...], Cause | None]:
        better, _ = played(self.positions[index], plays)
        reason = reason_for(zip(self.positions[index:], self.moves[index:], strict=False), better)
        return better, reason.cause if reason else None
