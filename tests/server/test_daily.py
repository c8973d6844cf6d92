import datetime as dt

from freecell.engine import read_games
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
    board = helped.board()
    assert {(row.pop("seconds"), row.pop("code")) for row in board["top"]} == {(61.5, None)}
    assert board == {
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


def test_a_game_is_shown_if_its_sender_asked_and_nobody_can_gain_by_it(visitor, clock):
    def codes(caller):
        return [row["code"] for row in caller.board()["top"]]

    asker, looker = visitor.guest("Asker"), visitor.guest("Looker")
    asker.ask("POST", RESULTS, win() | {"shows_moves": True})
    assert codes(visitor) == codes(looker) == [None]
    looker.submit(extra=1)
    code, unasked = codes(looker)
    (game,) = read_games(code)
    assert [*map(str, game.reading.moves)] == win()["moves"] and game.seconds == 61
    assert unasked is None
    for shown in (None, code):  # Yesterday's date still takes results.
        clock.now += 24 * 3600
        assert codes(visitor) == [shown, None]


def test_the_week_ranks_unassisted_wins_and_then_moves_and_holds_the_caller(visitor):
    guests = [visitor.guest(f"P{n}") for n in range(12)]
    for extra, guest in enumerate(guests):
        guest.submit(extra=max(1, extra))
    guests[5].submit(YESTERDAY)
    guests[6].submit(YESTERDAY, assisted=True)
    week = guests[11].ask("GET", f"week/{TODAY}")
    rows = [(row["rank"], row["name"], row["wins"], row["you"]) for row in week["top"]]
    assert week["first"] == "2026-12-21" and len(rows) == 11
    assert (rows[0], rows[-1]) == ((1, "P5", 2, False), (12, "P11", 1, True))
    assert [row[0] for row in rows[1:4]] == [2, 2, 4]
    assert week["top"][0]["length"] == length() + 5 + length(YESTERDAY)
    for date in ("2026-12-28", "0001-01-01", "9999-12-31"):
        assert visitor.ask("GET", f"week/{date}")["top"] == []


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
