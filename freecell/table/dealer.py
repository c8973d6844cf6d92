"""Deals games, keeps them in their slots and records how they end."""

import datetime as dt
from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from freecell.engine import write_moves
from freecell.profile.formats import Record, Settings, Slot
from freecell.profile.store import Store
from freecell.solver import Verdict
from freecell.table.adviser import Adviser, Question
from freecell.table.shuffler import Shuffler
from freecell.table.table import Table


class Dealer:
    def __init__(
        self, store: Store, adviser: Adviser, now: Callable[[], dt.datetime], random: Random
    ) -> None:
        self.store = store
        self.adviser = adviser
        self.shuffler = Shuffler(adviser, random)
        self._now = now
        self._random = random
        slot = store.save.free_play
        self.free_play = self._seat(slot) if slot else None

    @property
    def settings(self) -> Settings:
        return self.store.save.settings

    def change_settings(self, **changes: object) -> None:
        self.store.keep(replace(self.store.save, settings=replace(self.settings, **changes)))
        if self.free_play:
            self.free_play.game.auto_home = self.settings.auto_home

    def open_shuffle(self) -> Question | None:
        """What the solver must answer before there is a random deal to take."""
        settings = self.settings
        return self.shuffler.open_question(settings.cells) if settings.winnable_only else None

    def is_unwinnable(self, table: Table) -> bool:
        return self.adviser.verdict(table.game.start) is Verdict.UNWINNABLE

    def is_under_way(self, deal: int, cells: int) -> bool:
        slot = self.store.save.free_play
        return slot is not None and (slot.deal, slot.cells) == (deal, cells)

    @property
    def at_stake(self) -> Table | None:
        """The game that a new deal would give up."""
        return self.free_play if self.free_play and self.free_play.slot.begun else None

    def deal(self, number: int, cells: int) -> Table:
        """Start a game in free play, giving up the one under way."""
        given_up = [self._record(self.at_stake)] if self.at_stake else []
        slot = Slot(id=self._random.randbytes(16).hex(), deal=number, cells=cells)
        self.free_play = self._seat(slot)
        self.store.keep(replace(self.store.save, free_play=self.free_play.slot), *given_up)
        return self.free_play

    def keep_clocks(self) -> None:
        """Save the time played since the last move."""
        if self.free_play:
            self._changed(self.free_play)

    def _seat(self, slot: Slot) -> Table:
        return Table(slot, self._changed, self.settings.auto_home)

    def _changed(self, table: Table) -> None:
        if table is not self.free_play:
            return
        if table.position.is_won:
            self.free_play = None
            self.store.keep(replace(self.store.save, free_play=None), self._record(table))
        else:
            self.store.keep(replace(self.store.save, free_play=table.slot))

    def _record(self, table: Table) -> Record:
        slot = table.slot
        table.record = Record(
            id=slot.id,
            ended=self._now(),
            deal=slot.deal,
            cells=slot.cells,
            won=table.position.is_won,
            moves=table.game.length,
            seconds=slot.seconds,
            assisted=slot.assisted,
            unwinnable=self.is_unwinnable(table),
            par=self.adviser.par(table.game.start),
            line=write_moves(table.game.line),
            missteps=slot.missteps,
        )
        return table.record
