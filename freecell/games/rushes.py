"""Starts a Rush, and keeps a player's best."""

from random import Random

from msgspec.structs import replace

from freecell.clock import Clock
from freecell.games.account_store import add_progress
from freecell.games.puzzles import Puzzles
from freecell.games.rush import Rush
from freecell.games.rush_tables import RushTable, draw
from freecell.games.slots import Slots
from freecell.messages import Tell
from freecell.profile.memory_store import AnyStore
from freecell.profile.puzzle_progress import PuzzleProgress, RushScore


class Rushes:
    def __init__(
        self, store: AnyStore, puzzles: Puzzles, slots: Slots, clock: Clock, random: Random
    ) -> None:
        self._store, self._puzzles, self._slots = store, puzzles, slots
        self._clock, self._random = clock, random
        self.begun = 0

    def best(self, is_timed: bool) -> RushScore:
        progress = self._puzzles.progress
        return progress.rush if is_timed else progress.untimed_rush

    def begin(self, tell: Tell, is_timed: bool) -> Rush:
        """It teaches until the player has cleared a table."""
        self.begun += 1
        teaches = not (self.best(True).tables or self.best(False).tables)
        return Rush(self.draw, tell, self.best(is_timed), is_timed, teaches)

    def keep(self, rush: Rush) -> None:
        field = "rush" if rush.is_timed else "untimed_rush"
        progress = replace(PuzzleProgress(), **{field: rush.score})
        add_progress(self._store, self._puzzles.player, progress)

    def draw(self, distance: int, used: set[int], teaches: bool = False) -> RushTable:
        """The end of a deal that is under way would be help with it."""
        under_way = {table.start.deal for table in self._slots.tables.values()}
        return draw(distance, self._random, self._clock.today, used | under_way, teaches)
