"""The puzzles that are waiting for the player, and what became of the others."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import reduce
from itertools import islice
from operator import or_
from typing import TypeVar

from msgspec.structs import replace

from freecell.clock import Clock
from freecell.coach.origin import board_before
from freecell.coach.puzzle_attempt import Task
from freecell.coach.review import Review
from freecell.games.ladders import Ladder
from freecell.games.puzzle_store import add_levels, add_progress
from freecell.online.account import Account
from freecell.online.owners import owner_of
from freecell.profile.memory_store import AnyStore
from freecell.profile.puzzle_progress import Level, Levels, Mistake, Outcome, PuzzleProgress
from freecell.solver.internal import (
    LONGEST_ENDING,
    PUZZLE_LENGTHS,
    packed,
    puzzle_board,
    rescue_board,
    unpacked,
    with_safe_cards_home,
)

NO_ACCOUNT = ""
_Kept = TypeVar("_Kept")


class Puzzles:
    def __init__(self, store: AnyStore, account: Callable[[], Account], clock: Clock) -> None:
        self._store, self._account, self._clock = store, account, clock

    @property
    def progress(self) -> PuzzleProgress:
        shown = self._shown(self._store.save.puzzles).values()
        return reduce(or_, shown) if shown else PuzzleProgress()

    def outcomes(self, moves: int) -> list[Outcome]:
        return [Outcome(int(digit)) for digit in self.progress.ladder.get(moves, "")]

    def level(self, ladder: Ladder) -> Level:
        stored = reduce(or_, self._shown(self._store.save.levels).values(), Levels())
        level: Level = getattr(stored, ladder)
        now = min(level.now or self._first_level(ladder), ladder.top)
        return replace(level, now=now, best=max(now, level.best))

    def next_on(self, ladder: Ladder, after: int = 0) -> Task:
        """A puzzle of the player's level: an untried one, or else one that is unsolved."""
        moves, numbers = ladder.puzzles_on(self.level(ladder).now)
        outcomes = dict(enumerate(self.outcomes(moves), 1))
        number = min(numbers, key=lambda n: (n == after, outcomes.get(n, 0), n < after))
        return numbered(moves, number)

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
                    tasks.append(Task(board, each.moves, deal=each.deal, order=each.order))
        return tasks

    def following(self, task: Task) -> Task | None:
        if task.number:
            return self.next_on(Ladder.of(task), task.number)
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
            level = self.level(Ladder.of(task))
            ladder = {task.moves: str(outcome.value).zfill(task.number)}
            add_progress(self._store, self._account().id, PuzzleProgress(ladder))
            if is_first:
                self._climb(task, level, 1 if is_solved else -1)
            return
        # With nobody signed in everyone's mistakes show, and each stays with its own player.
        for owner, progress in self._shown(self._store.save.puzzles).items():
            noted = (replace(each, outcome=outcome) for each in _mistakes(progress, task))
            add_progress(self._store, owner, PuzzleProgress(mistakes=tuple(noted)))

    def collect(self, review: Review) -> None:
        """Make puzzles of the losses that were rewound, and of the first other proved mistake."""
        record, turns = review.record, review.analysis.turns if review.analysis else ()
        is_short = range(2, LONGEST_ENDING + 1)
        bad = (n for n, t in enumerate(turns) if t.loses or (t.cost and t.to_win in is_short))
        goals = {n: 0 if turns[n].loses else turns[n].to_win or 0 for n in islice(bad, 1)}
        found = tuple(
            Mistake(packed(board_before(review.game, turn)), moves, record.deal, record.order)
            for turn, moves in (goals | dict.fromkeys(review.rewound, 0)).items()
        )
        if not record.start.is_practice:
            owner = owner_of(self._account(), record.id)
            add_progress(self._store, owner, PuzzleProgress(mistakes=found))

    def _first_level(self, ladder: Ladder) -> int:
        """Whoever solved endings before there were levels begins with the longest of them."""
        solved = (n for n in PUZZLE_LENGTHS if max(self.outcomes(n), default=0) >= Outcome.SOLVED)
        longest = max(solved, default=0) if ladder is Ladder.ENDINGS else 0
        return ladder.level_of(longest, 1) if longest else 1

    def _climb(self, task: Task, level: Level, step: int) -> None:
        """A puzzle that was picked by number says nothing if it went as its level would suggest."""
        ladder = Ladder.of(task)
        if step * (ladder.level_of(task.moves, task.number) - level.now) < 0:
            step = 0
        now = max(1, min(level.now + step, ladder.top))
        order = max(level.order + 1, int(self._clock.now().timestamp() * 1000))
        changed = Levels(**{ladder.value: Level(now, max(now, level.best), order)})
        add_levels(self._store, self._account().id, changed)

    def _shown(self, stored: dict[str, _Kept]) -> dict[str, _Kept]:
        """What the signed-in account has, or everyone while nobody is signed in."""
        account = self._account().id
        return {owner: each for owner, each in stored.items() if account in (owner, NO_ACCOUNT)}


def numbered(moves: int, number: int) -> Task:
    return Task(puzzle_board(moves, number) if moves else rescue_board(number), moves, number)


def _mistakes(progress: PuzzleProgress, task: Task) -> Iterator[Mistake]:
    return (each for each in progress.mistakes if each.board == packed(task.board))
