"""Difficulty, the map of the 32,000, sharing, and starting the statistics afresh."""

import datetime as dt
import re

import pygame
import pytest

from freecell.engine import deal
from freecell.engine.internal import Start
from freecell.solver import rate
from freecell.ui.host import clipboard
from freecell.ui.stage.routes import Go, Restart
from tests.support.boards import DEAL_1_TURNS
from tests.support.devices import Gamepad
from tests.support.player import playing


def win_deal_1(player, detour=""):
    player.deal(1)
    player.play_moves(DEAL_1_TURNS.replace("5a", f"5a {detour}", 1))
    player.wait(10)


def lose(player, number):
    player.deal(number)
    player.type_moves([next(player.table.position.legal_moves())])
    player.games.slots.end(player.table)
    player.go(Go.TITLE)


@pytest.mark.parametrize("name", ["Medium", "Hard", "Expert"])
def test_the_choice_is_dealt_with_no_solver_and_remembered(tmp_path, name):
    with playing(tmp_path, seed=1) as player:
        player.press("New deal")
        player.press(name)
        assert rate(deal(player.table.start.deal)).difficulty == name.lower()
    with playing(tmp_path, seed=2) as player:
        player.key("f2")
        player.think()
        assert f" · {name} | " in player.words


@pytest.mark.parametrize(("key", "then"), [("f2", "Any"), ("return", "Easy")])
def test_a_new_players_first_deals_are_easy_and_stay_so_if_chosen(tmp_path, key, then):
    with playing(tmp_path, seed=1) as player:
        for _ in range(3):
            player.go(Go.CHOOSE_DEAL)
            assert player.focus == "Easy"
            player.key(key)
            assert rate(player.table.game.start).difficulty == "easy"
            player.win()
        player.go(Go.CHOOSE_DEAL)
        assert player.focus == then


@pytest.mark.parametrize("cells", range(4))
def test_with_fewer_cells_only_what_can_be_won_is_dealt(player, cells):
    player.change_settings(cells=cells, difficulty="expert")
    player.go(Go.CHOOSE_DEAL)
    assert not player.button("Expert").enabled and "cannot be won" in player.words
    player.key("return")
    assert rate(player.table.game.start).fewest_cells == player.table.start.cells == cells


def test_old_games_are_rated_once_and_split_the_statistics(tmp_path):
    with playing(tmp_path) as player:
        win_deal_1(player)
        lose(player, 2)
    for is_first_start in (True, False):
        with playing(tmp_path) as player:
            if is_first_start:
                player.think()
            player.go(Go.STATISTICS)
            player.press("Difficulty")
            assert "Easy | Hard | Played | 1 | 1 | Won" in player.words


def test_the_map_shows_each_deal_and_plays_it(player):
    win_deal_1(player)
    lose(player, 12)
    player.press("New deal")
    player.press("The 32,000")
    assert "1 of 32,000 won" in player.words and "Deal 2 | Not tried yet" in player.words
    player.key("left")
    player.think()
    assert "Deal 1 · Hard | Your best: 59 moves, par 38" in player.words
    player.key("down", "right")
    assert "Deal 12 | Given up" in player.words
    player.post(pygame.MOUSEWHEEL, x=0, y=-2)
    player.key("return")
    assert player.table.start == Start(212)


def test_a_finger_or_a_pad_reaches_the_far_end_of_the_map(player):
    player.go(Go.CLASSICS)
    scene = player.scene
    pages, deals = (scene.look.screen.rect(box) for box in (scene._pages, scene._deals))
    player.tap((pages.right - 2, pages.bottom - 2))
    player.tap((deals.right - 5, deals.bottom - 5))
    assert scene.deal == 32_000
    with Gamepad(player) as pad:
        pad.push("LEFTSHOULDER", "DPAD_UP", "A")
    assert player.table.start.deal == 31_890


def test_a_lost_deal_is_listed_until_it_is_won(player):
    lose(player, 1)
    player.go(Go.LOST_DEALS)
    player.press(f"Again: {player.statistics.games[0].id}")
    assert player.table.start.deal == 1
    win_deal_1(player)
    assert not player.statistics.lost_deals


def test_a_better_win_is_celebrated(player):
    win_deal_1(player, detour="ab ba")
    assert "Your first win!" in player.words
    win_deal_1(player)
    assert "A new best!" in player.words and "on this deal was 61 moves" in player.words


@pytest.mark.parametrize("way", ["", "undo", "restart", "rewind"])
def test_a_win_is_marked_only_with_no_going_back(tmp_path, way):
    with playing(tmp_path, deal=1) as player:
        player.type_moves("5a")
        if way == "restart":
            player.go(Restart(player.table))
            player.press("Restart")
        elif way:
            player.table.undo() if way == "undo" else player.table.rewind(0, is_misstep=False)
    with playing(tmp_path, deal=1) as player:
        player.type_moves(DEAL_1_TURNS.split()[player.table.game.cursor :])
        player.wait(10)
        assert player.scene_name == "VictoryScene" and ("no undo" in player.words) == (not way)


@pytest.mark.parametrize("is_analysed", [True, False])
def test_any_win_is_shared_with_no_card_in_it(player, monkeypatch, is_analysed):
    copied = []
    monkeypatch.setattr(clipboard, "copy", lambda text: copied.append(text) or True)
    win_deal_1(player)
    if is_analysed:
        player.think()
    player.press("Share")
    player.wait(5)
    with_analysis = (
        r"FreeCell Deal 1 · Hard\n59 moves, par 38 \(\+21\) · 0:00\nno undo\n[🟩🟨🟧🟥]{10}"
    )
    without = with_analysis.rpartition(r"\n")[0]
    words, _, code = copied[0].rpartition("\n")
    assert re.fullmatch(with_analysis if is_analysed else without, words)
    assert re.fullmatch("fc1-[0-9a-v]+", code)


def test_starting_afresh_deletes_nothing_and_can_be_undone(player):
    win_deal_1(player)
    player.go(Go.STATISTICS)
    player.press("Start afresh")
    player.press("Start afresh")
    assert "Played" not in player.words and "Counted since 25 Dec" in player.words
    lose(player, 2)
    player.go(Go.STATISTICS)
    assert "Played | 1 |" in player.words and len(player.statistics.games) == 2
    player.press("Start afresh")
    assert "Played | 2 |" in player.words


def test_a_win_counts_after_start_afresh_though_the_clock_is_set_back(player):
    lose(player, 2)
    player.deal(1)
    player.go(Go.STATISTICS)
    player.press("Start afresh")
    player.press("Start afresh")
    player.key("escape")
    player.clock[0] -= dt.timedelta(hours=1)
    player.play_moves(DEAL_1_TURNS)
    player.go(Go.STATISTICS)
    assert "Played | 1 |" in player.words
