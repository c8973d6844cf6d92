"""The latest reviews, kept with their analysis and their place for a player who comes back."""

from freecell.coach.knowledge import Knowledge
from freecell.coach.review import Review
from freecell.games.dailies import Dailies
from freecell.games.puzzles import Puzzles
from freecell.profile.formats import Record

_KEPT = 3


class Reviews:
    def __init__(self, dailies: Dailies, puzzles: Puzzles, knowledge: Knowledge) -> None:
        self._dailies, self._puzzles, self._knowledge = dailies, puzzles, knowledge
        self._kept: dict[tuple[Record, bool], Review] = {}

    def of(self, game: Record) -> Review | None:
        """A game's review, or None if its moves break the rules."""
        dailies = self._dailies
        is_open = dailies.reserved_for(game.start) or dailies.is_unwon_daily(game.start)
        is_secret = bool(is_open) or dailies.is_contest(game.start)
        try:
            review = self._kept.pop((game, is_secret), None) or Review(
                game, self._knowledge, is_secret, self._puzzles.collect
            )
        except ValueError:
            return None
        review.try_again()
        self._kept = dict([*self._kept.items(), ((game, is_secret), review)][-_KEPT:])
        return review
