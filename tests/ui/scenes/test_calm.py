"""Few buttons, the likeliest first, and ways on from a win, a loss and a dead end."""

import datetime as dt
from collections import defaultdict
from itertools import product
from unittest import mock

import pygame
import pytest

from freecell.engine import Move, read_board
from freecell.engine.internal import Start
from freecell.solver import Difficulty
from freecell.ui.host import clipboard
from freecell.ui.menus.widgets import Button
from freecell.ui.stage.routes import Go
from tests.support.boards import BACK_AND_FORTH, DEAL_1_TURNS
from tests.support.devices import Finger, Gamepad, Keys, Mouse
from tests.support.player import name_of, playing
from tests.support.tour import furnish, tour


def buttons(player):
    player.scene.refresh()
    return [name_of(w.key) for w in player.scene.menu.widgets if isinstance(w, Button)]


def begin(player, start):
    player.show(table := player.games.dealer.deal(start))
    table.play(next(table.position.legal_moves()))


@pytest.mark.parametrize("is_kiosk", [False, True])
def test_the_title_and_the_menu_have_eight_buttons_at_most(tmp_path, is_kiosk):
    for case, (has_won, *has_each) in enumerate(product((False, True), repeat=4)):
        with playing(tmp_path / str(case), kiosk=is_kiosk) as player:
            if has_won:
                player.go(Go.DAILY)
                player.win()
            old_daily = Start.of_daily(player.today - dt.timedelta(3))
            for start, has in zip(
                (Start(1), old_daily, Start(2, is_practice=True)), has_each, strict=True
            ):
                if has:
                    begin(player, start)
                    player.key("escape")
                    assert len(buttons(player)) <= 8
                    player.press("More")
                    assert len(buttons(player)) <= 8
            player.go(Go.TITLE)
            assert len(buttons(player)) <= 8
            player.games.dealer.deal(Start(3))
            assert len(buttons(player)) <= 8


def test_each_game_under_way_can_be_reached_from_the_title(player):
    starts = Start(1), Start.of_daily(player.today - dt.timedelta(3)), Start(2, is_practice=True)
    for start in starts:
        begin(player, start)
    ways = ["Continue"], ["Daily deal", "Finish it"], ["New deal", "Resume practice"]
    for start, presses in zip(starts, ways, strict=True):
        player.go(Go.TITLE)
        for name in presses:
            player.press(name)
        assert (player.table.start, player.table.game.length) == (start, 1)


def test_a_won_daily_gives_up_the_first_place_and_leads_to_the_calendar(tmp_path):
    with playing(tmp_path) as player:
        player.change_settings(has_learnt=True)
        assert buttons(player)[:3] == ["Daily deal", "calendar", "New deal"]
        player.go(Go.DAILY)
        player.win()
        player.go(Go.TITLE)
        assert (player.focus, buttons(player)[1]) == ("New deal", "Daily deal")
        player.press("Daily deal")
        assert player.scene_name == "CalendarScene"


def test_after_a_random_easy_deal_comes_another_even_when_the_first_three_are_won(tmp_path):
    with playing(tmp_path, seed=1) as player:
        player.go(Go.NEW_DEAL)
        dealt = set()
        for _ in range(4):
            dealt.add(player.table.start.deal)
            player.win()
            assert player.focus == "Another Easy deal"
            player.key("return")
            assert player.games.knowledge.difficulty(player.table.start.deal) is Difficulty.EASY
        assert player.statistics.classics_won == dealt and len(dealt) == 4


@pytest.mark.parametrize(
    ("device", "has_desktop", "default"),
    [(Keys, True, "Share"), (Keys, False, "Free play"), (Gamepad, True, "Free play")],
)
def test_share_is_the_default_only_with_somewhere_to_paste(player, device, has_desktop, default):
    player.go(Go.DAILY)
    with device(player) as driver, mock.patch.object(clipboard, "is_shared", lambda: has_desktop):
        driver._wake()
        with mock.patch.object(player, "key"):
            player.win()
        player.wait(10)
        assert player.focus == default and "Share" in (before := buttons(player))
        player.mouse(pygame.MOUSEBUTTONDOWN, (1, 1))
        assert buttons(player) == before


def run_into_a_dead_end(player):
    """The move fills the last cell."""
    board = BACK_AND_FORTH.replace("KH KS", "KH -").replace("JH 6S", "JH 6S KS")
    player.set_up(read_board(board))
    player.wait(2)
    assert player.scene_name == "PlayScene"
    player.table.play(Move.parse("8d"))
    player.wait(2)


@pytest.mark.parametrize("driver", [Mouse, Finger, Keys, Gamepad])
def test_going_back_and_forth_gets_buttons_and_is_no_help(player, driver):
    with driver(player) as device:
        run_into_a_dead_end(player)
        assert "back and forth" in player.words and player.focus == "Undo"
        device.press("Undo")
    assert player.table.game.length == 0 and not player.table.facts.assisted


def test_a_dead_end_is_announced_once_and_again_when_a_move_is_refused(player):
    run_into_a_dead_end(player)
    player.press("See the cards")
    player.type_moves("12")
    player.wait(2)
    assert (player.scene_name, player.toast) == ("PlayScene", "No way forward")
    player.key("3", "4")
    player.wait(2)
    assert "Try again" in buttons(player)


