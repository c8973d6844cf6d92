"""Fingers, and what a mouse does in their place."""

from unittest import mock

import pygame
import pytest

from freecell.engine import Card
from freecell.ui.host.display import Display
from tests.support.boards import position, run_down
from tests.support.devices import Finger, Mouse
from tests.support.player import playing
from tests.support.tables import line


@pytest.fixture
def finger(player):
    return Finger(player)


@pytest.fixture
def palm(player):
    return Finger(player, 2)


def beside(at, x, y=0):
    return at[0] + x, at[1] + y


def cloth(player):
    return beside(player.spot("8"), 0, 120)


def test_a_shaky_tap_is_a_tap(player, finger):
    at = player.spot("6")
    finger.down(at)
    for shake in ((7, 2), (-6, 5), (3, -8)):
        finger.slide(beside(at, *shake))
    finger.up(beside(at, 6, 6))
    assert line(player.table) == "6a"


def test_the_mouse_events_that_sdl_makes_of_a_finger_are_ignored(player):
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        player.post(kind, pos=player.spot("6"), button=1, touch=True)
    player.frame()
    assert line(player.table) == ""


@pytest.mark.parametrize("rests", [0, 0.75, 3])
@pytest.mark.parametrize("where", [cloth, lambda p: p.spot("3"), lambda p: p.spot("3", 4)])
def test_a_palm_that_lands_first_neither_blocks_a_finger_nor_plays(
    player, finger, palm, where, rests
):
    at = where(player)
    palm.down(at)
    palm.slide(beside(at, 5))
    player.wait(rests)
    finger.drag(player.spot("6"), player.spot("c"))
    palm.up(at)
    assert line(player.table) == "6c"


def test_a_palm_that_lands_after_a_finger_leaves_it_its_tap(player, finger, palm):
    at = player.spot("6")
    finger.down(at)
    palm.down(player.spot("3"))
    finger.up(at)
    palm.up(player.spot("3"))
    assert line(player.table) == "6a"


def test_a_palm_that_lands_after_a_finger_leaves_it_its_drag(player, finger, palm):
    finger.down(player.spot("6"))
    palm.down(player.spot("3"))
    palm.slide(beside(player.spot("3"), 5))
    finger.slide(player.spot("b"))
    finger.up(player.spot("c"))
    palm.up(player.spot("3"))
    assert line(player.table) == "6c"


def test_a_palm_that_rests_on_a_button_does_not_press_it(player, palm):
    at = player.scene.look.screen.rect(player.button("Menu").box).center
    palm.down(at)
    player.wait(2)
    palm.up(at)
    assert player.scene_name == "PlayScene"


@pytest.mark.parametrize("meddler", [lambda player: Finger(player, 2), Mouse])
def test_a_drag_is_not_stolen(player, finger, meddler):
    finger.down(player.spot("6"))
    finger.slide(player.spot("b"))
    held = dict(player.scene.board.held)
    other = meddler(player)
    if isinstance(other, Finger):
        other.drag(player.spot("1"), player.spot("a"))
    other.slide(player.spot("d"))
    assert player.scene.board.held == held != {}
    finger.up(player.spot("c"))
    assert line(player.table) == "6c"


def test_the_mouse_works_beside_a_resting_palm(player, palm):
    palm.down(cloth(player))
    mouse = Mouse(player)
    mouse.down(player.spot("6"))
    mouse.slide(player.spot("b"))
    palm.up(cloth(player))
    mouse.up(player.spot("c"))
    assert line(player.table) == "6c"


def test_a_near_miss_in_a_tight_column_finds_the_run_that_can_move(player, finger):
    column = f"AC AD AH AS 2C 2D 3C 3D 4C 4D 5C 5D 6C 6D KD QD {run_down(9, 3)}"
    player.set_up(position(column, "TD"))
    top = player.scene.board.layout.rect(player.table.position, *player_run(player)).midtop
    finger.tap(beside(top, 0, -20), pause=2)
    assert line(player.table) == ""
    finger.tap(beside(top, 0, -3))
    assert line(player.table) == "12"
    assert len(player.table.position.columns[1]) == 4


def player_run(player):
    pile = player.table.position.piles[0]
    return pile, len(player.table.position.run(pile))


@pytest.mark.parametrize(("count", "card"), [(2, "6D"), (4, "4C")])
def test_a_shaky_hold_shows_a_card_and_moves_nothing(player, finger, count, card):
    at = player.spot("1", count)
    finger.down(at)
    player.wait(0.5)
    finger.slide(beside(at, 5))
    assert player.scene.board.peeked == Card.parse(card)
    finger.up(at)
    assert (player.scene.board.peeked, line(player.table)) == (None, "")


def test_a_hold_can_go_on_into_a_drag(player, finger):
    finger.down(player.spot("6"))
    player.wait(2)
    finger.slide(player.spot("b"))
    finger.up(player.spot("c"))
    assert line(player.table) == "6c"


def test_the_right_button_shows_a_card_while_it_is_down(player):
    mouse, at = Mouse(player), player.spot("1", 4)
    mouse.down(at, pygame.BUTTON_RIGHT)
    assert player.scene.board.peeked == Card.parse("4C")
    mouse.up(at, pygame.BUTTON_RIGHT)
    assert (player.scene.board.peeked, line(player.table)) == (None, "")


def test_losing_the_focus_ends_a_touch(player, finger):
    finger.down(player.spot("6"))
    player.post(pygame.WINDOWFOCUSLOST)
    player.wait(1)
    assert player.scene.board.peeked is None
    finger.up(player.spot("6"))
    assert line(player.table) == ""


def test_on_a_dense_screen_the_mouse_is_in_points_and_fingers_are_not(tmp_path):
    with mock.patch.object(Display, "density", 2.0), playing(tmp_path, deal=1) as player:
        Mouse(player).drag(*((x / 2, y / 2) for x, y in (player.spot("6"), player.spot("c"))))
        Finger(player).move("1d")
        assert line(player.table) == "6c 1d"
