"""The review, second tries from it, and par during play."""

from dataclasses import replace

import pytest

from freecell.actions import Command
from freecell.coach.shown_move import Purpose
from freecell.engine import deal, write_game
from freecell.engine.internal import Start
from freecell.solver import solve
from freecell.solver.internal import FAILED
from freecell.text.causes import fact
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


def test_it_opens_with_the_game_in_a_sentence_and_its_tools(reviewing):
    review = reviewing.scene.review
    close_call, *costs = review.moments
    assert close_call.danger and [each.turn for each in costs] == [*review.analysis.costliest[:3]]
    numbers = ", ".join(str(each.turn + 1) for each in review.moments)
    assert reviewing.words == (
        "Review · Deal 1 | Moves | 59 | Par | 38 | This game was won in 59 moves. The best win "
        f"found takes 38. | The moments that mattered most were moves {numbers}. Press Moments to "
        "see why. | Danger | Cost | Close | Play from here | Par's line | Moments | Watch | Back | "
        "Next"
    )
    assert reviewing.focus == "Moments" and not reviewing.scene._emphasis.pointed


def test_a_costly_move_is_shown_with_its_cause_and_the_better_move(reviewing):
    review = reviewing.scene.review
    moment = next(filter(lambda each: each.played.reason, map(review.moment, review.costly)))
    reviewing.key(*["right"] * (1 + moment.turn))
    assert f"Move {moment.turn + 1}: " in reviewing.words and "Better: " in reviewing.words
    assert fact(moment.played.reason) in reviewing.words
    emphasis = reviewing.scene._emphasis
    assert [arrow.purpose for arrow in emphasis.pointed] == [Purpose.COST, Purpose.HINT]
    assert set(moment.played.cards_named) <= set(emphasis.found)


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
    whole, (worst, second, *_) = review.analysis, review.costly
    turns = [replace(turn, proved=n in (worst, worst + 1)) for n, turn in enumerate(whole.turns)]
    review.analysis = replace(whole, turns=tuple(turns), is_complete=False)
    assert review.moment(worst) and not review.moment(second)
    reviewing.scene.refresh()
    assert "mattered" not in reviewing.words and review.moments == (review.moment(worst),)


def test_an_analysis_that_starts_again_takes_no_proof_away(reviewing):
    review = reviewing.scene.review
    review.analysis = proved = replace(review.analysis, is_complete=False)
    (request,) = review.requests()
    request.deliver(replace(proved, turns=tuple(replace(t, proved=False) for t in proved.turns)))
    assert review.analysis == proved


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
    assert player.scene_name == "VictoryScene"
    player.think()
    assert ("Perfect!" in player.words) == (not detour)
    player.press("Share")
    assert ("perfect" in copied[0]) == (not detour)
    player.press("OK")
    player.press("Review")
    assert ("That is perfect" in player.words) == (not detour)


@pytest.mark.parametrize("driver", [Mouse, Finger, Keys, Gamepad])
def test_each_device_reaches_the_mistakes_the_better_line_and_practice(reviewing, driver):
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
        press("Moments")
        for moment in review.moments:
            assert reviewing.scene.attempt.moment == moment
            device.move(moment.better[0])
            reviewing.wait(1)
            assert ("Yes, that is as good" if moment.cost else "Yes, the game") in reviewing.words
            if driver in (Mouse, Finger):
                device.press("Done")
            else:
                device.send(Command.CONFIRM)
        reviewing.scene._go_to(moment.turn - 1)
        press("Next")
        press("Moments")
        assert "Better: " in reviewing.words and reviewing.scene.attempt.moment == moment
        reviewing.key("escape")
        if driver is Gamepad:
            device.push("Y")
        else:
            press("Play from here")
        assert reviewing.table.position == moment.position


def test_a_press_near_a_marked_move_means_it_and_a_drag_scrubs(reviewing):
    scene = reviewing.scene
    plot, third = scene.look.screen.rect(scene._plot), scene.review.moments[2].turn
    reviewing.tap((plot.x + scene._graph.middle(third, plot.w, 16) + 3, plot.centery))
    assert scene.review.game.cursor == third
    reviewing.drag(plot.center, (plot.right + 50, 0))
    assert scene.position.is_won


def test_a_second_try_keeps_its_length_to_beat_and_says_how_it_went(tmp_path):
    with playing(tmp_path, game_text=WON) as player:
        player.think()
        left = 59 - 20
        player.key(*["right"] * 21, "p")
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
    assert reviewing.scene.review is review and review.game.cursor == 58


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
    player.key("b")
    for _ in range(60):
        player.key("right")
    assert player.scene_name == "MomentScene" and player.scene.position.is_won


def test_a_move_made_with_only_safe_cards_left_is_reviewed(tmp_path):
    text = "Foundations: H-K C-K D-K S-J\n: KS QS" + "\n:" * 7 + "\n1a ah 1h"
    with playing(tmp_path, game_text=text) as player:
        player.think()
        player.key("right")
        assert "It costs 1 move" in player.words
        assert "Better, once the safe cards are home" in player.words


def test_an_analysis_that_fails_says_so_and_claims_nothing(tmp_path):
    with playing(tmp_path, game_text=WON) as player:
        player.worker.work_on = lambda job: [(job, FAILED)] if job else []
        player.think()
        assert "could not finish" in player.words and "best" not in player.words.lower()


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
        assert (
            bool(player.scene.review.analysis) == ("could still be won" in player.words) == is_won
        )
        assert player.button("Moments").enabled == is_won
        assert player.button("Play from here").enabled == is_won


def test_the_graph_fills_in_from_the_solvers_process(tmp_path):
    won = write_game(deal(6), solve(deal(6)).moves, 6)
    with playing(tmp_path, game_text=won, real_solver=True) as player:
        review = player.scene.review
        player.think(until=lambda: review.analysis and review.analysis.graded)
        assert review.is_analysing and "Analysing…" in player.words
        player.key("right", "right")
        player.think(seconds=120)
        assert not review.is_analysing and review.game.cursor == 1


def test_par_shows_for_a_deal_dealt_as_winnable_and_is_no_help(tmp_path):
    with playing(tmp_path, seed=1) as player:
        player.key("f2")
        player.think()
        assert "Par |" in player.words and not player.table.facts.assisted
    with playing(tmp_path) as player:
        player.press("Continue")
        player.think()
        assert "Par |" in player.words


def test_par_shows_for_a_picked_deal_only_after_a_verdict(player):
    player.think()
    assert "Par |" not in player.words
    player.key("w")
    assert "Par | 38" in player.words
