"""One try at a puzzle, with each move checked by the solver."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from freecell.coach.aim import aim_of
from freecell.coach.answers import Request
from freecell.coach.coach import CoachNews
from freecell.coach.shown_move import ShownMove
from freecell.engine import Position
from freecell.engine.start import Start
from freecell.messages import Notice, Tell
from freecell.solver import Solution, Verdict
from freecell.solver._wins import key_of
from freecell.solver.questions import FAILED, Effort, Question, WinWithin
from freecell.table.table import Table


class Task(NamedTuple):
    board: Position
    moves: int
    """The length to win in, or 0 to find any move that does not lose."""
    number: int = 0
    """0 for one of the player's own mistakes."""
    deal: int = 0
    """The deal in which that mistake was made."""


class Slip(NamedTuple):
    cursor: int
    """The last turn from which the goal could be reached."""
    is_proved: bool


class PuzzleAttempt:
    def __init__(self, task: Task, tell: Tell) -> None:
        self.task = task
        self.table = Table(Start.of_board(task.board), tell)
        self.was_answered = False
        self.asked_at: Position | None = None
        """Where the player last asked for the answer, which shows only one move."""
        self._answers: dict[Question | WinWithin, Solution] = {}
        self._taken_back: list[Question | WinWithin] = []
        """A move that is undone before the solver has spoken was still a try."""

    def requests(self) -> Iterator[Request]:
        for job in (*self._jobs(), *self._taken_back):
            if job not in self._answers:
                yield Request(job, partial(self._learn, job))

    @property
    def is_checking(self) -> bool:
        return next(self.requests(), None) is not None

    @property
    def slip(self) -> Slip | None:
        for cursor, job in enumerate(self._jobs()[1:]):
            if (solution := self._answers.get(job, FAILED)) == FAILED:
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
        is_checked = all(self._answers.get(job, FAILED) != FAILED for job in self._jobs()[1:])
        return has_moved and is_checked and not self.is_checking and not self.slip

    @property
    def answer(self) -> ShownMove | None:
        """The next move of a win, once the player has asked for it."""
        solution, position = self._answers.get(self._jobs()[-1]), self.table.position
        if (
            not (self.asked_at == position and solution and solution.moves)
            or self.slip
            or self.is_solved
        ):
            return None
        return ShownMove(position, solution.moves[0], aim=aim_of(position, solution.moves))

    @property
    def has_slipped(self) -> bool:
        return any(each.verdict is Verdict.UNWINNABLE for each in self._answers.values())

    def ask_for_the_answer(self) -> None:
        """From the last position that can be won, with a new try at what the solver failed on."""
        if self.slip:
            self.take_back()
        self._answers = {job: found for job, found in self._answers.items() if found != FAILED}
        self.asked_at, self.table.selection = self.table.position, None

    def take_back(self) -> None:
        self._taken_back += [job for job in self._jobs() if job not in self._answers]
        if slip := self.slip:
            self.table.rewind(slip.cursor, is_misstep=False)
        else:
            self.table.undo()

    def _learn(self, job: Question | WinWithin, solution: Solution) -> None:
        self._answers[job] = solution
        if solution == FAILED and self.asked_at == self.table.position:
            self.table.tell(Notice(CoachNews.SOLVER_FAILED))

    def _jobs(self) -> list[Question | WinWithin]:
        """One for the start, and one for each turn that stands."""
        game, moves = self.table.game, self.task.moves
        return [
            WinWithin(turn.position, moves - turn.length)
            if moves
            else Question(turn.position, Effort.HARD_HINT)
            for turn in (game.opening, *game.turns[: game.cursor])
        ]
