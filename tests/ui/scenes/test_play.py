from unittest import mock

import pygame
import pytest

from freecell.engine import Card, Pile, Suit, write_moves
from freecell.profile.history_file import read_history
from freecell.ui import first_frame
from freecell.ui.host.compositor import paint
from freecell.ui.menus.widgets import Picture
from freecell.ui.stage.routes import OpenReview
from tests.support.boards import DEAL_1_TURNS, position, run_down
from tests.support.player import playing


def line(player):
    return write_moves(player.table.game.line)


def test_a_tap_is_the_quick_move(player):
    player.tap(player.spot("6"))
    assert line(player) == "6a"


def test_a_tap_that_slides_8_pixels_is_a_tap(player):
    x, y = player.spot("6")
    player.drag((x, y), (x + 6, y + 6))
    assert line(player) == "6a"


def test_a_double_tap_moves_one_card_and_it_stays_marked(player):
    at = player.spot("6")
    player.tap(at)
    player.tap(at, pause=0)
    assert line(player) == "6a"
    assert player.table.last_moved == (Card.parse("3D"),)


def test_the_other_tap_mode_selects_lights_and_places(player):
    player.change_settings(tap="select")
    player.tap(player.spot("6"))
    assert line(player) == ""
    assert len(player.scene.emphasis.targets) == 4
    player.tap(player.spot("c"))
    assert line(player) == "6c"


def test_a_drop_goes_to_the_legal_pile_that_it_overlaps_most(player):
    player.type_moves("6a")
    (taken, y), (free, _) = player.spot("a"), player.spot("b")
    player.drag(player.spot("1"), (taken + (free - taken) * 0.3, y))
    assert line(player) == "6a 1b"


def test_a_card_let_go_at_its_own_place_stays_without_complaint(player):
    x, y = player.spot("1")
    player.drag((x, y), (x + 5, y + 40))
    assert (line(player), player.toast) == ("", "")


def test_a_refused_drag_gives_its_numbers(player):
    player.set_up(
        position("9H 8S 7H 6S 5H", "TS", *["2C", "2D", "2H", "2S", "3C"], cells="AC AD - -"),
    )
    player.drag(player.spot("1", 5), player.spot("2"))
    assert player.toast == (
        "That run has 5 cards, but you can move only 3. Clear a cell or a column first."
    )


def test_moves_and_undo_while_cards_fly_apply_to_the_true_position(player):
    player.key(*"6a6bu6b5cu")
    assert line(player) == "6a 6b 6h 6h bh"
    player.wait(2)
    assert player.scene.board.shown == player.table.position


def test_undo_during_a_drag_puts_the_cards_down(player):
    player.type_moves("6a")
    player.mouse(pygame.MOUSEBUTTONDOWN, player.spot("a"))
    player.mouse(pygame.MOUSEMOTION, player.spot("c"))
    player.key("z", mod=pygame.KMOD_CTRL)
    player.mouse(pygame.MOUSEBUTTONUP, player.spot("c"))
    assert (line(player), player.scene.board.held) == ("", {})
    player.key("z", mod=pygame.KMOD_CTRL | pygame.KMOD_SHIFT)
    assert line(player) == "6a"


def test_escape_clears_the_selection_and_then_opens_the_menu(player):
    player.key("6", "escape")
    assert (player.table.selection, player.scene_name) == (None, "PlayScene")
    player.key("escape")
    assert player.scene_name == "PauseScene"


def test_the_clock_runs_only_while_the_table_is_on_show(player):
    table = player.table
    assert table.facts.seconds == 0
    player.type_moves("6a")
    player.wait(2)
    player.frame(3600)  # the device slept
    player.post(pygame.WINDOWMINIMIZED)
    player.frame()
    player.wait(5)
    player.post(pygame.WINDOWRESTORED)
    player.key("escape")
    player.wait(5)
    assert table.facts.seconds == pytest.approx(3.1, abs=0.05), "a sleep counts for 1.1 s"


