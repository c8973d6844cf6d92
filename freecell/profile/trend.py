"""Whether a player is improving: moves over par, from the first win to the last."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean

from freecell.profile.formats import Record

_MOST_POINTS = 40
_SMOOTHED_OVER = 5
_COMPARED = 10


@dataclass(frozen=True)
class Trend:
    first: Record
    last: Record
    points: tuple[float, ...]
    """Each win's moves over par. With more than 40 wins, each point is the mean of several."""
    compared: int
    """`now` is the mean of this many latest wins, and `before` of as many wins before them."""
    now: float
    before: float | None

    @property
    def running_mean(self) -> list[float]:
        ends = range(1, len(self.points) + 1)
        return [fmean(self.points[max(0, end - _SMOOTHED_OVER) : end]) for end in ends]


def trend_of(games: Sequence[Record], par_of: Callable[[Record], int | None]) -> Trend | None:
    """The trend of the wins that had no help and have a par, or None if there are none."""
    wins = [game for game in games if game.won and not game.assisted and (game.par or par_of(game))]
    if not wins:
        return None
    over = [game.moves - (game.par or par_of(game) or 0) for game in wins]
    count = min(_MOST_POINTS, len(over))
    points = (over[len(over) * i // count : len(over) * (i + 1) // count] for i in range(count))
    compared = max(1, min(_COMPARED, len(over) // 2))
    earlier = over[-2 * compared : -compared]
    now, before = fmean(over[-compared:]), fmean(earlier) if earlier else None
    return Trend(wins[0], wins[-1], tuple(map(fmean, points)), compared, now, before)
