"""Each reason for which the rules refuse a move."""

from dataclasses import dataclass

from freecell.engine._cards import Card
from freecell.engine._moves import Pile


class IllegalMove(ValueError):
    """The rules refuse a move. Each subclass is one reason, and carries its facts."""


class SamePile(IllegalMove):
    def __str__(self) -> str:
        return "a card cannot move to the pile it is on"


class StaysHome(IllegalMove):
    def __str__(self) -> str:
        return "a foundation does not give cards back"


@dataclass(eq=False)
class EmptyPile(IllegalMove):
    pile: Pile

    def __str__(self) -> str:
        return f"{self.pile.label} is empty"


@dataclass(eq=False)
class NoSuchCell(IllegalMove):
    pile: Pile
    cells: int

    def __str__(self) -> str:
        cells = "1 cell" if self.cells == 1 else f"{self.cells} cells"
        return f"a game with {cells} has no {self.pile.label}"


@dataclass(eq=False)
class CellTaken(IllegalMove):
    pile: Pile
    card: Card

    def __str__(self) -> str:
        return f"{self.pile.label} already holds {self.card}"


@dataclass(eq=False)
class NotNextHome(IllegalMove):
    card: Card
    needed: Card

    def __str__(self) -> str:
        return f"{self.card} cannot go home before {self.needed}"


@dataclass(eq=False)
class DoesNotFit(IllegalMove):
    card: Card
    onto: Card

    def __str__(self) -> str:
        return f"{self.card} does not go on {self.onto}"


@dataclass(eq=False)
class NotARun(IllegalMove):
    pile: Pile
    cards: int

    def __str__(self) -> str:
        return f"{self.pile.label} does not end in a run of {self.cards} cards"


@dataclass(eq=False)
class RunTooLong(IllegalMove):
    cards: int
    room: int

    def __str__(self) -> str:
        return f"the run is {self.cards} cards and there is room for {self.room}"
