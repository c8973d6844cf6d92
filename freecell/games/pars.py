"""What the solver has found out about deals. A par that a record lacks is kept in pars.json."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from msgspec import Struct

from freecell.coach.answers import Request
from freecell.engine.start import Start
from freecell.profile.formats import Count, Record
from freecell.profile.memory_store import AnyStore
from freecell.profile.versioned import read_versioned
from freecell.solver import Solution, Verdict
from freecell.solver.questions import FAILED, Effort, Question

PARS = "pars.json"
PARS_VERSION = 1


class _File(Struct, frozen=True):
    pars: dict[str, Count]
    version: int = PARS_VERSION


class Pars:
    def __init__(self, store: AnyStore) -> None:
        self._store = store
        self._verdicts: dict[str, Verdict] = {}
        self._pars: dict[str, int | None] = {}
        self._late: dict[str, Start] = {}
        """The deals of games that were won before their par was found."""
        self._failed: set[str] = set()
        self._kept: dict[str, int] = {}
        self._may_write = False
        with suppress(OSError):  # a damaged file costs only time, and is replaced
            found = read_versioned(store.folder / PARS, _File, PARS_VERSION)
            self._kept = found.value.pars if found.value else {}
            self._may_write = not found.is_newer
        self._pars.update(self._kept)

    def of(self, start: Start) -> int | None:
        return self._pars.get(_key(start))

    def of_game(self, record: Record) -> int | None:
        """If a win has no par yet, `late_requests` will ask for it."""
        is_missing = not record.par and _key(record.start) not in self._pars
        if record.won and is_missing and not record.start.is_practice:
            self._late[_key(record.start)] = record.start
        return record.par or self.of(record.start)

    def verdict(self, start: Start) -> Verdict | None:
        return self._verdicts.get(_key(start))

    def requests(self, start: Start) -> Iterator[Request]:
        """For a deal's verdict, and then for its par."""
        for effort, known in ((Effort.VERDICT, self._verdicts), (Effort.PAR, self._pars)):
            if _key(start) not in known:
                yield Request(Question(start.position, effort), partial(self._learn, start, effort))

    def forget_failures(self) -> None:
        """So that what the solver's process failed on is asked again."""
        while self._failed:
            key = self._failed.pop()
            self._verdicts.pop(key, None)
            if not self._pars.get(key):
                self._pars.pop(key, None)

    def late_requests(self) -> Iterator[Request]:
        for start in list(self._late.values()):
            yield from self.requests(start)

    def _learn(self, start: Start, effort: Effort, solution: Solution) -> None:
        key = _key(start)
        if solution == FAILED:
            self._failed.add(key)
        self._verdicts.setdefault(key, solution.verdict)  # par has the smaller budget
        if effort is Effort.PAR or solution.verdict is Verdict.UNWINNABLE:
            self._pars[key] = solution.length
            if self._late.pop(key, None) and solution.length and self._may_write:
                self._kept = self._kept | {key: solution.length}
                self._store.keep_beside(PARS, _File(self._kept))


def _key(start: Start) -> str:
    return f"{start.deal or start.board}/{start.cells}"
