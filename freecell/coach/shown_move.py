"""A move that the coach points at, and what it achieves."""

from dataclasses import dataclass
from enum import Enum, auto

from freecell.engine import Card, Move, Position


class Purpose(Enum):
    HINT = auto()
    LOST = auto()
    MAY_HAVE_LOST = auto()
    WAS_REWOUND = auto()


class Gain(Enum):
    WINS = auto()
    FREES_A_CELL = auto()
    CHANGES_COLUMNS = auto()
    EMPTIES_A_COLUMN = auto()
    FREES = auto()
    DIGS_TOWARD = auto()
    UNCOVERS = auto()


@dataclass(frozen=True)
class ShownMove:
    position: Position
    move: Move
    purpose: Purpose = Purpose.HINT

    @property
    def is_hint(self) -> bool:
        return self.purpose is Purpose.HINT

    def gain(self) -> tuple[Gain, Card | None]:
        """The best thing that the move does, and the card that this is about."""
        source, destination, _ = self.move
        after = self.position.play(self.move)
        if after.is_won:
            return Gain.WINS, None
        if source.is_cell:
            return Gain.FREES_A_CELL, None
        if not (left := after.cards(source)):
            is_hop = destination.is_column and not self.position.cards(destination)
            return Gain.CHANGES_COLUMNS if is_hop else Gain.EMPTIES_A_COLUMN, None
        for card in reversed(left[-4:]):
            if after.foundations[card.suit] + 1 == card.rank:
                return Gain.FREES if card == left[-1] else Gain.DIGS_TOWARD, card
        return Gain.UNCOVERS, left[-1]
