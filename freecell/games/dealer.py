"""Deals games, keeps them in their two slots and records how they end."""

import datetime as dt
from collections.abc import Callable, Set
from random import Random

from msgspec.structs import replace

from freecell.coach.answers import Adviser, Effort, Question
from freecell.engine import daily_date, daily_deal, deal, write_moves
from freecell.games.shuffler import Shuffler
from freecell.profile.formats import SLOTS, Record, Settings, Slot
from freecell.profile.ledger import Ledger
from freecell.profile.memory_store import MemoryStore
from freecell.profile.store import Store
from freecell.solver import Verdict
from freecell.table.table import Table


class Dealer:
    def __init__(
        self,
        store: Store | MemoryStore,
        adviser: Adviser,
        now: Callable[[], dt.datetime],
        random: Random,
    ) -> None:
        self.store = store
        self.adviser = adviser
        self.now = now
        self.ledger = Ledger(store.folder)
        self.shuffler = Shuffler(adviser, random, lambda: daily_deal(self.today))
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

    def games_on_device(self) -> Set[str]:
        """The ids of every player's games, finished or under way."""
        slots = (*(table.slot for table in self._tables.values()), *self.store.save.parked)
        return self.ledger.ids_on_device | {slot.id for slot in slots if slot.begun or slot.turns}

    def take_in(
        self, records: list[Record], settings: dict[str, object], slots: dict[str, Slot | None]
    ) -> None:
        """What has come from the player's other devices."""
        if settings:
            self.change_settings(**settings)
        if records or slots:
            self.ledger.add(*records)
            self.store.keep(replace(self.store.save, **slots), *records)
        for name, slot in slots.items():
            old = self._tables.get(name)
            self._reseat(name, slot)
            if old:
                old.is_superseded_by_sync = old.is_superseded

    def park(self, game_ids: Set[str]) -> None:
        """Put games under way aside for their own player."""
        for name, table in list(self._tables.items()):
            if (slot := table.slot).id in game_ids:
                others = (each for each in self.store.save.parked if each.id != slot.id)
                self.store.keep(replace(self.store.save, parked=(*others, slot), **{name: None}))
                self._reseat(name, None)

    def unpark(self, of_others: Set[str], at_sign_in: bool = False) -> None:
        """Bring the player's own games back to the slots that are empty.

        At sign-in the account's game comes first, and one that it has just taken over waits.
        """
        own = [slot for slot in self.store.save.parked if slot.id not in of_others]
        for slot in own:
            table, is_over = self._tables.get(slot.name), slot.id in self.ledger.ids_on_device
            if table and not is_over and not at_sign_in:
                continue
            if table and not is_over and table.slot.begun:
                self.park({table.slot.id})
            parked = tuple(each for each in self.store.save.parked if each is not slot)
            self.store.keep(replace(self.store.save, parked=parked))
            if not is_over:
                self.store.keep(replace(self.store.save, **{slot.name: slot}))
                self._reseat(slot.name, slot)

    def given_up(self, slot: Slot) -> Record:
        return self._record(self._seat(slot))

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
        on_time, number = date == self.today, daily_deal(date)
        return self._start(
            Slot(id=self._new_id(), deal=number, cells=4, daily=date, on_time=on_time)
        )

    def restart(self, table: Table) -> None:
        table.restart(keeps_clock=self.is_open_daily(table.slot))

    def is_open_daily(self, slot: Slot) -> bool:
        """Whether it is a daily whose date is still to be won."""
        return bool(slot.daily) and not self.daily_win(slot.daily)

    def is_loss_to_leave(self, slot: Slot) -> bool:
        return slot.begun and not self.daily_win(slot.daily)

    def is_kept_for_the_daily(self, number: int) -> bool:
        """Until today's daily is won, its layout is played only as the daily."""
        return number == daily_deal(self.today) and not self.daily_win(self.today)

    def carry_over_tries(self) -> None:
        """Giving up an open daily and dealing it again washes out neither its help nor its time."""
        table, statistics = self.daily, self.ledger.statistics
        if table and statistics and (date := table.slot.daily) and self.is_open_daily(table.slot):
            for loss in statistics.daily_losses.get(date, ()):
                table.catch_up(loss.seconds, loss.assisted)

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

    def _reseat(self, name: str, slot: Slot | None) -> None:
        """A table whose cards have not moved stays in the player's hands."""
        old = self._tables.get(name)
        if old and slot:
            timeless = replace(old.slot, seconds=slot.seconds, assisted=slot.assisted)
            if timeless == slot:
                old.catch_up(slot.seconds, slot.assisted)
                return
        if old:
            del self._tables[name]
            old.is_superseded = True
        if slot:
            self._tables[name] = self._seat(slot)

    def _start(self, slot: Slot) -> Table:
        old = self._tables.get(slot.name)
        given_up = [self._record(old)] if old and self.is_loss_to_leave(old.slot) else []
        table = self._seat(slot)
        table.deal()
        self._tables[slot.name] = table
        self.store.keep(replace(self.store.save, **{slot.name: table.slot}), *given_up)
        self.carry_over_tries()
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
            assisted=slot.assisted,
            unwinnable=self.is_unwinnable(table),
            par=self.adviser.par(table.game.start),
            line=write_moves(table.game.line),
            missteps=slot.missteps,
        )
        self.ledger.add(table.record)
        return table.record
