"""Each reason for which the rules refuse a move."""

from dataclasses import dataclass, field

from freecell.engine._cards import Card
from freecell.engine._moves import Move, Pile


class IllegalMove(ValueError):
    """The rules refuse a move. Each subclass is one reason, and carries its facts."""

    _words = ""

    def __str__(self) -> str:
        return self._words.format_map(vars(self)) or super().__str__()


class SamePile(IllegalMove):
    _words = "a card cannot move to the pile it is on"


class StaysHome(IllegalMove):
    _words = "a foundation does not give cards back"


@dataclass(eq=False)
class EmptyPile(IllegalMove):
    pile: Pile
    _words = "{pile.label} is empty"


@dataclass(eq=False)
class NoSuchCell(IllegalMove):
    pile: Pile
    cells: int

    def __str__(self) -> str:
        cells = "1 cell" if self.cells == 1 else f"{self.cells} cells"
        return f"a game with {cells} has no {self.pile.label}"


@dataclass(eq=False)
class NoSuchColumn(IllegalMove):
    pile: Pile
    _words = "this game has no {pile.label}"


@dataclass(eq=False)
class NotAKing(IllegalMove):
    card: Card
    _words = "only a King may fill an empty column, and {card} is none"


@dataclass(eq=False)
class CellTaken(IllegalMove):
    pile: Pile
    card: Card
    _words = "{pile.label} already holds {card}"


@dataclass(eq=False)
class NotNextHome(IllegalMove):
    card: Card
    needed: Card
    _words = "{card} cannot go home before {needed}"


@dataclass(eq=False)
class DoesNotFit(IllegalMove):
    card: Card
    onto: Card
    in_suit: bool = field(default=False, repr=False, kw_only=True)

    def __str__(self) -> str:
        rule = ": columns build in suit" if self.in_suit else ""
        return f"{self.card} does not go on {self.onto}{rule}"


@dataclass(eq=False)
class NotARun(IllegalMove):
    pile: Pile
    cards: int
    _words = "{pile.label} does not end in a run of {cards} cards"


@dataclass(eq=False)
class RunTooLong(IllegalMove):
    cards: int
    room: int
    _words = "the run is {cards} cards and there is room for {room}"


@dataclass(eq=False)
class BadLine(ValueError):
    """A line of play holds an illegal move. `number` counts from 1."""

    number: int
    move: Move
    reason: IllegalMove

    def __str__(self) -> str:
        return f"move {self.number} ({self.move}) is illegal: {self.reason}"
