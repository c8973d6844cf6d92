import datetime as dt
import json

import pygame
import pytest

from freecell.cli import main
from freecell.engine.internal import Start
from freecell.ui.stage.routes import Go
from tests.support.boards import DEAL_1_TURNS
from tests.support.player import NOON, playing

DAY = dt.timedelta(days=1)


@pytest.fixture
def player(tmp_path):
    with playing(tmp_path) as player:
        yield player


def win_daily(player):
    player.go(Go.DAILY)
    player.win()


def streak(player):
    return player.statistics.daily_streak(player.today)


def test_the_title_follows_the_daily_from_new_to_won(player):
    assert "25 Dec · New" in player.words
    assert "Next daily in 12 h 0 min" in player.words and "Streak" not in player.words
    player.press("Daily deal")
    assert player.table.slot.deal == 998471
    player.key("1", "a", "escape")
    player.press("Title screen")
    assert "Under way, 1 move" in player.words
    player.press("Daily deal")
    table = player.table
    player.win()
    player.press("Title screen")
    player.think()
    player.wait(0.25)
    assert f"Won in {table.record.moves} moves, par 36" in player.words
    assert "Streak: 1 day" in player.words


@pytest.mark.parametrize(
    ("evening", "day_long"),
    [
        ("2026-12-25T22:59Z", "24 h 0"),
        ("2027-03-27T22:59Z", "23 h 0"),
        ("2027-10-30T21:59Z", "25 h 0"),
    ],
)
def test_a_daily_won_after_midnight_counts_for_its_own_date(tmp_path, evening, day_long):
    evening = dt.datetime.fromisoformat(evening)
    with playing(tmp_path, now=evening, daily=True) as player:
        player.type_moves("1a")
        player.clock[0] += dt.timedelta(minutes=1)
        player.frame()
        assert player.banner.startswith("A new daily deal is ready")
        player.go(Go.TITLE)
        assert f"Next daily in {day_long} min" in player.words
        player.press("Daily deal")
        player.press("Finish it")
        table = player.table
        assert table.game.cursor == 1
        player.win()
        assert (table.record.daily, streak(player)) == (evening.date(), 1)


def test_the_first_win_counts_even_with_the_clock_set_back(player):
    win_daily(player)
    (first,) = player.statistics.games
    player.clock[0] -= dt.timedelta(hours=3)
    player.press("Play again")
    assert "replay" in player.words
    player.win()
    assert "replay" in player.words
    player.clock[0] -= DAY
    assert streak(player) == 0
    player.clock[0] = NOON
    statistics = player.statistics
    assert (statistics.daily_wins, streak(player)) == ({NOON.date(): first}, 1)
    assert (statistics.daily.played, statistics.all.played) == (1, 2)


def test_a_day_played_later_from_the_calendar_mends_no_streak(player):
    for days_ago in (3, 2, 0):
        player.clock[0] = NOON - days_ago * DAY
        win_daily(player)
    player.press("Calendar")
    assert not player.button("2026-12-26").enabled
    player.press("2026-12-24")
    player.press("Play")
    player.win()
    assert "played later" in player.words and streak(player) == 1
    player.press("Calendar")
    assert [player.button(f"2026-12-{d}").badge for d in (21, 23, 24)] == ["", "flame", "check"]


def test_the_daily_shows_no_verdict_unasked_and_warns_before_a_hint(player):
    player.change_settings(verdict="always")
    player.press("Daily deal")
    table = player.table
    player.think()
    player.key("h")
    assert "assisted" in player.words and not table.slot.assisted
    player.press("Help me")
    player.think()
    assert player.scene.coach.shown_move and table.slot.assisted


def test_share_copies_a_result_without_spoilers(player):
    win_daily(player)
    player.think()
    (record,) = player.statistics.games
    player.press("Share")
    par = player.games.knowledge.par_of(record)
    assert pygame.scrap.get_text().startswith(
        f"FreeCell daily 2026-12-25 · Medium\n{record.moves} moves, proved par {par} ("
    )


