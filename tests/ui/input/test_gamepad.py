"""Gamepads, through SDL's virtual one."""

from unittest import mock

import pygame
import pytest

from freecell.actions import Command
from freecell.games.puzzles import numbered
from freecell.text.controls import name_of
from freecell.text.settings import Page
from freecell.ui.input.gamepad import kind_of
from freecell.ui.menus.widgets import Picture
from freecell.ui.stage.routes import Go, OpenReview, PickDeal, PlayPuzzle
from tests.support.boards import DEAL_1_TURNS
from tests.support.devices import Finger, Gamepad, Mouse
from tests.support.player import playing
from tests.support.tables import line


@pytest.fixture
def pad(player):
    """With the cursor on show, at column 1."""
    with Gamepad(player) as pad:
        pad.push("DPAD_RIGHT")
        yield pad


def at(player):
    return str(player.scene.cursor.cards.pile)


def prompts(player):
    shown = (w.shows for w in player.scene.menu.widgets if isinstance(w, Picture))
    return {does: name for name, does in next(shown, ())}


def test_each_button_does_what_the_table_of_controls_says(player, pad):
    pad.push("A")
    assert str(player.table.selection.pile) == "1"
    pad.push("B")
    assert player.table.selection is None
    pad.push("Y", "DPAD_RIGHT", "X", "LEFTSHOULDER")
    assert line(player.table) == "1a"
    pad.push("RIGHTSHOULDER")
    assert line(player.table) == "1a 2b"
    pad.push("START")
    assert player.scene_name == "PauseScene"
    pad.push("START", "BACK")
    player.think()
    assert player.scene.coach.shown_move.is_hint


def test_the_right_trigger_asks_for_the_verdict(player, pad):
    pad.axis("TRIGGERRIGHT", 32767)
    player.wait(0.25)
    player.think()
    assert player.button("Can I win?").label == "Winnable"


@pytest.mark.parametrize("order", ["trigger first", "click first"])
def test_a_trigger_that_is_a_mouse_button_too_is_only_a_click(player, pad, order):
    at, mouse = player.spot("1"), Mouse(player)
    player.think()  # so that the verdict is ready at once
    steps = [lambda: pad.axis("TRIGGERRIGHT", 32767), lambda: mouse.down(at)]
    for step in steps if order == "trigger first" else reversed(steps):
        step()
    player.wait(0.25)
    player.think()
    mouse.up(at)
    pad.axis("TRIGGERRIGHT", -32768)
    player.think()
    assert (line(player.table), player.table.facts.assisted) == ("1a", False)


@pytest.mark.parametrize("gap", [0, 0.2], ids=["at once", "after a slow frame"])
def test_two_pads_that_mirror_each_other_make_one_press(player, pad, gap):
    def from_both(kind, **facts):
        for number in (90, 91):
            player.post(kind, instance_id=number, **facts)
            player.frame(gap)

    player.wait(0.25)
    for _ in range(2):
        from_both(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_Y)
        from_both(pygame.CONTROLLERBUTTONUP, button=pygame.CONTROLLER_BUTTON_Y)
    assert line(player.table) == "1a 1b"
    gap /= 2  # or the stick would repeat
    for value in (32767, 0):
        from_both(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTX, value=value)
    assert at(player) == "2"


def test_a_pad_keeps_the_screen_on_and_hides_the_pointer(player):
    def shown():
        return pygame.mouse.get_visible(), pygame.display.get_allow_screensaver()

    assert shown() == (True, True)
    with Gamepad(player) as pad:
        pad.push("DPAD_RIGHT")
        assert shown() == (False, False)
        player.app.update(301)
        assert shown() == (False, True)
    Mouse(player).slide((9, 9))
    assert shown() == (True, True)


@pytest.mark.parametrize("kiosk", [False, True])
def test_on_a_new_install_the_first_press_is_the_gold_button(tmp_path, kiosk):
    with playing(tmp_path, kiosk=kiosk) as player:
        assert player.button("Rush" if kiosk else "Learn to play").kind == "primary"
        player.key("return")
        assert player.scene_name == ("RushScene" if kiosk else "TutorialScene")


