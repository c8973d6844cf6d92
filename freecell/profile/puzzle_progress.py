"""How far a player has got with the puzzles. It only grows, so any two copies merge."""

from enum import IntEnum
from itertools import zip_longest
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

MOST_MISTAKES = 100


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


class PuzzleProgress(Struct, frozen=True):
    ladder: dict[int, Annotated[str, Meta(pattern=r"^[0-3]{0,10000}\Z")]] = {}
    """For each length, the outcome of each puzzle as a digit, from the first on."""
    mistakes: tuple[Mistake, ...] = ()

    def __or__(self, other: "PuzzleProgress") -> "PuzzleProgress":
        ladder = {}
        for moves in sorted(self.ladder.keys() | other.ladder.keys()):
            pairs = zip_longest(
                self.ladder.get(moves, ""), other.ladder.get(moves, ""), fillvalue="0"
            )
            ladder[moves] = "".join(map(max, pairs))
        mistakes: dict[str, Mistake] = {}
        for each in sorted((*self.mistakes, *other.mistakes), key=lambda m: (m.order, m.board)):
            outcome = max(each.outcome, mistakes.pop(each.board, each).outcome)
            mistakes[each.board] = replace(each, outcome=outcome)
        return PuzzleProgress(ladder, tuple(mistakes.values())[-MOST_MISTAKES:])
