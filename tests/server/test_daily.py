import datetime as dt

from tests.server.club import TODAY, YESTERDAY, length, standing, win

RESULTS = f"daily/{TODAY}/results"


def test_equal_counts_share_a_rank_and_assisted_wins_come_last(visitor):
    assert visitor.board() == {
        "deal": 998471,
        "players": 0,
        "histogram": {},
        "top": [],
        "you": None,
    }
    n, helped = length(), visitor.guest("Helped")
    assert helped.submit(assisted=True) == standing(n, 1, 1, assisted=True)
    assert visitor.guest("Slow").submit(extra=3) == standing(n + 3, 1, 2)
    assert visitor.guest("First").submit(extra=1) == standing(n + 1, 1, 3)
    assert visitor.guest("Equal").submit(extra=1) == standing(n + 1, 1, 4)
    assert helped.board() == {
        "deal": 998471,
        "players": 4,
        "histogram": {str(n): 1, str(n + 1): 2, str(n + 3): 1},
        "top": [
            {"rank": 1, "name": "First", "length": n + 1, "assisted": False, "you": False},
            {"rank": 1, "name": "Equal", "length": n + 1, "assisted": False, "you": False},
            {"rank": 3, "name": "Slow", "length": n + 3, "assisted": False, "you": False},
            {"rank": 4, "name": "Helped", "length": n, "assisted": True, "you": True},
        ],
        "you": standing(n, 4, 4, assisted=True),
    }
    assert helped.board(YESTERDAY)["you"] is None


def test_the_board_lists_the_best_ten(visitor):
    for extra in reversed(range(12)):
        visitor.guest(f"P{extra}").submit(extra=extra)
    assert [each["name"] for each in visitor.board()["top"]] == [f"P{n}" for n in range(10)]


def test_the_first_win_stands(visitor):
    guest, first = visitor.guest(), standing(length() + 2, 1, 1)
    assert [guest.submit(extra=2), guest.submit(extra=2), guest.submit()] == [first] * 3


def test_what_does_not_win_is_refused_with_the_reason(visitor):
    guest, moves = visitor.guest(), win()["moves"]
    for change, reason in [
        ({"moves": moves[:-1]}, "1 of 52 cards not home"),
        ({"moves": []}, "52 of 52"),
        ({"moves": ["a1"]}, "move 1 (a1) is illegal: cell a is empty"),
        ({"moves": [*moves, "1a"]}, "column 1 is empty"),
        ({"moves": ["9z"]}, "'9z' is not a move"),
        ({"moves": ["1a"] * 5001}, "at most 5,000 moves"),
        ({"moves": "1a"}, "Expected `array`"),
        ({"seconds": -1}, "seconds"),
    ]:
        assert reason in guest.refused(422, "POST", RESULTS, win() | change)
    assert visitor.board()["players"] == 0
    assert guest.submit(extra=5000 - len(moves))["length"] == length() + 5000 - len(moves)


def test_today_and_yesterday_in_berlin_are_open(visitor, clock):
    guest, tomorrow = visitor.guest(), TODAY + dt.timedelta(1)
    clock.now = dt.datetime(2026, 12, 25, 22, 59, tzinfo=dt.UTC).timestamp()
    assert guest.submit(YESTERDAY)["length"] == length(YESTERDAY)
    assert "Only today's" in guest.refused(422, "POST", f"daily/{tomorrow}/results", win())
    clock.now += 60
    assert "Only today's" in guest.refused(
        422, "POST", f"daily/{YESTERDAY}/results", win(YESTERDAY)
    )
    assert guest.submit()["players"] == visitor.board(YESTERDAY)["players"] == 1
    for date in ("2026-02-30", "20261225", "today"):
        assert visitor.refused(422, "GET", f"daily/{date}") == "A date is written like 2027-01-31."
