"""The player's search for a better move. Each try is judged, and a worse one is taken back."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from freecell.coach.coach import CoachNews
from freecell.coach.knowledge import AboutAPosition, Knowledge
from freecell.coach.moment import Moment
from freecell.coach.shown_move import Purpose, ShownMove, losing_move
from freecell.coach.solver_queue import Request
from freecell.engine import Game, Move, Position, replay
from freecell.engine.internal import Start, position_before
from freecell.messages import Notice, Tell
from freecell.solver import Solution, Verdict
from freecell.solver.internal import (
    Effort,
    Question,
    WhyLost,
    WinAsShort,
    key_of,
    rest_of_win,
    with_safe_cards_home,
)
from freecell.table.table import Table


class Finding(Enum):
    AS_GOOD = auto()
    SAVES = auto()
    """The game can still be won, which is all that a moment of loss asks."""
    THE_SAME = auto()
    STALLS = auto()
    LONGER = auto()
    PROBABLY_LONGER = auto()
    LOSES = auto()
    NOT_SURE = auto()


class Try(NamedTuple):
    position: Position
    move: Move
    finding: Finding
    explained: ShownMove | None = None
    """With what it shut out, if it loses."""

    @property
    def is_good(self) -> bool:
        return self.finding in (Finding.AS_GOOD, Finding.SAVES)


class MomentAttempt:
    def __init__(self, moment: Moment, knowledge: Knowledge, tell: Tell, shows_why: bool) -> None:
        """The explanation of a loss gives away the answer, so a drill and a lesson keep it back."""
        self.moment, self._knowledge = moment, knowledge
        self.table = Table(Start.of_board(moment.position), tell)
        # The cards lie as they did in the game, which may have had auto-home off.
        self.table.game = Game(moment.position, auto_home=False)
        self._lines = [moment.better]
        """A win from the moment, and one after each move on the table that was judged good."""
        self.is_answered = (shows_why and moment.loss is not None) or moment.danger is not None
        """Whether a good move has been found or shown."""
        self.last_try: Try | None = None
        """It is cleared by a step along the line."""

    @property
    def is_judging(self) -> bool:
        return self._unjudged() is not None

    @property
    def next_move(self) -> ShownMove | None:
        """How the line goes on from the table, once that is no secret."""
        if not (self.is_answered and self._lines[-1]) or self.is_judging:
            return None
        if (better := self.moment.better_move).position == self.table.position:
            return better
        return ShownMove.first_of(self.table.position, self._lines[-1])

    def requests(self) -> Iterator[Request]:
        if (turn := self._unjudged()) is not None and not self._judged_at_sight(turn):
            yield from self._knowledge.ask(self._search(turn), partial(self._give_up, turn))
            if why := self._why_lost(turn):
                yield from self._knowledge.ask_why(why)

    def go_on(self) -> None:
        """Show the better move, or play the one that is shown."""
        shown = None if self.last_try else self.next_move
        self.last_try = None
        self.table.selection, self.is_answered = None, True
        if shown:
            self.table.play(shown.move)
            self._lines.append(self._rest_of_line(shown.position, self.table.position))

    def go_back(self) -> None:
        if self.table.game.can_undo:
            self.table.rewind(self.table.game.cursor - 1, is_misstep=False)
            del self._lines[self.table.game.cursor + 1 :]
            self.last_try = None

    def judge(self) -> Try | None:
        """Judges the first move that is waiting, if the solver has answered."""
        if (turn := self._unjudged()) is None:
            return None
        game, question = self.table.game, self._question(turn)
        if not (judged := self._judged_at_sight(turn)):
            if not (solution := self._knowledge.answer(self._search(turn))):
                return None
            judged = self._finding(question, solution), solution.moves
        explained = None
        if why := self._why_lost(turn):
            if any(self._knowledge.ask_why(why)):
                return None
            explained = losing_move(why, Purpose.WOULD_LOSE, self._knowledge.why(why))
        if self._is_the_known_loss(turn):
            explained = self.moment.trap or self.moment.played
        self.last_try = Try(question.before, game.turns[turn].moves[0], judged[0], explained)
        if not self.last_try.is_good:
            self.table.rewind(turn, is_misstep=False)
            return self.last_try
        self._lines.append(judged[1])
        if not (game.turns[turn].length or question.position.is_won):
            self.last_try = None  # Only a safe card went home.
        self.is_answered |= bool(self.last_try)
        return self.last_try

    def _give_up(self, turn: int) -> None:
        self.table.rewind(turn, is_misstep=False)
        self.table.tell(Notice(CoachNews.SOLVER_FAILED))

    def _unjudged(self) -> int | None:
        return len(self._lines) - 1 if len(self._lines) <= self.table.game.cursor else None

    def _question(self, turn: int) -> WinAsShort:
        before = position_before(self.table.game, turn)
        return WinAsShort(self.table.game.turns[turn].position, before, self._lines[-1])

    def _search(self, turn: int) -> AboutAPosition:
        """Any win will do, unless the moment is about a cost."""
        question = self._question(turn)
        return question if self.moment.cost else Question(question.position, Effort.HARD_HINT)

    def _why_lost(self, turn: int) -> WhyLost | None:
        found = self._knowledge.answer(self._search(turn))
        if not (found and found.verdict is Verdict.UNWINNABLE) or self._is_the_known_loss(turn):
            return None
        return WhyLost(self._question(turn).before, self.table.game.turns[turn].moves[0])

    def _is_the_known_loss(self, turn: int) -> bool:
        loss, after = self.moment.loss, self._question(turn).position
        return bool(loss and _is_alike(after, loss.position.play(loss.move)))

    def _rest_of_line(self, before: Position, after: Position) -> tuple[Move, ...]:
        rest = rest_of_win(before, self._lines[-1], after)
        return rest[0] if rest else ()

    def _judged_at_sight(self, turn: int) -> tuple[Finding, tuple[Move, ...]] | None:
        """What needs no search: the line's own move, the game's, and a move that gets nowhere."""
        moment, (after, before, _) = self.moment, self._question(turn)
        is_counted = before.cost(self.table.game.turns[turn].moves[0])
        if is_counted and _is_alike(after, before):
            return Finding.STALLS, ()
        if (rest := self._rest_of_line(before, after)) or after.is_won:
            return Finding.AS_GOOD if moment.cost else Finding.SAVES, rest
        if moment.played and _is_alike(after, moment.position.play(moment.played.move)):
            return Finding.THE_SAME, ()
        if self._is_the_known_loss(turn):
            return Finding.LOSES, ()
        if not moment.cost and _is_alike(after, moment.came_from):
            return Finding.STALLS, ()
        return None

    def _finding(self, question: WinAsShort, solution: Solution) -> Finding:
        if solution.length is None:
            return Finding.LOSES if solution.verdict is Verdict.UNWINNABLE else Finding.NOT_SURE
        if not self.moment.cost:
            return Finding.SAVES
        if solution.length < replay(question.before, question.line).length:
            return Finding.AS_GOOD
        return Finding.LONGER if solution.at_least else Finding.PROBABLY_LONGER


def _is_alike(one: Position, other: Position) -> bool:
    return key_of(with_safe_cards_home(one)) == key_of(with_safe_cards_home(other))
