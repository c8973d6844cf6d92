"""The latest reviews, kept with their analysis and their place for a player who comes back."""

from collections.abc import Callable, Iterable

from freecell.coach.knowledge import Knowledge
from freecell.coach.origin import Origin
from freecell.coach.review import Review
from freecell.coach.task import OwnMistake, StayAlive, Task
from freecell.games.assistance import Assistance
from freecell.profile.formats import Record

_KEPT = 3


class Reviews:
    def __init__(
        self, assistance: Assistance, knowledge: Knowledge, on_analysed: Callable[[Review], object]
    ) -> None:
        self._assistance, self._knowledge, self._on_analysed = assistance, knowledge, on_analysed
        self._kept: dict[tuple[Record, bool], Review] = {}

    def origin_of(self, task: Task, history: Iterable[Record]) -> Origin | None:
        """None for a numbered puzzle, or if this device lacks the game."""
        if not isinstance(task.source, OwnMistake):
            return None
        games = (game for game in history if OwnMistake(game.deal, game.order) == task.source)
        reviews, is_loss = filter(None, map(self.of, games)), isinstance(task.goal, StayAlive)
        return next(filter(None, (Origin.of(r, task.board, is_loss) for r in reviews)), None)

    def of(self, game: Record) -> Review | None:
        """A game's review, or None if its moves break the rules."""
        is_secret = self._assistance.is_barred(game.start)
        try:
            review = self._kept.pop((game, is_secret), None) or Review(
                game, self._knowledge, is_secret, self._on_analysed
            )
        except ValueError:
            return None
        review.has_failed = False
        self._kept = dict([*self._kept.items(), ((game, is_secret), review)][-_KEPT:])
        return review
