"""Two games of one deal, from one analysis."""

from functools import cached_property
from itertools import islice

from freecell.coach.moment import Moment
from freecell.coach.review import Review
from freecell.engine.internal import position_before
from freecell.solver.internal import key_of, with_safe_cards_home

_MOST_MOMENTS = 3


class Comparison:
    def __init__(self, own: Review, rival: Review) -> None:
        self.own, self.rival = own, rival
        own.together = rival.together = own, rival

    @cached_property
    def parted(self) -> int | None:
        """The first turn after which the tables differ. None if one game ends before that."""
        games = self.own.game, self.rival.game
        for turn in range(min(len(game.turns) for game in games)):
            after = (with_safe_cards_home(position_before(game, turn + 1)) for game in games)
            if len(set(map(key_of, after))) > 1:
                return turn
        return None

    @property
    def moments(self) -> tuple[Moment, ...]:
        """The worst moves after the games parted, with at least one from each game that has any."""
        own, theirs = map(self._worst, (self.own, self.rival))
        chosen = [*own[:1], *theirs[:1]]
        chosen += sorted([*own[1:], *theirs[1:]], key=_weight)[: _MOST_MOMENTS - len(chosen)]
        return tuple(sorted(chosen, key=_weight))

    def _worst(self, review: Review) -> list[Moment]:
        if review.is_analysing:
            return []
        first = len(review.game.turns) if self.parted is None else self.parted
        turns = (len(review.game.turns), *(turn for turn in review.costly if turn >= first))
        return list(islice(filter(None, map(review.moment, turns)), _MOST_MOMENTS))


def _weight(moment: Moment) -> tuple[bool, int]:
    """A loss and a surrender have no cost, and come first."""
    return bool(moment.cost), -moment.cost
