"""Starts and restarts games."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from freecell.engine import Move, Rules
from freecell.engine.internal import Start, dealt_as
from freecell.games.dailies import Dailies
from freecell.games.recorder import Recorder
from freecell.games.slots import Slots
from freecell.profile.formats import Slot
from freecell.profile.memory_store import AnyStore
from freecell.table.table import Table

_HELPED_DEALS_KEPT = 100


class Dealer:
    def __init__(
        self, store: AnyStore, slots: Slots, dailies: Dailies, recorder: Recorder, random: Random
    ) -> None:
        self._store, self._slots, self._dailies = store, slots, dailies
        self._recorder, self._random = recorder, random

    def deal(self, start: Start, line: Sequence[Move] = ()) -> Table:
        """Start a game, giving up the one that is in its slot."""
        old, game_id = self._slots.in_slot_of(start), self._random.randbytes(16).hex()
        is_loss = old and self._dailies.is_loss_to_leave(old)
        given_up = [self._recorder.record(old)] if old and is_loss else []
        table = self._slots.table_of(Slot.of(start, game_id, start.daily == self._dailies.today))
        if line:
            table.take_up(line)
        else:
            table.deal()
        self._slots.put(table, *given_up)
        self._dailies.carry_over_tries()
        if not (start.is_practice or start.daily):
            self._carry_over_help(None if is_loss else old, table)
        return table

    def _carry_over_help(self, unrecorded: Table | None, new: Table) -> None:
        """A game that is left before its first move leaves no record, but its help must stay."""
        save = self._store.save
        left = [_deal_of(unrecorded)] if unrecorded and unrecorded.facts.assisted else []
        helped = [*save.helped_deals, *left]
        others = tuple(each for each in helped if each != _deal_of(new))[-_HELPED_DEALS_KEPT:]
        if others != save.helped_deals:
            self._store.keep(replace(save, helped_deals=others))
        if _deal_of(new) in helped:
            new.assist()

    def restart(self, table: Table) -> None:
        table.restart(keeps_clock=self._dailies.is_unwon_daily(table.start))


def _deal_of(table: Table) -> tuple[int, Rules]:
    return table.start.deal, dealt_as(table.start.rules)
