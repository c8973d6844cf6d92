"""Games that come in and go out as text, and practice."""

import ctypes
import datetime as dt
import struct
import sys
import threading

import pygame
import pytest

from freecell.engine import DECK, Game, Pile, Position, daily_deal, deal, read_board, read_games
from freecell.engine._notation_error import Fault
from freecell.games.dailies import Mark
from freecell.solver import Difficulty
from freecell.text import pasted
from freecell.text.figures import game_name
from freecell.text.game_text import FAULTS
from freecell.text.language import codes, use_language
from freecell.text.pasted import read_pasted
from freecell.text.share import result
from freecell.text.statistics import Page
from freecell.ui import timings
from freecell.ui.host import clipboard
from freecell.ui.stage.routes import Go
from tests.profile.games import history_lines, record
from tests.support.boards import DEAL_1_TURNS, DEAL_1_UNDER_WAY
from tests.support.desktop import until
from tests.support.player import NOON, playing
from tests.support.pseudo_language import speaking

DAILY = daily_deal(NOON.date())
PLAYED_DAILY = Game(deal(DAILY)).play("1a").position


@pytest.fixture(autouse=True)
def copied(monkeypatch):
    held = [""]
    monkeypatch.setattr(clipboard, "copy", lambda text: held.append(text) or True)
    monkeypatch.setattr(clipboard, "pasted_text", lambda: held[-1])
    return held


def paste(player, copied, text):
    copied.append(text)
    player.key("v", mod=pygame.KMOD_CTRL)


def test_a_copied_game_opens_as_practice_beside_free_play(player, copied):
    player.type_moves("6a 6b")
    free_play = player.table
    player.key("c", mod=pygame.KMOD_CTRL)
    assert copied[-1] == "#1 with 4 cells\n6a 6b 6h 6h bh\n"
    player.key("v", mod=pygame.KMOD_CTRL)
    assert "Practice · Deal 1" in player.words
    assert player.table.position == free_play.position
    player.key("u")
    assert (player.table.game.length, player.games.slots.free_play.game.length) == (1, 2)


def test_practice_is_resumed_and_its_win_counts_nowhere(tmp_path):
    with playing(tmp_path, game_text=f"{DEAL_1_UNDER_WAY}\n6b") as player:
        position = player.table.position
    with playing(tmp_path) as player:
        player.press("Resume practice")
        assert player.table.position == position
        player.key("h")
        player.think()
        assert player.scene.shown_move
        player.win()
        player.press("Review")
        assert player.scene.review.game.start == player.scene.review.record.start.board
        assert player.games.slots.practice is None
        assert not player.statistics.games
    assert not history_lines(tmp_path)


def test_practice_under_way_is_replaced_only_after_a_question(player, copied):
    paste(player, copied, "#2\n1a")
    paste(player, copied, "#3\n1a")
    player.press("Cancel")
    assert player.table.start.deal == 2
    paste(player, copied, "#3\n1a")
    player.press("Replace it")
    assert player.table.start.deal == 3 and not player.statistics.games


@pytest.mark.parametrize(
    ("text", "cells"),
    [(" 11,982\n", 3), ("Game #11982", 3), ("#11982 hard", 3), ("#11982 with 0 cells", 0)],
)
def test_a_deal_with_no_moves_is_free_play(player, copied, text, cells):
    player.change_settings(cells=3)
    paste(player, copied, text)
    assert player.table is player.games.slots.free_play
    assert player.table.position == deal(11982, cells)


def test_a_deal_that_was_copied_untouched_is_free_play(player, copied):
    paste(player, copied, "#84027 with 4 cells\n6h 6h")
    assert player.table is player.games.slots.free_play and player.table.start.deal == 84027


