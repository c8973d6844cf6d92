"""A finished game with its analysis, and the better lines that branch from it."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from itertools import takewhile

from freecell.coach.aim import aim_of
from freecell.coach.knowledge import Knowledge
from freecell.coach.shown_move import Purpose, ShownMove
from freecell.coach.solver_queue import Request
from freecell.engine import Game, Move, Position, read_moves
from freecell.engine.internal import Challenge, Start
from freecell.profile.formats import Record
from freecell.profile.stored_games import game_from_line
from freecell.solver import Analysis, Grade, Solution
from freecell.solver.internal import NAMED, Analyse, Effort, Question


class Line(Enum):
    OWN = auto()
    BETTER = auto()
    PAR = auto()


class Ending(Enum):
    WON = auto()
    NOT_YET_KNOWN = auto()
    STILL_WINNABLE = auto()
    NEVER_WINNABLE = auto()
    LOST = auto()
    NOT_SURE = auto()


class Review:
    """Turns are numbered from 0. The table shows the position before the turn that is on show."""

    def __init__(
        self,
        record: Record,
        knowledge: Knowledge,
        is_secret: bool = False,
        on_analysed: Callable[["Review"], object] = lambda _: None,
    ) -> None:
        """Raises `ValueError` if the record's moves break the rules."""
        self.record, self._on_analysed = record, on_analysed
        self.is_secret = is_secret
        """Whether the solver must say nothing, since that would be unmarked help with a daily."""
        self._job = Analyse(record.start.position, tuple(read_moves(record.line)))
        self._knowledge = knowledge
        self.analysis: Analysis | None = None
        self.own = game_from_line(*self._job)
        self._from_the_end = Question(self.own_position(len(self.own.turns)), Effort.HARD_HINT)
        """Asks how a game that was given up could have gone on."""
        self.line, self.game = Line.OWN, self.own
        """The line on show."""
        self.is_untouched = True
        """Until the player steps, the review may open itself at the worst move."""
        self.has_failed = False
        self._missteps = dict(self._rewound())

    @property
    def is_analysing(self) -> bool:
        is_over = self.has_failed or (self.analysis and self.analysis.is_complete)
        return not self.is_secret and not is_over

    @property
    def par(self) -> Solution | None:
        solution = self._knowledge.answer(Question(self.own.start, Effort.PAR))
        return solution if solution and solution.length and not self.is_secret else None

    @property
    def costly(self) -> tuple[int, ...]:
        """The turns that cost, the worst first, as far as their costs are final."""
        return tuple(takewhile(self.is_final, self.analysis.costliest)) if self.analysis else ()

    @property
    def is_perfect(self) -> bool | None:
        """Whether it is a win that is proved the shortest. None while that may yet be proved."""
        analysis = self.analysis
        if analysis and not (analysis.wins and analysis.best == analysis.length):
            return False
        if analysis and (analysis.turns[0] if analysis.turns else analysis).proved:
            return True
        return None if self.is_analysing else False

    @property
    def worst(self) -> tuple[int, ...]:
        return self.costly[:NAMED]

    @property
    def rewound(self) -> dict[int, ShownMove]:
        """The losing moves that were rewound, where the move played instead cost nothing."""
        grades = {turn: self.grade(turn) for turn in self._missteps}
        return {t: self._missteps[t] for t, grade in grades.items() if not (grade and grade.better)}

    def try_again(self) -> None:
        """Ask again for whatever the solver's process failed on."""
        self.has_failed = False
        self._knowledge.forget_failures()

    def requests(self) -> Iterator[Request]:
        if not self.is_secret:
            yield from self._knowledge.ask(Question(self.own.start, Effort.PAR))
        if self.is_analysing:
            yield Request(self._job, self._learn)
        if self.analysis and self.analysis.to_win:
            yield from self._knowledge.ask(self._from_the_end)

    def own_position(self, turn: int) -> Position:
        return _position(self.own, turn)

    def grade(self, turn: int) -> Grade | None:
        """The grade of one of the player's turns, or None until it has been searched."""
        analysis = self.analysis
        if not analysis or turn >= analysis.length:
            return None
        grade = analysis.turns[turn]
        return grade if turn < analysis.graded or grade.loses else None

    def is_final(self, turn: int) -> bool:
        """Whether more work could not change what a turn is said to cost."""
        if not (self.analysis and (grade := self.grade(turn))):
            return False
        return grade.loses or self.analysis.is_cost_proved(turn) or not self.is_analysing

    def played(self, turn: int) -> ShownMove | None:
        """The move at this turn of the line on show, or None at its end."""
        if self.line is Line.OWN and turn in self.rewound:
            return self.rewound[turn]
        if turn == len(self.game.turns):
            return None
        position, move = _position(self.game, turn), self.game.turns[turn].moves[0]
        if self.line is not Line.OWN:
            rest = (move for later in self.game.turns[turn:] for move in later.moves)
            return ShownMove(position, move, aim=aim_of(position, rest))
        if (grade := self.grade(turn)) and grade.better and self.is_final(turn):
            return ShownMove(position, move, Purpose.LOST if grade.loses else Purpose.COST)
        return ShownMove(position, move, Purpose.PLAYED)

    def better(self) -> ShownMove | None:
        """What to play in place of the player's move that is on show, or of giving up."""
        if self.line is not Line.OWN or not (line := list(self._better_line())):
            return None
        # With auto-home off, safe cards may have to go home before the move that matters.
        position = self.own.position
        while position.safe_move() and line[1:]:
            position = position.play(line.pop(0))
        return ShownMove(position, line[0], aim=aim_of(position, line))

    def show(self, line: Line) -> None:
        """Switch lines. Another line opens at its start, and the player's own where it was left."""
        if line is Line.OWN:
            self.line, self.game = line, self.own
        elif line is Line.PAR and self.par:
            self.line, self.game = line, game_from_line(self.own.start, self.par.moves)
        elif line is Line.BETTER and (better := self._better_line()):
            self.line, self.game = line, game_from_line(self.own.position, better)

    def go_to_worst(self) -> None:
        """Go to the worst move, or from a move that cost to the next worst."""
        if costly := self.costly:
            here = self.own.cursor
            self.show(Line.OWN)
            self.own.go_to(costly[(costly.index(here) + 1) % len(costly) if here in costly else 0])

    def open_at_worst(self) -> bool:
        """Go to the worst move once it is known, unless the player has stepped. Says if it went."""
        if not (self.is_untouched and self.worst):
            return False
        self.is_untouched = False
        self.own.go_to(self.worst[0])
        return True

    def practice(self) -> Start | None:
        """The position on show, with the lengths to beat."""
        position, turn = self.game.position, self.game.cursor
        if self.is_secret or Game(position).position.is_won:
            return None
        left = len(self.game.turns) - turn
        if self.line is not Line.OWN:
            best = (
                self.analysis.best
                if self.analysis and position == self.own.opening.position
                else None
            )
            challenge = Challenge(best_found=min(left, best or left))
        elif grade := self.grade(turn):
            challenge = Challenge(left if self.record.won else None, grade.to_win)
        else:
            at_the_end = self.analysis.to_win if self.analysis and not left else None
            challenge = Challenge(left if self.record.won else None, at_the_end)
        return Start.of_board(position, challenge)

    def ending(self) -> Ending:
        """How the line on show ends."""
        analysis = self.analysis
        if self.game.position.is_won:
            return Ending.WON
        if not analysis:
            return Ending.NOT_YET_KNOWN
        if analysis.to_win is not None:
            return Ending.STILL_WINNABLE
        if analysis.lost_from == 0:
            return Ending.NEVER_WINNABLE
        return Ending.LOST if analysis.lost_from else Ending.NOT_SURE

    def _better_line(self) -> tuple[Move, ...]:
        if grade := self.grade(self.own.cursor):
            return (grade.better or ()) if self.is_final(self.own.cursor) else ()
        is_at_the_end = self.analysis and self.analysis.to_win and not self.own.can_redo
        at_the_end = is_at_the_end and self._knowledge.answer(self._from_the_end)
        return at_the_end.moves if at_the_end else ()

    def _learn(self, analysis: Analysis | None) -> None:
        self.has_failed = analysis is None
        # Work that was interrupted starts again, and the graph should not empty meanwhile.
        if analysis and (not self.analysis or analysis.graded >= self.analysis.graded):
            self.analysis = analysis
            if analysis.is_complete or analysis.lost_from:
                self._on_analysed(self)

    def _rewound(self) -> Iterator[tuple[int, ShownMove]]:
        for turn, text in self.record.missteps:
            if turn <= len(self.own.turns):
                position, move = _position(self.own, turn), Move.parse(text)
                if position.allows(move):
                    yield turn, ShownMove(position, move, Purpose.WAS_REWOUND)


def _position(game: Game, turn: int) -> Position:
    return (game.turns[turn - 1] if turn else game.opening).position
