"""The game as a player hears it, by its transcript."""

import re
import sys

import pygame
import pytest

from freecell.games.puzzles import numbered
from freecell.ui.stage.routes import Go, PlayPuzzle, Tutorial
from tests.support.boards import DEAL_1_TURNS
from tests.support.brute_force import wins_within
from tests.support.desktop import until
from tests.support.player import playing
from tests.support.pseudo_language import speaking
from tests.support.tour import furnish, tour


@pytest.fixture
def hear(capsys):
    return lambda: capsys.readouterr().out.splitlines()


@pytest.fixture
def player(tmp_path, hear):
    with playing(tmp_path, deal=1, transcript=True) as player:
        player.arrival = hear()
        yield player


def control(player, key):
    scancode = getattr(pygame, f"KSCAN_{key.upper()}")
    player.post(pygame.KEYDOWN, key=ord(key), mod=pygame.KMOD_CTRL, scancode=scancode)
    player.frame()


def test_the_deal_is_read_on_arrival(player):
    assert player.arrival[0].startswith("Deal 1")
    assert player.arrival[6] == (
        "column 6: seven of hearts, queen of clubs, ace of spades, ace of clubs, two of clubs, "
        "three of diamonds."
    )
    assert len(player.arrival) == 9


def test_a_move_what_went_home_and_its_undoing_are_said(player, hear):
    player.key("6")
    assert hear() == ["Holding three of diamonds."]
    player.key("a")
    assert hear() == ["three of diamonds to cell a.", "Uncovered: two of clubs."]
    player.key("6", "b")
    assert hear()[1:] == [
        "Gone home: ace of clubs, ace of spades, two of clubs.",
        "Uncovered: queen of clubs.",
    ]
    player.key("u")
    assert hear() == [
        "Undone. two of clubs is back in column 6.",
        "Back from home: ace of clubs, ace of spades, two of clubs.",
    ]


def test_a_refusal_names_both_cards_each_time(player, hear):
    for _ in range(2):
        player.key("1", "2")
        assert hear() == ["six of spades does not go on nine of clubs, which takes a red 8."]


def test_keys_read_out_the_table_and_repeat(player, hear):
    player.type_moves("6a 6b")
    hear()
    for key in "609r":
        control(player, key)
    column, cells, home, again = hear()
    assert column == "column 6: seven of hearts, queen of clubs."
    assert cells.startswith("cell a: three of diamonds. cell b: empty.")
    assert home == again == "Foundations: two of clubs, ace of spades."


def test_the_cursor_find_hints_and_verdicts_are_said(player, hear):
    player.key("right")
    assert hear() == ["six of spades, in column 1."]
    player.key("return")
    assert hear()[1] == "Place: six of spades to cell a."
    player.key("escape", "f")
    assert "ace of spades is in column 6, under 3 cards." in hear()
    for key, words in (("w", "Winnable"), ("h", "From column 5 to cell a.")):
        player.key(key)
        player.think()
        player.frame()
        assert words in " ".join(hear())


def test_a_win_and_its_review_are_said(player, hear):
    player.type_moves(DEAL_1_TURNS)
    player.wait(10)
    said = hear()
    assert "All cards are home." in said and "Your first win!" in said
    assert "Moves 59" in said
    player.press("Review")
    player.think()
    player.frame()
    said = " ".join(hear())
    assert "You won in 59 moves. The best win found takes 38." in said
    player.key("return")
    said = " ".join(hear())
    assert "Moment 1 of 4" in said and "Well played" in said and "would lose the game" in said
    player.key("n")
    said = " ".join(hear())
    assert "Moment 2 of 4" in said and "Move 27: " in said and "Find a better move." in said
    player.key("h")
    assert "Better: " in " ".join(hear())


def test_a_menu_says_each_control_with_its_setting(player, hear):
    player.go(Go.SETTINGS)
    assert hear() == ["Settings", "Game, tab, chosen"]
    player.key("down", "down", "down", "down")
    assert re.fullmatch(r"Can I still win\?, The answer .*, Always, not chosen", hear()[-1])


