"""The puzzles that are waiting for the player, and what became of the others."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import reduce
from itertools import islice
from operator import or_

from msgspec.structs import replace

from freecell.clock import Clock
from freecell.coach.origin import board_before
from freecell.coach.puzzle_attempt import Task
from freecell.coach.review import Review
from freecell.engine import Rules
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


class Puzzles:
    def __init__(self, store: AnyStore, account: Callable[[], Account], clock: Clock) -> None:
        self._store, self._account, self._clock = store, account, clock

    @property
    def progress(self) -> PuzzleProgress:
        shown = self._shown().values()
        return reduce(or_, shown) if shown else PuzzleProgress()

    def outcomes(self, moves: int) -> list[Outcome]:
        return [Outcome(int(digit)) for digit in self.progress.ladder.get(moves, "")]

    def level(self, ladder: Ladder) -> Level:
        """Unlike the progress, a level is never shown to anyone but its own account."""
        stored = self._store.save.levels.get(self._account().id, Levels())
        level: Level = getattr(stored, ladder)
        now = min(level.now or self._first_level(ladder), ladder.top)
        return replace(level, now=now, best=max(now, level.best))

    def next_on(self, ladder: Ladder, after: int = 0) -> Task:
        """The untried puzzle that is nearest the player's level, or else an unsolved one."""
        now, outcomes = self.level(ladder).now, self.progress.ladder

        def ranked() -> Iterator[tuple[object, int, int]]:
            for level in range(1, ladder.top + 1):
                moves, numbers = ladder.puzzles_on(level)
                digits = outcomes.get(moves, "").ljust(numbers[-1], "0")
                for n in numbers:
                    yield (n == after, digits[n - 1], abs(level - now), n < after), n, moves

        _, number, moves = min(ranked())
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
            if is_first:
                self._climb(task, 1 if is_solved else -1)
            ladder = {task.moves: str(outcome.value).zfill(task.number)}
            add_progress(self._store, self._account().id, PuzzleProgress(ladder))
            return
        # With nobody signed in everyone's mistakes show, and each stays with its own player.
        for owner, progress in self._shown().items():
            noted = (replace(each, outcome=outcome) for each in _mistakes(progress, task))
            add_progress(self._store, owner, PuzzleProgress(mistakes=tuple(noted)))

    def collect(self, review: Review) -> None:
        """Make puzzles of the losses that were rewound, and of the first other proved mistake."""
        record, turns = review.record, review.analysis.turns if review.analysis else ()
        if record.start.is_practice or record.rules is not Rules.FREECELL:
            return
        is_short = range(2, LONGEST_ENDING + 1)
        bad = (n for n, t in enumerate(turns) if t.loses or (t.cost and t.to_win in is_short))
        goals = {n: 0 if turns[n].loses else turns[n].to_win or 0 for n in islice(bad, 1)}
        found = tuple(
            Mistake(packed(board_before(review.game, turn)), moves, record.deal, record.order)
            for turn, moves in (goals | dict.fromkeys(review.rewound, 0)).items()
        )
        owner = owner_of(self._account(), record.id)
        add_progress(self._store, owner, PuzzleProgress(mistakes=found))

    def _first_level(self, ladder: Ladder) -> int:
        """Whoever solved endings before there were levels begins with the longest of them."""
        if ladder is Ladder.RESCUES:
            return 1
        solved = (n for n in PUZZLE_LENGTHS if max(self.outcomes(n), default=0) >= Outcome.SOLVED)
        return ladder.level_of(max(solved, default=PUZZLE_LENGTHS[0]), 1)

    def _climb(self, task: Task, step: int) -> None:
        """Solving an easier puzzle than is on offer says nothing, nor does missing a harder."""
        ladder = Ladder.of(task)
        level, offered = self.level(ladder), self.next_on(ladder)
        harder_by = ladder.level_of(task.moves, task.number) - ladder.level_of(
            offered.moves, offered.number
        )
        now = max(1, min(level.now + step, ladder.top)) if step * harder_by >= 0 else level.now
        # A level that stays must not outdate another device's.
        later = max(level.order + 1, int(self._clock.now().timestamp() * 1000))
        order = level.order if now == level.now else later
        changed = Levels(**{ladder.value: Level(now, max(now, level.best), order)})
        add_levels(self._store, self._account().id, changed)

    def _shown(self) -> dict[str, PuzzleProgress]:
        """The signed-in account's progress, or everyone's while nobody is signed in."""
        stored, account = self._store.save.puzzles, self._account().id
        return {owner: each for owner, each in stored.items() if account in (owner, NO_ACCOUNT)}


def numbered(moves: int, number: int) -> Task:
    return Task(puzzle_board(moves, number) if moves else rescue_board(number), moves, number)


def _mistakes(progress: PuzzleProgress, task: Task) -> Iterator[Mistake]:
    return (each for each in progress.mistakes if each.board == packed(task.board))
