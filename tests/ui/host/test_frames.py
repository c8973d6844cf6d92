"""What reaches the screen, and when."""

import gc
import io
import os
import subprocess
import weakref
from types import SimpleNamespace
from unittest import mock

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from freecell.ui.host import event_queue
from freecell.ui.host.compositor import Compositor, Stamp, paint
from tests.support.boards import DEAL_1_TURNS
from tests.support.player import playing

pytestmark = pytest.mark.pixels

BLANK = (0, 0, 0, 0)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.fixture
def monitor(player, monkeypatch):
    """What the player sees. Like a real screen, it changes only where it is sent something."""
    display = player.app.display
    monitor = pygame.Surface(display.surface.size, pygame.SRCALPHA)

    def show(areas):
        for area in areas:
            monitor.blit(display.surface, area, area)

    monkeypatch.setattr(display, "show", show)
    return monitor


def test_nothing_is_drawn_while_minimised_and_all_is_shown_afterwards(player, monitor):
    surface = player.app.display.surface
    player.key("6", "a")
    player.post(pygame.WINDOWMINIMIZED)
    player.frame()
    before = pixels(surface)
    monitor.fill(BLANK)  # the desktop forgets the picture
    player.wait(3)
    assert not monitor.get_bounding_rect() and not player.app.is_lively
    assert pixels(surface) == before
    player.post(pygame.WINDOWRESTORED)
    player.frame()
    assert pixels(monitor) == pixels(surface)


def test_a_table_at_rest_shows_only_its_clock_again(player, monitor):
    player.key("6", "a")
    player.wait(1)
    changes = []
    for _ in range(12):
        monitor.fill(BLANK)
        player.frame(0.25)
        if area := monitor.get_bounding_rect():
            changes.append(area)
    status = player.scene.look.screen.rect(player.scene.frame.status)
    assert len(changes) == 3 and all(map(status.contains, changes))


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


def test_a_change_of_deck_changes_the_cards_and_keeps_the_pictures_of_the_buttons(player):
    def cards_and_buttons():
        cards = player.app.display.surface.subsurface(player.scene.board.layout.area)
        return pixels(cards), player.scene.menu.stamps(show_focus=False)

    cards, buttons = cards_and_buttons()
    player.change_settings(colours="four")
    player.wait(0.5)
    new_cards, new_buttons = cards_and_buttons()
    assert player.scene.look.style.colours == "four" and new_cards != cards
    assert new_buttons == buttons != []  # stamps are equal only with the very same picture


@pytest.mark.parametrize(
    ("driver", "pads", "sdl_polls"), [("x11", 0, False), ("x11", 1, True), ("KMSDRM", 0, True)]
)
def test_a_game_at_rest_seldom_wakes_the_processor_and_loses_no_key(
    player, driver, pads, sdl_polls
):
    naps = []

    def wait_in_sdl(seconds):
        naps.extend([0.001] * round(1000 * seconds) if sdl_polls else [seconds])

    with (
        mock.patch("pygame.display.get_driver", return_value=driver),
        mock.patch("pygame.joystick.get_count", return_value=pads),
        mock.patch.object(
            event_queue, "time", SimpleNamespace(sleep=naps.append, perf_counter=lambda: sum(naps))
        ),
    ):
        queue = event_queue.EventQueue(SimpleNamespace(wait_for_event=wait_in_sdl))
        queue.wait(1)
        assert sum(naps) == pytest.approx(1, abs=0.05) and len(naps) <= (30 if sdl_polls else 1)
        player.post(pygame.TEXTINPUT, text="kept")
        queue.wait(5)
    assert [event.text for event in queue.take() if event.type == pygame.TEXTINPUT] == ["kept"]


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
            player.change_settings(**{change: {"theme": "dark", "deck": "large"}[change]})
        player.wait(1)
        assert old() is None
    finally:
        gc.enable()
