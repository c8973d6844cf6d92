"""The review, second tries from it, and par during play."""

import re
from dataclasses import replace

import pytest

from freecell.coach.review import Line
from freecell.coach.shown_move import Purpose
from freecell.engine import deal, write_game
from freecell.engine.internal import Start
from freecell.solver import solve
from freecell.table.actions import Command
from freecell.ui.stage.routes import Go, OpenReview
from tests.support.boards import DEAL_1_TURNS
from tests.support.devices import Finger, Gamepad, Keys, Mouse
from tests.support.player import playing

WON = f"#1\n{DEAL_1_TURNS}"


@pytest.fixture
def reviewing(tmp_path):
    with playing(tmp_path, game_text=WON) as player:
        player.think()
        yield player


def test_it_opens_at_the_worst_move_with_the_better_one_beside_it(reviewing):
    review, words = reviewing.scene.review, reviewing.words
    analysis = review.analysis
    assert review.own.cursor == analysis.costliest[0]
    assert f"| {analysis.best} | At no cost" in words
    assert (
        re.search(f"Move {review.own.cursor + 1}, (the|joint) worst", words) and "Better: " in words
    )
    assert [arrow.purpose for arrow in reviewing.scene._emphasis.pointed] == [
        Purpose.COST,
        Purpose.HINT,
    ]


def test_only_a_proved_cost_is_said_as_a_fact(reviewing):
    review, said = reviewing.scene.review, set()
    turns = [replace(turn, proved=n > 30) for n, turn in enumerate(review.analysis.turns)]
    review.analysis = replace(review.analysis, turns=tuple(turns))
    reviewing.key("home")
    for turn in turns:
        if turn.cost:
            assert ("It costs" if turn.proved else "It probably costs") in reviewing.words
            said.add(turn.proved)
        reviewing.key("right")
    assert said == {True, False}


def test_no_mistake_is_named_until_its_cost_is_final(reviewing):
    review = reviewing.scene.review
    whole, (worst, second, _) = review.analysis, review.worst
    turns = [replace(turn, proved=n in (worst, worst + 1)) for n, turn in enumerate(whole.turns)]
    review.analysis = replace(whole, turns=tuple(turns), is_complete=False)
    assert review.worst == (worst,)
    review.own.go_to(second)
    reviewing.scene.refresh()
    assert "cost" not in reviewing.words and not review.better()


@pytest.mark.parametrize("detour", ["", "1a ab"])
def test_only_a_shortest_win_is_called_perfect(player, detour, monkeypatch):
    copied = []
    monkeypatch.setattr("freecell.ui.host.clipboard.copy", copied.append)
    player.deal(6)
    player.play_moves(detour)
    position = player.table.position
    for move in solve(position, shortest=True, states=100_000).moves:
        if position.cost(move):
            player.table.play(move)
        position = position.play(move)
    player.wait(10)
    assert player.scene_name == "VictoryScene" and "Perfect" not in player.words
    player.think()
    assert ("Perfect!" in player.words) == (not detour)
    player.press("Share")
    assert ("perfect" in copied[0]) == (not detour)


@pytest.mark.parametrize("driver", [Mouse, Finger, Keys, Gamepad])
def test_each_device_reaches_the_worst_moves_the_better_line_and_practice(reviewing, driver):
    review = reviewing.scene.review

    def press(name):
        if driver in (Mouse, Finger):
            device.press(name)
            return
        for _ in range(8):  # left and right step through the game, so the focus goes down
            if reviewing.focus == name:
                break
            device.send(Command.NEXT if driver is Keys else Command.DOWN)
        device.send(Command.CONFIRM)

    with driver(reviewing) as device:
        seen = []
        for _ in range(2):
            press("Worst move")
            seen.append(review.own.cursor)
        assert seen == [*review.worst[1:]]
        press("Better line")
        press("Next")
        assert (review.line, review.game.cursor) == (Line.BETTER, 1)
        press("Better line")
        assert (review.line, review.game.cursor) == (Line.OWN, review.worst[2])
        press("Play from here")
        assert reviewing.table.position == review.own.position


