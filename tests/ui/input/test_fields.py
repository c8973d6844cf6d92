"""Typing and pasting into a text field."""

from unittest import mock

import pygame
import pytest

from freecell.ui.menus.widgets import Field
from tests.support.devices import Finger, Mouse


@pytest.mark.parametrize("driver", [Mouse, Finger])
def test_enter_accepts_after_the_keys_on_the_screen_were_pressed(player, driver):
    player.key("f3")
    driver(player).type("617")
    player.key("return")
    assert player.table.slot.deal == 617


def test_a_held_backspace_repeats_in_a_field_and_pygame_repeats_no_key(player):
    player.key("f3", *"12345")
    assert (player.scene.text, pygame.key.get_repeat()) == ("12345", (0, 0))
    player.post(pygame.KEYDOWN, key=pygame.K_BACKSPACE)
    player.wait(2)
    assert player.scene.text == ""


def test_home_and_end_move_the_caret(player):
    player.key("f3", "1", "home", "6", "end", "7")
    assert player.scene.text == "617"


def test_a_key_on_the_screen_ends_the_selection(player):
    player.key("f3", *"61")
    player.key("home", mod=pygame.KMOD_SHIFT)
    player.press("7")
    player.key("backspace")
    assert player.scene.text == "61"


def test_keys_that_come_before_text_input_is_on_are_typed_once(player):
    player.post(pygame.KEYDOWN, key=pygame.K_F3)
    for sign in "617":
        player.post(pygame.KEYDOWN, key=ord(sign), unicode=sign)
    player.frame()
    assert player.scene.text == "617"


@pytest.mark.parametrize(
    ("clipboard", "text"),
    [
        (b"617\r\n", "617"),
        (b"v\n", "v"),
        (b"\none\ntwo\x07\n", "one two"),
        ("café".encode(), "café"),
        ("café\n".encode("latin-1"), ""),
        (b"7" * 10**6, "7" * 24),
    ],
    ids=["line end", "v", "lines", "UTF-8", "not UTF-8", "huge"],
)
def test_what_is_pasted_becomes_one_line(player, clipboard, text):
    player.key("f3")
    pygame.key.set_mods(pygame.KMOD_LCTRL)
    with mock.patch("pygame.scrap.get_text", clipboard.decode):
        player.key("v", mod=pygame.KMOD_LCTRL)
    pygame.key.set_mods(0)
    assert player.scene.text == text


def test_text_input_is_on_only_while_a_field_shows_and_knows_where(player):
    switched, places = [], []
    with mock.patch.multiple(
        "pygame.key",
        start_text_input=lambda: switched.append("on"),
        stop_text_input=lambda: switched.append("off"),
        set_text_input_rect=places.append,
    ):
        player.key("f3")
        player.wait(1)
        (field,) = (w for w in player.scene.menu.widgets if isinstance(w, Field))
        assert player.scene.look.screen.rect(field.box).contains(places[-1])
        assert switched == ["on"]
        player.key("f1")  # the help covers the field
        assert switched == ["on", "off"]


def test_ctrl_a_on_a_russian_layout_selects_all_and_types_no_letter(player):
    player.key("f3", *"12")
    player.post(pygame.KEYDOWN, key=ord("ф"), scancode=pygame.KSCAN_A, mod=pygame.KMOD_LCTRL)
    player.post(pygame.TEXTINPUT, text="ф")
    player.key("7")
    assert player.scene.text == "7"
