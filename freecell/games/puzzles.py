"""The puzzles that are waiting for the player, and what became of the others."""

from collections.abc import Callable, Container, Iterator
from contextlib import suppress
from functools import reduce
from operator import or_

from msgspec.structs import replace

from freecell.coach.moment import position_before
from freecell.coach.puzzle_attempt import Task
from freecell.coach.review import Review
from freecell.online.account import Account
from freecell.online.owners import owner_of
from freecell.profile.memory_store import AnyStore
from freecell.profile.puzzle_progress import Mistake, Outcome, PuzzleProgress
from freecell.solver.internal import (
    LONGEST_ENDING,
    PUZZLES_OF_A_LENGTH,
    packed,
    puzzle_board,
    unpacked,
    with_safe_cards_home,
)

NO_ACCOUNT = ""


class Puzzles:
    def __init__(self, store: AnyStore, account: Callable[[], Account]) -> None:
        self._store, self._account = store, account

    @property
    def progress(self) -> PuzzleProgress:
        shown = self._shown().values()
        return reduce(or_, shown) if shown else PuzzleProgress()

    def outcomes(self, moves: int) -> list[Outcome]:
        return [Outcome(int(digit)) for digit in self.progress.ladder.get(moves, "")]

    def next_of(self, moves: int, after: int | None = None) -> Task:
        """The next unsolved puzzle of this length. By default it follows the last solved one."""
        solved = {n for n, each in enumerate(self.outcomes(moves), 1) if each >= Outcome.SOLVED}
        after = max(solved, default=0) if after is None else after
        numbers = [(after + step) % PUZZLES_OF_A_LENGTH + 1 for step in range(PUZZLES_OF_A_LENGTH)]
        number = next((each for each in numbers if each not in solved), numbers[0])
        return Task(puzzle_board(moves, number), moves, number)

    @property
    def mistakes_waiting(self) -> int:
        return sum(each.outcome < Outcome.SOLVED for each in self.progress.mistakes)

    def own_mistakes(self) -> list[Task]:
        """The unsolved puzzles from the player's own games, the latest first."""
        tasks = []
        for each in reversed(self.progress.mistakes):
            with suppress(ValueError):  # The board may have been edited into nonsense.
                if each.outcome < Outcome.SOLVED:
                    board = with_safe_cards_home(unpacked(each.board))
                    tasks.append(Task(board, each.moves, deal=each.deal))
        return tasks

    def following(self, task: Task) -> Task | None:
        if task.number:
            return self.next_of(task.moves, task.number)
        waiting = self.own_mistakes()
        if task in waiting:
            place = waiting.index(task)
            waiting = waiting[place + 1 :] + waiting[:place]
        return next(iter(waiting), None)

    def outcome(self, task: Task) -> Outcome:
        if task.number:
            return next(iter(self.outcomes(task.moves)[task.number - 1 :]), Outcome.UNTRIED)
        outcomes = (each.outcome for each in _mistakes(self.progress, task))
        return max(outcomes, default=Outcome.UNTRIED)

    def note(self, task: Task, is_solved: bool) -> None:
        """Record a try. A wrong move and a look at the answer both count as a failed one."""
        is_first = self.outcome(task) is Outcome.UNTRIED
        outcome = (
            Outcome.TRIED if not is_solved else Outcome.FIRST_TRY if is_first else Outcome.SOLVED
        )
        if task.number:
            ladder = {task.moves: str(outcome.value).zfill(task.number)}
            add_progress(self._store, self._account().id, PuzzleProgress(ladder))
            return
        # With nobody signed in everyone's mistakes show, and each stays with its own player.
        for owner, progress in self._shown().items():
            noted = (replace(each, outcome=outcome) for each in _mistakes(progress, task))
            add_progress(self._store, owner, PuzzleProgress(mistakes=tuple(noted)))

    def collect(self, review: Review) -> None:
        """Make a puzzle of a game's first proved mistake: a loss, or waste near the end."""
        record, turns = review.record, review.analysis.turns if review.analysis else ()
        for index, turn in enumerate(() if record.start.is_practice else turns):
            if turn.loses or (turn.cost and 2 <= (turn.to_win or 0) <= LONGEST_ENDING):
                board = packed(with_safe_cards_home(position_before(review.game, index)))
                moves = 0 if turn.loses else turn.to_win or 0
                found = PuzzleProgress(mistakes=(Mistake(board, moves, record.deal, record.order),))
                add_progress(self._store, owner_of(self._account(), record.id), found)
                return

    def _shown(self) -> dict[str, PuzzleProgress]:
        """The signed-in account's progress, or everyone's while nobody is signed in."""
        stored, account = self._store.save.puzzles, self._account().id
        return {owner: each for owner, each in stored.items() if account in (owner, NO_ACCOUNT)}


def _mistakes(progress: PuzzleProgress, task: Task) -> Iterator[Mistake]:
    return (each for each in progress.mistakes if each.board == packed(task.board))


def add_progress(store: AnyStore, account: str, progress: PuzzleProgress) -> None:
    known = store.save.puzzles.get(account, PuzzleProgress())
    if (grown := known | progress) != known:
        store.keep(replace(store.save, puzzles=store.save.puzzles | {account: grown}))


def take_over(store: AnyStore, account: str, others: Container[str]) -> None:
    """Give this account the progress that belongs to no account, or to one that is gone."""
    kept = {
        who: each for who, each in store.save.puzzles.items() if who == account or who in others
    }
    free = [each for who, each in store.save.puzzles.items() if who not in kept]
    if free:
        mine = reduce(or_, free, kept.get(account, PuzzleProgress()))
        store.keep(replace(store.save, puzzles=kept | {account: mine}))