def test_a_puzzle_is_read_with_its_goal(player, hear):
    player.go(Go.PUZZLES)
    player.key("down")
    hear()
    player.key("return")
    said = hear()
    assert "Rescue 1" in said[0] and said[-1].startswith("Make room")
    assert len(said) == 12


@pytest.mark.parametrize("code", ["en", "de", "ja"])
def test_every_scene_says_something_and_no_card_is_left_as_a_sign(tmp_path, hear, code):
    with speaking(code), playing(tmp_path, transcript=True) as player:
        furnish(player)
        for name in tour(player):
            said = hear()
            assert said or name.startswith("settings "), name  # the tour turns their pages unasked
            assert not re.search("[♣♦♥♠]", "".join(said)), name


def test_with_no_engine_the_game_says_why_and_plays_on(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    with playing(tmp_path) as player:
        player.key("f8")
        until(lambda: player.frame() or "installed without it" in player.banner)
        assert player.settings.speech and player.scene_name == "TitleScene"


def test_keys_read_the_whole_table_its_bar_and_where_cards_lie(player, hear):
    control(player, "t")
    assert hear() == player.arrival[1:]
    player.type_moves("6a 6b")
    hear()
    control(player, "s")
    assert hear() == ["Deal 1, Moves 2, Can move 4 cards, Time 0:00"]
    control(player, "f")
    assert hear()[0].startswith("Which cards?")
    player.key("a")
    assert hear()[:2] == ["ace of clubs is home.", "ace of diamonds is in column 5, under 4 cards."]
    assert not player.table.selection


def test_the_right_stick_reads_the_same(player, hear):
    def flick(axis, value):
        for each in (value, 0):
            player.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=each)
        player.frame()
        return hear()

    assert flick(pygame.CONTROLLER_AXIS_RIGHTY, -30000) == player.arrival[:1]
    assert flick(pygame.CONTROLLER_AXIS_RIGHTY, 30000) == player.arrival[1:]
    assert flick(pygame.CONTROLLER_AXIS_RIGHTX, 30000)[0].startswith("ace of clubs is in column 6")
    assert flick(pygame.CONTROLLER_AXIS_RIGHTX, 30000)[0].startswith("two of clubs")


@pytest.mark.parametrize("keys", [["escape"], ["f1"], ["f4"], ["h"], ["f"]])
def test_escape_says_where_the_player_is_then(player, hear, keys):
    player.key(*keys)
    player.think()
    player.wait(10)
    hear()
    player.key("escape")
    assert hear()[0].startswith("Deal 1, ")


def test_escape_says_what_was_put_back(player, hear):
    player.key("6")
    player.key("escape")
    assert hear()[1:] == ["three of diamonds is put back."]


def test_the_review_the_calendar_and_the_statistics_open_briefly_and_by_name(player, hear):
    player.type_moves(DEAL_1_TURNS)
    player.wait(10)
    hear()
    player.press("Review")
    player.think()
    player.frame()
    assert 20 < len(" ".join(hear()).split()) < 70
    player.go(Go.CALENDAR)
    player.key("left")
    assert hear()[-2:] == ["Friday 25 December, New, chosen", "Thursday 24 December, Not won"]
    player.go(Go.STATISTICS)
    assert hear()[1].startswith("All: Played 1, Won 1, Win rate 100%, ")


def test_a_puzzle_and_the_tutorial_name_their_keys(player, hear):
    player.key("tab")
    player.go(PlayPuzzle(numbered(3, 1)))
    position = player.table.position
    wrong = next(m for m in position.legal_moves() if not wins_within(position.play(m), 2))
    player.type_moves([wrong])
    player.think()
    assert "Take it back? Press Enter." in " ".join(hear())
    player.key("h")
    player.think()
    assert "Press Enter to play it." in " ".join(hear())
    player.go(Tutorial())
    assert "Type 2 and then 1" in " ".join(hear())
