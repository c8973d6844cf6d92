"""Reads a line of play as people publish it: with no safe moves home, and with no counts."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple, TypeAlias

from freecell.engine._errors import BadLine, IllegalMove
from freecell.engine._moves import Move
from freecell.engine._notation_error import Fault, Unreadable
from freecell.engine._position import Position, send_safe_cards_home
from freecell.engine._written_moves import Written

_SPARE_TRIES = 500_000
_TRIES_A_MOVE = 5
_MOST_WAITING = 10_000

_Trail: TypeAlias = "tuple[_Trail, Move] | None"
"""The moves so far, the last one outermost, so that readings share what they have in common."""


class _Way(NamedTuple):
    guesses_counts: bool
    home_at_the_deal: bool
    home_after_a_move: bool


_EXACT = _Way(False, False, False)
_GUESSES = (_Way(True, False, False), _Way(True, True, True), _Way(True, False, True))


@dataclass(frozen=True)
class Reading:
    """How a line of play was understood."""

    moves: tuple[Move, ...]
    """Every move, so that `replay` plays it. It stops short of an illegal one."""
    position: Position
    length: int
    error: BadLine | None = None
    """The written move that could not be played, if there is one."""

    @property
    def wins(self) -> bool:
        return self.position.is_won and not self.error


class _Reached(NamedTuple):
    played: int
    position: Position
    length: int
    trail: _Trail

    def after(self, move: Move, played: int) -> "_Reached":
        position = self.position.play(move)
        if move.cards > 1 and self.position.cards(move.destination):
            move = move._replace(cards=1)  # the notation has no count onto a card
        length = self.length + self.position.cost(move)
        return _Reached(played, position, length, (self.trail, move))

    def with_safe_cards_home(self) -> "_Reached":
        played, position, length, trail = self
        sent, position = send_safe_cards_home(position)
        for move in sent:
            trail = trail, move
        return _Reached(played, position, length, trail)

    def reading(self, error: BadLine | None = None) -> Reading:
        moves, trail = [], self.trail
        while trail:
            trail, move = trail
            moves.append(move)
        return Reading(tuple(reversed(moves)), self.position, self.length, error)


class Readings:
    """For the games of one text, which share a limit on the moves that are tried in vain."""

    def __init__(self) -> None:
        self._tries = _SPARE_TRIES

    def best(
        self, start: Position, line: Sequence[Written], is_goal: Callable[[Position], bool]
    ) -> Reading:
        """The first that ends at the goal; else the first of those that get furthest."""
        self._tries = max(0, self._tries) + _TRIES_A_MOVE * len(line)
        origin = _Reached(0, start, 0, None)
        furthest = exact = next(self._explore(origin, line, _EXACT))
        # With no safe card at the deal, the last two ways are one.
        ways = _GUESSES if start.safe_move() else _GUESSES[:-1]
        try:
            for reached in chain([exact], *(self._explore(origin, line, way) for way in ways)):
                if reached.played == len(line) and is_goal(reached.position):
                    return reached.reading()
                if reached.played > furthest.played:
                    furthest = reached
        except Unreadable:
            if exact.played < len(line):
                raise
        try:
            for written in line[furthest.played :][:1]:
                furthest.position.play(written.move)
        except IllegalMove as reason:
            return furthest.reading(BadLine(furthest.played + 1, written.move, reason))
        return furthest.reading()

    def _explore(self, first: _Reached, line: Sequence[Written], way: _Way) -> Iterator[_Reached]:
        """Each place where a reading ends, in the order of the readings."""
        # Only hashes of the forks are kept, to stay small. A clash could hide a win, not fake one.
        forks_seen: set[int] = set()
        first = first.with_safe_cards_home() if way.home_at_the_deal else first
        waiting: list[tuple[_Reached, Move | None]] = [(first, None)]
        while waiting:
            reached, move = waiting.pop()
            if move:
                self._tries -= 1
                if self._tries < 0 or len(waiting) > _MOST_WAITING:
                    raise Unreadable(Fault.MANY_READINGS)
                try:
                    reached = reached.after(move, reached.played + 1)
                except IllegalMove:
                    yield reached
                    continue
                if way.home_after_a_move:
                    reached = reached.with_safe_cards_home()
            if reached.played == len(line):
                yield reached
                continue
            move, has_count = line[reached.played]
            most = 1 if has_count or not way.guesses_counts else _most(reached.position, move)
            if most == 1:
                waiting.append((reached, move))
            elif (fork := hash((reached.played, reached.position))) not in forks_seen:
                forks_seen.add(fork)
                waiting += [(reached, move._replace(cards=n)) for n in range(1, most + 1)]


def _most(position: Position, move: Move) -> int:
    """How many cards a move with no count could mean."""
    source, destination, _ = move
    if not (source.is_column and destination.is_column) or position.cards(destination):
        return 1
    return max(1, min(len(position.run(source)), position.room(into_empty_column=True)))
