from itertools import combinations
from types import SimpleNamespace

import pytest

from freecell.engine import Game, Pile, Rules, Suit, deal, read_board
from freecell.profile.formats import Settings
from freecell.table.events import Jumped
from freecell.ui.art.look import Style
from freecell.ui.board.regions import table_layout
from freecell.ui.geometry import Screen
from tests.support.boards import LONGEST_COLUMN

SIZES = [(640, 480), (720, 720), (1280, 800), (1920, 1080), (3840, 2160), (480, 800), (1080, 1920)]


def layout_at(size, rules=Rules.FREECELL, so_far=19, zoom=1, **settings):
    look = SimpleNamespace(screen=Screen(size, zoom), style=Style.of(Settings(**settings)))
    return table_layout(look, rules, so_far=so_far)


@pytest.mark.parametrize("rules", Rules)
def test_a_handhelds_index_is_18_pixels_while_the_columns_leave_room(rules):
    assert layout_at((640, 480), rules, so_far=12).style.index == 18


def test_larger_text_enlarges_the_index():
    for size in (640, 480), (1280, 800):
        usual, larger = (layout_at(size, so_far=12, zoom=zoom).style.index for zoom in (1, 1.5))
        assert larger >= usual + 3


def test_the_index_gives_way_to_a_long_column(player):
    player.change_settings(text_size=125)
    player.wait(0.5)
    before = player.scene.board.layout.style.index
    player.table.game = Game(read_board(LONGEST_COLUMN))
    player.go(Jumped(player.table.position))
    layout = player.scene.board.layout
    assert layout.spacing(17) >= layout.style.strip and layout.style.index < before


@pytest.mark.parametrize("size", [*SIZES, (320, 320), (800, 600), (1024, 600), (3440, 600)])
def test_a_column_of_19_fits_and_shows_every_index(size):
    layout = layout_at(size)
    spacing = layout.spacing(19)
    assert spacing >= layout.style.strip > layout.style.index
    for pile in (Pile("1"), Pile("8")):
        last = layout.base(pile).move(0, int(18 * spacing))
        assert layout.area.clip(last).h > max(layout.style.strip, last.h // 3)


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


@pytest.mark.parametrize("rules", Rules)
@pytest.mark.parametrize("left_handed", [False, True])
def test_every_games_piles_stand_clear_and_its_longest_column_shows(rules, left_handed):
    start = deal(1, rules=rules)
    longest = len(start.columns[0]) + 12
    for size in SIZES:
        layout = layout_at(size, rules, left_handed=left_handed)
        places = [*map(layout.base, start.piles), *map(layout.foundation, Suit)]
        assert all(map(layout.area.contains, places))
        assert not any(one.colliderect(other) for one, other in combinations(places, 2))
        for pile in start.piles:
            assert layout.hit(start, layout.base(pile).center).pile is pile
        assert (layout.home.centerx < layout.area.centerx) == left_handed
        assert layout.spacing(longest) >= layout.style.strip
        assert layout.style.index >= 13 or size[0] < 640
