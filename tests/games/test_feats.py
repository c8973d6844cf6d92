import datetime as dt

import pytest

from freecell.engine import Rules
from freecell.games.feats import Feat, FeatKind
from freecell.profile.statistics import Statistics
from tests.profile.games import dealing, record

EASY, HARD, EXPERT = 164, 1, 169


def feats_of_the_last(tmp_path, *facts, statistics_from=0):
    """Each game has its own number, and is like the others but for the facts that are given."""
    games = [record(n, **{"deal": EASY} | each) for n, each in enumerate(facts, 1)]
    with dealing(tmp_path) as player:
        player.preferences.change(statistics_from=statistics_from)
        player.ledger.add(*games)
        player.ledger.open()
        player.ledger._reader.join()
        return player.feats.of(games[-1])


def daily(day, **facts):
    noon = dt.datetime(2026, 11, day, 11, tzinfo=dt.UTC)
    return {"daily": noon.date(), "on_time": True, "ended": noon} | facts


LOSS = {"won": False, "deal": 7}


@pytest.mark.parametrize(
    ("games", "best", "is_special"),
    [
        ([LOSS, {}], Feat(FeatKind.FIRST_WIN, 1), True),
        ([{}, {}], Feat(FeatKind.ONE_MORE, 2), False),
        ([{}] * 100, Feat(FeatKind.ROUND_NUMBER, 100), True),
        ([{}] * 101, Feat(FeatKind.LONGEST_STREAK, 101), False),
        ([{}, {}, {}, LOSS, {}, {}, {}], Feat(FeatKind.STREAK, 3), False),
        ([{"deal": 7}, {"moves": 58}], Feat(FeatKind.FEWEST_MOVES, 59), True),
        ([{}, {"moves": 58, "seconds": 9.0}], Feat(FeatKind.BEST_ON_THE_DEAL, 59), False),
        ([{}, {"moves": 58, "assisted": True}], Feat(FeatKind.ONE_MORE, 2), False),
        ([{}, LOSS, {"deal": 7, "moves": 9}], Feat(FeatKind.ONCE_GIVEN_UP), False),
        ([{}, {"deal": EXPERT, "assisted": True}], Feat(FeatKind.ONE_MORE, 2), False),
        (
            [{}, {"deal": 7, "moves": 9, "assisted": True}, {"deal": 2, "moves": 58}],
            Feat(FeatKind.FEWEST_MOVES, 59),
            True,
        ),
        ([{"deal": 7}, {"seconds": 89.9}], Feat(FeatKind.BEST_TIME, 90), True),
        ([{"seconds": 90.9}, {"seconds": 90.1}], Feat(FeatKind.ONE_MORE, 2), False),
        (
            [{"deal": 7, "moves": 9}, LOSS, {}, {"moves": 58}],
            Feat(FeatKind.BEST_ON_THE_DEAL, 59),
            False,
        ),
        ([{}, LOSS, {"deal": 7}], Feat(FeatKind.ONCE_GIVEN_UP), False),
        ([{}, {"par": 59}], Feat(FeatKind.AT_PAR), True),
        ([{}, {"par": 61}], Feat(FeatKind.UNDER_PAR, 2), True),
        ([{}, {"deal": EXPERT}], Feat(FeatKind.FIRST_EXPERT), True),
        ([{}, {"deal": HARD}], Feat(FeatKind.FIRST_HARD), True),
        ([{"deal": EXPERT}, {"deal": EXPERT}], Feat(FeatKind.ONE_MORE, 2), False),
        # That deal has no rating yet, and might be an Expert.
        ([{"deal": 500_000}, {"deal": EXPERT}], Feat(FeatKind.ONE_MORE, 2), False),
        (
            [{}, {"deal": 2, "moves": 30, "seconds": 9.0, "par": 31, "assisted": True}],
            Feat(FeatKind.ONE_MORE, 2),
            False,
        ),
        ([daily(1), daily(2, ended=daily(7)["ended"])], Feat(FeatKind.ONE_MORE, 2), False),
        ([daily(1), daily(3)], Feat(FeatKind.NEW_DAILY_STREAK, 1), False),
        ([daily(1), daily(2)], Feat(FeatKind.DAILY_STREAK, 2), False),
        ([*map(daily, range(1, 8))], Feat(FeatKind.DAILY_STREAK, 7), True),
        ([daily(1), daily(2, on_time=False)], Feat(FeatKind.ONE_MORE, 2), False),
        ([*map(daily, range(2, 31)), daily(1, on_time=False)], Feat(FeatKind.FULL_MONTH), True),
        ([*map(daily, range(1, 30))], Feat(FeatKind.DAILY_STREAK, 29), False),
        ([*map(daily, range(1, 31)), daily(30)], Feat(FeatKind.LONGEST_STREAK, 31), False),
    ],
)
def test_the_best_true_thing_about_a_win(tmp_path, games, best, is_special):
    feats = feats_of_the_last(tmp_path, *games)
    assert (feats[0], any(feat.is_special for feat in feats)) == (best, is_special)


def test_after_start_afresh_a_record_is_the_one_that_the_statistics_show(tmp_path):
    games = {"seconds": 9.0}, {"deal": 7}, {"deal": 2, "seconds": 80.0}
    feats = feats_of_the_last(tmp_path, *games, statistics_from=2)
    assert feats == [Feat(FeatKind.BEST_TIME, 90), Feat(FeatKind.ONE_MORE, 2)]


def test_only_a_first_unassisted_finish_sets_a_best_and_only_an_unassisted_win_a_star():
    games = [
        record(1, deal=5),
        record(2, deal=5, moves=30, seconds=5.0, par=30, assisted=True),
        record(3, deal=6, won=False),
        record(4, deal=6, moves=31, seconds=6.0, par=31),
        record(5, deal=7, won=False, rules=Rules.FORECELL),
        record(6, deal=7, moves=32, seconds=7.0),
    ]
    statistics = Statistics(games)
    assert (statistics.all.fewest_moves, statistics.all.best_seconds) == (59, 90.0)
    assert (statistics.deals_at_par, statistics.best_wins[5]) == ({6}, games[0])
