"""Cards in hand, and the moves that they can make."""

from dataclasses import dataclass

from freecell.engine import (
    Card,
    DoesNotFit,
    IllegalMove,
    Move,
    NotAKing,
    Pile,
    Position,
    RunTooLong,
)


class TooLongForEmptyColumn(RunTooLong):
    """There is less room than "Can move" shows, since the destination gives none."""


@dataclass(frozen=True)
class Selection:
    """The last `count` cards of a pile.

    Picked by a card they move together or not at all. Picked by their pile they are `loose`,
    and as many move as the destination takes.
    """

    pile: Pile
    count: int
    loose: bool = False

    @staticmethod
    def of(position: Position, card: Card) -> "Selection | None":
        """A card with those that lie on it, unless it has gone home."""
        for pile in position.piles:
            if card in (cards := position.cards(pile)):
                return Selection(pile, len(cards) - cards.index(card))
        return None

    def cards(self, position: Position) -> tuple[Card, ...]:
        return position.cards(self.pile)[-self.count :]

    def is_run(self, position: Position) -> bool:
        return self.count <= len(position.run(self.pile))

    def move_to(self, position: Position, destination: Pile) -> Move:
        """The move that puts these cards there. Raises the `IllegalMove` that says why not."""
        if not destination.is_column:
            count = 1 if self.loose else self.count
        elif column := position.cards(destination):
            count = self._count_onto(position, column[-1])
        elif self.loose and not position.rules.only_kings_fill:
            count = min(self.count, position.room(into_empty_column=True))
        else:
            count = self.count
        move = Move(self.pile, destination, count)
        try:
            position.moved(move)
        except RunTooLong as reason:
            is_empty_column = destination.is_column and not position.cards(destination)
            if is_empty_column and not position.rules.only_kings_fill:
                raise TooLongForEmptyColumn(reason.cards, reason.room) from None
            raise
        return move

    def _count_onto(self, position: Position, onto: Card) -> int:
        cards = self.cards(position)
        for index, card in enumerate(cards if self.loose else cards[:1]):
            if position.rules.fits(card, onto):
                return len(cards) - index
        raise DoesNotFit(cards[0], onto, in_suit=position.rules.builds_in_suit)

    def moves(self, position: Position) -> list[Move]:
        """Every legal move of these cards, in the quick move's order of preference."""
        every, after = position.column_piles, self.pile.index + 1 if self.pile.is_column else 0
        # Going round from the source lets repeated taps visit each column that fits.
        columns = sorted(every[after:] + every[:after], key=lambda c: not position.cards(c))
        found = []
        for destination in (Pile.HOME, *columns, *position.cell_piles):
            try:
                found.append(self.move_to(position, destination))
            except IllegalMove:
                continue
        return found

    def quick_move(self, position: Position) -> Move | None:
        return next((m for m in self.moves(position) if not is_idle(position, m)), None)

    def why_no_column(self, position: Position) -> RunTooLong | NotAKing | None:
        """The reason, if it is one that a player may overlook."""
        is_whole = self.count == len(position.cards(self.pile))
        for column in sorted(position.column_piles, key=lambda c: not position.cards(c)):
            try:
                self.move_to(position, column)
            except (RunTooLong, NotAKing) as reason:
                return reason if position.cards(column) or not is_whole else None
            except IllegalMove:
                continue
        return None


def is_idle(position: Position, move: Move) -> bool:
    """Whether a move only swaps one cell for another, or one empty column for another."""
    source, destination, count = move
    if source.is_cell:
        return destination.is_cell
    is_whole = count == len(position.cards(source))
    return is_whole and destination.is_column and not position.cards(destination)
