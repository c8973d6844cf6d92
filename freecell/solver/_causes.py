"""What was wrong with a move. Each cause is a fact about it that the better line avoids."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import islice
from typing import NamedTuple

from freecell.engine import Card, Move, Pile, Position
from freecell.solver._layout import Play
from freecell.solver._line import play_for, turns_of, with_safe_cards_home

AT_ONCE, SOON = 2, 3
"""How many moves ahead a player can be expected to look, at a glance and with some thought."""


class Cause(StrEnum):
    LAST_CELL = "last_cell"
    LAST_COLUMN = "last_column"
    HOME_TOO_SOON = "home_too_soon"
    BURIED_CARD = "buried_card"
    MISSED_COLUMN = "missed_column"
    NEEDLESS_CELL = "needless_cell"
    MOVED_TWICE = "moved_twice"
    NEEDLESS_MOVE = "needless_move"


class Reason(NamedTuple):
    cause: Cause
    card: Card
    """The card that was moved, or the first of the run."""
    other: Card | None = None
    """The card that needed it, that it buried, or that lies deepest in the column to empty."""


class _Step(NamedTuple):
    """A counted move."""

    before: Position
    move: Move
    cards: tuple[Card, ...]
    after: Position
    """Once the safe cards are home."""

    @property
    def play(self) -> Play:
        return play_for(self.move, self.before)

    @property
    def onto(self) -> Card | None:
        pile = self.move.destination
        return next(reversed(self.before.cards(pile)), None) if pile.is_column else None

    @property
    def fills_the_last_cell(self) -> bool:
        is_last = self.before.cells.count(None) == 1 and None not in self.after.cells
        return is_last and self.move.destination.is_cell

    @property
    def fills_the_last_column(self) -> bool:
        return self.before.columns.count(()) == 1 and () not in self.after.columns

    def uses(self, card: Card) -> bool:
        """Whether the card goes home or leads the move, and is not just carried along in a run."""
        return card == self.cards[0] or self.after.foundations[card.suit] >= card.rank

    def columns_gained(self, since: Position) -> list[tuple[Card, ...]]:
        """The columns that have been emptied, as they were, if more are empty now than then."""
        if self.after.columns.count(()) <= since.columns.count(()):
            return []
        pairs = zip(since.columns, self.after.columns, strict=True)
        return [then for then, now in pairs if then and not now]


def reason_for(played: Iterable[tuple[Position, Move]], better: Iterable[Move]) -> Reason | None:
    """Why the first of the player's counted moves is worse than a win from the same position."""
    own = [_step(*each) for each in islice(played, 1 + SOON)]
    moves, positions = turns_of(own[0].before, better)
    return next(_reasons(own, list(map(_step, positions, moves))), None)


def _reasons(own: list[_Step], better: list[_Step]) -> Iterator[Reason]:
    """Every cause that holds, the most telling first."""
    step, at_once, soon = own[0], better[:AT_ONCE], better[:SOON]
    card, (source, destination, _) = step.cards[0], step.move
    its_moves = [each for each in better if card in each.cards]
    if step.play in (each.play for each in at_once):
        return  # Only the order was wrong.
    if step.fills_the_last_column and not any(each.fills_the_last_column for each in at_once):
        yield Reason(Cause.LAST_COLUMN, card)
    if step.fills_the_last_cell and not any(each.fills_the_last_cell for each in at_once):
        yield Reason(Cause.LAST_CELL, card)
    if destination is Pile.HOME:
        yield from (Reason(Cause.HOME_TOO_SOON, card, e.cards[0]) for e in better if e.onto == card)
        if not its_moves:
            yield Reason(Cause.NEEDLESS_MOVE, card)
    if step.onto and not any(each.onto == step.onto for each in soon):
        for covered in sorted(step.before.cards(destination)):
            if any(each.uses(covered) and step.onto not in each.cards[1:] for each in soon):
                yield Reason(Cause.BURIED_CARD, card, covered)
    if not any(each.columns_gained(step.before) for each in own):
        for each in at_once:
            for column in each.columns_gained(step.before):
                yield Reason(Cause.MISSED_COLUMN, card, column[0])
    needs_a_cell = any(each.move.destination.is_cell for each in its_moves)
    if destination.is_cell and source.is_column and its_moves and not needs_a_cell:
        yield Reason(Cause.NEEDLESS_CELL, card)
    if len(its_moves) == 1 and any(each.cards[0] == card for each in own[1:]):
        yield Reason(Cause.MOVED_TWICE, card)
    if not its_moves and not step.columns_gained(step.before):
        yield Reason(Cause.NEEDLESS_MOVE, card)


def _step(position: Position, move: Move) -> _Step:
    return _Step(position, move, position.moved(move), with_safe_cards_home(position.play(move)))
