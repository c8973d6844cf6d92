"""The window's first size, and doing without SDL's own calls."""

import sys
from types import SimpleNamespace
from unittest import mock

import pygame
import pytest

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
        mock.patch.dict(sys.modules, {"freecell.ui.host.sdl": None}),
    ],
    ids=["no library", "no functions", "another SDL", "no ctypes"],
)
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
