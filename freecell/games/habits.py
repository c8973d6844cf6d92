"""What has cost the player most in their latest games, and positions to drill it with."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from random import Random
from typing import NamedTuple

from msgspec import Struct

from freecell.coach.moment import Guide, Moment, moment_of
from freecell.coach.review import Review
from freecell.coach.solver_queue import Request
from freecell.engine import Move, read_moves, replay, write_moves
from freecell.games.assistance import Assistance
from freecell.games.reviews import Reviews
from freecell.profile.deal_file import DealFile
from freecell.profile.formats import Count, Record
from freecell.profile.memory_store import AnyStore
from freecell.profile.stored_games import game_from_line, line_of
from freecell.solver import Cause

PERIOD = 20
"""This many games are compared with as many before them."""
_GAMES_KEPT = 100
_DRILLED = 5
_MOVES_FOR_A_LOSS = 10
"""What a lost game weighs when habits are put in order."""


class _Mistake(Struct, frozen=True, omit_defaults=True):
    turn: Count
    cause: Cause
    cost: Count
    """0 if it lost the game."""
    proved: bool
    better: str
    rewound: str = ""


class Habit(NamedTuple):
    cause: Cause
    moves: float
    """What it cost in the average game."""
    moves_before: float | None
    losses: int
    """How many losing moves it was behind, rewound or not."""


class Findings(NamedTuple):
    habits: list[Habit]
    """The costliest first."""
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
    def _file(self) -> DealFile[str, list[_Mistake]]:
        return DealFile(self._store, "habits.json", "games", (str, list[_Mistake]), 0)

    def collect(self, review: Review) -> None:
        """Keep the causes of a game, once the solver has nothing more to say about it."""
        analysis = review.analysis
        is_done = analysis and analysis.is_complete and not any(review.requests())
        if review.record.start.is_practice or not (analysis and is_done):
            return
        found = []
        for turn, grade in enumerate(analysis.turns):
            if grade.cause and grade.better:
                is_proved, line = analysis.is_cost_proved(turn), write_moves(grade.better)
                found.append(_Mistake(turn, grade.cause, grade.cost or 0, is_proved, line))
        for moment in filter(None, map(review.rewound_moment, review.rewound)):
            if (played := moment.played) and played.reason:
                facts = write_moves(moment.better), str(played.move)
                found.append(_Mistake(moment.turn, played.reason.cause, 0, True, *facts))
        file = self._file
        file.facts = dict([*file.facts.items(), (_key(review.record), found)][-_GAMES_KEPT:])
        file.write()

    def requests(self, history: Sequence[Record]) -> Iterator[Request]:
        """Has the latest games analysed, one at a time."""
        for game in self._waiting(self._latest(history)):
            if not self._at_work or self._at_work.record != game:
                self._at_work = self._reviews.of(game)
            if self._at_work:
                yield from self._at_work.requests()
                self.collect(self._at_work)
                if self._at_work.has_failed:
                    self._failed.add(_key(game))
            self._tried.add(_key(game))

    def findings(self, history: Sequence[Record]) -> Findings:
        games = self._latest(history)
        now, before = self._analysed(games[:PERIOD]), self._analysed(games[PERIOD:])
        habits = []
        for cause in Cause:
            if costs := _costs(now, cause):
                earlier = sum(_costs(before, cause)) / len(before) if before else None
                habits.append(Habit(cause, sum(costs) / len(now), earlier, costs.count(0)))
        habits.sort(key=lambda each: -each.moves * len(now) - _MOVES_FOR_A_LOSS * each.losses)
        failed = sum(_key(game) in self._failed for game in games)
        return Findings(habits, len(now), len(before), len(self._waiting(games)), failed)

    def drill(self, history: Sequence[Record], cause: Cause) -> Guide | None:
        analysed = self._analysed(self._latest(history)[:PERIOD])
        games = (game for game in analysed if self._assistance.is_harmless(game.start))
        found = [(game, each) for game in games for each in analysed[game] if each.cause is cause]
        self._random.shuffle(found)
        moments = tuple(islice(filter(None, (_moment(*each) for each in found)), _DRILLED))
        return Guide(moments, habit=cause) if moments else None

    def _latest(self, history: Sequence[Record]) -> list[Record]:
        games = (
            g for g in reversed(history) if g.moves and not self._assistance.is_barred(g.start)
        )
        return list(islice(games, 2 * PERIOD))

    def _waiting(self, games: list[Record]) -> list[Record]:
        return [g for g in games if _key(g) not in self._file.facts and _key(g) not in self._tried]

    def _analysed(self, games: list[Record]) -> dict[Record, list[_Mistake]]:
        known = self._file.facts
        return {game: known[_key(game)] or [] for game in games if _key(game) in known}


def _key(game: Record) -> str:
    """A game's id and its length, since sync can give it another ending under the same id."""
    return f"{game.id}/{game.moves}"


def _costs(games: dict[Record, list[_Mistake]], cause: Cause) -> list[int]:
    return [each.cost for mistakes in games.values() for each in mistakes if each.cause is cause]


def _moment(record: Record, mistake: _Mistake) -> Moment | None:
    """None if the file does not fit the game, as when it has been edited."""
    with suppress(ValueError, IndexError):
        game = game_from_line(record.start.position, line_of(record))
        better, rewound = tuple(read_moves(mistake.better, rules=record.rules)), mistake.rewound
        facts = mistake.cost, mistake.proved, Move.parse(rewound, record.rules) if rewound else None
        moment = moment_of(record.start, game, mistake.turn, better, *facts)
        if replay(moment.position, better).position.is_won:
            return moment
    return None
