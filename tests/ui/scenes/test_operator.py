"""A kiosk's operator, and the change from one visitor to the next."""

import shutil
from itertools import product
from pathlib import Path
from string import ascii_uppercase

import pygame
import pytest

from freecell.profile.rude_initials import is_rude
from freecell.ui.stage.routes import Go
from tests.support.devices import Finger
from tests.support.player import playing
from tests.support.pseudo_language import speaking

SAMPLE = Path(__file__).parents[1] / "formats" / "1" / "operator.json"


CODE = "9753"


def enter(player, text):
    player.type(text)
    player.key("return")


def give_code(player, code=CODE):
    if player.scene_name != "EntryScene":
        player.go(Go.TITLE)
        player.key(*["escape"] * 5)
        player.frame()
    enter(player, code)


@pytest.fixture
def kiosk(tmp_path):
    with playing(tmp_path, kiosk=True, seed=1, operator_code=CODE) as player:
        yield player


@pytest.mark.parametrize(
    ("stored", "flag"),
    [(None, None), ('{"code":"11982"}', None), ('{"code":"2468"', None), (None, "11982")],
    ids=["new", "the old default", "damaged", "by a flag"],
)
def test_with_no_code_of_its_own_the_screen_stays_shut(tmp_path, stored, flag):
    if stored:
        (tmp_path / "kiosk").mkdir()
        (tmp_path / "kiosk/operator.json").write_text(stored)
    with playing(tmp_path, kiosk=True, operator_code=flag) as player:
        player.key(*["escape"] * 5)
        player.frame()
        assert "start the game with --operator-code" in player.words
        enter(player, "11982")
        assert player.scene_name == "TitleScene"


def test_what_the_operator_sets_lasts_and_is_each_visitors_start(tmp_path):
    with playing(tmp_path, kiosk=True, operator_code=CODE) as player:
        player.change_settings(left_handed=True)
        give_code(player)
        for _ in range(5):
            player.press("Highest volume")
        player.frame()
        assert not player.app._sound_settings().sound and "Silent" in player.words
        for _ in range(5):
            player.press("Highest volume")
        player.press("The venue's line")
        enter(player, " {Our}  <b>museum ")
        player.press("Idle time")
        enter(player, "30")
        player.press("Operator's code")
        enter(player, "11982")
        assert "Anyone can look that code up" in player.words
        player.scene.menu.set_text("")
        enter(player, "2468")
        enter(player, "2468")
        player.press("Visitors' settings")
        player.press("Clock: Hide")
        player.frame()
    with playing(tmp_path, kiosk=True) as player:
        assert (player.settings.show_clock, player.settings.left_handed) == (False, False)
        assert player.app._sound_settings().volume == 1
        player.change_settings(show_clock=True)
        player.key("down")
        player.wait(41)
        assert player.scene_name == "AttractScene" and not player.settings.show_clock
        assert "| {Our} <b>museum" in player.words
        player.key("down")
        give_code(player)
        assert "That is not the code." in player.words
        give_code(player, "2468")
        player.press("Close the game")
        player.press("Close the game")
        assert not player.app.is_running


def test_the_stored_sample_opens_and_the_flags_override_it(tmp_path):
    (tmp_path / "kiosk").mkdir()
    shutil.copy(SAMPLE, tmp_path / "kiosk")
    with speaking("en"), playing(tmp_path, kiosk=True, idle=5, operator_code="1357") as player:
        assert "Optionen" in player.words
        give_code(player, "480215")
        assert player.scene_name == "EntryScene"
        give_code(player, "1357")
        assert not player.button("Idle time").enabled
        player.press("Visits")
        assert "24. Dez. | 0 Besuche · 17 Partien" in player.words
        player.wait(16)
        assert player.scene_name == "AttractScene" and not player.ui.is_operator


def test_a_damaged_file_is_set_aside(tmp_path):
    (tmp_path / "kiosk").mkdir()
    (tmp_path / "kiosk/operator.json").write_text('{"code": "2468", "loudest": 9}')
    with playing(tmp_path, kiosk=True) as player:
        give_code(player, "2468")
        assert "were damaged" in player.words
    assert len(list((tmp_path / "kiosk").glob("operator.damaged-*.json"))) == 1