def test_from_a_dead_end_undo_passes_the_moves_back_and_forth_and_new_deal_asks_nothing(player):
    run_into_a_dead_end(player)
    player.press("See the cards")
    player.type_moves("12 21")
    player.key("3", "4")
    player.wait(2)
    player.press("Undo")
    assert player.table.game.length == 0
    player.key("y", mod=pygame.KMOD_CTRL)
    player.wait(2)
    player.press("New deal")
    player.think()
    assert player.table.start.deal != 1 and len(player.statistics.games) == 1


@pytest.mark.parametrize("way", ["Give up", "Give up and review"])
def test_after_a_loss_or_its_review_come_try_again_and_new_deal(player, way):
    for choice, is_the_same in (("Try again", True), ("New deal", False)):
        player.type_moves("1a")
        player.key("escape")
        player.press("Give up")
        player.think()
        player.press(way)
        if way != "Give up":
            player.press("Close")
        assert player.focus == "Try again"
        player.press(choice)
        assert (player.table.start.deal == 1, player.table.game.length) == (is_the_same, 0)
    assert [game.won for game in player.statistics.games] == [False, False]


@pytest.mark.parametrize("wins_before", [0, 1], ids=["special", "usual"])
def test_the_whole_deck_flies_at_a_win(player, wins_before):
    for _ in range(wins_before + 1):
        player.deal(1)
        player.play_moves(DEAL_1_TURNS)
    board, flown = player.scene.board, set()
    while player.scene_name == "PlayScene":
        flown |= {id(stamp.picture) for stamp in board._flourish.stamps(board._sprites.time)}
        player.frame(0.1)
    assert {id(board._deck.face(card)) for card in board._sprites.by_card} <= flown
    assert player.scene.menu.widgets[0].is_gilt == (not wins_before)


@pytest.mark.parametrize("press", ["f6", "delete", "right button", "drag"])
def test_any_press_skips_the_celebration(player, press):
    player.play_moves(DEAL_1_TURNS)
    if press == "right button":
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            player.mouse(kind, (300, 300), button=3)
    elif press == "drag":
        player.drag((300, 300), (400, 400))
    else:
        player.key(press)
    assert player.scene_name == "VictoryScene"


def test_quit_is_no_mere_press_in_the_celebration(player):
    player.play_moves(DEAL_1_TURNS)
    player.key("q", mod=pygame.KMOD_LCTRL)
    assert not player.app.is_running


def test_a_newcomer_is_shown_no_empty_figure(tmp_path):
    with playing(tmp_path) as player:
        for route in (Go.TITLE, Go.CALENDAR, Go.STATISTICS, Go.CLASSICS, Go.PUZZLES):
            player.go(route)
            assert not any(each in player.words for each in ("treak", "Played", " won", "Best"))


def test_the_statistics_have_averages_of_the_wins_and_the_time_of_all_games(player):
    for seconds, moves in (
        (100, DEAL_1_TURNS),
        (201, DEAL_1_TURNS.replace("5a", "5a ab ba", 1)),
        (3900, ""),
    ):
        player.deal(1)
        player.table._set_facts(seconds=seconds)
        player.play_moves(moves) if moves else player.games.slots.end(player.table)
    player.go(Go.STATISTICS)
    assert "Average moves | 60.0 | Best time | 1:40 | Average time | 2:30" in player.words
    assert "Time played | 1.2 h" in player.words


MEANINGS = {
    "back": {"back", "Back", "earlier", "back page"},
    "next": {"next", "Next", "next page", "Done", "Next lesson"},
    "skip": {"Next unwon", "Skip"},
    "play": {"Continue", "Resume", "Free play", "Resume practice", "Play", "Play from here"}
    | {"Next deal", "Another deal", "Show me"},
    "hint": {"Hint", "Answer", "Show me", "Moments"},
    "flag": {"Give up", "Lost deals"},
    "number": {"Pick a deal", "Type a number", "Go to…"},
    "question": {"How to play", "question"},
    "cross": {"Close", "Leave"},
    "restart": {"Restart", "Play again", "Go again"},
    "mistake": {"Moments", "Your own mistakes"},
    "deal": {"New", "New deal"},
    "sun": {"Daily deal", "Today's daily"},
    "calendar": {"Calendar", "calendar"},
}
"""The buttons that may share an icon, since they do the same kind of thing.

A button whose label changes goes by one name, so "Done" is also "Next moment".
"""


def test_an_icon_has_one_meaning(tmp_path):
    found = defaultdict(set)
    with playing(tmp_path) as player:
        furnish(player)
        for _ in tour(player):
            for button in (
                w for w in player.scene.menu.widgets if isinstance(w, Button) and w.icon
            ):
                found[button.icon].add(name_of(button.key).split(": ")[0])
    shared = {
        icon: names - MEANINGS.get(icon, set()) for icon, names in found.items() if len(names) > 1
    }
    assert not [(icon, names) for icon, names in shared.items() if names]
