"""The puzzles that are waiting for the player, and what became of the others."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import reduce
from itertools import islice
from operator import or_

from msgspec.structs import replace

from freecell.coach.origin import board_before
from freecell.coach.puzzle_attempt import PuzzleAttempt
from freecell.coach.review import Review
from freecell.coach.task import MakeRoom, Numbered, OwnMistake, StayAlive, Task, WinIn
from freecell.engine import Game, Rules, read_moves
from freecell.engine.internal import Start
from freecell.games.account_store import add_progress, keep_levels, keep_under_way
from freecell.games.ladders import Ladder
from freecell.online.account import Account
from freecell.online.owners import NO_ACCOUNT, owner_of
from freecell.profile.memory_store import AnyStore
from freecell.profile.puzzle_progress import (
    RESCUES,
    Level,
    Levels,
    Mistake,
    Outcome,
    PuzzleProgress,
    PuzzleUnderWay,
)
from freecell.solver.internal import (
    LONGEST_ENDING,
    PUZZLE_LENGTHS,
    packed,
    puzzle_board,
    rescue_board,
    unpacked,
    with_safe_cards_home,
)

_MOST_UNDER_WAY = 100


class Puzzles:
    def __init__(
        self,
        store: AnyStore,
        account: Callable[[], Account],
        is_harmless: Callable[[Start], bool],
    ) -> None:
        self._store, self._account, self._is_harmless = store, account, is_harmless

    @property
    def player(self) -> str:
        """The id of their account, or `NO_ACCOUNT`."""
        return self._account().id

    @property
    def progress(self) -> PuzzleProgress:
        shown = self._shown().values()
        return reduce(or_, shown) if shown else PuzzleProgress()

    def outcomes(self, moves: int) -> list[Outcome]:
        return [Outcome(int(digit)) for digit in self.progress.outcomes.get(moves, "")]

    def level(self, ladder: Ladder) -> Level:
        """Unlike the progress, a level is never shown to anyone but its own account."""
        stored = self._store.save.levels.get(self.player, Levels())
        level: Level = getattr(stored, ladder)
        now = min(level.now or self._first_level(ladder), ladder.top)
        return replace(level, now=now, best=max(now, level.best))

    def under_way_on(self, ladder: Ladder) -> Task | None:
        puzzles = (each for each in self._numbered_under_way() if Ladder.of(each) is ladder)
        return next((numbered(*each) for each in puzzles), None)

    def resume(self, attempt: PuzzleAttempt) -> None:
        """Put back the moves that were made when this puzzle was left."""
        for each in (each for each in self._under_way if _is_of(each, attempt.task)):
            with suppress(ValueError):  # The moves may have been edited into nonsense.
                game = Game.resume(attempt.task.board, (), map(read_moves, each.turns))
                game.go_to(each.cursor)
                attempt.table.game, attempt.was_answered = game, each.was_answered

    def keep(self, attempt: PuzzleAttempt) -> None:
        """A puzzle is under way from its first move until it is solved or skipped."""
        task, game = attempt.task, attempt.table.game
        if attempt.is_solved or game.position.is_won or not game.turns:
            self.drop(task)
            return
        turns = tuple(turn.text for turn in game.turns)
        number = task.source.number if isinstance(task.source, Numbered) else 0
        stored = PuzzleUnderWay(*_stored_as(task), number, turns, game.cursor, attempt.was_answered)
        kept = (*self._other_than(task), stored)[-_MOST_UNDER_WAY:]
        keep_under_way(self._store, self.player, kept)

    def drop(self, task: Task) -> None:
        keep_under_way(self._store, self.player, self._other_than(task))

    def next_on(self, ladder: Ladder, after: int = 0) -> Task:
        return numbered(*self._nearest(ladder, after))

    @property
    def mistakes_waiting(self) -> int:
        return len(self._mistakes_on_offer())

    def own_mistakes(self) -> list[Task]:
        """The unsolved puzzles from the player's own games, the latest first."""
        tasks = []
        for each in reversed(self._mistakes_on_offer()):
            with suppress(ValueError):  # The board may have been edited into nonsense.
                board = with_safe_cards_home(unpacked(each.board))
                goal = WinIn(each.moves) if each.moves else StayAlive()
                tasks.append(Task(board, goal, OwnMistake(each.deal, each.order)))
        return tasks

    def following(self, task: Task) -> Task | None:
        if isinstance(task.source, Numbered):
            return self.next_on(Ladder.of(task.source), task.source.number)
        waiting = self.own_mistakes()
        if task in waiting:
            place = waiting.index(task)
            waiting = waiting[place + 1 :] + waiting[:place]
        return next(iter(waiting), None)

    def outcome(self, task: Task) -> Outcome:
        if isinstance(source := task.source, Numbered):
            return next(iter(self.outcomes(source.table)[source.number - 1 :]), Outcome.UNTRIED)
        outcomes = (each.outcome for each in _mistakes(self.progress, task))
        return max(outcomes, default=Outcome.UNTRIED)

    def note(self, task: Task, is_solved: bool) -> None:
        """Record a try. A wrong move and a look at the answer both count as a failed one."""
        is_first = self.outcome(task) is Outcome.UNTRIED
        outcome = (
            Outcome.TRIED if not is_solved else Outcome.FIRST_TRY if is_first else Outcome.SOLVED
        )
        if isinstance(source := task.source, Numbered):
            if is_first:
                self._climb(source, 1 if is_solved else -1)
            outcomes = {source.table: str(outcome.value).zfill(source.number)}
            add_progress(self._store, self.player, PuzzleProgress(outcomes))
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

    @property
    def _under_way(self) -> tuple[PuzzleUnderWay, ...]:
        return self._store.save.puzzles_under_way.get(self.player, ())

    def _numbered_under_way(self) -> Iterator[Numbered]:
        for each in reversed(self._under_way):
            if each.number and each.moves in (RESCUES, *PUZZLE_LENGTHS):
                yield Numbered(each.moves, each.number)

    def _nearest(self, ladder: Ladder, after: int = 0) -> Numbered:
        """The untried puzzle that is nearest the player's level, or else an unsolved one."""
        now, outcomes = self.level(ladder).now, self.progress.outcomes

        def ranked() -> Iterator[tuple[object, int, int]]:
            for level in range(1, ladder.top + 1):
                moves, numbers = ladder.puzzles_on(level)
                digits = outcomes.get(moves, "").ljust(numbers[-1], "0")
                for n in numbers:
                    yield (n == after, digits[n - 1], abs(level - now), n < after), n, moves

        _, number, moves = min(ranked())
        return Numbered(moves, number)

    def _other_than(self, task: Task) -> tuple[PuzzleUnderWay, ...]:
        return tuple(each for each in self._under_way if not _is_of(each, task))

    def _mistakes_on_offer(self) -> list[Mistake]:
        """One from a deal that is being played again waits, since its answer would be help."""
        unsolved = (each for each in self.progress.mistakes if each.outcome < Outcome.SOLVED)
        return [each for each in unsolved if self._is_harmless(Start(each.deal))]

    def _first_level(self, ladder: Ladder) -> int:
        """Whoever solved endings before there were levels begins with the longest of them."""
        if ladder is Ladder.RESCUES:
            return 1
        solved = (n for n in PUZZLE_LENGTHS if max(self.outcomes(n), default=0) >= Outcome.SOLVED)
        return ladder.level_of(Numbered(max(solved, default=PUZZLE_LENGTHS[0]), 1))

    def _climb(self, puzzle: Numbered, step: int) -> None:
        """Solving an easier puzzle than is on offer says nothing, nor does missing a harder."""
        ladder = Ladder.of(puzzle)
        level, offered = self.level(ladder), self._nearest(ladder)
        harder_by = ladder.level_of(puzzle) - ladder.level_of(offered)
        tables = {ladder.puzzles_on(each + 1)[0] for each in range(ladder.top)}
        step *= ladder.stride(sum(self.outcomes(n).count(Outcome.FIRST_TRY) for n in tables))
        now = max(1, min(level.now + step, ladder.top)) if step * harder_by >= 0 else level.now
        account = self.player
        levels = self._store.save.levels.get(account, Levels())
        changed = {ladder.value: Level(now, max(now, level.best))}
        keep_levels(self._store, account, replace(levels, **changed))

    def _shown(self) -> dict[str, PuzzleProgress]:
        """The signed-in account's progress, or everyone's while nobody is signed in."""
        stored, account = self._store.save.puzzles, self.player
        return {owner: each for owner, each in stored.items() if account in (owner, NO_ACCOUNT)}


def numbered(table: int, number: int) -> Task:
    if table == RESCUES:
        return Task(rescue_board(number), MakeRoom(), Numbered(table, number))
    return Task(puzzle_board(table, number), WinIn(table), Numbered(table, number))


def _stored_as(task: Task) -> tuple[str, int]:
    """The `board` and the `moves` of the save, which has 0 for any goal but a win."""
    return packed(task.board), task.goal.moves if isinstance(task.goal, WinIn) else 0


def _is_of(stored: PuzzleUnderWay, task: Task) -> bool:
    return (stored.board, stored.moves) == _stored_as(task)


def _mistakes(progress: PuzzleProgress, task: Task) -> Iterator[Mistake]:
    return (each for each in progress.mistakes if each.board == packed(task.board))
