"""The statistics' page of habits, and its drill."""

import json
import shutil
from collections import Counter
from pathlib import Path

import pytest

from freecell.coach.loss import LossKind
from freecell.engine import deal, read_moves
from freecell.engine.internal import Start
from freecell.profile.stored_games import line_of
from freecell.solver import Cause
from freecell.solver.internal import Analyse
from freecell.text.causes import CAUSES
from freecell.text.statistics import Page
from freecell.ui.stage.routes import Go
from tests.support.boards import DEAL_1_TURNS
from tests.support.devices import Finger, Gamepad, Keys, Mouse
from tests.support.player import playing
from tests.support.solver import done

LOSS = "1a 1b 1c 1d"


def finish(player, line, times=1):
    """Games of deal 1 that are not looked at when they end. Returns what each cause cost."""
    for _ in range(times):
        table = player.games.dealer.deal(Start(1))
        for move in read_moves(line):
            table.play(move)
        player.games.dealer.deal(Start(2))
        player.frame()
    costs = Counter()
    for turn in done(Analyse(deal(1), tuple(table.game.line))).turns:
        costs[turn.cause] += (turn.cost or 0) * turn.checked
    return costs


def look(player):
    player.go(Go.STATISTICS)
    player.scene.page = Page.HABITS
    player.think()
    return player.games.habits.findings(player.statistics.games)


def test_the_last_20_games_stand_beside_the_20_before(player):
    finish(player, "6a", 2)
    before, won = finish(player, LOSS, 20), finish(player, DEAL_1_TURNS, 15)
    finish(player, LOSS, 5)
    found = look(player)
    assert (found.games, found.games_before, found.waiting) == (20, 20, 0)
    assert {habit.kind for habit in found.waste} == {*+won, *+before} & {*Cause}
    assert found.losses == [(LossKind.CELL, 5, 20)]
    for cause, moves, moves_before in found.waste:
        assert moves == pytest.approx((15 * won[cause] + 5 * before[cause]) / 20)
        assert moves_before == pytest.approx(before[cause])
    assert "How you lose | Last 20 games | The 20 before" in player.words
    worst = f"{CAUSES[found.waste[0].kind].habit()} | {found.waste[0].now:.1f}"
    assert player.words.index("Running out of cells | 5 | 20") < player.words.index(worst)


def test_a_way_to_lose_is_drilled_without_giving_the_answer_away(player):
    finish(player, LOSS)
    look(player)
    player.press("Drill: cell")
    assert "keeps the game alive" in player.words and "To win" not in player.words
    assert not player.scene.emphasis.lacking
    player.press("Lesson")
    assert player.words.startswith("Keeping a cell")


@pytest.mark.parametrize("driver", [Mouse, Finger, Keys, Gamepad])
def test_one_press_drills_a_habit_with_the_players_own_positions(player, driver):
    finish(player, DEAL_1_TURNS)
    habit = look(player).waste[0]
    with driver(player) as device:
        device.press(f"Drill: {habit.kind}")
    moment, (game,) = player.scene.attempt.moment, player.statistics.games
    assert moment.played.reason.cause is habit.kind and "Find a better move." in player.words
    assert moment.better == done(Analyse(deal(1), tuple(line_of(game)))).turns[moment.turn].better
    assert player.words.startswith(CAUSES[habit.kind].habit())


def test_a_win_is_kept_when_it_ends_and_is_not_analysed_again(tmp_path):
    with playing(tmp_path) as player:
        player.deal(1)
        player.play_moves(DEAL_1_TURNS)
        player.wait(10)
        player.think()
    with playing(tmp_path) as player:
        player.worker.work_on = lambda job: []
        player.go(Go.STATISTICS)
        found = player.games.habits.findings(player.statistics.games)
        assert found.waste and not found.waiting


def test_version_1_shows_its_habits_before_any_new_analysis(tmp_path):
    sample = Path(__file__).parents[2] / "games/formats/1/with-habits"
    shutil.copytree(sample, tmp_path, dirs_exist_ok=True)
    with playing(tmp_path) as player:
        stored = player.games.habits.findings(player.statistics.games)
    kept = json.loads((sample / "habits.json").read_bytes())["games"]
    costs = [each["cost"] for game in kept.values() for each in game]
    assert stored.games == len(kept)
    assert sum(habit.now for habit in stored.waste) == sum(costs) / len(kept) > 0


@pytest.mark.parametrize("damage", ["", "{", '{"version":1,"games":{"x":[{"turn":-1}]}}'])
def test_a_damaged_file_is_made_again(tmp_path, damage):
    with playing(tmp_path) as player:
        finish(player, LOSS)
        found = look(player)
    (tmp_path / "habits.json").write_text(damage)
    with playing(tmp_path) as player:
        assert look(player) == found and found.waste


@pytest.mark.parametrize("wrong", [{"turn": 99}, {"better": "1h"}, {"rewound": "zz"}])
def test_a_file_that_does_not_fit_its_game_drills_nothing(tmp_path, wrong):
    with playing(tmp_path) as player:
        finish(player, LOSS)
        look(player)
    stored = json.loads((path := tmp_path / "losses.json").read_text())
    for mistake in next(iter(stored["games"].values())):
        mistake |= wrong
    path.write_text(json.dumps(stored))
    with playing(tmp_path) as player:
        player.press(f"Drill: {look(player).losses[0].kind}")
        assert player.scene_name == "StatisticsScene"


def test_a_deal_is_left_out_while_it_is_an_unwon_daily(player, monkeypatch):
    finish(player, LOSS)
    cause = look(player).losses[0].kind
    monkeypatch.setattr(player.games.dailies, "is_unwon_daily", lambda start: start.deal == 1)
    assert look(player) == ([], [], 0, 0, 0, 0)
    assert player.games.habits.drill(player.statistics.games, cause) is None


def test_a_loss_that_was_rewound_counts_in_a_game_that_was_given_up(player):
    player.play_moves(LOSS)
    player.scene.coach.ask_rewind()
    player.think()
    player.games.dealer.deal(Start(2))
    assert look(player).losses == [(LossKind.CELL, 1, None)]