def test_the_clock_can_be_hidden(player):
    assert "0:00" in player.words
    player.key("escape")
    for key in ("Settings", "Clock: Hide", "back", "Resume"):
        player.press(key)
    assert "Moves" in player.words and "0:00" not in player.words


def test_restart_asks_and_is_not_next_to_undo(player):
    player.type_moves("6a")
    restart, undo = player.button("Restart").box, player.button("Undo").box
    assert abs(restart.y - undo.y) > 2 * undo.h
    player.press("Restart")
    player.press("Cancel")
    assert line(player) == "6a"
    player.press("Restart")
    player.press("Restart")
    assert (line(player), player.table.facts.seconds) == ("", 0)


def test_restart_and_a_win_with_a_quit_in_mid_flight_record_one_game(tmp_path):
    with playing(tmp_path, deal=1) as player:
        player.type_moves("6a")
        player.table.restart()
        player.type_moves(DEAL_1_TURNS)
        assert player.scene.board.is_moving
    with playing(tmp_path) as player:
        assert "Continue" not in player.words
    assert [game.won for game in read_history(tmp_path).games.values()] == [True]


def test_victory_shows_the_moves_and_offers_the_next_deal(player):
    player.type_moves(DEAL_1_TURNS)
    length = player.table.game.length
    player.wait(10)
    assert f"{length} | Moves" in player.words
    player.press("Next deal")
    assert player.table.slot.deal == 2


def test_continue_brings_back_the_game_with_its_redo(tmp_path):
    with playing(tmp_path, deal=1) as player:
        player.key(*"6a6bu")
    with playing(tmp_path) as player:
        player.press("Continue")
        assert line(player) == "6a"
        player.press("Redo")
        assert line(player) == "6a 6b 6h 6h bh"


def test_the_deal_flag_resumes_its_game_and_asks_before_giving_up_another(tmp_path):
    with playing(tmp_path, deal=1) as player:
        player.type_moves("6a")
    with playing(tmp_path, deal=1) as player:
        assert line(player) == "6a"
    with playing(tmp_path, deal=2, cells=3) as player:
        player.think()
        player.press("Give up")
        assert (player.table.slot.deal, len(player.table.position.cells)) == (2, 3)
    assert [(g.deal, g.won) for g in read_history(tmp_path).games.values()] == [(1, False)]


def test_a_deal_number_is_typed_in_the_settings(tmp_path):
    with playing(tmp_path) as player:
        player.press("Settings")
        player.press("Free cells: 2")
        player.key("0", "return")
        assert "There is no deal 0" in player.words
        player.key("backspace", *"11,982", "return")
        assert (player.table.slot.deal, player.table.slot.cells) == (11982, 2)


def test_each_card_of_a_column_of_19_can_be_picked(player):
    column = f"AC AD AH AS 2C 2D {run_down(13, 12)} 3C"
    player.set_up(position(column))
    layout, start = player.scene.board.layout, player.table.position
    assert len(start.columns[0]) == 19
    for count in range(1, 20):
        assert layout.hit(start, player.spot("1", count)) == (Pile("1"), count)


@pytest.mark.pixels
def test_drawing_only_what_changed_gives_the_same_picture_as_drawing_everything(player):
    for key in "6a6b7u1":
        player.key(key)
        for _ in range(5):
            player.frame(0.03)
    player.wait(2)
    surface = player.app.display.surface
    whole = surface.copy()
    paint(whole, player.app.stage.stamps(0, is_lively=False))
    assert pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(surface, "RGB")


def test_a_press_that_escape_cancels_plays_nothing(player):
    x, y = player.spot("6")
    player.mouse(pygame.MOUSEBUTTONDOWN, (x, y))
    player.mouse(pygame.MOUSEMOTION, (x + 8, y))
    player.key("escape")
    player.mouse(pygame.MOUSEBUTTONUP, (x + 8, y))
    assert line(player) == ""


def test_a_hasty_enter_gives_up_nothing(player):
    player.think()
    player.key("6", "a", "f2")
    assert "Give up deal 1?" in player.words
    player.key("return")
    assert line(player) == "6a"


