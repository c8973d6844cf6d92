"""A finished game with its analysis, and the moments that made the difference."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from enum import Enum, auto
from functools import lru_cache, partial
from itertools import groupby, islice, takewhile

from freecell.coach.change import Judgement, change_since
from freecell.coach.knowledge import Knowledge
from freecell.coach.moment import Danger, Moment, moment_of, moment_of_loss
from freecell.coach.shown_move import Purpose, ShownMove, losing_move
from freecell.coach.solver_queue import Request
from freecell.engine import Game, Move
from freecell.engine.internal import Challenge, Start, position_before
from freecell.profile.formats import PracticeRecord, Record
from freecell.profile.stored_games import game_from_line, line_of
from freecell.solver import Analysis, Grade, Solution
from freecell.solver.internal import (
    DEFAULT_STATES,
    FAILED,
    NAMED,
    Analyse,
    AnalyseTogether,
    Effort,
    Question,
    WhyLost,
    play_for,
    plays_of,
    with_auto_home,
)

_MOST_REWOUND = 3
_MOST_CLOSE_CALLS = 2
_MOST_MOMENTS = 5
_SLIP = 1
"""A move that costs no more is a moment only if there is nothing else."""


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
        name: str = "",
        states: int = DEFAULT_STATES,
    ) -> None:
        """Raises `ValueError` if the record's moves break the rules."""
        self.record, self._on_analysed = record, on_analysed
        self._states = states
        self.name = name
        """Whose game it is, unless it is the player's own."""
        self.together: tuple[Review, ...] = ()
        """The games of its deal that one analysis covers, if there are others."""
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
        self._loss_of = lru_cache(maxsize=16)(partial(moment_of_loss, record.start, self.game))
        self._settled = lru_cache(maxsize=16)(self._with_auto_home)
        self._with_what_changed = lru_cache(maxsize=16)(self._compared_with_earlier_turns)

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
    def losses(self) -> list[Moment]:
        """The move that lost the game, and those that were rewound, the latest first."""
        lost_from = self.analysis.lost_from if self.analysis else None
        final = self.moment(lost_from - 1) if lost_from else None
        # A move that was rewound and then made again is one loss.
        again = final and final.played and WhyLost(final.position, final.played.move)
        rewound = (turn for turn, why in reversed(self.rewound.items()) if why != again)
        return list(filter(None, (final, *map(self.rewound_moment, rewound))))

    @property
    def moments(self) -> tuple[Moment, ...]:
        """The losses, a needless surrender, the close calls and the costliest moves, in that order.

        During the analysis, which may yet find worse moves, they are only what is proved.
        """
        found: list[Moment | None] = [*self.losses[: 1 + _MOST_REWOUND]]
        if self.is_analysing:
            turns = self.analysis.costliest if self.analysis else ()
            dear = (turn for turn in turns if (g := self.grade(turn)) and (g.cost or 0) > _SLIP)
            found += map(self.moment, islice(filter(self.is_final, dear), NAMED))
        else:
            found += [self.moment(len(self.game.turns)), *map(self.close_call, self._close_calls())]
            costly = [
                each for each in map(self.moment, self.costly[: 1 + NAMED]) if each and each.cost
            ]
            found += (each for each in costly[:NAMED] if each.cost > _SLIP)
            found += [] if any(found) else costly[:NAMED]
        by_turn: dict[int, Moment] = {}
        for moment in filter(None, found):  # A position is set once, for what matters most.
            by_turn.setdefault(moment.turn, moment)
        return tuple(by_turn.values())[:_MOST_MOMENTS]

    @property
    def moment_on_show(self) -> Moment | None:
        if self.is_at_the_opening:
            return None
        turn = self.game.cursor
        moment, others = self.moment(turn), (each for each in self.moments if each.turn == turn)
        return next(others, moment or self.rewound_moment(turn))

    def requests(self) -> Iterator[Request]:
        if not self.is_secret:
            yield from self._knowledge.ask(self._par)
            for why in self.rewound.values():
                yield from self._knowledge.ask_why(why)
        if self.is_analysing:
            par = self._knowledge.answer(self._par)
            yield self._for_the_analysis(None if par == FAILED else par)
        if self.analysis and self.analysis.to_win:
            yield from self._knowledge.ask(self._from_the_end)
        for why in filter(None, map(self._trap, () if self.is_analysing else self._close_calls())):
            yield from self._knowledge.ask_why(why)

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
        if grade.needed:
            return self._with_what_changed(self._loss_of(turn, grade.needed))
        if not grade.cost or self.danger_met(turn):
            return None
        is_proved = self.analysis.is_cost_proved(turn)
        return self._with_what_changed(self._moment_of(turn, grade.better, grade.cost, is_proved))

    def rewound_moment(self, turn: int) -> Moment | None:
        why = self.rewound.get(turn)
        if self.is_secret or not (why and (needed := self._knowledge.why(why))):
            return None
        return self._with_what_changed(self._loss_of(turn, needed, why.move))

    def danger_met(self, turn: int) -> Danger | None:
        """If the spot was tight, and the player's move was good."""
        grade = self.grade(turn)
        if not (grade and grade.cost is not None and self.is_final(turn)) or turn in self.rewound:
            return None
        danger = Danger(grade.losing, grade.choices)
        return danger if danger.is_tight and grade.cost <= _SLIP else None

    def close_call(self, turn: int) -> Moment | None:
        if not ((danger := self.danger_met(turn)) and (line := self._line_as_played(turn))):
            return None
        why = self._trap(turn)
        trap = losing_move(why, Purpose.WOULD_LOSE, self._knowledge.why(why)) if why else None
        return replace(self._moment_of(turn, line), danger=danger, trap=trap, player=self.name)

    def played(self, turn: int) -> ShownMove | None:
        """The player's move at this turn, or None at the end."""
        if turn == len(self.game.turns):
            return None
        if moment := self.moment(turn):
            return moment.played
        move = self.game.turns[turn].moves[0]
        purpose = Purpose.LOST if (grade := self.grade(turn)) and grade.loses else Purpose.PLAYED
        return ShownMove(position_before(self.game, turn), move, purpose)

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

    def of_par(self, name: str) -> "Review | None":
        """Par's line as a game, once it is known."""
        if self.is_secret or not ((par := self._knowledge.answer(self._par)) and par.moves):
            return None
        start = Start.of_practice(self.record.deal, self.game.start)
        return Review(PracticeRecord.of_win(start, par.moves), self._knowledge, name=name)

    def _for_the_analysis(self, par: Solution | None) -> Request:
        if not (games := self.together):
            alone = Analyse(self.game.start, self._line, par, self._states)
            return Request(alone, self._learn, self._give_up)

        def learn(analyses: tuple[Analysis, ...]) -> None:
            for game, analysis in zip(games, analyses, strict=True):
                game._learn(analysis)

        job = AnalyseTogether(self.game.start, tuple(game._line for game in games), par)
        return Request(job, learn, self._give_up)

    def _close_calls(self) -> list[int]:
        """The tightest turn of each tight stretch that ended well, the tightest first."""
        turns, found = self.analysis.turns if self.analysis else (), []

        def is_tight(turn: int) -> bool:
            return Danger(turns[turn].losing, turns[turn].choices).is_tight

        def share(turn: int) -> float:
            return turns[turn].losing / turns[turn].choices

        for _, group in groupby(range(len(turns)), is_tight):
            stretch = list(group)
            if not any(turns[turn].cost is None or turn in self.rewound for turn in stretch):
                found += sorted(filter(self.danger_met, stretch), key=share)[-1:]
        return sorted(found, key=share, reverse=True)[:_MOST_CLOSE_CALLS]

    def _trap(self, turn: int) -> WhyLost | None:
        if not (
            (grade := self.grade(turn)) and grade.trap and (line := self._line_as_played(turn))
        ):
            return None
        return WhyLost(position_before(self.game, turn), grade.trap, line)

    def _line_as_played(self, turn: int) -> tuple[Move, ...]:
        rest = self._best_line(turn + 1)
        return self._settled(turn, self.game.turns[turn].moves + rest) if rest else ()

    def _with_auto_home(self, turn: int, line: tuple[Move, ...]) -> tuple[Move, ...]:
        return with_auto_home(position_before(self.game, turn), line)

    def _compared_with_earlier_turns(self, moment: Moment) -> Moment:
        """A move may be blamed that was advised at an earlier turn, or the other way round."""
        if not (played := moment.played):
            return moment
        earlier = [each for turn in range(moment.turn) for each in self._judgements(turn)]
        better, since = moment.better_move, partial(change_since, self.game, earlier, moment.turn)
        blamed = replace(played, change=since(played.position, played.move, is_right=False))
        change = since(better.position, better.move, is_right=True)
        return replace(moment, played=blamed, change=change, player=self.name)

    def _judgements(self, turn: int) -> Iterator[Judgement]:
        """What the player is told is wrong and right at a turn."""
        position, grade = position_before(self.game, turn), self.grade(turn)
        told = []
        if grade and grade.better and self.is_final(turn) and not self.danger_met(turn):
            told.append((grade.move, grade.needed.line if grade.needed else grade.better))
        if (why := self.rewound.get(turn)) and (needed := self._knowledge.why(why)):
            told.append((why.move, needed.line))
        for move, line in told:
            yield Judgement(turn, play_for(move, position), is_right=False)
            yield from (Judgement(turn, play, True) for play in plays_of(position, line)[:1])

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
        for review in self.together or (self,):
            review.has_failed = True

    def _learn(self, analysis: Analysis) -> None:
        # Work that was interrupted starts again, and the graph should not empty meanwhile.
        if not self.analysis or _progress(analysis) >= _progress(self.analysis):
            self.analysis = analysis
            self._with_what_changed.cache_clear()
            if analysis.is_complete or analysis.lost_from:
                self._on_analysed(self)

    def _rewound(self) -> Iterator[tuple[int, WhyLost]]:
        for turn, text in self.record.missteps:
            if turn <= len(self.game.turns):
                position, move = (
                    position_before(self.game, turn),
                    Move.parse(text, self.record.rules),
                )
                if position.allows(move) and position.cost(move):
                    yield turn, WhyLost(position, move)


def _progress(analysis: Analysis) -> tuple[bool, int, int]:
    return analysis.is_complete, analysis.graded, sum(turn.proved for turn in analysis.turns)
