import pytest

from freecell.engine import Pile
from freecell.ui.board.layout import lay_out
from freecell.ui.geometry import Screen
from freecell.ui.scenes.surround import Surround

SIZES = [(640, 480), (720, 720), (1280, 800), (1920, 1080), (3840, 2160), (480, 800), (1080, 1920)]


def layout_at(size):
    screen = Screen(size)
    return lay_out(screen.rect(Surround.of(screen).cards))


@pytest.mark.parametrize("size", [*SIZES, (320, 320), (800, 600), (1024, 600), (3440, 600)])
def test_a_column_of_19_fits_and_shows_every_index(size):
    layout = layout_at(size)
    spacing = layout.spacing(19)
    assert spacing >= layout.style.strip > layout.style.index
    for pile in (Pile("1"), Pile("8")):
        assert layout.area.contains(layout.base(pile).move(0, int(18 * spacing)))


@pytest.mark.parametrize("size", SIZES)
def test_a_rank_is_at_least_14_pixels_high(size):
    assert layout_at(size).style.index >= 14
