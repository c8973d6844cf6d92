"""The keys that steer."""

import pygame

from freecell.table.cursor import playable
from freecell.ui.input.mapper import Device
from tests.support.boards import position
from tests.support.devices import Keys, controls
from tests.support.player import playing
from tests.support.tables import line


def at(player):
    return str(player.scene.cursor.cards.pile)


def test_the_first_key_only_shows_the_cursor(player):
    assert player.scene.emphasis.cursor is None
    player.key("return")
    assert player.table.selection is None
    assert player.scene.emphasis.cursor.collidepoint(player.spot("1"))


def test_enter_twice_is_the_quick_move(player):
    player.key("tab", "tab", "return", "space")
    assert line(player.table) == "2a"


def test_shift_tab_goes_back_and_alt_tab_is_left_to_the_desktop(player):
    player.key("tab", "tab", "tab")
    player.key("tab", mod=pygame.KMOD_SHIFT)
    player.key("tab", mod=pygame.KMOD_ALT)
    assert at(player) == "2"


def test_a_held_key_repeats_until_the_window_loses_the_focus(player):
    player.key("tab")
    player.post(pygame.KEYDOWN, key=pygame.K_RIGHT)
    player.wait(0.75)
    player.post(pygame.WINDOWFOCUSLOST)
    player.wait(1)
    assert at(player) == "3"


def test_digits_go_by_their_place_on_the_keyboard(player):
    player.post(pygame.KEYDOWN, key=ord("&"), scancode=pygame.KSCAN_1)
    player.key("a")
    assert line(player.table) == "1a"


def test_tab_visits_each_control_once_and_comes_round(tmp_path):
    with playing(tmp_path) as player:
        visited = []
        for _ in range(len(controls(player.scene)) + 1):
            player.key("tab")
            visited.append(player.focus)
        assert visited[0] == visited[-1]
        assert sorted(visited[1:]) == sorted(controls(player.scene))


def test_space_that_opens_a_field_is_not_typed_into_it(tmp_path):
    with playing(tmp_path) as player:
        player.press("New deal")
        player.scene.menu.focus = player.button("Pick a deal").key
        player.key("space")
        Keys(player).type("4")
        assert player.scene.text == "4"


def test_home_typed_after_an_empty_pile_is_no_hint(player):
    player.key("c", "h")
    player.think()
    assert not player.table.slot.assisted
    player.key("c")
    player.wait(1.5)
    player.key("h")
    player.think()
    assert player.table.slot.assisted and player.toast.endswith("Press Enter to play it.")


def test_cards_picked_by_their_key_show_where_enter_puts_them(player):
    player.key("6")
    assert player.scene.emphasis.aimed_at.collidepoint(player.spot("a"))
    assert {("a–d", "Cell"), ("h", "Home")} <= set(player.scene.menu.widgets[-1].shows)
    player.key("return")
    assert player.table.slot.turns == ("6a",)


def test_the_first_arrow_in_a_menu_moves_on_from_the_button_that_looks_chosen(player):
    player.key("escape")
    player.key("down")
    assert player.focus == "Restart"


def test_a_pointer_that_stirs_as_a_key_is_pressed_leaves_the_prompts_alone(player):
    player.key("f11")
    player.mouse(pygame.MOUSEMOTION, (300, 300))
    assert player.ui.device is Device.KEYBOARD
    player.wait(1)
    player.mouse(pygame.MOUSEMOTION, (310, 300))
    assert player.ui.device is Device.MOUSE


def test_a_russian_letter_is_the_key_in_its_place_and_a_french_one_is_itself(player):
    player.key("1")
    player.post(pygame.KEYDOWN, key=ord("ф"), scancode=pygame.KSCAN_A)
    player.key("2")
    player.post(pygame.KEYDOWN, key=ord("b"), scancode=pygame.KSCAN_Q)
    player.frame()
    assert line(player.table) == "1a 2b"


def test_tab_goes_round_the_cards_and_then_every_tool(player):
    player.key(*"1a2bu", "tab")
    play, first, tools = player.scene, at(player), []
    for _ in range(len(playable(play.position)) + len(controls(play))):
        player.key("tab")
        if play.is_on_tools:
            assert play.emphasis.cursor is None
            tools.append(player.focus)
    assert tools == ["Menu", "New", "Restart", "Can I win?", "Find", "Hint", "Redo", "Undo"]
    assert at(player) == first


def test_the_tools_are_pressed_with_tab_enter_and_space(player):
    keys = Keys(player)
    keys.play("1a 2b")
    keys.press("Undo")
    assert line(player.table) == "1a"
    keys.press("Hint")
    player.think()
    player.key("return")
    assert player.table.game.cursor == 2
    player.key("escape")
    assert player.scene_name == "PlayScene" and player.scene.emphasis.cursor


def test_shift_tab_from_the_first_card_is_undo_even_with_no_card_to_move(player):
    player.key("1", "a", "tab")
    player.key("tab", mod=pygame.KMOD_SHIFT)
    assert (player.scene.is_on_tools, player.focus) == (True, "Undo")
    player.set_up(position(cells="KH KD KC 9S"))
    player.key("tab")
    assert (player.scene.is_on_tools, player.focus) == (True, "Menu")
