"""Rush, at home and on a kiosk."""

import datetime as dt
import json
import time
from random import Random

import pygame
import pytest

from freecell.engine import Game, daily_deal, deal
from freecell.games import rush_tables
from freecell.profile.puzzle_progress import PuzzleProgress, RushScore
from freecell.solver import solve
from freecell.solver.internal import turns_of
from freecell.table.selection import Selection
from freecell.ui.host import clipboard
from freecell.ui.host.sound import Sound
from freecell.ui.menus.widgets import Button
from freecell.ui.stage.routes import Go, StartRush
from tests.support.devices import Finger, Gamepad, Keys, Mouse
from tests.support.player import NOON, playing


@pytest.fixture
def rush(player):
    """Past the first table and the count-in."""
    player.go(Go.RUSH)
    player.clear_a_table()
    player.wait(2)
    return player.scene.rush


def finish(player, tables):
    player.go(StartRush())
    for _ in range(tables):
        player.clear_a_table()
    player.scene.stop()
    player.wait(1)


def sign(player, initials):
    player.press("Sign the board")
    player.key(*["backspace"] * 3, *initials, "return")


@pytest.mark.parametrize("distance", [3, 4, 7, 15, 60])
def test_a_table_is_the_end_of_pars_line_of_a_classic_deal(distance):
    for seed in range(8):
        table = rush_tables.draw(distance, Random(seed), NOON.date(), set())
        moves, positions = turns_of(deal(table.deal), solve(deal(table.deal), short=True).moves)
        game = Game(table.position)
        for move in table.moves:
            game.play(move)
        assert table.deal <= 32_000 and game.position.is_won
        assert game.length == min(distance, len(moves))
        assert table.position == positions[-1 - game.length]


def test_no_daily_and_no_barred_deal_is_drawn(monkeypatch):
    drawn = rush_tables.draw(9, Random(1), NOON.date(), set()).deal
    assert rush_tables.draw(9, Random(1), NOON.date(), {drawn}).deal != drawn
    later = NOON.date() + dt.timedelta(1)
    is_its_day = (later + dt.timedelta(400)).__eq__
    monkeypatch.setattr(
        rush_tables, "daily_deal", lambda d: drawn if is_its_day(d) else daily_deal(d)
    )
    assert rush_tables.draw(9, Random(1), later, set()).deal != drawn


def test_three_taps_clear_the_first_table_and_show_both_rules():
    for seed in range(20):
        table = rush_tables.draw(3, Random(seed), NOON.date(), set(), teaches=True)
        game, builds = Game(table.position), set()
        for move in table.moves:
            cards = Selection(move.source, len(game.position.moved(move)))
            assert game.position.play(cards.quick_move(game.position)) == game.position.play(move)
            builds.add(bool(game.position.cards(move.destination)))
            game.play(move)
        assert game.position.is_won and builds == {True, False}


def test_the_arrows_lead_to_the_end_of_any_first_table(player):
    for _ in range(25):
        player.go(Go.RUSH)
        for _ in range(2):
            player.table.play(player.scene._taught_move().move)
        assert player.scene._taught_move()


@pytest.mark.parametrize("driver", [Mouse, Finger, Keys, Gamepad])
def test_the_first_table_teaches_with_the_clock_stopped_and_one_press_goes_again(tmp_path, driver):
    with playing(tmp_path, seed=2) as player, driver(player) as device:
        device.press("Rush and puzzles")
        device.press("Rush")
        rush, said = player.scene.rush, ""
        player.wait(30)
        while not rush.cleared:
            said += player.toast
            device.move(player.scene._taught_move().move)
        assert "other colour" in said and "takes any card" in said and rush.seconds_left == 180
        player.wait(183)
        assert "Your best yet! | 1 table" in player.words and player.focus == "Go again"
        device.press("Go again")
        assert player.scene.rush.count_in and not player.toast


def test_each_table_is_a_move_further_and_takes_a_move_at_once(player, rush):
    for length in (4, 5, 6):
        assert len(rush.drawn.moves) == length
        player.clear_a_table()
    assert player.scene.board.is_lively and rush.streak == 4
    player.type_moves(rush.drawn.moves[:1])
    assert player.table.game.length == 1


def test_skip_costs_ten_seconds_and_the_streak_and_undo_nothing(player, rush):
    player.type_moves(rush.drawn.moves[:1])
    player.key("u")
    left, skipped = rush.seconds_left, rush.drawn.deal
    assert (rush.streak, player.table.game.length) == (1, 0)
    player.key("s")
    assert rush.seconds_left == pytest.approx(left - 10, abs=0.1)
    assert (rush.streak, rush.cleared, len(rush.drawn.moves)) == (0, 1, 4)
    assert rush.drawn.deal != skipped


def test_the_score_counts_the_cards_brought_home_on_the_last_table(player, rush):
    while not rush.score.cards:
        player.clear_a_table()
        for move in rush.drawn.moves[:-1]:
            player.table.play(move)
        if not (
            home := sum(player.table.position.foundations) - sum(rush.drawn.position.foundations)
        ):
            player.table.game.go_to(0)
    player.wait(181)
    assert player.games.rushes.best(True) == RushScore(rush.cleared, home)


def test_the_sound_rises_and_the_last_ten_seconds_tick(player, rush, monkeypatch):
    heard = []
    monkeypatch.setattr(player.app.sounds, "on_message", heard.append)
    player.clear_a_table()
    player.clear_a_table()
    player.wait(181)
    sounds = [each for each in heard if isinstance(each, Sound)]
    assert [each.step for each in sounds if each.noise == "cleared"] == [1, 2]
    assert sum(each.noise == "tick" for each in sounds) == 10