def test_the_statistics_list_games_to_review_and_deal_again(tmp_path, capsys):
    with playing(tmp_path, deal=1) as player:
        player.play_moves(DEAL_1_TURNS)
        player.deal(5, 3)
        player.type_moves("1a")
        player.games.dealer.deal(Start(6, 4))
        won, _ = player.statistics.games
        player.go(Go.STATISTICS)
        assert "Win rate | 50% | 100% | 0% | Win streak" in player.words
        player.press("Against par")
        player.think()
        assert "Your first win without help was +21 against par." in player.words
        player.press("Games")
        player.press(f"Review: {won.id}")
        assert "Review · Deal 1 | Moves | 59" in player.words
        player.key("escape")
        player.press(f"Again: {won.id}")
        assert player.table.slot.deal == 1
    assert main(["stats", "--data-dir", str(tmp_path)]) == 0
    rows = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert ["Win", "rate", "50%", "100%", "0%", "-", "-"] in rows


def test_the_daily_command(capsys):
    assert main(["daily", "--date", "2027-01-01", "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["date"], answer["deal"]) == ("2027-01-01", 854725) and 20 < answer["par"] < 50
    assert main(["daily", "--date", "2027-02-30"]) == 2


def test_giving_up_a_daily_does_not_clear_its_help(player):
    table = player.games.dealer.deal(Start.of_daily(NOON.date()))
    table.assist()
    table.play(next(table.position.legal_moves()))
    player.games.dealer.deal(Start.of_daily(NOON.date() - DAY))
    assert player.games.dealer.deal(Start.of_daily(NOON.date())).slot.assisted


@pytest.mark.parametrize("launch", [{}, {"cells": 2}, {"kiosk": True}])
def test_todays_number_is_played_only_as_the_daily_until_that_is_won(tmp_path, launch):
    with playing(tmp_path, deal=998471, **launch) as player:
        player.wait(0.5)
        assert "That is today's daily" in player.words and player.games.slots.free_play is None
        player.press("Cancel")
        player.key("f3")
        player.key(*"998471", "return")
        player.press("Play the daily")
        assert player.table.slot.daily == NOON.date()
        player.win()
        player.deal(998471)
        if launch.get("kiosk"):  # The next visitor's contest is still open.
            assert "can be played only as the daily" in player.words
        else:
            assert player.table.slot.daily is None


def test_a_free_game_of_todays_number_from_before_midnight_waits_for_the_daily(tmp_path):
    with playing(tmp_path, now=NOON - DAY, deal=998471) as player:
        player.type_moves("1a")
    with playing(tmp_path) as player:
        player.press("Continue")
        assert "That is today's daily" in player.words and player.games.slots.free_play.game.cursor


def test_the_clock_of_a_daily_runs_on_until_its_date_is_won(tmp_path):
    with playing(tmp_path, daily=True) as player:
        player.type_moves("1a")
        player.table.tick(100)
        player.press("Restart")
        assert "clock runs on" in player.words
        player.press("Restart")
        player.wait(2)
        assert (player.table.game.cursor, int(player.table.facts.seconds)) == (0, 102)
        player.games.dealer.deal(Start.of_daily(NOON.date() - DAY))
    with playing(tmp_path, daily=True) as player:
        table = player.table
        player.win()
        assert table.record.seconds > 102
        player.press("Play again")
        player.type_moves("1a")
        player.table.tick(5)
        player.games.dealer.restart(player.table)
        assert player.table.facts.seconds == 0


def test_help_before_the_first_move_stays_on_a_daily(player):
    player.games.dealer.deal(Start.of_daily(NOON.date())).assist()
    player.games.dealer.deal(Start.of_daily(NOON.date() - DAY))
    assert player.games.dealer.deal(Start.of_daily(NOON.date())).slot.assisted


def test_a_daily_whose_date_is_won_is_left_with_no_question_and_no_loss(player):
    win_daily(player)
    player.press("Play again")
    player.type_moves("1a")
    player.clock[0] += DAY
    player.go(Go.TITLE)
    assert "Finish a daily" not in player.words
    player.press("Daily deal")
    assert player.table.slot.daily == player.today
    assert [game.won for game in player.games.ledger.games.values()] == [True]


def test_next_deal_passes_over_deals_that_are_won(player):
    for number, cells in ((2, 4), (3, 3), (1, 4)):
        player.deal(number, cells)
        player.win()
    assert "Next deal Deal 4" in player.words
    statistics = player.statistics
    assert (statistics.next_deal(1, cells=3), statistics.next_deal(11981)) == (2, 11983)
