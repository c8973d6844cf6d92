import json

import pytest

from freecell.engine import deal, read_board, read_games, read_moves, replay


def test_deals_ranges_and_boards_are_rated(freecell):
    status, out, _ = freecell("rate", "--json", "1-2", "11982", "-", stdin=str(deal(25)))
    assert status == 0
    assert [tuple(json.loads(line).values()) for line in out.splitlines()] == [
        (1, 3, "hard"),
        (2, 1, "easy"),
        (11982, None, "unwinnable"),
        (None, 3, "hard"),
    ]
    assert freecell("rate", "--states", "5", "1")[1] == "Deal 1: unknown; --states allows more.\n"


def test_a_puzzle_is_game_text_with_its_answer_only_in_the_json(freecell):
    (game,) = read_games(freecell("puzzle", "--moves", "5", "1,000")[1])
    answer = json.loads(freecell("puzzle", "--json", "1000", "--moves", "5")[1])
    assert (game.start, game.reading.moves) == (read_board(answer["board"], answer["cells"]), ())
    end = replay(game.start, read_moves(" ".join(answer["line"])))
    assert end.position.is_won and end.length == 5


def test_a_rescue_is_printed_in_the_same_way(freecell):
    (game,) = read_games(freecell("puzzle", "--rescue", "617")[1])
    answer = json.loads(freecell("puzzle", "--rescue", "--json", "617")[1])
    assert (game.start, game.reading.moves) == (read_board(answer["board"], answer["cells"]), ())
    assert replay(game.start, read_moves(" ".join(answer["line"]))).position.room() >= 4


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--moves 8 1", "3 to 7"),
        ("--moves 3 0", "1 to 1000"),
        ("1", "--moves"),
        ("--rescue 1001", "1 to 1000"),
        ("--rescue --moves 3 1", "not allowed"),
        ("--moves 3 x", "'x'"),
    ],
)
def test_a_puzzle_that_there_is_not_is_refused(freecell, arguments, cause):
    status, out, err = freecell("puzzle", *arguments.split())
    assert (status, out) == (2, "") and cause in err
