"""How the player has lost and wasted moves in their latest games, and positions to drill."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from msgspec import Struct

from freecell.coach.loss import LossKind
from freecell.coach.moment import Guide, Moment, moment_of, moment_of_loss
from freecell.coach.review import Review
from freecell.coach.shown_move import Purpose
from freecell.coach.solver_queue import Request
from freecell.engine import Move, read_moves, replay, write_moves
from freecell.engine.internal import position_before
from freecell.games.assistance import Assistance
from freecell.games.reviews import Reviews
from freecell.profile.deal_file import DealFile
from freecell.profile.formats import Count, Record
from freecell.profile.memory_store import AnyStore
from freecell.profile.stored_games import game_from_line, line_of
from freecell.solver import Cause
from freecell.solver.internal import needed_in

PERIOD = 20
"""This many games are compared with as many before them."""
_GAMES_KEPT = 100
_DRILLED = 5


class _Mistake(Struct, frozen=True):
    turn: Count
    cause: Cause
    cost: Count
    proved: bool
    better: str


class _Loss(Struct, frozen=True, omit_defaults=True):
    turn: Count
    kind: LossKind
    better: str
    rewound: str = ""


class Habit(NamedTuple):
    kind: Cause | LossKind
    now: float
    """For a way to lose, how often it happened. Otherwise, its cost in the average game."""
    before: float | None


class Findings(NamedTuple):
    losses: list[Habit]
    waste: list[Habit]
    """Each has the worst first."""
    games: int
    games_before: int
    waiting: int
    """How many games are still to be analysed."""
    failed: int
    """How many the solver's process stopped on."""


class Habits:
    def __init__(
        self, store: AnyStore, reviews: Reviews, assistance: Assistance, random: Random
    ) -> None:
        self._store, self._reviews, self._random = store, reviews, random
        self._assistance = assistance
        self._at_work: Review | None = None
        self._tried: set[str] = set()
        self._failed: set[str] = set()

    def try_again(self) -> None:
        self._tried, self._failed, self._at_work = self._tried - self._failed, set(), None

    @cached_property
    def _mistakes(self) -> DealFile[str, list[_Mistake]]:
        return DealFile(self._store, "habits.json", "games", (str, list[_Mistake]), 0)

    @cached_property
    def _losses(self) -> DealFile[str, list[_Loss]]:
        return DealFile(self._store, "losses.json", "games", (str, list[_Loss]), 0)

    def collect(self, review: Review) -> None:
        """Keep the causes of a game, once the solver has nothing more to say about it."""
        analysis, record = review.analysis, review.record
        if record.start.is_practice or not (analysis and analysis.is_complete):
            return
        mistakes = [
            _Mistake(turn, g.cause, g.cost, analysis.is_cost_proved(turn), write_moves(g.better))
            for turn, g in enumerate(analysis.turns)
            if g.cause and g.better and g.cost and g.checked
        ]
        _keep(self._mistakes, record, mistakes)
        if _may_hold_a_loss(record) and all(map(review.rewound_moment, review.rewound)):
            _keep(self._losses, record, list(_losses_of(review)))

    def requests(self, history: Sequence[Record]) -> Iterator[Request]:
        """Has the latest games analysed, one at a time."""
        for game in self._waiting(self._latest(history)):
            if not self._at_work or self._at_work.record != game:
                self._at_work = self._reviews.brief(game)
            if self._at_work:
                yield from self._at_work.requests()
                self.collect(self._at_work)
                if self._at_work.has_failed:
                    self._failed.add(_key(game))
            self._tried.add(_key(game))

    def findings(self, history: Sequence[Record]) -> Findings:
        games = self._latest(history)
        now, before = self._analysed(games[:PERIOD]), self._analysed(games[PERIOD:])
        found: dict[type, list[Habit]] = {LossKind: [], Cause: []}
        for kind in (*LossKind, *Cause):
            if figure := self._figure(now, kind):
                earlier = self._figure(before, kind) if before else None
                found[type(kind)].append(Habit(kind, figure, earlier))
        losses, waste = (sorted(each, key=lambda habit: -habit.now) for each in found.values())
        failed = sum(_key(game) in self._failed for game in games)
        return Findings(losses, waste, len(now), len(before), len(self._waiting(games)), failed)

    def drill(self, history: Sequence[Record], kind: Cause | LossKind) -> Guide | None:
        analysed = self._analysed(self._latest(history)[:PERIOD])
        games = (game for game in analysed if self._assistance.is_harmless(game.start))
        found = [(game, each) for game in games for each in self._of_kind(game, kind)]
        self._random.shuffle(found)
        moments = tuple(islice(filter(None, (_moment(*each) for each in found)), _DRILLED))
        return Guide(moments, habit=kind) if moments else None

    def _of_kind(self, game: Record, kind: Cause | LossKind) -> Sequence[_Mistake | _Loss]:
        if isinstance(kind, LossKind):
            return [each for each in self._losses.facts.get(_key(game)) or () if each.kind is kind]
        mistakes = self._mistakes.facts.get(_key(game)) or ()
        return [each for each in mistakes if each.cause is kind and each.cost]  # 0 is for a loss

    def _figure(self, games: list[Record], kind: Cause | LossKind) -> float:
        found = (each for game in games for each in self._of_kind(game, kind))
        return sum(each.cost / len(games) if isinstance(each, _Mistake) else 1 for each in found)

    def _latest(self, history: Sequence[Record]) -> list[Record]:
        games = (
            g for g in reversed(history) if g.moves and not self._assistance.is_barred(g.start)
        )
        return list(islice(games, 2 * PERIOD))

    def _waiting(self, games: list[Record]) -> list[Record]:
        return [
            game for game in games if not self._is_known(game) and _key(game) not in self._tried
        ]

    def _analysed(self, games: list[Record]) -> list[Record]:
        return [game for game in games if _key(game) in self._mistakes.facts]

    def _is_known(self, game: Record) -> bool:
        has_losses = _key(game) in self._losses.facts or not _may_hold_a_loss(game)
        return has_losses and _key(game) in self._mistakes.facts


def _may_hold_a_loss(game: Record) -> bool:
    return bool(game.missteps) or not game.won


def _losses_of(review: Review) -> Iterator[_Loss]:
    for moment in review.losses:
        if loss := moment.loss:
            is_rewound = moment.played and moment.played.purpose is Purpose.WAS_REWOUND
            rewound = str(loss.move) if is_rewound else ""
            yield _Loss(moment.turn, loss.kind, write_moves(loss.needed.line), rewound)


def _keep(file: DealFile[str, list[Any]], game: Record, found: list[Any]) -> None:
    file.facts = dict([*file.facts.items(), (_key(game), found)][-_GAMES_KEPT:])
    file.write()


def _key(game: Record) -> str:
    """A game's id and its length, since sync can give it another ending under the same id."""
    return f"{game.id}/{game.moves}"


def _moment(record: Record, found: _Mistake | _Loss) -> Moment | None:
    """None if the file does not fit the game, as when it has been edited."""
    with suppress(ValueError, IndexError):
        game = game_from_line(record.start.position, line_of(record))
        better = tuple(read_moves(found.better, rules=record.rules))
        if not replay(position := position_before(game, found.turn), better).position.is_won:
            return None
        if isinstance(found, _Mistake):
            return moment_of(record.start, game, found.turn, better, found.cost, found.proved)
        rewound = Move.parse(found.rewound, record.rules) if found.rewound else None
        if needed := needed_in(better, position, rewound or game.turns[found.turn].moves[0]):
            return moment_of_loss(record.start, game, found.turn, needed, rewound)
    return None
