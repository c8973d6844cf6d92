"""One try at a puzzle, with each move checked by the solver."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from freecell.coach.coach import CoachNews
from freecell.coach.knowledge import AboutAPosition, Knowledge
from freecell.coach.moment import Moment
from freecell.coach.origin import Origin
from freecell.coach.shown_move import Purpose, ShownMove, losing_move
from freecell.coach.solver_queue import Request
from freecell.coach.task import MakeRoom, StayAlive, Task, WinIn
from freecell.engine import Position
from freecell.engine.internal import Start, position_before
from freecell.messages import Notice, Tell
from freecell.solver import Solution, Verdict
from freecell.solver.internal import (
    ENOUGH_ROOM,
    FAILED,
    DeadEnd,
    Effort,
    FindDeadEnd,
    Question,
    Rescue,
    WhyLost,
    WinWithin,
    key_of,
    turns_of,
)
from freecell.table.table import Table

NEW_MOVES = 5
"""A game that the player had lost is also saved by this many moves in a row to new positions."""


class Slip(NamedTuple):
    """A move after which the goal is out of reach."""

    cursor: int
    """The last turn from which the goal could be reached."""
    is_proved: bool


class _Survival(NamedTuple):
    new_moves: int
    saved_after: int | None
    """How many moves it took to reach the goal of staying alive, if the game can still be won."""


_turns_of = lru_cache(maxsize=1)(turns_of)


class PuzzleAttempt:
    def __init__(self, task: Task, origin: Origin | None, knowledge: Knowledge, tell: Tell) -> None:
        self.task, self._origin, self._knowledge = task, origin, knowledge
        self.table = Table(Start.of_board(task.board), tell)
        self.was_answered = False
        self.asked_at: Position | None = None
        """Where the player last asked for the answer, which shows only one move."""
        self._taken_back: list[AboutAPosition] = []
        """The checks of moves that were undone, since an undone wrong move still counts."""
        self._earlier = {key_of(each) for each in (task.board, *(origin.earlier if origin else ()))}
        self._dead_ends: dict[Position, DeadEnd | None] = {}
        self.room_wanted = max(ENOUGH_ROOM, task.board.room() + 1)
        self._last_survival = self.table.position, _Survival(0, None)

    def requests(self) -> Iterator[Request]:
        ask = self._knowledge.ask
        if why := self._why_lost():
            yield from self._knowledge.ask_why(why)
        if (lost := self._lost_position()) and lost not in self._dead_ends:
            note = partial(self._dead_ends.__setitem__, lost)
            yield Request(FindDeadEnd(lost), note, give_up=partial(note, None))
        # A win speaks for itself, but only the solver can tell that a game is still alive.
        needs_checks = not (isinstance(self.task.goal, WinIn) or self.is_solved)
        for cursor, check in enumerate(self._checks()):
            take_back = partial(self._take_back_unchecked, cursor)
            yield from ask(check, give_up=take_back if needs_checks else None)
        if self.asked_at == self.table.position:
            yield from ask(self._how_to_go_on(), self._give_up)
        for question in (*self._taken_back, *self._about_the_game()):
            yield from ask(question)
        if self._origin and not isinstance(self.task.goal, WinIn):
            yield from self._knowledge.ask_why(self._origin.why_lost)

    @property
    def losing_move(self) -> ShownMove | None:
        """The move that has just lost, once it is explained."""
        why, slip = self._why_lost(), self.slip
        if not (why and slip and self.table.game.cursor == slip.cursor + 1):
            return None
        needed = self._knowledge.why(why)
        return losing_move(why, Purpose.LOST, needed) if needed else None

    @property
    def is_checking(self) -> bool:
        return next(self.requests(), None) is not None

    @property
    def slip(self) -> Slip | None:
        for cursor, solution in enumerate(self._solutions()):
            if not solution or solution == FAILED:
                break
            if solution.verdict is not Verdict.WINNABLE:
                return Slip(cursor, solution.verdict is Verdict.UNWINNABLE)
        return None

    @property
    def dead_end(self) -> DeadEnd | None:
        lost = self._lost_position()
        return self._dead_ends.get(lost) if lost else None

    @property
    def way_to_the_dead_end(self) -> list[ShownMove] | None:
        """The rest of it, if the table is on that way."""
        if not ((lost := self._lost_position()) and (dead_end := self.dead_end)):
            return None
        moves, positions = _turns_of(lost, dead_end.line)
        if self.table.position not in positions:
            return None
        way = map(partial(ShownMove, purpose=Purpose.PLAYED), positions, moves)
        return list(way)[positions.index(self.table.position) :]

    @property
    def new_moves(self) -> int:
        """How many moves in a row have led to a new position, up to now."""
        return self._survival().new_moves

    @property
    def is_solved(self) -> bool:
        game, goal = self.table.game, self.task.goal
        if isinstance(goal, WinIn):
            return game.position.is_won and game.length <= goal.moves
        is_alive = all(each and each.verdict is Verdict.WINNABLE for each in self._solutions())
        return game.position.is_won or (is_alive and bool(self._survival().saved_after))

    @property
    def answer(self) -> ShownMove | None:
        """The next move towards the goal, once the player has asked for it."""
        if self.asked_at != self.table.position or self.slip or self.is_solved:
            return None
        solution = self._knowledge.answer(self._how_to_go_on())
        if not (solution and solution.moves):
            return None
        if isinstance(self.task.goal, MakeRoom):
            return ShownMove(self.table.position, solution.moves[0])
        return ShownMove.first_of(self.table.position, solution.moves)

    @property
    def moment(self) -> Moment | None:
        """What the player did here in their game, with its cause and the better line."""
        if not (origin := self._origin):
            return None
        if not isinstance(goal := self.task.goal, WinIn):
            needed = self._knowledge.why(origin.why_lost)
            return origin.moment_of_loss(needed) if needed else None
        better, played = map(self._knowledge.answer, self._about_the_game())
        if not (better and better.moves and played):
            return None
        cost = 1 + (played.length or 0) - goal.moves
        return origin.moment(better.moves, cost, played.proved) if cost > 0 else None

    @property
    def has_slipped(self) -> bool:
        solutions = map(self._knowledge.answer, (*self._checks(), *self._taken_back))
        return any(each and each.verdict is Verdict.UNWINNABLE for each in solutions)

    def ask_for_the_answer(self) -> None:
        """Take back any wrong move, and ask the solver for the next right one."""
        if self.slip:
            self.take_back()
        self.asked_at, self.table.selection = self.table.position, None

    def take_back(self) -> None:
        self._taken_back = list(dict.fromkeys([*self._taken_back, *self._checks()]))
        if slip := self.slip:
            self.table.rewind(slip.cursor, is_misstep=False)
        else:
            self.table.undo()

    def _take_back_unchecked(self, cursor: int) -> None:
        self.table.rewind(cursor, is_misstep=False)
        self._give_up()

    def _give_up(self) -> None:
        self.asked_at = None
        self.table.tell(Notice(CoachNews.SOLVER_FAILED))

    def _survival(self) -> _Survival:
        """It is asked for in every frame, so it is worked out once for each position."""
        game, goal = self.table.game, self.task.goal
        if self._last_survival[0] is not game.position and not isinstance(goal, WinIn):
            seen, count, saved_after = set(self._earlier), 0, None
            # Without the game, a first move that makes room may only take its last move back.
            fewest = 1 if isinstance(goal, MakeRoom) or self._origin else 2
            for number, turn in enumerate(game.turns[: game.cursor], 1):
                count = 0 if (key := key_of(turn.position)) in seen else count + 1
                seen.add(key)
                has_room = count >= fewest and turn.position.room() >= self.room_wanted
                if has_room or (count == NEW_MOVES and isinstance(goal, StayAlive)):
                    saved_after = saved_after or number
            self._last_survival = game.position, _Survival(count, saved_after)
        return self._last_survival[1]

    def _lost_position(self) -> Position | None:
        slip = None if isinstance(self.task.goal, WinIn) else self.slip
        return self.table.game.turns[slip.cursor].position if slip and slip.is_proved else None

    def _why_lost(self) -> WhyLost | None:
        game, slip = self.table.game, self.slip
        if not (slip and self._lost_position()):
            return None
        return WhyLost(position_before(game, slip.cursor), game.turns[slip.cursor].moves[0])

    def _solutions(self) -> list[Solution | None]:
        return [self._knowledge.answer(check) for check in self._checks()]

    def _checks(self) -> list[AboutAPosition]:
        """Asks whether the goal can be reached after each move so far."""
        game, goal = self.table.game, self.task.goal
        return [
            WinWithin(turn.position, goal.moves - turn.length)
            if isinstance(goal, WinIn)
            else Question(turn.position, Effort.VERDICT)
            for turn in game.turns[: self._survival().saved_after or game.cursor]
        ]

    def _how_to_go_on(self) -> AboutAPosition:
        game = self.table.game
        match self.task.goal:
            case WinIn(moves):
                return WinWithin(game.position, moves - game.length)
            case MakeRoom():
                return Rescue(game.position)
            case StayAlive():
                return Question(game.position, Effort.HARD_HINT)

    def _about_the_game(self) -> list[AboutAPosition]:
        """Asks for the better line, and for the win after a move that only cost."""
        board, goal = self.task.board, self.task.goal
        if not (self._origin and isinstance(goal, WinIn)):
            return []
        return [WinWithin(board, goal.moves), Question(self._origin.after_the_move, Effort.HINT)]
