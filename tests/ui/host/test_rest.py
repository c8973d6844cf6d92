"""How long the loop sleeps while nothing moves."""

from unittest import mock

import pytest

from freecell.online.schedule import Schedule
from freecell.ui import timings
from freecell.ui.host.event_queue import EventQueue
from freecell.ui.stage.routes import Go
from tests.support.player import playing


def next_frame(player):
    """Let as long pass as the loop would, and return that."""
    seconds = timings.FRAME
    if not player.app.is_lively:
        with mock.patch.object(EventQueue, "wait") as wait:
            player.app.rest()
        (seconds,) = wait.call_args.args
    player.frame(seconds)
    return seconds


def test_a_resting_table_wakes_once_a_second_as_its_clock_turns(player):
    player.type_moves(["6a"])
    player.think()
    player.wait(1)
    assert next_frame(player) <= timings.REST, "news is likely just after input"
    player.wait(timings.EXPECTANT)
    began, rested = player.table.facts.seconds, sum(next_frame(player) for _ in range(30))
    assert player.table.facts.seconds == pytest.approx(began + rested, abs=0.01)
    assert 29 < rested < 31 and player.table.facts.seconds % 1 < 0.03


def test_it_looks_for_the_servers_answer_sooner(player):
    player.think()
    player.wait(timings.EXPECTANT)
    with mock.patch.object(Schedule, "is_busy", True):
        assert next_frame(player) == timings.REST


def test_a_kiosks_countdown_shows_every_number_and_its_attract_scene_every_move(tmp_path):
    with playing(tmp_path, kiosk=True, idle=5, deal=1) as player:
        player.type_moves(["6a"])
        player.think()
        while player.scene_name != "AttractScene":
            was_counting = player.scene_name == "CountdownScene"
            assert next_frame(player) <= timings.REST or not was_counting
        player.think()
        moves = 0
        while moves < 5:
            before = player.scene.position
            next_frame(player)
            if player.scene.position != before:
                moves += 1
                assert player.scene.board.is_lively


def test_a_closed_scenes_memory_is_given_back_once_the_next_is_at_rest(player):
    with mock.patch("freecell.ui.host.memory.give_back") as give_back:
        player.go(Go.TITLE)
        assert not give_back.called
        player.wait(timings.TITLE + 1)
    assert give_back.call_count == 1
