"""Friends' wins that the player has taken up as challenges, and the running score with each."""

import datetime as dt
import hashlib
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from freecell.engine import Rules, WrittenGame, write_code
from freecell.engine.internal import Start, position_before, read_code
from freecell.games.account_store import add_rival_games
from freecell.online.account import Account
from freecell.online.owners import NO_ACCOUNT
from freecell.profile.formats import Record
from freecell.profile.ledger import Ledger
from freecell.profile.memory_store import AnyStore
from freecell.profile.rival_games import RivalGame, RivalGames
from freecell.profile.stored_games import game_from_line, line_of

_Deal = tuple[int, int, Rules]


class Score(NamedTuple):
    won: int
    lost: int
    drawn: int


class Rivals:
    def __init__(
        self,
        store: AnyStore,
        ledger: Ledger,
        account: Callable[[], Account],
        next_order: Callable[[], int],
    ) -> None:
        self._store, self._ledger = store, ledger
        self._account, self._next_order = account, next_order
        self._counted: tuple[object, dict[RivalGame, Record | None]] = (None, {})
        self._pasted: dict[str, str] = {}
        """Codes by their ids, for challenges too old to have kept theirs."""

    @property
    def results(self) -> dict[RivalGame, Record | None]:
        """Each challenge, the latest first, with the player's game that answers it, if any."""
        ledger, player = self._ledger, self._account().id
        if (wanted := (ledger.revision, player, self._store.save.rivals)) != self._counted[0]:
            stored = self._store.save.rivals.items()
            shown = [each for owner, each in stored if player in (owner, NO_ACCOUNT)]
            games = (RivalGames() | RivalGames(sum((each.games for each in shown), ()))).games
            games = tuple(replace(g, code=self._pasted.get(g.id, g.code)) for g in games)
            own = defaultdict[_Deal, list[Record]](list, {_deal_of(each): [] for each in games})
            for rules in {each.rules for each in games}:
                for record in ledger.statistics.of(rules).games:
                    own.get(_deal_of(record), []).append(record)
            results = {g: self._answer_to(g, own[_deal_of(g)]) for g in reversed(games)}
            self._counted = wanted, results
        return self._counted[1]

    @property
    def names(self) -> list[str]:
        """The latest first."""
        return list(dict.fromkeys(each.name for each in self.results))

    def known(self, game: WrittenGame) -> RivalGame | None:
        wanted = _id_of(game)
        self._pasted[wanted], self._counted = game.code or "", (None, {})
        return next((each for each in self.results if each.id == wanted), None)

    def own(self, game: WrittenGame) -> Record | None:
        """The player's own game that has this code, if one has."""
        deal, length = _deal_of(start_of(game)), game.reading.length
        records = self._ledger.statistics.of(game.start.rules).games
        alike = (r for r in records if r.moves == length and _deal_of(r) == deal)
        return next((r for r in alike if game.code == code_of(r, game.seconds is not None)), None)

    def take_up(self, game: WrittenGame, name: str, daily: dt.date | None) -> RivalGame:
        """A name that differs only in case from one that was used before is that one."""
        name = next((each for each in self.names if each.casefold() == name.casefold()), name)
        deal = *_deal_of(start_of(game)), daily
        result = game.reading.length, bool(game.assisted), game.code or ""
        rival = RivalGame(_id_of(game), name, self._next_order(), *deal, *result)
        add_rival_games(self._store, self._account().id, RivalGames((rival,)))
        return rival

    def to_beat(self, start: Start) -> RivalGame | None:
        """The latest challenge on this deal that is still open."""
        unanswered = (each for each, result in self.results.items() if not result)
        return next((each for each in unanswered if each.start == start), None)

    def against(self, record: Record) -> RivalGame | None:
        """The latest rival whose game of this deal may be shown."""
        if record.start.is_practice or self.to_beat(record.start):
            return None
        answered = (each for each, result in self.results.items() if result and each.code)
        return next((each for each in answered if _deal_of(each) == _deal_of(record)), None)

    def answered_by(self, record: Record) -> RivalGame | None:
        """As `against`, if this is the try that counts in the score."""
        rival = self.against(record)
        return rival if rival and self.results[rival] == record else None

    def score(self, name: str) -> Score:
        """Of a rival's games of one deal, only the first counts."""
        firsts = {_deal_of(g): (own, g) for g, own in self.results.items() if g.name == name}
        counts = Counter(outcome(own, rival) for own, rival in firsts.values() if own)
        return Score(counts[1], counts[-1], counts[0])

    def score_with(self, record: Record, code: str | None) -> Score:
        """Against the rival who has this code, or else the latest. Nil if the game is not in it."""
        counted = (each for each, result in self.results.items() if result == record)
        rival = (
            next((r for r in counted if r.code == code), None) if code else self.answered_by(record)
        )
        return self.score(rival.name if rival else "")

    def _answer_to(self, rival: RivalGame, own: list[Record]) -> Record | None:
        """The best earlier win, or else the first game since. A later one has seen the rival's."""
        if rival.daily:
            return self._ledger.daily_win(rival.daily)
        earlier = [game for game in own if game.won and game.order < rival.order]
        since = (game for game in own if game.order >= rival.order)
        return min(earlier, key=lambda g: (g.assisted, g.moves)) if earlier else next(since, None)


def outcome(own: Record, rival: RivalGame | Record) -> int:
    """1 if the player wins, -1 if the rival does, or 0. As on the leaderboard, help ranks last."""
    mine, theirs = (not own.won, own.assisted, own.moves), (False, rival.assisted, rival.moves)
    return (mine < theirs) - (mine > theirs)


def start_of(game: WrittenGame, daily: dt.date | None = None) -> Start:
    return Start(game.deal or 0, len(game.start.cells), daily, rules=game.start.rules)


def code_of(record: Record, with_time_and_help: bool = True) -> str:
    """Nothing for a board, or for a line that no code can hold."""
    with suppress(ValueError):
        facts = record.start.position, line_of(record), record.deal
        if not with_time_and_help:
            return write_code(*facts)
        return write_code(*facts, seconds=record.seconds, assisted=record.assisted)
    return ""


@lru_cache(maxsize=1)
def cards_home(code: str) -> list[int]:
    """After each number of moves, from none. Empty if the code cannot be read."""
    with suppress(ValueError):
        game = game_from_line(*read_code(code)[1:3])
        return [sum(position_before(game, n).foundations) for n in range(len(game.turns) + 1)]
    return []


def _deal_of(game: Record | RivalGame | Start) -> _Deal:
    return game.deal, game.cells, game.rules


def _id_of(game: WrittenGame) -> str:
    return hashlib.sha256((game.code or "").encode()).hexdigest()[:12]
