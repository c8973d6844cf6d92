"""Hint, verdict and rewind for the game on one table."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto

from freecell.coach.change import Judgement, change_since
from freecell.coach.hint_line import HintLine
from freecell.coach.knowledge import Knowledge
from freecell.coach.shown_move import Purpose, ShownMove, losing_move
from freecell.coach.solver_queue import Request
from freecell.engine import Move, Position, replay
from freecell.engine.internal import position_before
from freecell.messages import Message, Notice
from freecell.solver import Verdict
from freecell.solver.internal import (
    Effort,
    Question,
    TurningPoint,
    WhyLost,
    play_for,
    rest_of_win,
    turning_point,
)
from freecell.table.table import Table


class Advice(Enum):
    NOT_SURE = auto()
    NO_WIN = auto()
    NEVER_WINNABLE = auto()
    STILL_WINNABLE = auto()
    NOTHING_KNOWN = auto()


class CoachNews(Enum):
    NOW_ASSISTED = auto()
    OTHER_GAME_ASSISTED = auto()
    CANNOT_REVIEW = auto()
    SOLVER_FAILED = auto()
    NO_HELP_IN_A_CONTEST = auto()


class Lost(Message):
    """The player asked for help, and there is no win from here."""


class Coach:
    """A request for help, and the help shown, are dropped as soon as the position changes."""

    def __init__(self, table: Table, knowledge: Knowledge) -> None:
        self._table, self._tell, self._knowledge = table, table.tell, knowledge
        self._line = HintLine()
        self._rewound: list[ShownMove] = []
        self._point: TurningPoint | None = None
        """Of the position on the table, once it is found."""
        self._position_asked_about = table.position
        self._hints_asked = 0
        self._wants_verdict = self._wants_rewind = False
        self._has_asked_for_the_verdict = False
        self.shown_move: ShownMove | None = None
        self.verdict: Verdict | None = None
        """The verdict that the player has been shown."""

    @property
    def is_thinking(self) -> bool:
        """Whether the player is waiting for a hint or a rewind."""
        return bool(self._hints_asked) or self._wants_rewind

    @property
    def is_judging(self) -> bool:
        return self._wants_verdict and self.verdict is None

    @property
    def is_deal_lost(self) -> bool:
        """Whether the deal is known to have no win, so that no rewind can help."""
        return self._known(self._table.game.start) is Verdict.UNWINNABLE

    @property
    def to_watch(self) -> tuple[Move, ...]:
        """The plan of the hint on show, or the way that a losing move shut out."""
        if not (shown := self.shown_move):
            return ()
        if shown.is_hint:
            return self._line.rest_of_the_step(shown.position)
        return shown.loss.to_watch if shown.loss else ()

    def ask_hint(self) -> None:
        """Point at a move, or play the one that is pointed at."""
        self._begin_asking()
        self._hints_asked += 1
        self.advise()

    def ask_verdict(self) -> None:
        self._begin_asking()
        if self.verdict:
            self._explain(self.verdict)
        self._has_asked_for_the_verdict = True
        self.advise(with_verdict=True)

    def ask_rewind(self) -> None:
        self._begin_asking()
        self._wants_rewind = True
        self.advise()

    def dismiss(self) -> None:
        self.shown_move, self._hints_asked, self._wants_rewind = None, 0, False

    def requests(self) -> Iterator[Request]:
        """The questions for the solver that the player is waiting on, the most pressing first."""
        ask = self._knowledge.ask
        if self._wants_rewind and (point := self._turning_point()).to_ask:
            yield from ask(point.to_ask)
        if self._wants_rewind and (why := self._why_lost(self._turning_point())):
            yield from self._knowledge.ask_why(why)
        if self._hints_asked and not self._waits_for_the_deal():
            par, *others = self._hint_questions()
            # Once the player has moved, par's long search is not worth their wait.
            for question in others if self._table.game.cursor else (par, *others):
                yield from ask(question)
        if self.is_judging:
            yield from ask(Question(self._table.position, Effort.VERDICT))
        yield from ask(Question(self._table.game.start, Effort.VERDICT))

    def advise(self, with_verdict: bool = False) -> None:
        """Give whatever was asked for and is now known."""
        self.forget_if_moved()
        self._wants_verdict |= with_verdict
        if self._wants_rewind:
            self._rewind()
        while self._hints_asked and self._hint():
            pass
        verdict = self._known(self._table.position) if self.is_judging else None
        if verdict and not self._waits_for_the_deal():
            self._show(verdict)
            if verdict is Verdict.UNWINNABLE and self._has_asked_for_the_verdict:
                self._tell(Lost())
            elif verdict is Verdict.UNWINNABLE:  # A dialog after a move would be in the way.
                self._tell(Notice(Advice.NEVER_WINNABLE if self.is_deal_lost else Advice.NO_WIN))

    def forget_if_moved(self) -> None:
        """Forget what was about a position that the table has left."""
        if self._position_asked_about is not self._table.position:
            self._position_asked_about = self._table.position
            self.verdict = self._point = None
            self._wants_verdict = self._has_asked_for_the_verdict = False
            self.dismiss()

    def _begin_asking(self) -> None:
        """A "could not tell" is dropped if the solver is to be asked again, as after a crash."""
        self.forget_if_moved()
        if self.verdict is Verdict.UNKNOWN and not self._known(self._table.position):
            self.verdict = None

    def _known(self, position: Position, effort: Effort = Effort.VERDICT) -> Verdict | None:
        if position in self._line:
            return Verdict.WINNABLE
        return self._knowledge.verdict(position, effort)

    def _waits_for_the_deal(self) -> bool:
        """Whether advice in a lost position must wait to hear if the deal could ever be won."""
        is_lost = self._known(self._table.position) is Verdict.UNWINNABLE
        return is_lost and not self._known(self._table.game.start)

    def _assist(self) -> None:
        # A daily's player has been warned already, and practice is not recorded.
        start = self._table.start
        if not (self._table.facts.assisted or start.daily or start.is_practice):
            self._tell(Notice(CoachNews.NOW_ASSISTED))
        self._table.assist()

    def _show(self, verdict: Verdict) -> None:
        self.verdict = verdict
        if verdict is not Verdict.UNKNOWN and not self._table.position.is_won:
            self._assist()

    def _explain(self, verdict: Verdict) -> None:
        if verdict is not Verdict.WINNABLE:
            self._tell(Lost() if verdict is Verdict.UNWINNABLE else Notice(Advice.NOT_SURE))

    def _hint_questions(self) -> list[Question]:
        """Par is first, since a player who is on its line is led along it."""
        game = self._table.game
        efforts = Effort.HINT, Effort.HARD_HINT
        return [Question(game.start, Effort.PAR), *(Question(game.position, e) for e in efforts)]

    def _hint(self) -> bool:
        """Answer one press of Hint. Says whether the next press may be answered at once."""
        table, presses_left = self._table, self._hints_asked - 1
        if self.shown_move and self.shown_move.is_hint:
            table.play(self.shown_move.move)
            self.forget_if_moved()
            self._hints_asked = 0 if table.position.is_won else presses_left
            return True
        if self._waits_for_the_deal():
            return False
        verdict = Verdict.WINNABLE if table.position in self._line else self._find_a_line()
        if verdict is Verdict.WINNABLE:
            self.shown_move = self._with_what_changed(self._line.next_move(table.position))
            self._hints_asked, table.selection = presses_left, None
            self._assist()
        elif verdict:
            self._hints_asked = 0
            self._show(verdict)
            self._explain(verdict)
        return verdict is Verdict.WINNABLE

    def _find_a_line(self) -> Verdict | None:
        """Take the solver's line as the one to hint along. None means that it has not answered."""
        game = self._table.game
        par, found, harder = map(self._knowledge.answer, self._hint_questions())
        if par and (rest := rest_of_win(game.start, par.moves, game.position)):
            line = rest[0]
        elif (found := harder if found and found.verdict is Verdict.UNKNOWN else found) is None:
            return None
        elif not found.moves:
            return found.verdict
        else:
            line = found.moves
        # The way that a Rewind has just shown is kept to, unless it is longer.
        losses = (each.loss for each in self._rewound[-1:] if each.position == game.position)
        lines = (*(loss.needed.line for loss in losses if loss), line)
        self._line.follow(game.position, min(lines, key=lambda e: replay(game.position, e).length))
        return Verdict.WINNABLE

    def _with_what_changed(self, hint: ShownMove) -> ShownMove:
        """A hint may be the very move that lost earlier in the game."""
        game = self._table.game
        earlier = [
            Judgement(turn, play_for(lost.move, lost.position), is_right=False)
            for lost in self._rewound
            for turn in range(game.cursor)
            if position_before(game, turn) == lost.position
        ]
        change = change_since(game, earlier, game.cursor, hint.position, hint.move, is_right=True)
        return replace(hint, change=change)

    def _why_lost(self, point: TurningPoint) -> WhyLost | None:
        if point.to_ask or point.winnable is None or not point.is_exact:
            return None
        game = self._table.game
        return WhyLost(position_before(game, point.winnable), game.turns[point.winnable].moves[0])

    def _turning_point(self) -> TurningPoint:
        game = self._table.game
        turns = (game.opening, *game.turns[: game.cursor])
        point = self._point or turning_point([turn.position for turn in turns], self._known)
        self._point = point if point.is_exact else None
        return point

    def _rewind(self) -> None:
        table, point = self._table, self._turning_point()
        why = self._why_lost(point)
        if point.to_ask or (why and any(self._knowledge.ask_why(why))):
            return
        self._wants_rewind = False
        if point.winnable is not None or point.lost == 0:
            self._assist()
        if point.winnable == table.game.cursor:
            self._tell(Notice(Advice.STILL_WINNABLE))
        elif point.winnable is None:
            self._tell(Notice(Advice.NEVER_WINNABLE if point.lost == 0 else Advice.NOTHING_KNOWN))
        else:
            move = table.game.turns[point.winnable].moves[0]
            table.rewind(point.winnable, is_misstep=point.is_exact)
            self.forget_if_moved()
            self.shown_move = ShownMove(table.position, move, Purpose.MAY_HAVE_LOST)
            if why:
                self.shown_move = losing_move(why, Purpose.LOST, self._knowledge.why(why))
                self._rewound.append(self.shown_move)
            self.verdict = Verdict.WINNABLE
