"""The friends' wins that a player has taken up, and how two copies of that list merge."""

import datetime as dt
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from freecell.engine import LAST_DEAL, Rules
from freecell.engine.internal import Start, cell_count

LONGEST_NAME = 16
MOST_GAMES = 2000
_CODES_KEPT, _CODE_SIGNS_KEPT = 40, 40_000


class RivalGame(Struct, frozen=True, array_like=True):
    id: Annotated[str, Meta(max_length=12)]
    """A digest of its code."""
    name: Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
    order: Annotated[int, Meta(ge=0, le=2**53)]
    """When it was taken up, as a record's `order`."""
    deal: Annotated[int, Meta(ge=1, le=LAST_DEAL)]
    cells: Annotated[int, Meta(ge=0, le=8)]
    rules: Rules
    daily: dt.date | None
    moves: Annotated[int, Meta(ge=0, le=10**6)]
    assisted: bool
    code: str = ""
    """Only the latest keep theirs. The others still count in the score."""

    def __post_init__(self) -> None:
        cell_count(self.rules, self.cells)

    @property
    def start(self) -> Start:
        return Start(self.deal, self.cells, self.daily, is_winnable=True, rules=self.rules)


class RivalGames(Struct, frozen=True):
    games: tuple[RivalGame, ...] = ()
    """The latest last."""

    def __or__(self, other: "RivalGames") -> "RivalGames":
        """Of two copies of a game, the one that was taken up first stands."""
        found: dict[str, RivalGame] = {}
        for each in sorted((*self.games, *other.games), key=lambda g: (g.order, g.id, g.name)):
            first = found.setdefault(each.id, each)
            found[each.id] = replace(first, code=max(first.code, each.code))
        games, signs = list(found.values())[-MOST_GAMES:], 0
        for index in reversed(range(len(games))):
            signs += len(games[index].code)
            if signs > _CODE_SIGNS_KEPT or index < len(games) - _CODES_KEPT:
                games[index] = replace(games[index], code="")
        return RivalGames(tuple(games))