def test_with_reduced_motion_no_card_flies(player, rush):
    player.change_settings(reduced_motion=True)
    player.wait(0.5)
    player.clear_a_table()
    assert not player.scene.board.is_lively


@pytest.mark.parametrize("how", ["menu", "sleep", "focus"])
def test_it_pauses_and_hides_its_cards(player, rush, how):
    scene = player.scene
    if how == "menu":
        player.key("escape")
    elif how == "sleep":
        player.clock[0] += dt.timedelta(minutes=5)
    else:
        player.post(pygame.WINDOWFOCUSLOST)
    player.wait(0.5)
    left = rush.seconds_left
    player.wait(20)
    assert rush.seconds_left == left and len(scene.stamps(0)) == 1
    player.clock[0] += dt.timedelta(minutes=5)
    player.press("Resume")
    player.wait(2)
    assert rush.seconds_left == pytest.approx(left - 2, abs=0.1)


def test_the_best_is_kept_and_shared_and_nothing_else_changes(tmp_path, monkeypatch):
    sent = []
    monkeypatch.setattr(clipboard, "copy", sent.append)
    with playing(tmp_path, deal=1) as player:
        player.play_moves("1a")
        finish(player, 3)
        finish(player, 2)
        assert "Best: 3 tables" in player.words
        player.press("Share")
    with playing(tmp_path) as player:
        assert player.games.puzzles.progress == PuzzleProgress(rush=RushScore(3))
        assert not player.statistics.games and player.games.slots.free_play.game.length == 1
    assert sent == ["FreeCell Rush · Three minutes\n2 tables\n🟩🟩"]


def test_two_devices_keep_the_better_of_each_best():
    one = PuzzleProgress(rush=RushScore(5, 3), untimed_rush=RushScore(10, moves=90))
    other = PuzzleProgress(rush=RushScore(5, 9), untimed_rush=RushScore(10, moves=99))
    assert one | other == other | one == PuzzleProgress({}, (), other.rush, one.untimed_rush)


@pytest.mark.parametrize("setting", ["speech", "patient_touch"])
def test_with_no_clock_it_is_ten_tables_for_a_best_of_its_own(player, setting):
    player.change_settings(**{setting: True})
    player.go(Go.RUSH)
    player.press("No clock")
    for _ in range(9):
        player.wait(30)
        player.clear_a_table()
    player.key("s")
    assert "9 tables in 63 moves" in player.words
    assert player.games.rushes.best(True) == RushScore()


def test_a_kiosk_keeps_one_place_for_each_visitor_or_set_of_initials(tmp_path):
    with playing(tmp_path, kiosk=True) as player:
        player.go(Go.TITLE)
        assert player.focus == "Rush"
        for scores, initials in (((1, 3, 2), ""), ((2,), "ada"), ((4,), "ada"), ((1,), "ada")):
            for tables in scores:
                finish(player, tables)
            if initials:
                sign(player, initials)
            player.go(Go.NEXT_VISITOR)
        assert "Best of today: ADA 4 tables · ??? 3 tables" in player.words
    stored = json.loads((tmp_path / "kiosk/rush-of-today.json").read_text())["entries"]
    assert [(each["initials"], each["score"]["tables"]) for each in stored] == [
        ("ADA", 4),
        ("???", 3),
    ]


def test_a_visitor_who_walks_away_is_on_the_board(tmp_path):
    with playing(tmp_path, kiosk=True, idle=5) as player:
        player.go(Go.RUSH)
        player.clear_a_table()
        player.clear_a_table()
        player.key("down")
        player.wait(20)
        assert "Best of today: ??? 2 tables" in player.words


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be changed")
def test_the_board_empties_at_the_venues_midnight(tmp_path, monkeypatch):
    try:
        with monkeypatch.context() as patch, playing(tmp_path, kiosk=True) as player:
            patch.setenv("TZ", "PST8")
            time.tzset()
            finish(player, 1)
            for hours, count in ((20, 1), (22, 0)):  # Berlin's midnight comes after 12.
                player.clock[0] = NOON + dt.timedelta(hours=hours)
                assert len(player.app.kiosk.boards.rush.entries) == count
    finally:
        time.tzset()


def test_on_a_tall_kiosk_all_is_touched_in_the_lower_three_fifths(tmp_path):
    with playing(tmp_path, kiosk=True, seed=1) as player:
        player.app.display.set_fullscreen(False)
        player.resize((1080, 1920))
        player.go(Go.TITLE)
        x, y = player.ui.look.screen.rect(player.button("Rush").box).center
        for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
            player.post(kind, touch_id=1, finger_id=1, x=x / 1080, y=(y + 768) / 1920)
        player.frame()
        assert player.scene_name == "RushScene" and player.ui.look.screen.size == (1080, 1152)
        layout, position = player.scene.board.layout, player.table.position
        lowest = max(layout.rect(position, pile).bottom for pile in position.column_piles)
        words = player.app.stage.stamps(0, False)[-1].rect
        assert words.top - lowest < layout.style.size[1] / 2


def test_a_greyed_button_says_why(tmp_path):
    with playing(tmp_path, kiosk=True) as player:
        player.go(Go.DAILY)
        said = {}
        for button in player.scene.menu.widgets:
            if isinstance(button, Button) and not button.enabled:
                Finger(player).tap(player.ui.look.screen.rect(button.box).center)
                said[button.label] = player.toast
    assert "contest" in said["Hint"] and said["Undo"] == "No move has been made yet."
