"""The latest reviews, kept with their analysis and their place for a player who comes back."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

from freecell.coach.comparison import Comparison
from freecell.coach.knowledge import Knowledge
from freecell.coach.origin import Origin
from freecell.coach.review import Review
from freecell.coach.task import OwnMistake, StayAlive, Task
from freecell.engine import replay
from freecell.engine.internal import Start, read_code
from freecell.games.assistance import Assistance
from freecell.games.rivals import Rivals
from freecell.profile.formats import PracticeRecord, Record
from freecell.solver.internal import BRIEF_STATES

_KEPT = 3


class Opponent(NamedTuple):
    name: str
    code: str


class Reviews:
    def __init__(
        self,
        assistance: Assistance,
        knowledge: Knowledge,
        rivals: Rivals,
        on_analysed: Callable[[Review], object],
    ) -> None:
        self._assistance, self._knowledge, self._on_analysed = assistance, knowledge, on_analysed
        self._rivals = rivals
        self._kept: dict[object, tuple[Review, Comparison | None]] = {}

    def origin_of(self, task: Task, history: Iterable[Record]) -> Origin | None:
        """None for a numbered puzzle, or if this device lacks the game."""
        if not isinstance(task.source, OwnMistake):
            return None
        games = (game for game in history if OwnMistake(game.deal, game.order) == task.source)
        reviews, is_loss = filter(None, map(self.of, games)), isinstance(task.goal, StayAlive)
        return next(filter(None, (Origin.of(r, task.board, is_loss) for r in reviews)), None)

    def of(self, game: Record) -> Review | None:
        """A game's review, or None if its moves break the rules."""
        return (self.compared(game) or (None,))[0]

    def brief(self, game: Record) -> Review | None:
        """One with a smaller budget, which is not kept."""
        with suppress(ValueError):
            return Review(game, self._knowledge, on_analysed=self._on_analysed, states=BRIEF_STATES)
        return None

    def compared(
        self, game: Record, opponent: Opponent | None = None
    ) -> tuple[Review, Comparison | None] | None:
        """As `of`, beside this opponent's game, or else beside the latest rival's on its deal."""
        is_secret = self._assistance.is_barred(game.start)
        if not opponent and (rival := self._rivals.against(game)):
            opponent = Opponent(rival.name, rival.code)
        key = game, is_secret, opponent
        try:
            found = self._kept.pop(key, None) or self._make(game, is_secret, opponent)
        except ValueError:
            return None
        for review in found[0].together or found[:1]:
            review.has_failed = False
        self._kept = dict([*self._kept.items(), (key, found)][-_KEPT:])
        return found

    def _make(
        self, game: Record, is_secret: bool, opponent: Opponent | None
    ) -> tuple[Review, Comparison | None]:
        own = Review(game, self._knowledge, is_secret, self._on_analysed)
        if opponent and not is_secret:
            with suppress(ValueError):  # A server or an edited save may hold anything as a code.
                deal, start, moves, seconds, assisted = read_code(opponent.code)
                if start == game.start.position and replay(start, moves).position.is_won:
                    practice = Start.of_practice(deal, start)
                    win = PracticeRecord.of_win(practice, moves, seconds or 0, bool(assisted))
                    return own, Comparison(own, Review(win, self._knowledge, name=opponent.name))
        return own, None