def test_the_stick_has_a_dead_zone_and_does_not_stutter_at_its_edge(player, pad):
    seen = ""
    for value in (9000, 17000, 19000, 17000, 19000, 12000, 19000, 10000, 19000, -19000):
        pad.axis("LEFTX", value)
        seen += at(player)
    assert seen == "1122222232"


def test_a_slanted_stick_is_one_direction(player, pad):
    pad.push("Y")
    pad.axis("LEFTX", 25000)
    pad.axis("LEFTY", 20000)
    assert at(player) == "2"


@pytest.mark.parametrize("is_stick", [False, True])
def test_a_held_direction_repeats_after_a_pause_until_it_is_let_go(player, pad, is_stick):
    def hold(is_down):
        pad.axis("LEFTX", 30000 * is_down) if is_stick else pad.set("DPAD_RIGHT", is_down)
        player.frame(0)

    hold(True)
    seen = ""
    for _ in range(6):
        player.frame(0.1)
        seen += at(player)
    hold(False)
    player.wait(1)
    assert seen + at(player) == "2223455"


def test_a_held_a_acts_once(player, pad):
    pad.set("A", True)
    player.wait(2)
    assert (str(player.table.selection.pile), line(player.table)) == ("1", "")


def test_the_cursor_and_the_focus_wrap_around(player, pad):
    pad.push("DPAD_LEFT")
    assert at(player) == "8"
    pad.push("DPAD_RIGHT")
    assert at(player) == "1"
    pad.push("START", "DPAD_UP")
    assert player.focus != "Resume"
    pad.push("DPAD_DOWN")
    assert player.focus == "Resume"


def test_unplugging_stops_a_repeat_and_the_pad_works_when_it_is_back(player, pad):
    pad.axis("LEFTX", 30000)
    pad.unplug()
    player.wait(1)
    assert at(player) == "2"
    pad.plug()
    pad.push("Y")
    assert line(player.table) == "2a"


def test_unplugging_another_pad_leaves_a_repeat_alone(player, pad):
    with Gamepad(player):
        pad.axis("LEFTX", 30000)
    player.wait(0.5)
    assert at(player) == "3"


def test_a_and_b_can_be_swapped(player, pad):
    pad.push("START")
    for key in ("Settings", "Controls", "Gamepad picks with: B"):
        pad.press(key)
    pad.push("A", "A")
    assert (player.scene_name, prompts(player)["Pick"]) == ("PlayScene", "B")
    pad.push("B")
    assert prompts(player)["Put back"] == "A"
    pad.push("A")
    assert (player.table.selection, line(player.table)) == (None, "")


def test_prompts_follow_the_device_used_last(player, pad):
    assert prompts(player)["Pick"] == "A"
    player.wait(0.25)
    player.key("tab")
    assert prompts(player)["Pick"] == "Enter"
    pad.axis("LEFTX", 3000)  # a stick at rest drifts
    assert prompts(player)["Pick"] == "Enter"
    for device in (Finger, Mouse):
        player.wait(0.25)
        pad.push("B")
        assert prompts(player)["Pick"] == "A"
        device(player).tap((1, 1))
        assert prompts(player) == {}


@pytest.mark.parametrize("rumble", [True, False])
def test_only_a_move_refused_to_the_pad_rumbles_and_only_if_wanted(player, pad, rumble):
    player.change_settings(rumble=rumble)
    motor = mock.Mock()
    with mock.patch.dict(player.app.mapper.gamepads._open, {pad.id: motor}):
        pad.push("Y", "Y", "Y", "Y")
        assert motor.rumble.call_count == 0
        pad.push("Y")
        assert motor.rumble.call_count == rumble
        player.wait(0.25)
        player.key("2", "a")
        assert player.toast
        assert motor.rumble.call_count == rumble


@pytest.mark.parametrize("order", ["key|button", "button|key", "key button", "button key"])
def test_a_press_that_arrives_as_button_and_key_acts_once(player, pad, order):
    player.wait(0.25)
    for frame in order.split("|"):
        for part in frame.split():
            if part == "key":
                player.post(pygame.KEYDOWN, key=pygame.K_RIGHT)
            else:
                pad.set("DPAD_RIGHT", True)
                pygame.event.pump()
        player.frame()
    pad.set("DPAD_RIGHT", False)
    player.post(pygame.KEYUP, key=pygame.K_RIGHT)
    player.wait(1)
    assert (at(player), prompts(player)["Pick"]) == ("2", "A")