def test_a_press_near_a_marked_move_means_it_and_a_drag_scrubs(reviewing):
    scene = reviewing.scene
    plot, third = scene.look.screen.rect(scene._plot), scene.review.worst[2]
    reviewing.tap((plot.x + scene._graph.middle(third, plot.w, 16) + 3, plot.centery))
    assert scene.review.own.cursor == third
    reviewing.drag(plot.center, (plot.right + 50, 0))
    assert scene.position.is_won


def test_a_second_try_keeps_its_length_to_beat_and_says_how_it_went(tmp_path):
    with playing(tmp_path, game_text=WON) as player:
        player.think()
        left = 59 - player.scene.review.own.cursor
        player.key("p")
    with playing(tmp_path) as player:
        player.press("Resume practice")
        assert f"To beat | {left}" in player.words
        table = player.table
        while not table.position.is_won:
            player.key("h")
            player.think()
        player.wait(10)
        assert f"{left - table.game.length} moves shorter than your game." in player.words
        assert not player.statistics.games


def test_the_way_back_from_a_second_try_finds_the_review_as_it_was(reviewing):
    review = reviewing.scene.review
    reviewing.key("end", "left", "p")
    reviewing.win()
    assert "Just as long as your game." in reviewing.words
    reviewing.press("Back to review")
    assert reviewing.scene.review is review and review.own.cursor == 58


def test_giving_up_from_the_menu_records_the_loss_and_shows_how_it_could_be_won(player):
    player.type_moves("6a")
    player.key("escape")
    player.press("Give up")
    player.think()
    player.press("Give up and review")
    player.think()
    player.key("end")
    assert "could still be won" in player.words and "Better: " in player.words
    assert player.statistics.all.lost == 1 and player.games.slots.free_play is None
    player.key("b", "end")
    assert player.scene.position.is_won


def test_a_move_made_with_only_safe_cards_left_is_reviewed(tmp_path):
    text = "Foundations: H-K C-K D-K S-J\n: KS QS" + "\n:" * 7 + "\n1a ah 1h"
    with playing(tmp_path, game_text=text) as player:
        player.think()
        assert "It costs 1 move" in player.words
        assert "Better, once the safe cards are home" in player.words


def test_an_analysis_that_fails_says_so_and_claims_nothing(tmp_path):
    with playing(tmp_path, game_text=WON) as player:
        player.worker.work_on = lambda job: [(job, job.no_answer())] if job else []
        player.think()
        assert "could not finish" in player.words and "Best found | –" in player.words


def test_an_unwon_daily_gives_nothing_away(player):
    player.go(Go.DAILY)
    given_up = player.table
    player.key("1", "a")
    player.games.dealer.deal(Start.of_daily(player.today))
    for is_won in (False, True):
        if is_won:
            player.go(Go.DAILY)
            player.win()
        player.go(OpenReview(given_up.record))
        player.think()
        assert bool(player.scene.review.analysis) == ("Best found" in player.words) == is_won
        assert (
            player.button("Par line").enabled == player.button("Play from here").enabled == is_won
        )


def test_the_graph_fills_in_from_the_solvers_process(tmp_path):
    won = write_game(deal(6), solve(deal(6)).moves, 6)
    with playing(tmp_path, game_text=won, real_solver=True) as player:
        review = player.scene.review
        player.think(until=lambda: review.analysis and review.analysis.graded)
        assert review.is_analysing and "Analysing…" in player.words
        player.key("right")
        player.think(seconds=120)
        assert not review.is_analysing and review.own.cursor == 1


def test_par_shows_for_a_deal_dealt_as_winnable_and_is_no_help(tmp_path):
    with playing(tmp_path, seed=1) as player:
        player.key("f2")
        player.think()
        assert "Par |" in player.words and not player.table.facts.assisted
    with playing(tmp_path) as player:
        player.press("Continue")
        assert "Par |" in player.words


def test_par_shows_for_a_picked_deal_only_after_a_verdict(player):
    player.think()
    assert "Par |" not in player.words
    player.key("w")
    assert "Par | 38" in player.words
