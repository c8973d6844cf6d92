"""Starts and restarts games."""

from collections.abc import Sequence
from random import Random

from freecell.engine import Move
from freecell.engine.internal import Start
from freecell.games.dailies import Dailies
from freecell.games.recorder import Recorder
from freecell.games.slots import Slots
from freecell.profile.formats import Slot
from freecell.table.table import Table


class Dealer:
    def __init__(self, slots: Slots, dailies: Dailies, recorder: Recorder, random: Random) -> None:
        self._slots, self._dailies, self._recorder, self._random = slots, dailies, recorder, random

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
        return table

    def restart(self, table: Table) -> None:
        table.restart(keeps_clock=self._dailies.is_unwon_daily(table.start))
