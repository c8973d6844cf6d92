"""The window's side of taking turns. The other window is only its `WindowTurns`."""

from functools import partial

import pytest

from freecell.profile import window_turns
from freecell.profile.store import Store
from freecell.profile.window_turns import WindowTurns
from freecell.ui.stage.routes import Go
from tests.support.desktop import until
from tests.support.player import playing


@pytest.fixture(autouse=True)
def _no_wait(monkeypatch):
    monkeypatch.setattr(window_turns, "_TIME_TO_TAKE_OVER", 0)


def other_window(folder):
    return WindowTurns(folder, partial(Store, folder, print))


def test_a_window_that_has_made_way_plays_nothing_until_it_is_asked_to(player, tmp_path):
    player.type_moves("1a")
    player.wait(3)
    other = other_window(tmp_path)
    until(lambda: player.frame() or other.take())
    assert other.store.save.free_play.seconds > 3
    for route in (Go.HELP, Go.DAILY, Go.TITLE):
        player.go(route)
    assert "Open in another window" in player.words and not other.must_make_way
    player.press("Play here")
    assert until(lambda: player.frame() or other.must_make_way)
    other.make_way()
    player.frame()
    assert player.table.slot.turns == ("1a",)


def test_a_window_that_starts_too_early_for_the_lock_still_saves(tmp_path):
    """As after a kill, when the old process takes a moment to die."""
    dying = other_window(tmp_path)
    with playing(tmp_path, deal=1) as player:
        assert "Fetching your games" in player.words
        dying.make_way()
        player.frame()
        player.type_moves("1a")
    assert other_window(tmp_path).store.save.free_play.turns == ("1a",)


def test_a_window_with_unsaved_play_does_not_make_way(player, tmp_path, monkeypatch):
    monkeypatch.setattr("freecell.profile.store.write_save", lambda *_: 1 / 0)
    player.type_moves("1a")
    other = other_window(tmp_path)
    player.wait(1)
    assert player.scene_name == "PlayScene" and not other.take()


def test_a_request_that_cannot_be_removed_is_not_obeyed(tmp_path):
    (tmp_path / "wanted").mkdir()
    assert not other_window(tmp_path).must_make_way
