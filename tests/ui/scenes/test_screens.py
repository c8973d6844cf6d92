import pytest

from tests.support.fit import faults
from tests.support.player import playing
from tests.support.tour import furnish, tour
from tests.ui.board.test_layout import SIZES
from tests.ui.scenes.test_every_size import SIZES as IN_EVERY_LANGUAGE


@pytest.mark.parametrize("size", sorted(set(SIZES) - {*IN_EVERY_LANGUAGE, (480, 800)}), ids=str)
def test_nothing_is_clipped_or_overlaps_in_any_scene(size, tmp_path):
    with playing(tmp_path) as player:
        furnish(player)
        player.change_settings(left_handed=size[0] in (720, 1920))
        player.resize(size)
        assert player.scene.look.screen.size == size
        found = [f"{name}: {fault}" for name in tour(player) for fault in faults(player.scene)]
        assert not found, "\n".join(found)


@pytest.mark.parametrize("size", [(1920, 30), (1, 1), (30, 1080)], ids=str)
def test_every_scene_bears_a_window_below_the_minimum_size(size, tmp_path):
    with playing(tmp_path) as player:
        furnish(player)
        player.app.display.window.minimum_size = (1, 1)  # as a tiling desktop ignores it
        player.resize(size)
        assert player.app.display.surface.size == size
        save = player.games.store.save
        player.frame()
        assert player.games.store.save is save  # the size is not saved anew every frame
        assert "keyboard" in list(tour(player))
    with playing(tmp_path, size=None) as player:
        assert player.games.store.was_whole and not player.banner and player.games.slots.free_play


def test_the_window_size_is_remembered(tmp_path):
    with playing(tmp_path) as player:
        player.resize((700, 500))
    with playing(tmp_path, size=None) as player:
        assert player.app.display.window.size == (700, 500)


def test_left_handed_mirrors_the_top_row_and_the_buttons(player):
    def sides():
        return player.spot("a")[0] < player.spot("h")[0], player.button("Undo").box.x > 320

    assert sides() == (True, True)
    player.change_settings(left_handed=True)
    player.frame()
    assert sides() == (False, False)
