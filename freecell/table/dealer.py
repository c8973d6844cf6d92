"""Deals games, keeps them in their two slots and records how they end."""

import datetime as dt
from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from freecell.engine import daily_date, daily_deal, deal, write_moves
from freecell.profile.formats import SLOTS, Record, Settings, Slot
from freecell.profile.guest import GuestStore
from freecell.profile.ledger import Ledger
from freecell.profile.store import Store
from freecell.solver import Verdict
from freecell.table.adviser import Adviser, Effort, Question
from freecell.table.shuffler import Shuffler
from freecell.table.table import Table


class Dealer:
    def __init__(
        self,
        store: Store | GuestStore,
        adviser: Adviser,
        now: Callable[[], dt.datetime],
        random: Random,
    ) -> None:
        self.store = store
        self.adviser = adviser
        self.now = now
        self.ledger = Ledger(store.folder)
        self.shuffler = Shuffler(adviser, random)
        self._random = random
        slots = (getattr(store.save, name) for name in SLOTS)
        self._tables = {slot.name: self._seat(slot) for slot in slots if slot}
        self.ledger.add(*store.unrecorded)

    @property
    def settings(self) -> Settings:
        return self.store.save.settings

    @property
    def today(self) -> dt.date:
        return daily_date(self.now())

    @property
    def free_play(self) -> Table | None:
        return self._tables.get("free_play")

    @property
    def daily(self) -> Table | None:
        return self._tables.get("daily")

    def table_in(self, slot_name: str) -> Table | None:
        return self._tables.get(slot_name)

    def take_in(
        self, records: list[Record], settings: dict[str, object], slots: dict[str, Slot | None]
    ) -> None:
        """What has come from the player's other devices."""
        if settings:
            self.change_settings(**settings)
        for name, slot in slots.items():
            if old := self._tables.pop(name, None):
                old.is_superseded = True
            if slot:
                self._tables[name] = self._seat(slot)
        if records or slots:
            self.ledger.add(*records)
            self.store.keep(replace(self.store.save, **slots), *records)

    def settle(self, theirs: Slot, take_theirs: bool) -> None:
        """Go on with one of two games. The other is given up, unless both are the same game."""
        mine = self._tables.get(theirs.name)
        left = mine if take_theirs else self._seat(theirs)
        given_up = [self._record(left)] if left and mine and mine.slot.id != theirs.id else []
        self.take_in(given_up, {}, {theirs.name: theirs} if take_theirs else {})

    def change_settings(self, **changes: object) -> None:
        self.store.keep(replace(self.store.save, settings=replace(self.settings, **changes)))
        for table in self._tables.values():
            table.game.auto_home = self.settings.auto_home

    def open_shuffle(self) -> Question | None:
        """What the solver must answer before there is a random deal to take."""
        settings = self.settings
        return self.shuffler.open_question(settings.cells) if settings.winnable_only else None

    def is_unwinnable(self, table: Table) -> bool:
        return self.adviser.verdict(table.game.start) is Verdict.UNWINNABLE

    def par(self, record: Record) -> int | None:
        """A game that ended before its par was found gets it through `par_questions`."""
        return record.par or self.adviser.par(deal(record.deal, record.cells))

    def par_questions(self, *records: Record | None) -> list[Question]:
        wanting = (record for record in records if record and record.won and not record.par)
        return [Question(deal(record.deal, record.cells), Effort.PAR) for record in wanting]

    def deal(self, number: int, cells: int) -> Table:
        """Start a game in free play, giving up the one under way there."""
        return self._start(Slot(id=self._new_id(), deal=number, cells=cells))

    def deal_daily(self, date: dt.date) -> Table:
        """Start a date's daily deal, giving up the daily under way."""
        slot = Slot(
            id=self._new_id(),
            deal=daily_deal(date),
            cells=4,
            daily=date,
            on_time=date == self.today,
            assisted=self._had_help(date),
        )
        return self._start(slot)

    def _had_help(self, date: dt.date | None) -> bool:
        """Like Restart, giving up and dealing again does not wash help out of a daily."""
        statistics = self.ledger.statistics
        if not date or not statistics or date in statistics.daily_wins:
            return False
        return any(game.assisted for game in statistics.games[-500:] if game.daily == date)

    def daily_win(self, date: dt.date | None) -> Record | None:
        """The win that counts for a date."""
        statistics = self.ledger.statistics
        return statistics.daily_wins.get(date) if statistics and date else None

    def keep_clocks(self) -> None:
        """Save the time played since the last move."""
        for table in self._tables.values():
            if table.slot != getattr(self.store.save, table.slot.name):
                self._changed(table)

    def _new_id(self) -> str:
        return self._random.randbytes(16).hex()

    def _seat(self, slot: Slot) -> Table:
        return Table(slot, self._changed, self.settings.auto_home)

    def _start(self, slot: Slot) -> Table:
        old = self._tables.get(slot.name)
        given_up = [self._record(old)] if old and old.slot.begun else []
        table = self._seat(slot)
        table.restart()
        self._tables[slot.name] = table
        self.store.keep(replace(self.store.save, **{slot.name: table.slot}), *given_up)
        return table

    def _changed(self, table: Table) -> None:
        slot = table.slot
        if table is not self._tables.get(slot.name):
            return
        if table.position.is_won:
            del self._tables[slot.name]
            self.store.keep(replace(self.store.save, **{slot.name: None}), self._record(table))
        else:
            self.store.keep(replace(self.store.save, **{slot.name: slot}))

    def _record(self, table: Table) -> Record:
        slot, now = table.slot, self.now()
        table.record = Record(
            id=slot.id,
            ended=now,
            # A clock that is set back must not put this game before the earlier ones.
            order=max(int(now.timestamp() * 1000), self.ledger.last_order + 1),
            deal=slot.deal,
            cells=slot.cells,
            daily=slot.daily,
            on_time=slot.on_time,
            won=table.position.is_won,
            moves=table.game.length,
            seconds=slot.seconds,
            assisted=slot.assisted or self._had_help(slot.daily),
            unwinnable=self.is_unwinnable(table),
            par=self.adviser.par(table.game.start),
            line=write_moves(table.game.line),
            missteps=slot.missteps,
        )
        self.ledger.add(table.record)
        return table.record
