"""What has happened at the table that the screen has yet to show."""

from dataclasses import dataclass

from freecell.engine import Card, Move, Position


@dataclass(frozen=True)
class Refused:
    sentence: str
    cards: tuple[Card, ...] = ()


@dataclass(frozen=True)
class Played:
    """Moves were made from a position. They are what the table shows on the way to the next."""

    before: Position
    moves: tuple[Move, ...]


@dataclass(frozen=True)
class Jumped:
    """The position changed in one step, as by Undo."""


@dataclass(frozen=True)
class Dealt:
    """The cards were dealt afresh."""


@dataclass(frozen=True)
class Told:
    """The coach has something to say."""

    sentence: str


@dataclass(frozen=True)
class Lost:
    """The player asked for help, and there is no win from here."""


@dataclass(frozen=True)
class Assisted:
    """Help has just made the game assisted."""


Cue = Refused | Played | Jumped | Dealt | Told | Lost | Assisted
