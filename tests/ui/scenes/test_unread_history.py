"""While the history is being read, nothing passes for the player's figures."""

from unittest import mock

import pytest

from freecell.profile.statistics import Statistics
from freecell.ui.stage.routes import Go


def unread(player):
    return mock.patch.multiple(player.games.ledger, is_read=False, statistics=Statistics())


@pytest.mark.parametrize("is_open", [False, True])
@pytest.mark.parametrize("route", [Go.STATISTICS, Go.CLASSICS, Go.LOST_DEALS, Go.CALENDAR])
def test_a_scene_of_figures_waits_for_it(player, route, is_open):
    if is_open:
        player.go(route)
    with unread(player):
        player.frame() if is_open else player.go(route)
        player.wait(0.5)
        assert "Reading the history" in player.words
    player.wait(0.25)
    assert len(player.app.stage.scenes) == 2 and not player.scene.is_overlay


def test_a_new_deal_does_not_wait_and_is_not_a_beginners(player):
    assert player.games.shuffler.is_for_a_beginner
    with unread(player):
        assert not player.games.shuffler.is_for_a_beginner
        player.go(Go.CHOOSE_DEAL)
        assert player.scene_name == "NewDealScene"
