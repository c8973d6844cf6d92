"""The tutorial's positions, and whether a move was the one that was asked for."""

from msgspec import Struct

from freecell.engine import CELLS, COLUMNS, Card, Move, Pile, Position, read_board
from freecell.profile.formats import Slot
from freecell.table.selection import Selection
from freecell.table.table import Table


class Step(Struct, frozen=True):
    card: str
    to: str
    say: str

    def move(self, position: Position) -> Move:
        card = Card.parse(self.card)
        source = _pile_of(position, card)
        count = len(position.cards(source)) - position.cards(source).index(card)
        if self.to == "home":
            return Move(source, Pile.HOME)
        if anywhere := {"cell": CELLS, "column": COLUMNS}.get(self.to):
            return Move(source, next(pile for pile in anywhere if not position.cards(pile)), count)
        return Move(source, _pile_of(position, Card.parse(self.to)), count)

    def is_quick_move(self, position: Position) -> bool:
        source, _, count = self.move(position)
        quick = Selection(source, count).quick_move(position)
        return quick is not None and self.is_done_by(position, quick)

    def is_done_by(self, position: Position, move: Move) -> bool:
        """Any empty cell is as good as another, and any empty column."""

        def effect(move: Move) -> object:
            to = move.destination
            return position.moved(move), to.is_cell, to is Pile.HOME or position.cards(to)

        return effect(move) == effect(self.move(position))


class Lesson(Struct, frozen=True):
    title: str
    board: str
    steps: tuple[Step, ...]

    def table(self) -> Table:
        """Nothing that happens on it is saved or recorded."""
        slot = Slot(id="0" * 32, deal=1, cells=4)
        table = Table(slot, lambda _: None, auto_home=True, start=read_board(self.board))
        table.restart()
        return table


def _pile_of(position: Position, card: Card) -> Pile:
    return next(pile for pile in position.piles if card in position.cards(pile))
