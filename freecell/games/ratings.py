"""The difficulty of the deals that were played, kept in ratings.json."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from msgspec import Struct

from freecell.coach.answers import Request
from freecell.profile.ledger import Ledger
from freecell.profile.memory_store import AnyStore
from freecell.profile.versioned import read_versioned
from freecell.solver import Difficulty
from freecell.solver.questions import RATE_STATES, Rate

RATINGS = "ratings.json"
RATINGS_VERSION = 1
_BATCH = 20


class _File(Struct, frozen=True):
    difficulties: dict[int, Difficulty]
    undecided: dict[int, int] = {}
    """The deals that the solver could not rate, each with the budget that it had."""
    version: int = RATINGS_VERSION


class Ratings:
    def __init__(self, store: AnyStore, ledger: Ledger) -> None:
        self._store, self._ledger = store, ledger
        self._known: dict[int, Difficulty | None] = {}
        self._undecided: dict[int, int] = {}
        self._may_write = False
        self.kept = 0
        """How many ratings there were when they were last written."""
        with suppress(OSError):  # a damaged file costs only time, and is replaced
            found = read_versioned(store.folder / RATINGS, _File, RATINGS_VERSION)
            file = found.value or _File({})
            self._undecided = {n: had for n, had in file.undecided.items() if had >= RATE_STATES}
            self._known = {**dict.fromkeys(self._undecided), **file.difficulties}
            self.kept, self._may_write = len(self._known), not found.is_newer
        self._waiting: list[int] = []
        self._looked_at: tuple[object, int] = (None, 0)

    def of(self, deal: int) -> Difficulty | None:
        return self._known.get(deal)

    def requests(self, deal: int) -> Iterator[Request]:
        if deal and deal not in self._known:
            yield Request(Rate((deal,)), partial(self._learn, (deal,)))

    def late_requests(self) -> Iterator[Request]:
        """For the games of the history, the latest first."""
        if not (statistics := self._ledger.statistics):
            return
        looked_at, seen = self._looked_at
        games = statistics.games[seen if looked_at is statistics else 0 :]
        self._waiting += [game.deal for game in games if game.deal not in self._known]
        self._looked_at = statistics, len(statistics.games)
        if deals := tuple(
            {deal: None for deal in self._waiting[-_BATCH:] if deal not in self._known}
        ):
            yield Request(Rate(deals), partial(self._learn, deals))
        elif self.kept < len(self._known):
            self._keep()

    def _learn(self, deals: tuple[int, ...], found: list[Difficulty | None] | None) -> None:
        """`found` is None if the solver failed. Those deals are tried again at the next start."""
        self._known.update(zip(deals, found or [None] * len(deals), strict=True))
        if found:
            self._undecided |= {deal: RATE_STATES for deal in deals if not self._known[deal]}
        while self._waiting and self._waiting[-1] in self._known:
            self._waiting.pop()
        if len(self._known) > 1.1 * self.kept:  # a long history is not written out after each batch
            self._keep()

    def _keep(self) -> None:
        self.kept = len(self._known)
        if self._may_write:
            rated = {deal: level for deal, level in self._known.items() if level}
            self._store.keep_beside(RATINGS, _File(rated, dict(self._undecided)))
