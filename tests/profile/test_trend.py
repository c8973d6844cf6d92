import datetime as dt

from freecell.profile.formats import Record
from freecell.profile.trend import trend_of


def game(moves, par=30, won=True, assisted=False):
    ended = dt.datetime(2026, 1, 1, tzinfo=dt.UTC)
    facts = {"moves": moves, "par": par, "won": won, "assisted": assisted}
    return Record(id="", ended=ended, order=0, deal=1, cells=4, seconds=0, **facts)


def test_only_wins_without_help_count_and_a_late_par_does():
    games = [game(50), game(30, assisted=True), game(9, won=False), game(45, par=None)]
    trend = trend_of(games, lambda _: 35)
    assert (trend.points, trend.before, trend.now) == ((20, 10), 20, 10)
    assert trend_of(games[1:], lambda _: None) is None


def test_a_long_history_is_shown_in_stretches():
    trend = trend_of([game(430 - n) for n in range(400)], lambda _: None)
    assert (len(trend.points), trend.points[0], trend.points[-1]) == (40, 395.5, 5.5)
    assert (trend.compared, trend.before, trend.now) == (10, 15.5, 5.5)
