"""What a puzzle asks of the player, and where it comes from."""

from typing import NamedTuple

from msgspec import Struct

from freecell.engine import Position


class WinIn(Struct, frozen=True):
    moves: int


class MakeRoom(Struct, frozen=True):
    """Win back room on a tight table, without losing the game."""


class StayAlive(Struct, frozen=True):
    """Play on from where a game was lost, until there is room or it is clearly going somewhere."""


class Numbered(NamedTuple):
    table: int
    """The length of its table's endings, or `RESCUES`."""
    number: int


class OwnMistake(NamedTuple):
    """The deal and the `order` of the game in which the player made it."""

    deal: int
    order: int


class Task(NamedTuple):
    board: Position
    goal: WinIn | MakeRoom | StayAlive
    source: Numbered | OwnMistake
