"""Trying a mistake again on the table."""

import re

import pytest

from freecell.coach.shown_move import Purpose
from freecell.engine import Game, Move
from freecell.solver import Verdict, solve
from freecell.solver.internal import FAILED, key_of
from freecell.ui.stage.routes import OpenReview
from tests.support.boards import DEAL_1_TURNS
from tests.support.devices import Gamepad
from tests.support.exhaustive import shortest_win
from tests.support.player import playing

ENDING = ": TH KS QD JC\n: TS KH QC JD\n: TC KD QS\n: TD KC QH\n: JH\n: JS\n:\n:"


def give_up_and_review(player):
    player.go(OpenReview(player.games.slots.end(player.table)))
    player.think()


@pytest.fixture
def reviewing(tmp_path):
    with playing(tmp_path, game_text=f"#1\n{DEAL_1_TURNS}") as player:
        player.think()
        yield player


def open_a_costly_move(player):
    player.press("Moments")
    while not player.scene.attempt.moment.cost:
        player.key("n")


def is_accepted(player, move):
    """A move that is refused goes back by itself."""
    before = player.table.position
    player.table.play(move)
    player.scene.board.finish()
    player.think(until=lambda: not player.scene.attempt.is_judging)
    player.scene.board.finish()
    player.frame()
    assert ("Yes, " in player.words) == (player.table.position != before), player.words
    return "Yes, " in player.words


def each_try(player):
    """Each different move with what it leads to, and whether the coach accepts it."""
    position = player.table.position
    moves = {key_of(Game(position.play(move)).position): move for move in position.legal_moves()}
    for move in moves.values():
        yield position.play(move), is_accepted(player, move)
        player.scene.attempt.go_back()


def test_exactly_the_moves_as_good_as_the_best_are_accepted(tmp_path):
    board = "Foundations: H-9 C-9 D-9 S-9\nFreecells: -\n" + ENDING
    with playing(tmp_path, game_text=board) as player:
        player.play_moves("1a")
        give_up_and_review(player)
        player.key("right", "b")
        best, tries = shortest_win(player.table.position, 100_000), list(each_try(player))
    for after, is_good in tries:
        assert is_good == (shortest_win(after, 100_000) == best - 1)
    assert 1 < sum(is_good for _, is_good in tries) < len(tries)


def test_the_answer_is_kept_back_until_it_is_asked_for_and_then_plays_to_the_win(reviewing):
    review = reviewing.scene.review
    open_a_costly_move(reviewing)
    moment = reviewing.scene.attempt.moment
    assert [arrow.purpose for arrow in reviewing.scene.emphasise().pointed] == [Purpose.COST]
    assert not is_accepted(reviewing, moment.played.move)
    assert "is what was played" in reviewing.words and "Better" not in reviewing.words
    reviewing.press("Show me")
    assert "Better: " in reviewing.words and reviewing.table.position == moment.position
    while reviewing.button("Show me").enabled:
        reviewing.key("h")
    reviewing.wait(10)
    assert reviewing.table.game.length == review.grade(moment.turn).to_win
    assert reviewing.scene_name == "MomentScene" and "All cards are home." in reviewing.words
    assert not reviewing.statistics.games


def test_a_move_that_lost_is_replaced_only_by_one_that_does_not_lose(tmp_path):
    with playing(tmp_path, game_text="#1\n1a 1b 1c 1d") as player:
        give_up_and_review(player)
        player.key("end", "left", "b")
        for after, is_good in each_try(player):
            assert is_good <= (solve(after).verdict is Verdict.WINNABLE)
        assert not is_accepted(player, Move.parse("ad")) and "makes no progress" in player.words
        assert is_accepted(player, Move.parse("61"))


def test_a_rewound_loss_is_a_moment_and_hides_nothing(player):
    player.play_moves("1a 1b 1c 1d")
    player.scene.coach.ask_rewind()
    player.think()
    player.play_moves("61")
    give_up_and_review(player)
    review = player.scene.review
    (rewound,) = (m for m in review.moments if m.played and m.played.move == Move.parse("1d"))
    assert rewound.played.purpose is Purpose.WAS_REWOUND and rewound.better
    player.key(*["right"] * 4)
    assert "Move 4: 3♦ onto 4♣" in player.words and "4♣ went to a free cell" in player.words
    player.key("w")
    assert "You rewound it. | That was the last cell. The 3♦ needed the 4♣" in player.words


def test_the_opening_names_only_moves_that_were_made(player):
    player.play_moves("1a")
    give_up_and_review(player)
    assert len(player.scene.review.moments) == 2 and "most was move 1." in player.words


def test_a_try_that_the_solver_fails_on_is_not_judged_and_can_be_made_again(reviewing):
    open_a_costly_move(reviewing)
    reviewing.worker.work_on = lambda job: [(job, FAILED)] if job else []
    attempt = reviewing.scene.attempt
    known = attempt.moment.played.move, attempt.moment.better[0]
    moves = (m for m in attempt.moment.position.legal_moves() if m.destination.is_cell)
    move = next(
        m for m in moves if m.source.is_column and m.source not in dict(k[:2] for k in known)
    )
    assert not is_accepted(reviewing, move)
    assert "Ask again" in reviewing.banner and "Find a better move." in reviewing.words
    del reviewing.worker.work_on
    reviewing.key("down")  # A real move is input too, which has the solver try again.
    is_accepted(reviewing, move)
    assert attempt.last_try.move == move


def test_a_gamepad_can_take_the_cursor_back_after_the_answer(reviewing):
    open_a_costly_move(reviewing)
    reviewing.press("Show me")
    with Gamepad(reviewing) as pad:
        pad.push("DPAD_DOWN")
        pad.move(reviewing.scene.attempt.moment.better[0])
    reviewing.wait(1)
    assert "Yes, " in reviewing.words


def test_no_move_of_the_line_is_played_unseen_and_no_distant_aim_is_named(reviewing):
    open_a_costly_move(reviewing)
    assert is_accepted(reviewing, reviewing.scene.attempt.moment.better[0])
    said = []
    while not reviewing.table.position.is_won:
        reviewing.key("h")
        said.append(reviewing.words)
    assert len(said) == reviewing.table.game.cursor and "Next: " in said[0]
    assert set(re.findall(r" in (\w+) moves", " ".join(said))) >= {"two", "three"}
    assert " in five moves" not in " ".join(said)
