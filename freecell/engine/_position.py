"""A position, and the rules that lead from one to the next."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from freecell.engine import _errors as errors
from freecell.engine._cards import DECK, RANKS, Card, Suit
from freecell.engine._moves import EVERY_CELL, EVERY_COLUMN, Move, Pile
from freecell.engine._rules import Rules, rules_lines

_BOARD_SUITS = (Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES)
_Item = TypeVar("_Item")
HOMEWARD = {pile: Move(pile, Pile.HOME) for pile in EVERY_COLUMN + EVERY_CELL}
_KING = 13


@dataclass(frozen=True, slots=True)
class Position:
    """Where every card lies. Get one from `deal` or `read_board`; `str` gives its board."""

    columns: tuple[tuple[Card, ...], ...]
    """Each from its covered card to its free one."""
    cells: tuple[Card | None, ...]
    foundations: tuple[int, ...] = (0, 0, 0, 0)
    """The highest rank at home, by `Suit`."""
    rules: Rules = Rules.FREECELL

    def __str__(self) -> str:
        lines = [" ".join([":", *map(str, column)]) for column in self.columns]
        if any(self.foundations) or any(self.cells):
            homes = (f"{s.letter}-{('0' + RANKS)[self.foundations[s]]}" for s in _BOARD_SUITS)
            cells = (str(card or "-") for card in self.cells)
            lines[:0] = [" ".join(["Foundations:", *homes]), " ".join(["Freecells:", *cells])]
        return "\n".join([*rules_lines(self.rules), *lines])

    @property
    def is_won(self) -> bool:
        return sum(self.foundations) == 52

    @property
    def piles(self) -> tuple[Pile, ...]:
        """The columns, and the cells that this game has."""
        return self.column_piles + self.cell_piles

    @property
    def column_piles(self) -> tuple[Pile, ...]:
        return EVERY_COLUMN[: len(self.columns)]

    @property
    def cell_piles(self) -> tuple[Pile, ...]:
        return EVERY_CELL[: len(self.cells)]

    def cards(self, pile: Pile) -> tuple[Card, ...]:
        """The cards of a column or a cell, the free one last."""
        if pile.is_column:
            try:
                return self.columns[pile.index]
            except IndexError:
                raise errors.NoSuchColumn(pile) from None
        if not pile.is_cell:
            raise errors.StaysHome
        if pile.index >= len(self.cells):
            raise errors.NoSuchCell(pile, len(self.cells))
        card = self.cells[pile.index]
        return (card,) if card else ()

    def run(self, pile: Pile) -> tuple[Card, ...]:
        """The longest run that ends in a pile's free card, whether or not there is room for it."""
        cards = self.cards(pile)
        start = len(cards) - 1
        while start > 0 and self.rules.fits(cards[start], cards[start - 1]):
            start -= 1
        return cards[start:]

    def room(self, *, into_empty_column: bool = False) -> int:
        """How many cards can move as one."""
        empty = 0 if self.rules.only_kings_fill else self.columns.count(())
        spare_columns = max(0, empty - into_empty_column)
        return (self.cells.count(None) + 1) << spare_columns

    def is_safe(self, card: Card) -> bool:
        """Whether a card is next for its foundation and no card still in play could want it."""
        return card in safe_cards(self.foundations, self.rules.builds_in_suit)

    def moved(self, move: Move) -> tuple[Card, ...]:
        """The cards that a move takes. Raises the `IllegalMove` that says why it cannot."""
        source, destination, count = move
        pile = self.cards(source)
        if not pile:
            raise errors.EmptyPile(source)
        if source is destination:
            raise errors.SamePile
        if destination.is_column:
            return self._run_for(move, pile)
        if count != 1:
            raise errors.RunTooLong(count, 1)
        card = pile[-1]
        if destination.is_cell:
            if held := self.cards(destination):
                raise errors.CellTaken(destination, held[0])
        elif card.rank != self.foundations[card.suit] + 1:
            raise errors.NotNextHome(card, Card(self.foundations[card.suit] + 1, card.suit))
        return (card,)

    def _run_for(self, move: Move, pile: tuple[Card, ...]) -> tuple[Card, ...]:
        source, destination, count = move
        column, rules = self.cards(destination), self.rules
        # Most moves are of one card that fits, for which there is always room.
        if count == 1 and (
            rules.fits(pile[-1], column[-1]) if column else not rules.only_kings_fill
        ):
            return pile[-1:]
        run = self.run(source)
        if not 1 <= count <= len(run):
            raise errors.NotARun(source, count)
        if column:
            if count == 1:
                count = max(1, min(len(run), column[-1].rank - run[-1].rank))
            if not rules.fits(run[-count], column[-1]):
                raise errors.DoesNotFit(run[-count], column[-1], in_suit=rules.builds_in_suit)
        elif rules.only_kings_fill and run[-count].rank != _KING:
            raise errors.NotAKing(run[-count])
        room = self.room(into_empty_column=not column)
        if count > room:
            raise errors.RunTooLong(count, room)
        return run[-count:]

    def play(self, move: Move) -> Position:
        """The position after one move, with nothing sent home by itself."""
        cards = self.moved(move)
        source, destination, _ = move
        columns, cells, home = list(self.columns), self.cells, self.foundations
        if source.is_column:
            columns[source.index] = columns[source.index][: -len(cards)]
        else:
            cells = _with(cells, source.index, None)
        if destination.is_column:
            columns[destination.index] += cards
        elif destination.is_cell:
            cells = _with(cells, destination.index, cards[0])
        else:
            home = _with(home, cards[0].suit, cards[0].rank)
        return Position(tuple(columns), cells, home, self.rules)

    def cost(self, move: Move) -> int:
        """What a legal move adds to the move counter: 0 for a safe card going home, else 1."""
        if move.destination is Pile.HOME and self.is_safe(self.cards(move.source)[-1]):
            return 0
        return 1

    def allows(self, move: Move) -> bool:
        try:
            self.moved(move)
        except errors.IllegalMove:
            return False
        return True

    def legal_moves(self) -> Iterator[Move]:
        """Every legal move once, with each length of run that may enter an empty column."""
        for source in (piles := self.piles):
            longest = len(self.run(source))
            for destination in (Pile.HOME, *piles):
                is_empty_column = destination.is_column and not self.cards(destination)
                for count in range(1, (longest if is_empty_column else 1) + 1):
                    if self.allows(move := Move(source, destination, count)):
                        yield move

    def safe_move(self) -> Move | None:
        """The move that takes the lowest safe card home, if a safe card is free."""
        return next(iter(send_safe_cards_home(self)[0]), None)


