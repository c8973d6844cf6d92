"""Each player is told of the device in hand, and of no other."""

import pygame
import pytest

from freecell.actions import Command
from freecell.ui.host.compositor import paint
from freecell.ui.menus.widgets import Button, Panel
from freecell.ui.stage.routes import Go
from tests.support.devices import Finger, Gamepad, Mouse
from tests.support.player import playing
from tests.support.tour import furnish, tour
from tests.ui.scenes.test_screens import faults


def wake(driver):
    if isinstance(driver, Gamepad):
        driver.push("DPAD_RIGHT")
    else:
        driver.tap((1, 1))


@pytest.mark.pixels
@pytest.mark.parametrize(("device", "is_named"), [(Mouse, True), (Finger, False), (Gamepad, False)])
def test_an_empty_pile_shows_its_key_only_where_there_is_a_keyboard(device, is_named, player):
    with device(player) as driver:
        wake(driver)
        cell = player.scene.board.layout.base(player.table.position.piles[-1]).inflate(-20, -20)
        middle = player.app.display.surface.subsurface(cell)
        reds = pygame.image.tobytes(middle, "RGB")[::3]
        assert (max(reds) - min(reds) > 50) == is_named


def test_a_pad_is_told_of_select_and_of_its_swapped_buttons_and_not_of_f11(player):
    player.change_settings(swap_a_and_b=True)
    with Gamepad(player) as pad:
        wake(pad)
        assert player.ui.control_for(Command.HINT) == "Select"
        player.go(Go.HELP)
        pad.press("Controls")
        assert "Pick | B | Go back | A" in player.words
        assert "Hint | Select" in player.words and "View or minus" in player.words
        assert not list(faults(player.scene))
        player.go(Go.SETTINGS)
        pad.press("Look")
        assert "Fullscreen" in player.words and "F11" not in player.words


def test_the_keyboard_help_names_the_players_own_keys_and_fits(player):
    player.key("f1")
    player.press("Controls")
    assert "Shift+click" in player.words and not list(faults(player.scene))
    player.key("x")
    assert all(key in player.words for key in ("Undo | U, Ctrl+Z", " 0 ", "1–8", "F11"))
    player.change_settings(keys={"undo": "z", "find": ""})
    player.wait(0.25)
    assert "Undo | Z, Ctrl+Z" in player.words and "Find |" not in player.words
    assert not list(faults(player.scene))


@pytest.mark.parametrize("size", [(640, 480), (720, 720), (480, 800), (1280, 800)], ids=str)
def test_every_menu_prompts_a_pad_and_covers_nothing(size, tmp_path):
    with playing(tmp_path, size=size) as player, Gamepad(player) as pad:
        furnish(player)
        wrong = []
        for name in tour(player):
            scene = player.scene
            in_place = {"ClassicsScene": "X", "ReviewScene": "DPAD_DOWN"}
            pad.push(in_place.get(player.scene_name, "Y"))
            if scene.is_menu:
                shown = pygame.Surface(size, pygame.SRCALPHA)
                for widget, built in scene.menu._built.items():
                    if not isinstance(widget, Panel):
                        paint(shown, built.stamps)
                under = [shown.subsurface(stamp.rect) for stamp in scene._pad_prompts()]
                if len(under) != 1 or under[0].get_bounding_rect():
                    wrong.append(name)
        assert not wrong
        player.wait(0.5)
        player.key("tab")
        assert not player.scene._pad_prompts()


@pytest.mark.parametrize("kiosk", [False, True])
def test_with_large_text_the_prompts_cover_no_button_of_the_title(tmp_path, kiosk):
    with playing(tmp_path, kiosk=kiosk) as player, Gamepad(player) as pad:
        player.change_settings(language="de", text_size=150)
        pad.push("DPAD_DOWN")
        player.wait(1)
        scene, rect = player.scene, player.ui.look.screen.rect
        buttons = [rect(each.box) for each in scene.menu.widgets if isinstance(each, Button)]
        assert not any(each.rect.collidelistall(buttons) for each in scene._pad_prompts())
