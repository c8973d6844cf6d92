"""Makes the record of a game that has ended."""

from functools import partial

from freecell.clock import Clock
from freecell.coach.knowledge import Knowledge
from freecell.engine import write_moves
from freecell.profile.formats import PracticeRecord, Record, facts_of
from freecell.profile.ledger import Ledger
from freecell.profile.memory_store import AnyStore
from freecell.profile.preferences import Preferences
from freecell.solver import Verdict
from freecell.table.table import Table


class Recorder:
    def __init__(
        self,
        store: AnyStore,
        ledger: Ledger,
        knowledge: Knowledge,
        preferences: Preferences,
        clock: Clock,
    ) -> None:
        self._store = store
        self._ledger, self._knowledge = ledger, knowledge
        self._preferences, self._clock = preferences, clock

    def start_afresh(self) -> None:
        """The statistics count only the games that end from now on."""
        self._preferences.change(statistics_from=self.next_order())

    def record(self, table: Table) -> Record:
        """The game counts in the statistics at once, unless it is practice. The caller saves it."""
        start, slot = table.start, table.slot
        kind = partial(PracticeRecord, practised=start) if start.is_practice else Record
        table.record = kind(
            **facts_of(slot),
            ended=self._clock.now(),
            order=self.next_order(),
            won=table.position.is_won,
            moves=table.game.length,
            unwinnable=self._knowledge.verdict(start.position) is Verdict.UNWINNABLE,
            par=self._knowledge.par(start),
            line=write_moves(table.game.line),
        )
        if not start.is_practice:
            self._knowledge.par_of(table.record)  # Asking makes sure that a late par is kept.
            self._ledger.add(table.record)
        return table.record

    def next_order(self) -> int:
        """The time in milliseconds, but past all earlier ones even if the clock was set back."""
        challenges = (
            each.games[-1].order for each in self._store.save.rivals.values() if each.games
        )
        earliest = max(self._ledger.last_order + 1, self._preferences.current.statistics_from)
        return max(int(self._clock.now().timestamp() * 1000), earliest, *challenges)