def send_safe_cards_home(position: Position) -> tuple[list[Move], Position]:
    """Auto-home: its moves, the lowest card first, and the position after them."""
    columns, home, rules = list(position.columns), position.foundations, position.rules
    cells, moves = list(position.cells), []
    free = dict(zip(cells, EVERY_CELL, strict=False))
    free |= {
        column[-1]: pile for column, pile in zip(columns, EVERY_COLUMN, strict=False) if column
    }
    while card := next(filter(free.get, safe_cards(home, rules.builds_in_suit)), None):
        moves.append(HOMEWARD[pile := free[card]])
        home = _with(home, card.suit, card.rank)
        if pile.is_cell:
            cells[pile.index] = None
        else:
            rest = columns[pile.index] = columns[pile.index][:-1]
            free[rest[-1] if rest else None] = pile
    return moves, Position(tuple(columns), tuple(cells), home, rules) if moves else position


def _with(items: tuple[_Item, ...], index: int, item: _Item) -> tuple[_Item, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


@lru_cache(maxsize=4096)
def safe_cards(home: tuple[int, ...], builds_in_suit: bool) -> tuple[Card, ...]:
    """The cards that are safe with these foundations, the lowest first."""
    due = [DECK[4 * rank + suit] for suit, rank in enumerate(home) if rank < 13]
    if builds_in_suit:
        return tuple(sorted(due))
    blacks = min(home[Suit.CLUBS], home[Suit.SPADES])
    reds = min(home[Suit.DIAMONDS], home[Suit.HEARTS])
    return tuple(sorted(c for c in due if c.rank <= 1 + max(1, blacks if c.suit.is_red else reds)))