@pytest.mark.parametrize(
    "text", [f"#1\n{DEAL_1_TURNS}", "Foundations: H-K C-K D-K S-Q\n: KS" + "\n:" * 7]
)
def test_a_won_game_opens_in_the_review(player, copied, text):
    player.deal(2)
    paste(player, copied, text)
    player.think()
    assert player.scene_name == "ReviewScene" and player.games.slots.practice is None


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "There is no game here."),
        ("Dear Ada,", "Line 1: 'Dear' is not a move."),
        ("#1\n6a\n#2\n#0", "Line 4: There is no deal 0"),
        ("#2\n1a\n#3\n<b>{x}</b>", "Line 4: '<b>{x}</b>' is not a move."),
        ("#1\n1a 12", "Move 2 of the game, 12, breaks the rules. 6♦ does not go on 9♣"),
        ("#2\n1a" + " ab ba" * 5000, "limit of 10,000 moves"),
        ("x" * (2**20 + 1), "limit of 1 MiB"),
    ],
    ids=["empty", "prose", "header", "markup", "illegal", "long", "large"],
)
def test_bad_text_says_why_and_changes_nothing(player, copied, text, why):
    save = player.games.store.save
    paste(player, copied, text)
    assert why in player.words and player.games.store.save is save


def test_every_fault_has_a_sentence():
    assert set(FAULTS) == set(Fault)


@pytest.mark.parametrize(
    "text", [f"#{DAILY} with 1 cell", f"#{DAILY}\n1a", str(deal(DAILY)), str(PLAYED_DAILY)]
)
def test_todays_layout_is_offered_as_the_daily(player, copied, text):
    paste(player, copied, text)
    player.press("Play the daily")
    assert player.table.start.daily and player.games.slots.practice is None


def test_a_dropped_file_opens(player, tmp_path):
    (path := tmp_path / "game.txt").write_text("#2\r\n1a\r\n", encoding="utf-8-sig")
    player.post(pygame.DROPFILE, file=str(tmp_path / "gone.txt"))
    player.frame()
    assert "file cannot be read" in player.words
    player.post(pygame.DROPFILE, file=str(path))
    player.frame()
    assert player.table.position == deal(2).play(next(iter(player.table.game.line)))
    assert player.table.start.is_practice


def test_a_kiosk_neither_copies_nor_opens(tmp_path, copied):
    (path := tmp_path / "game.txt").write_text("#2\n1a")
    with playing(tmp_path, kiosk=True, deal=1) as player:
        player.key("c", mod=pygame.KMOD_CTRL)
        paste(player, copied, "#2\n1a")
        player.post(pygame.DROPFILE, file=str(path))
        player.key("escape")
        assert copied == ["", "#2\n1a"] and player.games.slots.practice is None
        assert "Copy" not in player.words and "Paste" not in player.words


def test_a_game_of_the_history_can_be_copied(player, copied):
    player.play_moves(DEAL_1_TURNS)
    player.go(Go.STATISTICS)
    player.scene.page = Page.GAMES
    player.wait(0.25)
    player.press(f"Copy: {player.statistics.games[0].id}")
    (game,) = read_games(copied[-1])
    assert (game.deal, game.reading.wins, game.reading.length) == (1, True, 59)


@pytest.mark.parametrize("size", [(640, 480), (480, 800)], ids=str)
def test_every_card_of_one_long_column_shows_and_can_be_picked(tmp_path, size):
    board = Position((DECK, *[()] * 7), (None,) * 4)
    with playing(tmp_path, size=size, game_text=str(board)) as player:
        layout = player.scene.board.layout
        assert layout.spacing(52) >= layout.style.strip
        assert layout.rect(board, Pile("1")).top + layout.style.strip <= size[1]
        for count in range(1, 53):
            assert layout.hit(board, player.spot("1", count)) == (Pile("1"), count)
        player.tap(player.spot("1"), pause=2)
        assert player.table.game.length == 1


@pytest.mark.parametrize("cells", [1, 0])
def test_few_cells_are_dealt_winnable_won_and_counted(tmp_path, cells):
    with playing(tmp_path, seed=1) as player:
        player.press("Settings")
        player.press(f"Free cells: {cells}")
        player.go(Go.NEW_DEAL)
        player.think()
        assert len(player.table.position.cells) == cells
        player.win()
    with playing(tmp_path) as player:
        assert player.settings.cells == cells
        assert player.statistics.by_cells[cells].won == 1


@pytest.mark.parametrize("code", codes())
def test_the_games_own_words_are_read_in_any_language(code):
    def shared(**facts):
        with speaking(code):
            use_language(code)
            win = record(1, **facts)
            text = (
                result(win, Difficulty.HARD, 38, True, [Mark.ASSISTED, Mark.NO_UNDO], True)
                + "\n🟩🟨"
            )
            return text, game_name(win.start)

    for cells in (4, 1):
        for text in shared(deal=31465, cells=cells):
            assert read_pasted(f"Look!\n{text}", None, 4).start == deal(31465, cells)
            assert read_pasted(f"{text}\n1a", None, 4).reading.length == 1
    text, name = shared(deal=DAILY, daily=NOON.date())
    assert read_pasted(text, None, 4) == NOON.date()
    assert read_pasted(name, None, 4).deal == DAILY


