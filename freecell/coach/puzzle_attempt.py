"""One try at a puzzle, with each move checked by the solver."""

from collections.abc import Iterator
from typing import NamedTuple

from freecell.coach.knowledge import Knowledge
from freecell.coach.shown_move import ShownMove
from freecell.coach.solver_queue import Request
from freecell.engine import Position
from freecell.engine.internal import Start
from freecell.messages import Tell
from freecell.solver import Solution, Verdict
from freecell.solver.internal import FAILED, Effort, Question, WinWithin, key_of
from freecell.table.table import Table


class Task(NamedTuple):
    board: Position
    moves: int
    """The length to win in, or 0 to find any move that does not lose."""
    number: int = 0
    """Its number in the ladder, or 0 for one of the player's own mistakes."""
    deal: int = 0
    """The deal in which that mistake was made."""


class Slip(NamedTuple):
    """A move after which the goal is out of reach."""

    cursor: int
    """The last turn from which the goal could be reached."""
    is_proved: bool


class PuzzleAttempt:
    def __init__(self, task: Task, knowledge: Knowledge, tell: Tell) -> None:
        self.task, self._knowledge = task, knowledge
        knowledge.forget_failures()
        self.table = Table(Start.of_board(task.board), tell)
        self.was_answered = False
        self.asked_at: Position | None = None
        """Where the player last asked for the answer, which shows only one move."""
        self._taken_back: list[Question | WinWithin] = []
        """The checks of moves that were undone, since an undone wrong move still counts."""

    def requests(self) -> Iterator[Request]:
        for check in (*self._checks(), *self._taken_back):
            yield from self._knowledge.ask(check)

    @property
    def is_checking(self) -> bool:
        return next(self.requests(), None) is not None

    @property
    def slip(self) -> Slip | None:
        for cursor, solution in enumerate(self._solutions()[1:]):
            if not solution or solution == FAILED:
                break
            if solution.verdict is not Verdict.WINNABLE:
                return Slip(cursor, solution.verdict is Verdict.UNWINNABLE)
        return None

    @property
    def is_solved(self) -> bool:
        game = self.table.game
        if self.task.moves:
            return game.position.is_won and game.length <= self.task.moves
        has_moved = key_of(game.position) != key_of(game.start)
        is_checked = FAILED not in self._solutions()[1:]
        return has_moved and is_checked and not self.is_checking and not self.slip

    @property
    def answer(self) -> ShownMove | None:
        """The next move of a win, once the player has asked for it."""
        solution, position = self._solutions()[-1], self.table.position
        if (
            not (self.asked_at == position and solution and solution.moves)
            or self.slip
            or self.is_solved
        ):
            return None
        return ShownMove.first_of(position, solution.moves)

    @property
    def has_slipped(self) -> bool:
        solutions = map(self._knowledge.answer, (*self._checks(), *self._taken_back))
        return any(each and each.verdict is Verdict.UNWINNABLE for each in solutions)

    @property
    def has_no_answer(self) -> bool:
        """Whether the player has asked for the answer, and the solver's process has failed."""
        return self.asked_at == self.table.position and self._solutions()[-1] == FAILED

    def ask_for_the_answer(self) -> None:
        """Take back any wrong move, and ask the solver for the next right one."""
        if self.slip:
            self.take_back()
        self._knowledge.forget_failures()
        self.asked_at, self.table.selection = self.table.position, None

    def take_back(self) -> None:
        self._taken_back = list(dict.fromkeys([*self._taken_back, *self._checks()]))
        if slip := self.slip:
            self.table.rewind(slip.cursor, is_misstep=False)
        else:
            self.table.undo()

    def _solutions(self) -> list[Solution | None]:
        return [self._knowledge.answer(check) for check in self._checks()]

    def _checks(self) -> list[Question | WinWithin]:
        """Asks whether the goal can be reached from the start, and after each move so far."""
        game, moves = self.table.game, self.task.moves
        return [
            WinWithin(turn.position, moves - turn.length)
            if moves
            else Question(turn.position, Effort.HARD_HINT)
            for turn in (game.opening, *game.turns[: game.cursor])
        ]