def test_the_operators_powers_end_with_their_screen(kiosk):
    give_code(kiosk)
    kiosk.deal(617)
    kiosk.change_settings(theme="dark")
    kiosk.wait(0.25)
    assert not kiosk.ui.is_operator and kiosk.app.kiosk.operator.current.visitors.theme == "felt"
    give_code(kiosk)
    kiosk.wait(61)
    assert kiosk.scene_name == "AttractScene"


def test_wrong_codes_are_slowed_down(kiosk):
    for code in ("1", "2", "3", CODE):
        give_code(kiosk, code)
    assert "Wait 5 seconds" in kiosk.words
    kiosk.wait(5)
    give_code(kiosk)
    assert kiosk.scene_name == "OperatorScene"


def test_initials_are_refused_and_an_entry_is_removed_and_games_are_counted(kiosk):
    give_code(kiosk)
    kiosk.press("Refused initials")
    enter(kiosk, "bob")
    kiosk.key("escape")
    kiosk.go(Go.DAILY)
    kiosk.win()
    for refused in ("a55", "B0B"):
        enter(kiosk, refused)
        assert "choose other initials" in kiosk.words
        kiosk.scene.menu.set_text("")
    enter(kiosk, "ada")
    give_code(kiosk)
    kiosk.press("Visits")
    assert "25 Dec | 2 visits · 1 game |" in kiosk.words
    kiosk.press("Best of today")
    kiosk.press("board")
    kiosk.press("place 1")
    kiosk.press("Remove")
    assert not kiosk.app.kiosk.boards.daily.entries


@pytest.mark.parametrize("rude", ["FUK", "FKU", "FCU", "FVK", "SHI", "CNT", "A5S", "SXE", "DYK"])
def test_rude_initials_are_caught_with_a_letter_swapped_or_left_out(rude):
    assert is_rude(rude)


def test_few_other_initials_are_refused():
    assert not any(map(is_rude, ["ADA", "BOB", "ANA", "SAM", "TOM", "JFK", "SIT", "PAT", "STU"]))
    assert sum(is_rude("".join(each)) for each in product(ascii_uppercase, repeat=3)) < 26**3 / 40


@pytest.mark.parametrize("route", [Go.TITLE, Go.DAILY, Go.SETTINGS, Go.HELP, Go.BEST_OF_TODAY])
def test_the_next_player_inherits_nothing(kiosk, route):
    kiosk.deal(1)
    kiosk.type_moves("1a")
    kiosk.change_settings(theme="dark")
    kiosk.go(Go.TITLE)
    kiosk.go(route)
    kiosk.press("Next player")
    kiosk.press("Next player")
    assert (kiosk.scene_name, kiosk.settings.theme) == ("TitleScene", "felt")
    assert not kiosk.games.slots.tables


def test_a_visitor_hears_of_no_loss_and_no_streak(kiosk):
    kiosk.deal(1)
    kiosk.type_moves("1a")
    kiosk.key("f2")
    kiosk.think()
    assert "Leave this game?" in kiosk.words and "loss" not in kiosk.words
    kiosk.go(Go.DAILY)
    kiosk.win()
    kiosk.key("escape")
    assert "Next player" in kiosk.words and "streak" not in kiosk.words


@pytest.mark.parametrize("what", ["key", "finger"])
def test_a_stuck_key_or_a_resting_finger_does_not_hold_off_the_reset(tmp_path, what):
    with playing(tmp_path, kiosk=True, idle=5, deal=1) as player:
        finger = Finger(player)
        if what == "key":
            player.post(pygame.KEYDOWN, key=pygame.K_RIGHT)
        else:
            finger.down((200, 400))
        for step in range(30 * 4):
            if what == "finger":
                finger.slide((220 + step % 2, 400))
            player.frame(0.25)
        assert player.scene_name == "AttractScene"