@pytest.mark.pixels
def test_the_first_picture_has_the_cards_where_the_table_then_has_them(tmp_path):
    with playing(tmp_path, deal=1) as player:
        player.type_moves("6a 6b")
    pictures = []

    def show(display, *rest, show=first_frame.show):
        show(display, *rest)
        pictures.append(display.surface.copy())

    with mock.patch.object(first_frame, "show", show), playing(tmp_path, deal=1) as player:
        pictures.append(player.app.display.surface)
        column = player.scene.board.layout.rect(player.table.position, Pile("1"), 7).inflate(-12, 0)
        first, then = (pygame.image.tobytes(p.subsurface(column), "RGB") for p in pictures)
    assert first == then


def test_the_prompts_make_way_for_a_sentence(player):
    def has_prompts():
        return any(isinstance(widget, Picture) for widget in player.scene.menu.widgets)

    player.key("6", "1")
    assert player.toast and not has_prompts()
    player.wait(6)
    assert has_prompts()


@pytest.mark.parametrize("text_size", [100, 125, 150])
def test_a_fresh_deal_leaves_the_prompts_uncovered(player, text_size):
    player.change_settings(text_size=text_size)
    player.key("tab")
    player.wait(1)
    scene = player.scene
    (prompts,) = (each for each in scene.menu.widgets if isinstance(each, Picture))
    longest = scene.arrange().rect(player.table.position, Pile("1"))
    assert longest.bottom <= scene.look.screen.rect(prompts.box).top


def test_turning_auto_home_on_collects_what_was_left_lying(player):
    player.change_settings(auto_home=False)
    player.type_moves("6a 6b")
    assert sum(player.table.position.foundations) == 0
    player.change_settings(auto_home=True)
    player.frame()
    assert (sum(player.table.position.foundations), player.table.game.length) == (3, 2)


def test_the_clock_stands_from_losing_the_focus_until_the_player_is_back(player):
    def seconds_after(*events):
        for kind, facts in events:
            player.post(kind, **facts)
        player.frame()
        before = player.table.facts.seconds
        player.wait(2)
        return round(player.table.facts.seconds - before)

    lost, key = (pygame.WINDOWFOCUSLOST, {}), (pygame.KEYDOWN, {"key": pygame.K_TAB})
    player.type_moves("6a")
    assert seconds_after() == 2  # with no window manager the focus never comes
    assert seconds_after(key, lost) == 0
    assert seconds_after((pygame.MOUSEMOTION, {"pos": (9, 9)})) == 0
    assert seconds_after((pygame.WINDOWFOCUSGAINED, {})) == 2
    assert seconds_after(lost) == 0
    assert seconds_after(key) == 2


def test_a_kiosks_clock_runs_without_the_focus(tmp_path):
    with playing(tmp_path, kiosk=True, deal=1) as player:
        player.type_moves("6a")
        player.post(pygame.WINDOWFOCUSLOST)
        player.wait(2)
        assert player.table.facts.seconds == pytest.approx(2, abs=0.1)


def test_find_shows_that_it_is_on_and_stays_on_through_a_restart(player):
    assert not player.button("Find").is_on
    player.key("6", "a", "f")
    player.press("Restart")
    player.press("Restart")
    assert line(player) == "" and player.button("Find").is_on and player.scene.emphasis.found
    player.press("Find")
    player.press("Stop finding")
    assert not player.button("Find").is_on


@pytest.mark.parametrize("left_handed", [False, True])
def test_side_by_side_the_way_back_is_on_the_left(player, left_handed):
    player.change_settings(left_handed=left_handed)
    player.resize((720, 720))
    assert player.button("Undo").box.x < player.button("Redo").box.x
    player.type_moves(DEAL_1_TURNS)
    player.go(OpenReview(player.table.record))
    assert player.button("Back").box.x < player.button("Next").box.x


def test_dragging_a_card_off_its_foundation_says_what_brings_one_back(player):
    player.type_moves("6a 6b")
    player.wait(2)
    player.drag(player.scene.board.layout.foundation(Suit.CLUBS).center, player.spot("1"))
    assert player.toast == "Only Undo brings a card back from home."
