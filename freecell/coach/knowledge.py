"""Keeps all that the solver has learnt, and says what is still to be asked."""

from collections.abc import Callable, Container, Iterator
from dataclasses import replace
from functools import partial

from freecell.coach.solver_queue import Request
from freecell.engine import Position, Rules
from freecell.engine.internal import Start
from freecell.profile.deal_file import DealFile
from freecell.profile.formats import Count, Record
from freecell.profile.memory_store import AnyStore
from freecell.solver import Difficulty, Needed, Solution, Verdict
from freecell.solver.internal import (
    BY_FEWEST_CELLS,
    FAILED,
    RATING_STATES,
    UNPROVED,
    Effort,
    Question,
    Rate,
    Rescue,
    WhyLost,
    WinAsShort,
    WinWithin,
    classic_ratings,
    par_from_the_table,
)

_POSITIONS_KEPT = 100
_RATED_AT_ONCE = 20
AboutAPosition = Question | WinWithin | WinAsShort | Rescue


class Knowledge:
    """A request is made only for what is unknown. "Could not tell" is an answer like any other."""

    def __init__(self, store: AnyStore, failed: Container[object] = ()) -> None:
        """`failed` is the queue's. A question in it has `FAILED` for its answer."""
        self._failed = failed
        self._answers: dict[Position, dict[object, Solution]] = {}
        """By position, and then by the rest of the question."""
        self._needed: dict[WhyLost, Needed | None] = {}
        self._lost_deals: set[Position] = set()
        self._par_file = DealFile[str, int](
            store, "pars.json", "pars", (str, Count), Effort.PAR.states
        )
        """The pars of wins that ended before theirs was found. Like a record's, they stay."""
        self._late_pars: dict[str, Start] = {}
        """The deals that are still to go in that file."""
        self._pars: dict[str, Solution] = {}
        """Without their lines."""
        self._ratings = DealFile[int, Difficulty](
            store, "ratings.json", "difficulties", (int, Difficulty), RATING_STATES
        )
        self._unrated: list[int] = []
        self._history_seen: tuple[list[Record], int] = ([], 0)

    def ask(
        self, question: AboutAPosition, give_up: Callable[[], object] | None = None
    ) -> Iterator[Request]:
        if isinstance(question, Question) and not self.answer(question):
            self._look_up(question.position)
        if (answer := self.answer(question)) is None or (give_up and answer == FAILED):
            yield Request(question, partial(self._learn, question), give_up)

    def answer(self, question: AboutAPosition) -> Solution | None:
        """A proof of no win answers any search of a position, and any win answers its verdict."""
        known = self._answers.get(question.position, {})
        if isinstance(question, Question):
            wants_a_verdict = question.effort in (Effort.GLANCE, Effort.VERDICT)
            for found in filter(None, (known.get((effort,)) for effort in Effort)):
                if found.verdict is Verdict.UNWINNABLE or (wants_a_verdict and found.moves):
                    return found
        return known.get(question[1:], FAILED if question in self._failed else None)

    def verdict(self, position: Position, effort: Effort = Effort.VERDICT) -> Verdict | None:
        """None until a search has decided, or has spent its budget."""
        if position.is_won:
            return Verdict.WINNABLE
        solution = self.answer(Question(position, effort))
        return solution.verdict if solution else None

    def ask_why(self, question: WhyLost) -> Iterator[Request]:
        if question not in self._needed and question not in self._failed:
            yield Request(question, partial(self._needed.__setitem__, question))

    def why(self, question: WhyLost) -> Needed | None:
        return self._needed.get(question)

    def tidy(self) -> None:
        """Forgets all but the latest positions. Pars, ratings and lost deals are kept."""
        kept = [*self._lost_deals, *list(self._answers)[-_POSITIONS_KEPT:]]
        self._needed = dict(list(self._needed.items())[-_POSITIONS_KEPT:])
        self._answers = {position: self._answers[position] for position in kept}

    def par(self, start: Start) -> int | None:
        """Once `requests_about` or `par_at_once` has found it."""
        return self._pars.get(_key(start), FAILED).length

    def par_at_once(self, start: Start) -> int | None:
        """As `par`, but it looks in the table first."""
        next(self._ask_par(start), None)
        return self.par(start)

    def is_proved(self, start: Start, length: int | None) -> bool:
        """Whether the deal's par is this long, and is proved to be its shortest win."""
        par = self._pars.get(_key(start), FAILED)
        return par.proved and par.length == length

    def par_of(self, game: Record) -> int | None:
        """The par that it was played against. If a win has none, `late_requests` will ask."""
        start = game.start
        if game.won and not (game.par or start.is_practice or _key(start) in self._par_file.facts):
            self._late_pars[_key(start)] = start
        return self.recorded_par(game) or self.par(start)

    def recorded_par(self, game: Record) -> int | None:
        return game.par or self._par_file.facts.get(_key(game.start))

    def difficulty(self, deal: int, rules: Rules = Rules.FREECELL) -> Difficulty | None:
        if rules is not Rules.FREECELL:
            return None
        if 0 < deal <= len(classics := classic_ratings()):
            fewest = classics[deal - 1]
            return None if fewest == UNPROVED else BY_FEWEST_CELLS[int(fewest)]
        return self._ratings.facts.get(deal)

    @property
    def ratings_written(self) -> int:
        """It grows in steps while a long history is rated, so that figures are seldom recounted."""
        return self._ratings.written

    def requests_about(self, start: Start) -> Iterator[Request]:
        """Asks for a deal's verdict, then for its par, and then for its difficulty."""
        yield from self.ask(Question(start.position, Effort.VERDICT))
        if self.verdict(start.position) is Verdict.UNWINNABLE:
            self._lost_deals.add(start.position)
        yield from self._ask_par(start)
        if start.deal and start.rules is Rules.FREECELL:
            yield from self._ask_ratings([start.deal])

    def late_requests(self, history: list[Record]) -> Iterator[Request]:
        """Asks for the pars and the ratings that finished games lack, the latest rating first."""
        for start in list(self._late_pars.values()):
            yield from self._ask_par(start)
        before, seen = self._history_seen
        unseen, rated = history[seen if before is history else 0 :], self._ratings.facts
        classics = len(classic_ratings())
        self._unrated += (g.deal for g in unseen if g.deal > classics and g.deal not in rated)
        self._history_seen = history, len(history)
        while self._unrated and self._is_rated(self._unrated[-1]):
            self._unrated.pop()
        yield from self._ask_ratings(self._unrated[-_RATED_AT_ONCE:])
        if not self._unrated and self._ratings.written < len(self._ratings.facts):
            self._ratings.write()

    def _learn(self, question: AboutAPosition, solution: Solution) -> None:
        self._answers.setdefault(question.position, {})[question[1:]] = solution

    def _look_up(self, position: Position) -> None:
        """A deal in the table needs no search for its par, and so none for its verdict."""
        if par := par_from_the_table(position):
            self._learn(Question(position, Effort.PAR), par)

    def _ask_par(self, start: Start) -> Iterator[Request]:
        if (key := _key(start)) not in self._pars:
            yield from self.ask(question := Question(start.position, Effort.PAR))
            if (solution := self.answer(question)) and solution != FAILED:
                self._pars[key] = replace(solution, moves=())
        if key in self._pars and key in self._late_pars:
            del self._late_pars[key]
            self._par_file.facts[key] = self.par(start)
            self._par_file.write()

    def _is_rated(self, deal: int) -> bool:
        return deal <= len(classic_ratings()) or deal in self._ratings.facts

    def _ask_ratings(self, deals: list[int]) -> Iterator[Request]:
        wanted = tuple(deal for deal in dict.fromkeys(deals) if not self._is_rated(deal))
        if wanted and Rate(wanted) not in self._failed:
            yield Request(Rate(wanted), partial(self._learn_ratings, wanted))

    def _learn_ratings(self, deals: tuple[int, ...], found: list[Difficulty | None]) -> None:
        self._ratings.facts.update(zip(deals, found, strict=True))
        # A long history is not written out again after each batch.
        if len(self._ratings.facts) > 1.1 * self._ratings.written:
            self._ratings.write()


def _key(start: Start) -> str:
    kind = start.cells if start.rules is Rules.FREECELL else start.rules.value
    return f"{start.deal or start.board}/{kind}"
