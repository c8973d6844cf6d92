import datetime as dt

import pytest

from freecell.games.feats import Feat, Kind
from tests.profile.games import dealing, record

EASY, HARD, EXPERT = 164, 1, 169


def feats_of_the_last(tmp_path, *facts):
    """Each game has its own number, and is like the others but for the facts that are given."""
    games = [record(n, **{"deal": EASY} | each) for n, each in enumerate(facts, 1)]
    with dealing(tmp_path) as player:
        player.ledger.add(*games)
        player.ledger.open()
        player.ledger._reader.join()
        return player.feats.of(games[-1])


def daily(day, **facts):
    return {"daily": dt.date(2026, 11, day), "on_time": True} | facts


LOSS = {"won": False, "deal": 7}


@pytest.mark.parametrize(
    ("games", "best", "is_special"),
    [
        ([LOSS, {}], Feat(Kind.FIRST_WIN, 1), True),
        ([{}, {}], Feat(Kind.ONE_MORE, 2), False),
        ([{}] * 100, Feat(Kind.ROUND_NUMBER, 100), True),
        ([{}] * 101, Feat(Kind.LONGEST_STREAK, 101), False),
        ([{}, {}, {}, LOSS, {}, {}, {}], Feat(Kind.STREAK, 3), False),
        ([{}, {"moves": 58}], Feat(Kind.FEWEST_MOVES, 59), True),
        ([{}, {"seconds": 89.9}], Feat(Kind.BEST_TIME, 90), True),
        ([{"seconds": 90.9}, {"seconds": 90.1}], Feat(Kind.ONE_MORE, 2), False),
        (
            [{"deal": 7, "moves": 9}, LOSS, {}, {"moves": 58}],
            Feat(Kind.BEST_ON_THE_DEAL, 59),
            False,
        ),
        ([{}, LOSS, {"deal": 7}], Feat(Kind.ONCE_GIVEN_UP), False),
        ([{}, {"par": 59}], Feat(Kind.AT_PAR), True),
        ([{}, {"par": 61}], Feat(Kind.UNDER_PAR, 2), True),
        ([{}, {"deal": EXPERT}], Feat(Kind.FIRST_EXPERT), True),
        ([{}, {"deal": HARD}], Feat(Kind.FIRST_HARD), True),
        ([{"deal": EXPERT}, {"deal": EXPERT}], Feat(Kind.ONE_MORE, 2), False),
        # That deal has no rating yet, and might be an Expert.
        ([{"deal": 500_000}, {"deal": EXPERT}], Feat(Kind.ONE_MORE, 2), False),
        ([daily(1), daily(2)], Feat(Kind.DAILY_STREAK, 2), False),
        ([*map(daily, range(1, 8))], Feat(Kind.DAILY_STREAK, 7), True),
        ([daily(1), daily(2, on_time=False)], Feat(Kind.ONE_MORE, 2), False),
        ([*map(daily, range(2, 31)), daily(1, on_time=False)], Feat(Kind.FULL_MONTH), True),
        ([*map(daily, range(1, 30))], Feat(Kind.DAILY_STREAK, 29), False),
        ([*map(daily, range(1, 31)), daily(30)], Feat(Kind.LONGEST_STREAK, 31), False),
    ],
)
def test_the_best_true_thing_about_a_win(tmp_path, games, best, is_special):
    feats = feats_of_the_last(tmp_path, *games)
    assert (feats[0], any(feat.is_special for feat in feats)) == (best, is_special)
