"""Stepping through a finished game, or through the par line of its deal."""

from collections.abc import Iterator

from freecell.coach.answers import Adviser, Effort, Question
from freecell.coach.coach import Pointer
from freecell.coach.turning_point import TurningPoint, positions_of, turning_point
from freecell.engine import Move, deal, read_moves
from freecell.profile.formats import Record
from freecell.profile.stored_games import game_from_line
from freecell.text import moves as move_words


class Review:
    def __init__(self, record: Record, adviser: Adviser, is_still_to_win: bool = False) -> None:
        self.record = record
        self._is_still_to_win = is_still_to_win
        self._adviser = adviser
        self.own = game_from_line(deal(record.deal, record.cells), read_moves(record.line))
        self.game = self.own
        """The line on show."""
        self._positions = positions_of(self.own, len(self.own.turns))

    @property
    def par(self) -> int | None:
        return self._adviser.par(self.own.start)

    @property
    def offers_par_line(self) -> bool:
        """Not for a daily that is still to be won, whose result would pass for unassisted."""
        return bool(self.par) and not self._is_still_to_win

    @property
    def turning_point(self) -> TurningPoint:
        return turning_point(self._positions, self._adviser.verdict)

    def questions(self) -> Iterator[Question]:
        if position := self.turning_point.to_ask:
            yield Question(position, Effort.VERDICT)
        yield Question(self.own.start, Effort.PAR)

    def switch(self) -> None:
        """Between the player's own line and the par line."""
        if self.game is not self.own:
            self.game = self.own
        elif (par := self._adviser.answer(self.own.start, Effort.PAR)) and par.moves:
            self.game = game_from_line(self.own.start, par.moves)

    def losing_moves(self) -> dict[int, Pointer]:
        """By the turn that they were played from: those rewound, and the one that stood."""
        if self.game is not self.own:
            return {}
        marks = {}
        for turn, text in self.record.missteps:
            move = Move.parse(text)
            if turn < len(self._positions) and self._positions[turn].allows(move):
                words = move_words.loss(self._positions[turn], move)
                marks[turn] = Pointer(move, f"{words} You rewound it.", is_hint=False)
        point = self.turning_point
        if point.is_exact and point.winnable is not None:
            move = self.own.turns[point.winnable].moves[0]
            words = move_words.loss(self._positions[point.winnable], move)
            marks[point.winnable] = Pointer(move, words, is_hint=False)
        return marks

    def pointer(self, turn: int) -> Pointer | None:
        """What happened after so many turns."""
        game = self.game
        if losing := self.losing_moves().get(turn):
            return losing
        if turn == len(game.turns):
            return None
        move, position = game.turns[turn].moves[0], positions_of(game, turn)[-1]
        return Pointer(move, move_words.hint(position, move), is_hint=True)

    def ending(self) -> str:
        """What is said at the end of the line on show."""
        point = self.turning_point
        if self.game.position.is_won:
            return "All cards are home."
        if point.to_ask:
            return "Looking for the move that lost…"
        if point.winnable == len(self._positions) - 1:
            return "You gave up here, and it could still be won."
        if point.lost == 0:
            return "This deal could never be won."
        return "You gave up here. " + ("It was lost." if point.lost else "Not sure if it was lost.")
