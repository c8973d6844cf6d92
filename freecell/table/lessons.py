"""The tutorial's positions, and which of their steps are still to be done."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from freecell.engine import Card, Game, Move, Pile, Position, read_board
from freecell.engine.internal import Start
from freecell.messages import Tell
from freecell.table.events import Cannot
from freecell.table.selection import Selection
from freecell.table.table import Table


class Step(NamedTuple):
    card: str
    to: str
    """Another card, "cell", "column" or "home"."""
    say: Callable[[], str]

    @staticmethod
    def of(position: Position, move: Move, say: Callable[[], str]) -> "Step":
        return Step(str(position.moved(move)[0]), _place_of(position, move), say)

    def move(self, position: Position) -> Move | None:
        """None if other moves have made it impossible."""
        if cards := self._cards(position):
            return next((m for m in cards.moves(position) if self._is_aim(position, m)), None)
        return None

    def is_made_by(self, position: Position, move: Move) -> bool:
        return str(position.moved(move)[0]) == self.card and self._is_aim(position, move)

    def is_quick_move(self, position: Position) -> bool:
        cards = self._cards(position)
        quick = cards.quick_move(position) if cards else None
        return quick is not None and self._is_aim(position, quick)

    def is_split(self, start: Position, position: Position) -> bool:
        """Whether the run that it is to show has been taken apart."""
        whole, left = self._cards(start), self._cards(position)
        return bool(whole and left and left.count < whole.count)

    def _cards(self, position: Position) -> Selection | None:
        return Selection.of(position, Card.parse(self.card))

    def _is_aim(self, position: Position, move: Move) -> bool:
        return self.to == _place_of(position, move)


def _place_of(position: Position, move: Move) -> str:
    """Any empty cell is as good as another, and any empty column."""
    to = move.destination
    if to is Pile.HOME or to.is_cell:
        return "cell" if to.is_cell else "home"
    cards = position.cards(to)
    return str(cards[-1]) if cards else "column"


class Lesson(NamedTuple):
    title: Callable[[], str]
    board: str
    steps: tuple[Step, ...]

    def steps_left(self, game: Game) -> list[Step]:
        """A step is done once its card has been moved, or has gone home."""
        turns = pairwise((game.opening, *game.turns[: game.cursor]))
        moved = {str(before.position.moved(turn.moves[0])[0]) for before, turn in turns}
        position = game.position
        in_play = {str(card) for pile in position.piles for card in position.cards(pile)}
        return [step for step in self.steps if step.card in in_play - moved]

    def can_go_on(self, game: Game) -> bool:
        """Whether the steps that are left still win, so that the moves so far did no harm."""
        rehearsal = Game(game.position, auto_home=True)
        for step in self.steps_left(game):
            if rehearsal.position.is_won or not (move := step.move(rehearsal.position)):
                break
            rehearsal.play(move)
        return rehearsal.position.is_won


class LessonTable(Table):
    """Nothing that happens on it is saved, and no move may spoil the lesson."""

    def __init__(self, lesson: Lesson, tell: Tell) -> None:
        super().__init__(Start.of_board(read_board(lesson.board)), tell)
        self.lesson = lesson

    def play(self, move: Move) -> None:
        before, steps = self.position, self.lesson.steps_left(self.game)
        self.game.play(move)
        left = self.lesson.steps_left(self.game)
        is_as_taught = all(step in left or step.is_made_by(before, move) for step in steps)
        splits_a_run = any(step.is_split(self.game.start, self.position) for step in left)
        is_harmless = is_as_taught and not splits_a_run and self.lesson.can_go_on(self.game)
        self.game.undo()
        if is_harmless:
            super().play(move)
        else:
            self.refuse(Cannot.OFF_THE_LESSON)
