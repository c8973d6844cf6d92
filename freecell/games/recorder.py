"""Writes down how a game ended."""

from functools import partial

from freecell.clock import Clock
from freecell.engine import write_moves
from freecell.games.pars import Pars
from freecell.profile.formats import PracticeRecord, Record, version_for
from freecell.profile.ledger import Ledger
from freecell.solver import Verdict
from freecell.table.table import Table


class Recorder:
    def __init__(self, ledger: Ledger, pars: Pars, clock: Clock) -> None:
        self._ledger, self._pars, self._clock = ledger, pars, clock

    def record(self, table: Table) -> Record:
        """Unless it is practice, the game counts at once, and the caller has it stored."""
        start, now = table.start, self._clock.now()
        kind = partial(PracticeRecord, practised=start) if start.is_practice else Record
        table.record = kind(
            version=version_for(table.slot),
            id=table.id,
            ended=now,
            # A clock that is set back must not put this game before the earlier ones.
            order=max(int(now.timestamp() * 1000), self._ledger.last_order + 1),
            deal=start.deal,
            cells=start.cells,
            daily=start.daily,
            on_time=table.on_time,
            won=table.position.is_won,
            moves=table.game.length,
            seconds=round(table.seconds, 2),
            assisted=table.assisted,
            unwinnable=self._pars.verdict(start) is Verdict.UNWINNABLE,
            par=self._pars.of(start),
            line=write_moves(table.game.line),
            missteps=table.missteps,
            no_undo=table.no_undo,
        )
        if not start.is_practice:
            self._pars.of_game(table.record)  # so that a par that comes late is kept
            self._ledger.add(table.record)
        return table.record
