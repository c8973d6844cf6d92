"""A finished game with its analysis, and the better lines that branch from it."""

from collections.abc import Iterator
from enum import Enum, auto

from freecell.coach.aim import aim_of
from freecell.coach.answers import Answers, Request
from freecell.coach.shown_move import Purpose, ShownMove
from freecell.engine import Game, Move, Position, read_moves
from freecell.engine.start import Challenge, Start
from freecell.profile.formats import Record
from freecell.profile.stored_games import game_from_line
from freecell.solver import Analysis, Grade, Solution
from freecell.solver._analyse import NAMED
from freecell.solver.analyse_job import Analyse
from freecell.solver.questions import Effort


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
    """A turn is known by how many came before it, and the one on show is about to be played."""

    def __init__(self, record: Record, is_secret: bool = False) -> None:
        """Raises `ValueError` if the record's moves break the rules."""
        self.record = record
        self.is_secret = is_secret
        """For a daily that is still to be won, whose result would pass for unassisted."""
        self._job = Analyse(record.start.position, tuple(read_moves(record.line)))
        self._answers = Answers()
        self.analysis: Analysis | None = None
        self.own = game_from_line(*self._job)
        self.line, self.game = Line.OWN, self.own
        """The line on show."""
        self.is_untouched = True
        """Until the player steps, the review may open itself at the worst move."""
        self.rewound = dict(self._rewound())

    @property
    def is_analysing(self) -> bool:
        return not self.is_secret and not (self.analysis and self.analysis.is_complete)

    @property
    def par(self) -> Solution | None:
        solution = self._answers.find(self.own.start, Effort.PAR)
        return solution if solution and solution.length else None

    @property
    def worst(self) -> tuple[int, ...]:
        """The turns that are put before the player, the costliest first."""
        return self.analysis.costliest[:NAMED] if self.analysis else ()

    def requests(self) -> Iterator[Request]:
        if not self.is_secret:
            yield from self._answers.ask(self.own.start, Effort.PAR)
        if self.is_analysing:
            yield Request(self._job, self._learn)

    def grade(self, turn: int) -> Grade | None:
        """Of a turn of the player's, once it has been searched."""
        analysis = self.analysis
        if not analysis or turn >= analysis.length:
            return None
        grade = analysis.turns[turn]
        return grade if turn < analysis.graded or grade.loses else None

    def played(self, turn: int) -> ShownMove | None:
        """What happens in the line on show after so many turns."""
        if turn == len(self.game.turns):
            return None
        position, move = _position(self.game, turn), self.game.turns[turn].moves[0]
        if self.line is not Line.OWN:
            rest = (move for later in self.game.turns[turn:] for move in later.moves)
            return ShownMove(position, move, aim=aim_of(position, rest))
        if (grade := self.grade(turn)) and grade.better:
            return ShownMove(position, move, Purpose.LOST if grade.loses else Purpose.COST)
        return self.rewound.get(turn) or ShownMove(position, move)

    def better(self) -> ShownMove | None:
        """What to play in place of the player's move that is on show."""
        grade = self.grade(self.own.cursor)
        if self.line is not Line.OWN or not (grade and grade.better):
            return None
        # With auto-home off, safe cards may have to go home before the move that matters.
        position, line = self.own.position, list(grade.better)
        while position.safe_move():
            position = position.play(line.pop(0))
        return ShownMove(position, line[0], aim=aim_of(position, line))

    def show(self, line: Line) -> None:
        """Another line waits at its start, and the player's own stays where it was left."""
        grade = self.grade(self.own.cursor)
        if line is Line.OWN:
            self.line, self.game = line, self.own
        elif line is Line.PAR and self.par:
            self.line, self.game = line, game_from_line(self.own.start, self.par.moves)
        elif line is Line.BETTER and grade and grade.better:
            self.line, self.game = line, game_from_line(self.own.position, grade.better)

    def go_to_worst(self) -> None:
        """From one of the worst moves on to the next, and from anywhere else to the worst."""
        if worst := self.worst:
            here = self.own.cursor
            self.show(Line.OWN)
            self.own.go_to(worst[(worst.index(here) + 1) % len(worst) if here in worst else 0])

    def open_at_worst(self) -> bool:
        """Once that is settled, unless the player has moved first. Says whether it did."""
        analysis = self.analysis
        if not (self.is_untouched and analysis and self.worst):
            return False
        if analysis.is_complete or analysis.turns[self.worst[0]].loses:
            self.is_untouched = False
            self.own.go_to(self.worst[0])
        return not self.is_untouched

    def practice(self) -> Start | None:
        """The position on show, with the lengths to beat."""
        position, turn = self.game.position, self.game.cursor
        if self.is_secret or Game(position).position.is_won:
            return None
        left = len(self.game.turns) - turn
        if self.line is not Line.OWN:
            challenge = Challenge(best_found=left)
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

    def _learn(self, analysis: Analysis) -> None:
        # Work that was interrupted starts again, and the graph should not empty meanwhile.
        if not self.analysis or analysis.graded >= self.analysis.graded or analysis.is_complete:
            self.analysis = analysis

    def _rewound(self) -> Iterator[tuple[int, ShownMove]]:
        for turn, text in self.record.missteps:
            if turn <= len(self.own.turns):
                position, move = _position(self.own, turn), Move.parse(text)
                if position.allows(move):
                    yield turn, ShownMove(position, move, Purpose.WAS_REWOUND)


def _position(game: Game, turn: int) -> Position:
    return (game.turns[turn - 1] if turn else game.opening).position
