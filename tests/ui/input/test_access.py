"""Slow or shaky hands, larger text, and other keys."""

import pygame
import pytest

from freecell.actions import Command
from freecell.ui.stage.routes import Go
from tests.support.devices import Finger, Gamepad
from tests.support.player import playing


def press(player, at, seconds, slide=0):
    finger = Finger(player)
    finger.down(at)
    player.wait(seconds)
    finger.up((at[0] + slide, at[1]))


def test_a_half_second_press_on_a_free_card_is_a_tap(player):
    press(player, player.spot("6"), 0.75)
    assert player.table.game.length == 1


@pytest.mark.parametrize("is_patient", [True, False])
def test_a_patient_touch_takes_any_length_and_more_slop(player, is_patient):
    player.change_settings(patient_touch=is_patient)
    press(player, player.spot("6"), 3)
    player.wait(1)
    press(player, player.spot("1"), 0, slide=20)
    assert player.table.game.length == 2 * is_patient


def test_a_patient_touch_ignores_a_tremors_second_tap(player):
    player.change_settings(patient_touch=True)
    player.type_moves("1a 1b 1c")
    undo = player.scene.look.screen.rect(player.button("Undo").box).center
    for pause, length in ((0, 2), (0.5, 2), (1, 1)):
        player.wait(pause)
        press(player, undo, 1)
        assert player.table.game.length == length


def test_a_long_page_scrolls_by_keys_wheel_and_finger(player):
    player.change_settings(text_size=150)
    player.wait(0.5)
    player.go(Go.SETTINGS)
    scroll, rect = player.scene.menu.scroll, player.scene.look.screen.rect
    for _ in range(6):
        player.key("down")
        assert 0 <= rect(player.button(player.focus).box).centery - scroll.offset < 480
    assert scroll.offset
    player.post(pygame.MOUSEWHEEL, x=0, y=99)
    player.frame()
    assert not scroll.offset
    before = player.settings
    for _ in range(3):
        Finger(player).drag((320, 440), (320, 60))
    assert player.settings == before
    player.tap(rect(player.button("Clock: Hide").box).move(0, -scroll.offset).center)
    assert not player.settings.show_clock


def test_a_key_is_rebound_with_its_conflict_shown_and_its_prompt(tmp_path):
    with playing(tmp_path, deal=1) as player:
        player.go(Go.BINDINGS)
        player.press("Undo")
        player.key("f")
        assert "F was the key for Find, which now has no key." in player.toast
        player.press("Redo")
        player.key("j")
        assert "Eight Off needs J for a cell, so there you press Shift+J." in player.toast
        player.press("Hint")
        player.key("3")
        assert "3 cannot be changed." in player.toast
    with playing(tmp_path, deal=1) as player:
        player.key("1", "a", "u")
        assert player.table.game.length == 1 and player.ui.control_for(Command.UNDO) == "F"
        player.key("f")
        assert player.table.game.length == 0
        player.go(Go.BINDINGS)
        player.press("Reset")
        assert not player.settings.keys


def test_a_pads_buttons_are_swapped_so_that_none_is_lost(player):
    with Gamepad(player) as pad:
        pad.push("START")
        player.go(Go.BINDINGS)
        pad.press("Find")
        pad.push("A")
        assert "cannot be on a trigger" in player.toast and not player.settings.buttons
        player.wait(9)
        pad.press("Pick")
        pad.push("X")
        assert "X was the button for Move, which has moved to A." in player.toast
        pad.push("X")
        assert player.scene.wants_any_press and player.ui.control_for(Command.CONFIRM) == "X"
        player.wait(9)
        assert not player.scene.wants_any_press


@pytest.mark.parametrize("stored", [{"confirm": ""}, {"confirm": "b"}, {"menu": "dpad_up"}])
def test_stored_buttons_that_would_lock_a_player_out_are_ignored(player, stored):
    player.change_settings(buttons=stored)
    controls = player.ui.bindings(is_gamepad=True).controls
    assert (controls[Command.CONFIRM], controls[Command.MENU]) == ("a", "start")
