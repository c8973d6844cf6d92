"""A finished game with its analysis, and the moments that made the difference."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import lru_cache, partial
from itertools import takewhile

from freecell.coach.knowledge import Knowledge
from freecell.coach.moment import Moment, moment_of, position_before
from freecell.coach.shown_move import Purpose, ShownMove
from freecell.coach.solver_queue import Request
from freecell.engine import Game, Move
from freecell.engine.internal import Challenge, Start
from freecell.profile.formats import Record
from freecell.profile.stored_games import game_from_line, line_of
from freecell.solver import Analysis, Grade
from freecell.solver.internal import FAILED, NAMED, Analyse, Effort, Question

_MOST_REWOUND = 3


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
        self._line = tuple(line_of(record))
        self._knowledge = knowledge
        self.analysis: Analysis | None = None
        self.game = game_from_line(record.start.position, self._line)
        self._par = Question(self.game.start, Effort.PAR)
        end = position_before(self.game, len(self.game.turns))
        self._from_the_end = Question(end, Effort.HARD_HINT)
        """Asks how a game that was given up could have gone on."""
        self.is_at_the_opening = True
        """Whether the game is summed up, as it is until the player steps into it."""
        self.has_failed = False
        """It lasts until the review is reopened, so that the moments found stay on offer."""
        self.rewound = dict(self._rewound())
        """The losing moves that were rewound, by their turns."""
        self._moment_of = lru_cache(maxsize=16)(partial(moment_of, record.start, self.game))

    @property
    def is_analysing(self) -> bool:
        is_over = self.has_failed or (self.analysis and self.analysis.is_complete)
        return not self.is_secret and not is_over

    @property
    def par(self) -> int | None:
        solution = self._knowledge.answer(self._par)
        return solution.length if solution else None

    @property
    def best(self) -> int | None:
        """The shortest win that is known, which is par unless that has been beaten."""
        own = self.record.moves if self.record.won else None
        found = self.analysis.best if self.analysis else None
        return min(filter(None, (self.par, own, found)), default=None)

    @property
    def is_best_proved(self) -> bool:
        par = self._knowledge.answer(self._par)
        return bool((par and par.proved) or (self.analysis and self.analysis.is_best_proved))

    @property
    def costly(self) -> tuple[int, ...]:
        """The turns that cost, the worst first, as far as their costs are final."""
        return tuple(takewhile(self.is_final, self.analysis.costliest)) if self.analysis else ()

    @property
    def is_perfect(self) -> bool:
        """Whether it is a win that is proved the shortest."""
        return self.record.won and self.is_best_proved and self.best == self.record.moves

    @property
    def moments(self) -> tuple[Moment, ...]:
        """The worst moves, the rewound losses and a needless surrender, in the order of play.

        Only the move that lost is among them during the analysis, which may yet find worse moves.
        """
        if self.is_analysing:
            lost_from = self.analysis and self.analysis.lost_from
            return (loss,) if lost_from and (loss := self.moment(lost_from - 1)) else ()
        found = (
            *map(self.moment, (*self.costly[:NAMED], len(self.game.turns))),
            *map(self.rewound_moment, list(self.rewound)[-_MOST_REWOUND:]),
        )
        # A position is set once, and a loss matters more than the move that replaced it.
        by_turn = {moment.turn: moment for moment in filter(None, found)}
        return tuple(by_turn[turn] for turn in sorted(by_turn))

    def requests(self) -> Iterator[Request]:
        if not self.is_secret:
            yield from self._knowledge.ask(self._par)
        if self.is_analysing:
            par = self._knowledge.answer(self._par)
            job = Analyse(self.game.start, self._line, None if par == FAILED else par)
            yield Request(job, self._learn, self._give_up)
        if self.analysis and self.analysis.to_win:
            yield from self._knowledge.ask(self._from_the_end)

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
        is_sure_enough = not self.is_analysing and (grade.checked or not grade.cost)
        return grade.loses or self.analysis.is_cost_proved(turn) or is_sure_enough

    def moment(self, turn: int) -> Moment | None:
        """What was wrong at a turn, or with giving up after the last, once that is final."""
        if turn == len(self.game.turns):
            line = self._best_line(turn)
            return self._moment_of(turn, line) if line else None
        grade = self.grade(turn)
        if not (self.analysis and grade and grade.better and self.is_final(turn)):
            return None
        is_proved = grade.loses or self.analysis.is_cost_proved(turn)
        return self._moment_of(turn, grade.better, grade.cost or 0, is_proved)

    def rewound_moment(self, turn: int) -> Moment | None:
        line = self._best_line(turn) if turn in self.rewound else None
        return self._moment_of(turn, line, rewound=self.rewound[turn].move) if line else None

    def played(self, turn: int) -> ShownMove | None:
        """The player's move at this turn, or None at the end."""
        if turn == len(self.game.turns):
            return None
        if moment := self.moment(turn):
            return moment.played
        move = self.game.turns[turn].moves[0]
        return ShownMove(position_before(self.game, turn), move, Purpose.PLAYED)

    def practice(self) -> Start | None:
        """The position on show, with the lengths to beat."""
        position, turn = self.game.position, self.game.cursor
        if self.is_secret or Game(position).position.is_won:
            return None
        left = len(self.game.turns) - turn
        known = self.grade(turn) if left else self.analysis
        challenge = Challenge(left if self.record.won else None, known.to_win if known else None)
        return Start.of_board(position, challenge)

    def ending(self) -> Ending:
        analysis = self.analysis
        if self._from_the_end.position.is_won:
            return Ending.WON
        if not analysis:
            return Ending.NOT_YET_KNOWN
        if analysis.to_win is not None:
            return Ending.STILL_WINNABLE
        if analysis.lost_from == 0:
            return Ending.NEVER_WINNABLE
        return Ending.LOST if analysis.lost_from else Ending.NOT_SURE

    def _best_line(self, turn: int) -> tuple[Move, ...]:
        """The shortest win known from a turn. It follows the game while that costs nothing."""
        line: tuple[Move, ...] = ()
        for later in range(turn, len(self.game.turns)):
            if not (grade := self.grade(later)) or (grade.cost is None and not grade.better):
                return ()
            if grade.better:
                return line + grade.better
            line += self.game.turns[later].moves
        if self.ending() is Ending.WON:
            return line
        rest = self.analysis and self.analysis.to_win and self._knowledge.answer(self._from_the_end)
        return line + rest.moves if rest and rest.moves else ()

    def _give_up(self) -> None:
        self.has_failed = True

    def _learn(self, analysis: Analysis) -> None:
        # Work that was interrupted starts again, and the graph should not empty meanwhile.
        if not self.analysis or _progress(analysis) >= _progress(self.analysis):
            self.analysis = analysis
            if analysis.is_complete or analysis.lost_from:
                self._on_analysed(self)

    def _rewound(self) -> Iterator[tuple[int, ShownMove]]:
        for turn, text in self.record.missteps:
            if turn <= len(self.game.turns):
                position, move = (
                    position_before(self.game, turn),
                    Move.parse(text, self.record.rules),
                )
                if position.allows(move) and position.cost(move):
                    yield turn, ShownMove(position, move, Purpose.WAS_REWOUND)


def _progress(analysis: Analysis) -> tuple[bool, int, int]:
    return analysis.is_complete, analysis.graded, sum(turn.proved for turn in analysis.turns)
