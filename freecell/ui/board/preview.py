"""Plays a few moves on the board to be watched, and takes them back. The game is not touched."""

from collections import deque
from collections.abc import Sequence

from freecell.coach.shown_move import ShownMove
from freecell.engine import Move, Position
from freecell.engine.internal import position_before
from freecell.profile.stored_games import game_from_line
from freecell.ui import timings
from freecell.ui.board.board import Board


class Preview:
    def __init__(self, board: Board, position: Position, moves: Sequence[Move]) -> None:
        self._board, self._position = board, position
        game = game_from_line(position, moves)
        turns = [(position, game.opening.moves)] * bool(game.opening.moves)
        turns += ((position_before(game, n), turn.moves) for n, turn in enumerate(game.turns))
        self._turns = deque(turns)
        self._waited = 0.0
        self.is_over = False
        self.count = len(turns)
        self.place = 1
        self.move = ShownMove(position, turns[0][1][0])
        """The move that is about to be played, or is being played."""

    @property
    def next_move(self) -> ShownMove | None:
        """While the cards are at rest."""
        return self.move if self._turns and self._board.shown == self.move.position else None

    def update(self, seconds: float) -> None:
        self._waited = 0.0 if self._board.is_moving else self._waited + seconds
        if self._turns and not self._board.is_moving:
            before, moves = self._turns[0]
            self.move, self.place = ShownMove(before, moves[0]), self.count - len(self._turns) + 1
        if self._turns and self._waited >= timings.PREVIEW_STEP:
            self._waited = 0.0
            self._board.play(*self._turns.popleft())
        elif self._waited >= timings.PREVIEW_END:
            self.stop()

    def stop(self) -> None:
        self.is_over = True
        self._board.jump(self._position)