def test_text_is_taken_again_after_a_press_that_came_twice(player, pad):
    player.go(PickDeal())
    pad.set("Y", True)
    player.key("space")
    player.wait(0.25)
    player.type("7")  # a system's own on-screen keyboard sends text with no key
    assert player.scene.text == "7"


def test_x_rubs_out_and_start_accepts(player, pad):
    player.go(PickDeal())
    pad.type("25")
    pad.send(Command.QUICK_MOVE)
    pad.push("START")
    assert player.table.slot.deal == 2


def test_the_shoulder_prompt_the_tabs(player):
    with Gamepad(player) as pad:
        player.go(Go.SETTINGS)
        pad.push("RIGHTSHOULDER")
        assert (player.scene.page, player.focus) == (Page.CONTROLS, "Controls")
        pad.push("LEFTSHOULDER", "LEFTSHOULDER")
        assert player.scene.page is Page.ONLINE


def test_up_says_so_when_no_cell_card_can_move(player):
    with Gamepad(player) as pad:
        player.type_moves("6a")
        player.wait(1)
        pad.push("DPAD_LEFT", "DPAD_UP")
        assert player.toast == "No card in a free cell can move."


def test_a_hint_names_the_button_so_that_it_is_no_ace(player, pad):
    pad.push("BACK")
    player.think()
    assert player.toast.endswith("Press the A button to play it.")


def test_the_focus_ring_of_a_tool_stays_on_the_screen(player, pad):
    player.wait(0.25)  # or the keys would pass for the pad's last press
    player.play_moves(DEAL_1_TURNS)
    player.go(OpenReview(player.table.record))
    ring = player.scene.menu.stamps(show_focus=True)[-1]
    assert player.app.display.surface.get_rect().contains(ring.rect)


@pytest.mark.parametrize("chord", [("BACK", "START"), ("START", "BACK")])
def test_start_and_select_quit_and_give_no_hint(player, chord):
    with Gamepad(player) as pad:
        for name in chord:
            assert player.app.is_running
            pad.set(name, True)
            player.think()
    assert (player.app.is_running, player.games.slots.free_play.facts.assisted) == (False, False)


def test_start_and_select_quit_when_start_comes_first_as_a_key(player, pad):
    pad.set("BACK", True)
    player.wait(0.25)
    player.key("escape")
    pad.push("START")
    assert not player.app.is_running


def test_in_the_calendar_the_shoulders_turn_the_month_and_a_plays_the_chosen_day(player):
    player.go(Go.CALENDAR)
    with Gamepad(player) as pad:
        pad.push("LEFTSHOULDER", "LEFTSHOULDER", "RIGHTSHOULDER")
        assert "November 2026" in player.words
        pad.send(Command.CONFIRM)
    assert str(player.table.start.daily) == "2026-11-01"


def test_start_opens_a_menu_in_a_puzzle(player):
    player.go(PlayPuzzle(numbered(3, 1)))
    with Gamepad(player) as pad:
        pad.push("START")
        assert "Resume | Skip | Close" in player.words
        pad.send(Command.CONFIRM)
    assert player.scene_name == "PuzzleScene"


@pytest.mark.parametrize(
    ("name", "on_a_deck", "trigger"),
    [
        ("Xbox Series X Controller", "", "RT"),
        ("Microsoft X-Box 360 pad 0", "1", "R2"),
        ("Nintendo Switch Pro Controller", "", "ZR"),
        ("Deeplay-keys", "", "R2"),
    ],
)
def test_a_trigger_has_the_name_that_is_printed_on_it(monkeypatch, name, on_a_deck, trigger):
    monkeypatch.setenv("SteamDeck", on_a_deck)
    assert name_of("triggerright", kind_of(name)) == trigger


def test_the_quick_move_shows_where_the_card_will_go(player):
    with Gamepad(player) as pad:
        for _ in range(6):
            pad.push("DPAD_RIGHT")
            player.scene.refresh()
            shown, control = player.scene.emphasis.quick_move
            before, layout = player.table.position, player.scene.board.layout
            pad.push("X")
            move = player.table.game.turns[-1].moves[0]
            assert shown == layout.landing(before, move.destination, before.moved(move)[-1])
            assert control == "X"
            player.table.undo()
