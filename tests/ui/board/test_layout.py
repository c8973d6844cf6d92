from types import SimpleNamespace

import pytest

from freecell.engine import Pile
from freecell.profile.formats import Settings
from freecell.ui.art.look import Style
from freecell.ui.board.regions import table_layout
from freecell.ui.geometry import Screen

SIZES = [(640, 480), (720, 720), (1280, 800), (1920, 1080), (3840, 2160), (480, 800), (1080, 1920)]


def layout_at(size):
    return table_layout(SimpleNamespace(screen=Screen(size), style=Style.of(Settings())))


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


@pytest.mark.parametrize("size", [(480, 800), (1080, 1920)])
def test_a_deal_leaves_less_than_a_fifth_of_an_upright_screen_bare(size):
    layout = layout_at(size)
    end = layout.base(Pile("1")).bottom + 6 * layout.spacing(7)
    assert 0 < layout.area.bottom - end < size[1] / 5


@pytest.mark.parametrize("size", [(480, 320), (568, 320), (640, 400)])
def test_a_small_low_screen_is_filled_across_and_still_shows_every_index(size):
    layout = layout_at(size)
    first, last = layout.base(Pile("1")), layout.base(Pile("8"))
    assert first.union(last).w > 0.95 * layout.area.w
    assert layout.spacing(19) >= layout.style.strip
    assert first.top + 18 * layout.spacing(19) + layout.style.strip <= size[1]
    assert first.bottom + 12 * layout.spacing(13) <= size[1]
