"""What reaches the screen, and when."""

import gc
import io
import os
import subprocess
import weakref
from unittest import mock

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from freecell.ui.host.compositor import Compositor, Stamp, paint
from freecell.ui.host.event_queue import EventQueue
from tests.support.boards import DEAL_1_TURNS
from tests.support.player import playing


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def test_nothing_is_drawn_while_minimised_and_all_is_shown_afterwards(player):
    display = player.app.display
    player.key("6", "a")
    player.post(pygame.WINDOWMINIMIZED)
    player.frame()
    before = pixels(display.surface)
    with mock.patch.object(display, "show") as show:
        player.wait(3)
        assert not show.called and not player.app.is_lively
        assert pixels(display.surface) == before
        player.post(pygame.WINDOWRESTORED)
        player.frame()
    show.assert_called_once_with([display.surface.get_rect()])


def test_a_table_at_rest_shows_only_its_clock_again(player):
    player.key("6", "a")
    player.wait(1)
    with mock.patch.object(player.app.display, "show") as show:
        player.wait(3)
    shown = [call.args[0] for call in show.call_args_list if call.args[0]]
    status = player.scene.look.screen.rect(player.scene.frame.status)
    assert len(shown) == 3 and all(status.contains(area) for areas in shown for area in areas)


def test_input_shows_in_the_very_next_frame_while_cards_fly(tmp_path):
    pictures = []
    for keys in ((), ("1",)):
        with playing(tmp_path / str(len(keys)), deal=1) as player:
            player.wait(2)
            player.key("6", "a")
            player.frame()
            before = pixels(player.app.display.surface)
            player.key(*keys)
            assert player.scene.board.is_moving
            pictures.append((before, pixels(player.app.display.surface)))
    assert pictures[0][0] == pictures[1][0] and pictures[0][1] != pictures[1][1]


def test_a_change_of_deck_builds_no_button_again(player):
    with mock.patch.object(player.app.stage.toolkit, "build") as build:
        player.dealer.change_settings(colours="four")
        player.wait(0.5)
    assert player.scene.look.style.colours == "four" and not build.called


@pytest.mark.parametrize(
    ("driver", "pads", "sleeps_in_sdl"), [("x11", 0, True), ("x11", 1, False), ("KMSDRM", 0, False)]
)
def test_sdl_is_left_to_wait_only_where_it_does_not_poll(player, driver, pads, sleeps_in_sdl):
    sdl = mock.Mock()
    with (
        mock.patch("pygame.display.get_driver", return_value=driver),
        mock.patch("pygame.joystick.get_count", return_value=pads),
    ):
        inbox = EventQueue(sdl)
        player.post(pygame.TEXTINPUT, text="kept")
        inbox.wait(5)
    assert sdl.wait_for_event.called == sleeps_in_sdl
    assert [event.text for event in inbox.take() if event.type == pygame.TEXTINPUT] == ["kept"]


@pytest.mark.needs("Xvfb", "import")
def test_the_screen_keeps_up_though_only_the_changes_are_sent(screen, tmp_path):
    def is_on_the_screen(surface):
        shot = subprocess.run(["import", "-window", "root", "bmp:-"], capture_output=True).stdout
        return pixels(pygame.image.load(io.BytesIO(shot))) == pixels(surface)

    with (
        mock.patch.dict(os.environ, screen),
        playing(tmp_path, (1280, 800), video="x11", deal=1) as player,
    ):
        player.wait(2)
        x, y = player.spot("1")
        player.mouse(pygame.MOUSEBUTTONDOWN, (x, y))
        for step in range(12):  # out over the window's edge
            player.mouse(pygame.MOUSEMOTION, (x - 15 * step, y + 35 * step))
        assert is_on_the_screen(player.app.display.surface)
        player.key("escape")
        player.type_moves(DEAL_1_TURNS)
        player.wait(4)
        assert is_on_the_screen(player.app.display.surface)


_PICTURES = [pygame.Surface((9, 7), pygame.SRCALPHA) for _ in range(3)]
for picture, colour in zip(_PICTURES, ("#ff0000", "#00ff0080", "#0000ffc0"), strict=True):
    picture.fill(colour)
_PLACES = st.sampled_from([-3, 2, 8, 20, 40])
_STAMPS = st.tuples(st.sampled_from(_PICTURES), _PLACES, _PLACES).map(lambda each: Stamp(*each))


@settings(max_examples=300)
@given(st.lists(st.lists(_STAMPS, max_size=6), max_size=6), st.lists(_STAMPS, max_size=3))
def test_repainting_the_changes_gives_the_picture_that_repainting_all_would(frames, on_top):
    cloth, compositor = pygame.Surface((30, 30)), Compositor()
    target, whole, screen = cloth.copy(), cloth.copy(), cloth.copy()
    for frame in frames:
        stamps = [Stamp(cloth, 0, 0), *frame, *on_top]
        for area in compositor.draw(target, stamps):
            screen.blit(target, area, area)
        paint(whole, stamps)
        assert pixels(screen) == pixels(whole)


@pytest.mark.parametrize("change", ["size", "theme", "deck"])
def test_the_old_pictures_go_as_soon_as_the_look_changes(player, change):
    player.key("6", "a")
    player.wait(1)
    old = weakref.ref(player.scene.look)
    gc.disable()  # it may not come for many changes, and each leaves 100 MB at 4K
    try:
        if change == "size":
            player.resize((900, 700))
        else:
            player.dealer.change_settings(**{change: {"theme": "dark", "deck": "large"}[change]})
        player.wait(1)
        assert old() is None
    finally:
        gc.enable()
