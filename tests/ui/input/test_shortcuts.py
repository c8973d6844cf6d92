"""The keys and clicks that players bring from other FreeCells."""

import pygame
import pytest

from freecell.text.settings import Page
from freecell.ui.stage.routes import Go, OpenReview
from tests.support.boards import DEAL_1_TURNS, position
from tests.support.devices import Mouse
from tests.support.player import playing
from tests.support.tables import line

RIGHT = pygame.BUTTON_RIGHT


def right_click(player, at):
    Mouse(player).down(at, RIGHT)
    Mouse(player).up(at, RIGHT)


def shift_click(player, at):
    """All in one frame, so that Shift is up again by its end."""
    player.post(pygame.KEYDOWN, key=pygame.K_LSHIFT)
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        player.post(kind, pos=at, button=1)
    player.post(pygame.KEYUP, key=pygame.K_LSHIFT)
    player.frame()


def test_f3_f4_and_f5_open_their_scenes_from_the_table_its_menus_and_the_title(player):
    def opened():
        found = []
        for key in ("f3", "f4", "f5"):
            player.key(key)
            found.append(player.scene_name)
            player.key(key, "escape")  # a second press opens no second copy
        return player.scene_name, found

    scenes = ["EntryScene", "StatisticsScene", "SettingsScene"]
    assert opened() == ("PlayScene", scenes)
    player.key("escape")
    assert opened() == ("PauseScene", scenes)
    player.key("escape")
    player.play_moves(DEAL_1_TURNS)
    player.wait(10)
    assert opened() == ("VictoryScene", scenes)
    player.key("escape")
    assert opened() == ("TitleScene", scenes)


def test_alt_f4_is_left_to_the_desktop(player):
    player.key("f4", mod=pygame.KMOD_ALT)
    assert player.scene_name == "PlayScene"


@pytest.mark.parametrize("key", ["f10", "backspace"])
def test_f10_and_backspace_undo_at_the_table_and_turn_no_tab_in_a_menu(player, key):
    player.key(*"1a2b", key)
    assert line(player.table) == "1a"
    player.key("f5", key)
    assert player.scene.page is Page.GAME


@pytest.mark.parametrize("mod", [pygame.KMOD_LCTRL, pygame.KMOD_LGUI], ids=["Ctrl", "Cmd"])
def test_ctrl_n_deals_and_ctrl_q_quits(player, mod):
    player.key("n", mod=mod)
    player.think()
    assert player.table.slot.deal != 1
    player.key("q", mod=mod | pygame.KMOD_RALT)  # AltGr+Q is a German @
    assert player.app.is_running
    player.key("q", mod=mod)
    assert not player.app.is_running


def test_a_kiosk_neither_quits_nor_shows_statistics(tmp_path):
    with playing(tmp_path, kiosk=True) as player:
        player.go(Go.TITLE)
        player.key("q", mod=pygame.KMOD_CTRL)
        player.key("f4")
        assert (player.app.is_running, player.scene_name) == (True, "BestOfTodayScene")


def test_0_is_the_first_empty_cell_and_9_is_home_only_with_a_selection(player):
    player.set_up(position("9S 8H", "AD", cells="KH - - -"))
    player.key("0", "9")
    assert (line(player.table), player.table.slot.assisted) == ("", False)
    player.key(*"1029")
    assert line(player.table) == "1b 2h"


@pytest.mark.parametrize("click", [right_click, shift_click])
def test_a_free_card_is_clicked_to_the_first_empty_cell(player, click):
    player.set_up(position("9S 8H", "9C", cells="KH -"))
    click(player, player.spot("1"))
    assert (line(player.table), player.scene.board.peeked) == ("1b", None)
    click(player, player.spot("2"))
    assert player.toast == "Every free cell is taken."


def test_a_plain_click_after_a_shift_click_is_the_quick_move(player):
    player.set_up(position("KD 8H", "9C", "4D"))
    shift_click(player, player.spot("3"))
    player.tap(player.spot("1"))
    assert line(player.table) == "3a 12"


def test_the_right_button_moves_nothing_on_a_covered_card_or_in_a_drag(player):
    mouse = Mouse(player)
    mouse.down(player.spot("1", 3), RIGHT)
    assert player.scene.board.peeked == player.table.position.columns[0][-3]
    mouse.up(player.spot("1"), RIGHT)
    right_click(player, player.spot("1", 3))
    mouse.down(player.spot("1"))
    mouse.slide(player.spot("2"))
    right_click(player, player.spot("2"))
    mouse.up(player.spot("2"))
    assert line(player.table) == ""


def test_home_end_and_the_wheel_move_through_a_review(player):
    player.play_moves(DEAL_1_TURNS)
    player.go(OpenReview(player.table.record))
    game = player.scene.review.game
    player.key("end")
    assert game.position.is_won
    player.key("home")
    assert game.cursor == 0
    for y in (-3, 1):
        player.post(pygame.MOUSEWHEEL, x=0, y=y)
    player.wait(3)
    assert (game.cursor, player.scene.board.shown) == (2, game.position)
