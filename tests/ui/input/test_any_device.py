"""Any one device is enough."""

import pytest

from freecell.actions import Command
from freecell.profile.history_file import read_history
from freecell.text import menus, online
from freecell.ui.input.mapper import Device
from freecell.ui.menus.screen_keys import KEYBOARD
from freecell.ui.scenes.progress.classics import ClassicsScene
from freecell.ui.stage.routes import AskForText
from freecell.ui.stage.table_scene import TableScene
from tests.support.boards import DEAL_1_TURNS
from tests.support.devices import DPAD, Finger, Gamepad, Keys, Mouse, controls
from tests.support.player import playing
from tests.support.tour import furnish, tour

DEVICES = {
    Gamepad: Device.GAMEPAD,
    Finger: Device.TOUCH,
    Keys: Device.KEYBOARD,
    Mouse: Device.MOUSE,
}


@pytest.mark.parametrize("driver", DEVICES)
def test_a_deal_is_won_from_the_title_with_a_setting_and_a_number_on_the_way(tmp_path, driver):
    with playing(tmp_path) as player, driver(player) as device:
        for key in ("Settings", "Clock: Hide", "Type a number"):
            device.press(key)
        device.type("17⌫")
        device.press("Deal")
        device.play(DEAL_1_TURNS)
        player.wait(10)
        assert player.scene_name == "VictoryScene"
        assert player.settings.show_clock is False
        device.press("Next deal")
        assert player.table.slot.deal == 2
        assert player.ui.device is DEVICES[driver]
    assert [(g.deal, g.won) for g in read_history(tmp_path).games.values()] == [(1, True)]


@pytest.mark.parametrize("driver", DEVICES)
def test_a_name_is_typed_on_the_screen(player, driver):
    names = []
    player.go(AskForText(online.YOUR_NAME, "", menus.OK, names.append, KEYBOARD))
    with driver(player) as device:
        device.type("a Zé")
        device.press("OK")
    assert names == ["a Zé"]


def reached_by_dpad(scene):
    """By the scene's own handling, since a scene may keep a direction for itself."""
    reached, waiting = {scene.menu.focus}, [scene.menu.focus]
    while waiting:
        start = waiting.pop()
        for command in DPAD:
            scene.menu.focus = start
            scene.handle(command)
            if scene.menu.focus not in reached:
                reached.add(scene.menu.focus)
                waiting.append(scene.menu.focus)
    return reached


def test_the_dpad_reaches_every_control_of_every_menu(tmp_path):
    with playing(tmp_path) as player:
        furnish(player)
        missed = {}
        for size in ((640, 480), (480, 800)):
            player.resize(size)
            for name in tour(player):
                # There the D-pad steers a cursor, and each control has a button of the pad.
                if not isinstance(player.scene, TableScene | ClassicsScene):
                    player.app.stage.handle(Command.NEXT)
                    keys = {control.key for control in controls(player.scene).values()}
                    missed[size, name] = keys - reached_by_dpad(player.scene)
    assert len(missed) > 20
    assert {where: keys for where, keys in missed.items() if keys} == {}
