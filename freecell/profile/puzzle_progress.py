"""How far a player has got with the puzzles and with Rush, and how two copies of that merge."""

from enum import IntEnum
from functools import partial
from itertools import zip_longest
from operator import attrgetter
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

MOST_MISTAKES = 100
RESCUES = 0
"""Stands for the rescues wherever a length stands for the endings of that length."""
_Digits = Annotated[str, Meta(pattern=r"^[0-3]{0,10000}\Z")]


class Outcome(IntEnum):
    """When two devices disagree about a puzzle, the higher outcome is kept."""

    UNTRIED = 0
    TRIED = 1
    SOLVED = 2
    FIRST_TRY = 3


class Mistake(Struct, frozen=True):
    """A position in which the player is proved to have gone wrong."""

    board: Annotated[str, Meta(max_length=70)]
    moves: Annotated[int, Meta(ge=0, le=7)]
    """The length of the shortest win from the board, or 0 if the move that was played lost."""
    deal: int
    order: int
    """The `order` of the game in which the mistake was made."""
    outcome: Outcome = Outcome.UNTRIED


class RushScore(Struct, frozen=True):
    tables: Annotated[int, Meta(ge=0, le=10**4)] = 0
    cards: Annotated[int, Meta(ge=0, le=52)] = 0
    """Against the clock: those that the player brought home on the last table."""
    moves: Annotated[int, Meta(ge=0, le=10**9)] = 0
    """With no clock: those of the tables that were cleared."""

    @property
    def rank(self) -> tuple[int, int, int]:
        """The lower, the better."""
        return -self.tables, -self.cards, self.moves


class PuzzleProgress(Struct, frozen=True):
    outcomes: dict[int, _Digits] = field(default_factory=dict, name="ladder")
    """For each length and for the rescues, each puzzle's outcome as a digit, from the first on."""
    mistakes: tuple[Mistake, ...] = ()
    rush: RushScore = RushScore()
    untimed_rush: RushScore = RushScore()

    def __or__(self, other: "PuzzleProgress") -> "PuzzleProgress":
        outcomes = {}
        for moves in sorted(self.outcomes.keys() | other.outcomes.keys()):
            pairs = zip_longest(
                self.outcomes.get(moves, ""), other.outcomes.get(moves, ""), fillvalue="0"
            )
            outcomes[moves] = "".join(map(max, pairs))
        mistakes: dict[str, Mistake] = {}
        for each in sorted((*self.mistakes, *other.mistakes), key=lambda m: (m.order, m.board)):
            outcome = max(each.outcome, mistakes.pop(each.board, each).outcome)
            mistakes[each.board] = replace(each, outcome=outcome)
        best = partial(min, key=attrgetter("rank"))
        rushes = best(self.rush, other.rush), best(self.untimed_rush, other.untimed_rush)
        return PuzzleProgress(outcomes, tuple(mistakes.values())[-MOST_MISTAKES:], *rushes)


class Level(Struct, frozen=True):
    now: Annotated[int, Meta(ge=0, le=1000)] = 0
    """0 until it has first changed."""
    best: Annotated[int, Meta(ge=0, le=1000)] = 0

    def merged(self, other: "Level", agreed: "Level") -> "Level":
        """The one that has changed since they last agreed, or the higher if both have."""
        changed = [each.now for each in (self, other) if each.now not in (0, agreed.now)]
        return Level(max(changed or (self.now, other.now)), max(self.best, other.best))


class Levels(Struct, frozen=True):
    """They can fall, so they are kept apart from the progress."""

    rescues: Level = Level()
    endings: Level = Level()

    def __or__(self, other: "Levels") -> "Levels":
        return self.merged(other, agreed=Levels())

    def merged(self, other: "Levels", agreed: "Levels") -> "Levels":
        return Levels(
            self.rescues.merged(other.rescues, agreed.rescues),
            self.endings.merged(other.endings, agreed.endings),
        )


class PuzzleUnderWay(Struct, frozen=True):
    board: Annotated[str, Meta(max_length=70)]
    moves: Annotated[int, Meta(ge=0, le=7)]
    """The length to win in, or 0 to stay alive."""
    number: Annotated[int, Meta(ge=0, le=1000)]
    """0 for one of the player's own mistakes."""
    turns: tuple[str, ...]
    cursor: Annotated[int, Meta(ge=0)]
    was_answered: bool = False
