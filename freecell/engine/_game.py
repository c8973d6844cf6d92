"""A game: a start, the turns played from it, and the undo cursor."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from freecell.engine._errors import BadLine, IllegalMove
from freecell.engine._moves import Move, Pile, write_moves
from freecell.engine._position import Position, send_safe_cards_home


@dataclass(frozen=True)
class Turn:
    """The player's move and the cards that went home after it, with what they led to."""

    moves: tuple[Move, ...]
    position: Position
    length: int
    """The move counter after this turn."""

    @cached_property
    def text(self) -> str:
        """Its moves in the notation."""
        return write_moves(self.moves)


@dataclass(frozen=True)
class Replay:
    """Where a line of play ends, and its length by the move counter."""

    position: Position
    length: int


def replay(start: Position, moves: Iterable[Move]) -> Replay:
    """Play a line that lists every move. Raises `BadLine` at the first illegal one."""
    position, length = start, 0
    for number, move in enumerate(moves, 1):
        try:
            after = position.play(move)
        except IllegalMove as reason:
            raise BadLine(number, move, reason) from None
        length += position.cost(move)
        position = after
    return Replay(position, length)


class Game:
    """Play from a position, with auto-home and unlimited Undo and Redo."""

    def __init__(self, start: Position, *, auto_home: bool = True) -> None:
        self.start = start
        self.auto_home = auto_home
        # The opening stands first, so that the cursor always points at a turn.
        self._turns = [self._settled(Turn((), start, 0))]
        self._cursor = 0

    @classmethod
    def resume(
        cls,
        start: Position,
        opening: Iterable[Move],
        turns: Iterable[Iterable[Move]],
        *,
        auto_home: bool = True,
    ) -> Game:
        """Replay a stored game to its last turn. Raises `ValueError` if it breaks the rules."""
        game = cls(start, auto_home=False)
        game._turns = [_turn(game._turns[0], tuple(opening), by_player=False)]
        for moves in turns:
            game._turns.append(_turn(game._turns[-1], tuple(moves), by_player=True))
        game._cursor = len(game._turns) - 1
        game.auto_home = auto_home
        return game

    @property
    def position(self) -> Position:
        return self._turns[self._cursor].position

    @property
    def length(self) -> int:
        """The move counter."""
        return self._turns[self._cursor].length

    @property
    def opening(self) -> Turn:
        """What went home at the deal. It cannot be undone."""
        return self._turns[0]

    @property
    def turns(self) -> tuple[Turn, ...]:
        """Every turn, those that Redo would play included."""
        return tuple(self._turns[1:])

    @property
    def cursor(self) -> int:
        """How many of the turns stand on the table."""
        return self._cursor

    @property
    def line(self) -> list[Move]:
        """Every move from the start to the position on the table."""
        return [move for turn in self._turns[: self._cursor + 1] for move in turn.moves]

    @property
    def can_undo(self) -> bool:
        return self._cursor > 0

    @property
    def can_redo(self) -> bool:
        return self._cursor < len(self._turns) - 1

    def play(self, move: Move | str) -> Turn:
        """Play a turn, which drops the turns left to redo. An `IllegalMove` changes nothing."""
        if isinstance(move, str):
            move = Move.parse(move, self.start.rules)
        before = self.position
        after = before.play(move)
        if move.destination is not Pile.HOME and before.cards(move.destination):
            move = move._replace(cards=1)  # the notation has no count onto a card
        turn = self._settled(Turn((move,), after, self.length + before.cost(move)))
        self._cursor += 1
        self._turns[self._cursor :] = [turn]
        return turn

    def undo(self) -> bool:
        """Take back a turn, if there is one."""
        return self.can_undo and self.go_to(self._cursor - 1)

    def redo(self) -> bool:
        """Play again the turn last taken back, if there is one."""
        return self.can_redo and self.go_to(self._cursor + 1)

    def go_to(self, cursor: int) -> bool:
        """Undo or redo until `cursor` turns stand. Says whether anything changed."""
        if not 0 <= cursor < len(self._turns):
            raise ValueError(f"the game has {len(self._turns) - 1} turns, so no turn {cursor}")
        changed, self._cursor = cursor != self._cursor, cursor
        return changed

    def _settled(self, turn: Turn) -> Turn:
        if not self.auto_home:
            return turn
        sent, position = send_safe_cards_home(turn.position)
        return Turn((*turn.moves, *sent), position, turn.length)


def position_before(game: Game, turn: int) -> Position:
    """Turns are numbered from 0."""
    return game._turns[turn].position


def _turn(last: Turn, moves: tuple[Move, ...], *, by_player: bool) -> Turn:
    if by_player and not moves:
        raise ValueError("a turn has no move")
    own = replay(last.position, moves[:by_player])
    rest = replay(own.position, moves[by_player:])
    if rest.length:
        raise ValueError("only safe cards go home by themselves")
    return Turn(moves, rest.position, last.length + own.length)
