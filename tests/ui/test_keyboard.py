"""The keys that steer."""

import pygame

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
    player.key("tab")
    player.key("tab", mod=pygame.KMOD_SHIFT)
    player.key("tab", mod=pygame.KMOD_ALT)
    assert at(player) == "8"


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
            visited.append(player.scene.menu.focus)
        assert visited[0] == visited[-1]
        assert sorted(visited[1:]) == sorted(controls(player.scene))


def test_space_that_opens_a_field_is_not_typed_into_it(tmp_path):
    with playing(tmp_path) as player:
        player.scene.menu.focus = "Pick a deal"
        player.key("space")
        Keys(player).type("4")
        assert player.scene.text == "4"
