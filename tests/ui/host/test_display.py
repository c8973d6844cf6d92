"""The window's first size, and doing without SDL's own calls."""

import os
from types import SimpleNamespace
from unittest import mock

import pygame
import pytest

from freecell.ui.host.display import Display
from tests.support.player import playing


@pytest.mark.parametrize(
    ("desktop", "size"),
    [
        ((1920, 1080), (1280, 800)),
        ((1280, 800), (1200, 656)),
        ((1366, 768), (1280, 624)),
        ((640, 480), (640, 480)),
        ((480, 320), (480, 320)),
    ],
)
def test_the_first_window_leaves_room_for_a_panel_and_a_title_bar(tmp_path, desktop, size):
    with (
        mock.patch("pygame.display.get_desktop_sizes", return_value=[desktop]),
        playing(tmp_path, size=None) as player,
    ):
        assert player.app.display.window.size == size


@pytest.mark.parametrize(
    "fault",
    [
        mock.patch("ctypes.CDLL", side_effect=OSError),
        mock.patch("ctypes.CDLL", return_value=object()),
        mock.patch("ctypes.CDLL", return_value=mock.Mock(SDL_GetWindowFromID=lambda _: None)),
    ],
    ids=["no library", "no functions", "another SDL"],
)
@pytest.mark.pixels
def test_without_sdl_the_whole_window_is_flipped(player, fault):
    display = player.app.display
    del display.sdl
    monitor, surface = pygame.Surface(display.surface.size), display.surface
    window = SimpleNamespace(id=display.window.id, flip=lambda: monitor.blit(surface))
    with fault, mock.patch.object(display, "window", window):
        display.show([pygame.Rect(0, 0, 5, 5)])
    assert display.sdl is None
    assert pygame.image.tobytes(monitor, "RGB") == pygame.image.tobytes(surface, "RGB")


def test_the_game_starts_and_takes_input_without_sdl(tmp_path):
    with mock.patch("ctypes.CDLL", side_effect=OSError), playing(tmp_path, deal=1) as player:
        for key in "6a":
            player.post(pygame.KEYDOWN, key=ord(key))
        player.app.rest()
        player.frame()
        assert player.table.slot.turns == ("6a",)


def on_windows(desktop, scale, remembered=None):
    """A stand-in for SDL there: a window is in points if asked, and the desktop never is."""

    def window(title="", size=(640, 480), **_):
        density = scale if os.environ.get("SDL_WINDOWS_DPI_SCALING") == "1" else 1
        surface = pygame.Rect(0, 0, size[0] * density, size[1] * density)
        return mock.Mock(size=size, get_surface=lambda: surface)

    with (
        mock.patch.dict(os.environ, SDL_VIDEODRIVER="dummy"),
        mock.patch("pygame.display.get_driver", return_value="windows"),
        mock.patch("pygame.display.get_desktop_sizes", return_value=[desktop]),
        mock.patch("pygame.Window", window),
    ):
        display = Display(None, remembered, fullscreen=False)
        field = display.for_input_method(pygame.Rect(60, 60, 300, 30))
    display.close()
    return display.surface.size, field


@pytest.mark.parametrize(
    ("desktop", "scale", "remembered", "pixels"),
    [
        ((1920, 1080), 1, None, (1280, 800)),
        ((3840, 2160), 2, None, (2560, 1600)),
        ((1920, 1080), 1.5, None, (1800, 864)),
        ((3840, 2160), 2, (3000, 1800), (3680, 1872)),
    ],
)
def test_on_windows_the_first_window_grows_with_the_scale_and_fits(
    desktop, scale, remembered, pixels
):
    assert on_windows(desktop, scale, remembered) == (pixels, (60, 60, 300, 30))


def test_the_mouse_follows_a_change_of_scale_that_keeps_the_pixels(player):
    x, y = player.spot("6")
    with mock.patch.object(Display, "density", 2):
        player.post(pygame.WINDOWSIZECHANGED, x=320, y=240)
        player.frame()
        player.drag((x / 2, y / 2), [side / 2 for side in player.spot("a")])
    assert player.table.slot.turns == ("6a",)