def test_a_greeting_is_passed_over_but_not_other_rules_or_a_slip(player, copied):
    for text, named in (
        ("Hi,\nRules: Klondike\n#617", "Line 2: 'Klondike'"),
        ("Hi,\n#617\n83 5x", "Line 3: '5x'"),
        ("Rules: Klondike\nFreeCell daily 2026-12-01", "Line 1: 'Klondike'"),
        ("Gme 617\n83 53", "Line 1: 'Gme'"),
        ("\nHello there", "Line 2: 'Hello'"),
    ):
        paste(player, copied, text)
        assert named in player.words
        player.key("return")
    paste(
        player, copied, "On Monday, as soon as he knew the rules: Bo wrote:\n\n> Game #617\n> 83 53"
    )
    assert (player.table.start.deal, player.table.game.length) == (617, 2)


def test_a_shared_daily_is_offered(player, copied):
    paste(player, copied, "FreeCell daily 2026-12-26: 41 moves in 2:10")
    assert "still to come" in player.words
    player.key("return")
    paste(player, copied, "FreeCell daily 2026-12-20 · Hard\n41 moves · 2:10")
    player.press("Play the daily")
    assert str(player.table.start.daily) == "2026-12-20"


def test_frames_go_on_while_a_slow_text_is_read(player, copied, monkeypatch):
    may_go_on = threading.Event()
    monkeypatch.setattr(timings, "READING_AT_ONCE", 0.01)
    monkeypatch.setattr(pasted, "tidy_lines", lambda text: may_go_on.wait(30) and [text])
    paste(player, copied, "#2")
    player.wait(1)
    assert "Reading the game…" in player.words
    may_go_on.set()
    until(lambda: player.frame() or player.scene_name == "PlayScene")
    assert player.table.start.deal == 2


def drop(kind, data):
    """As SDL itself would, since pygame cannot post bytes that are not UTF-8."""
    sdl = ctypes.CDLL(pygame.window.__file__)
    sdl.SDL_strdup.restype = ctypes.c_void_p
    event = struct.pack("IIPI", kind, 0, sdl.SDL_strdup(data), 0).ljust(56, b"\0")
    assert sdl.SDL_PushEvent(ctypes.create_string_buffer(event)) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="reaches SDL as Linux links it")
@pytest.mark.parametrize("kind", [pygame.DROPFILE, pygame.DROPTEXT])
def test_a_drop_that_is_not_utf_8_gets_a_message(player, kind):
    drop(kind, "/tmp/Grüße".encode("latin-1"))
    player.frame()
    assert "not UTF-8" in player.words
    player.key("return")
    for line in (b"#617", b"83 53"):
        drop(pygame.DROPTEXT, line)
    player.frame()
    assert (player.table.start.deal, player.table.game.length) == (617, 2)


def test_a_board_with_four_cells_is_copied_with_no_comment(player, copied):
    paste(player, copied, DEAL_1_UNDER_WAY)
    player.key("c", mod=pygame.KMOD_CTRL)
    assert copied[-1].strip() == DEAL_1_UNDER_WAY.strip()


@pytest.mark.parametrize("days", [1, 3])
def test_a_daily_stays_reserved_past_midnight_while_it_counts(player, copied, days):
    player.go(Go.DAILY)
    player.type_moves("1a")
    player.clock[0] += dt.timedelta(days=days)
    player.key("c", mod=pygame.KMOD_CTRL)
    for text in (copied[-1], str(PLAYED_DAILY)):
        paste(player, copied, text)
        assert "That is the daily of 25 Dec" in player.words
        player.press("Play the daily")
        assert player.table.facts.on_time and player.games.slots.practice is None


def test_a_pasted_board_may_end_in_blank_columns():
    board = "Foundations: H-K C-K D-J S-J\nFreecells: - - - -\n\n\nKS QD\nKD QS\n\n\n\n\n"
    assert read_pasted(board, None, 4).start == read_board(board)
