"""Writes down how a game ended."""

from functools import partial

from freecell.clock import Clock
from freecell.engine import write_moves
from freecell.games.pars import Pars
from freecell.profile.formats import PracticeRecord, Record, version_for
from freecell.profile.ledger import Ledger
from freecell.profile.preferences import Preferences
from freecell.solver import Verdict
from freecell.table.table import Table


class Recorder:
    def __init__(self, ledger: Ledger, pars: Pars, preferences: Preferences, clock: Clock) -> None:
        self._ledger, self._pars, self._preferences, self._clock = ledger, pars, preferences, clock

    def start_afresh(self) -> None:
        """The statistics count only the games that end from now on."""
        self._preferences.change(statistics_from=self._next_order())

    def record(self, table: Table) -> Record:
        """Unless it is practice, the game counts at once, and the caller has it stored."""
        start, now = table.start, self._clock.now()
        kind = partial(PracticeRecord, practised=start) if start.is_practice else Record
        table.record = kind(
            version=version_for(table.slot),
            id=table.id,
            ended=now,
            order=self._next_order(),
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

    def _next_order(self) -> int:
        """A clock that is set back must not put a game before another, or before Start afresh."""
        earliest = max(self._ledger.last_order + 1, self._preferences.current.statistics_from)
        return max(int(self._clock.now().timestamp() * 1000), earliest)
