"""Stepping through a finished game, or through the par line of its deal."""

from collections.abc import Iterator
from enum import Enum, auto

from freecell.coach.answers import Answers, Request
from freecell.coach.shown_move import Purpose, ShownMove
from freecell.coach.turning_point import TurningPoint, positions_of, turning_point
from freecell.engine import Move, read_moves
from freecell.profile.formats import Record
from freecell.profile.stored_games import game_from_line
from freecell.solver.questions import Effort


class Ending(Enum):
    WON = auto()
    NOT_YET_KNOWN = auto()
    STILL_WINNABLE = auto()
    NEVER_WINNABLE = auto()
    LOST = auto()
    NOT_SURE = auto()


class Review:
    def __init__(self, record: Record, is_still_to_win: bool = False) -> None:
        """Raises `ValueError` if the record's moves break the rules."""
        self.record = record
        self._is_still_to_win = is_still_to_win
        self._answers = Answers()
        self.own = game_from_line(record.start.position, read_moves(record.line))
        self.game = self.own
        """The line on show."""
        self._positions = positions_of(self.own, len(self.own.turns))

    @property
    def par(self) -> int | None:
        solution = self._answers.find(self.own.start, Effort.PAR)
        return solution.length if solution else None

    @property
    def offers_par_line(self) -> bool:
        """Not for a daily that is still to be won, whose result would pass for unassisted."""
        return bool(self.par) and not self._is_still_to_win

    @property
    def turning_point(self) -> TurningPoint:
        return turning_point(self._positions, self._answers.verdict)

    def requests(self) -> Iterator[Request]:
        if question := self.turning_point.to_ask:
            yield from self._answers.ask(*question)
        yield from self._answers.ask(self.own.start, Effort.PAR)

    def switch(self) -> None:
        """Between the player's own line and the par line."""
        if self.game is not self.own:
            self.game = self.own
        elif (par := self._answers.find(self.own.start, Effort.PAR)) and par.moves:
            self.game = game_from_line(self.own.start, par.moves)

    def losing_moves(self) -> dict[int, ShownMove]:
        """By the turn that they were played from: those rewound, and the one that stood."""
        if self.game is not self.own:
            return {}
        marks = {}
        for turn, text in self.record.missteps:
            move = Move.parse(text)
            if turn < len(self._positions) and self._positions[turn].allows(move):
                marks[turn] = ShownMove(self._positions[turn], move, Purpose.WAS_REWOUND)
        point = self.turning_point
        if point.is_exact and (last := point.winnable) is not None:
            marks[last] = ShownMove(
                self._positions[last], self.own.turns[last].moves[0], Purpose.LOST
            )
        return marks

    def shown_move(self, turn: int) -> ShownMove | None:
        """What happened after so many turns."""
        if losing := self.losing_moves().get(turn):
            return losing
        if turn == len(self.game.turns):
            return None
        return ShownMove(positions_of(self.game, turn)[-1], self.game.turns[turn].moves[0])

    def ending(self) -> Ending:
        """How the line on show ends."""
        point = self.turning_point
        if self.game.position.is_won:
            return Ending.WON
        if point.to_ask:
            return Ending.NOT_YET_KNOWN
        if point.winnable == len(self._positions) - 1:
            return Ending.STILL_WINNABLE
        if point.lost == 0:
            return Ending.NEVER_WINNABLE
        return Ending.LOST if point.lost else Ending.NOT_SURE
