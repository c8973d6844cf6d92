import datetime as dt
import re
from pathlib import Path

import pygame
import pytest

from freecell.engine import daily_deal, deal
from freecell.engine.internal import Start
from freecell.profile.best_of_today import BestOfToday, DailyEntry, RushEntry
from freecell.profile.formats import Save
from freecell.profile.kiosk_folder import DAILY_BOARD, KioskFolder
from freecell.profile.puzzle_progress import RushScore
from freecell.text.notices import sentence
from freecell.text.settings import OPTIONS, PAGE_NAMES
from freecell.ui.stage.routes import Go
from tests.support.devices import Finger, Gamepad, Mouse, controls
from tests.support.player import NOON, playing

SAMPLE = Path(__file__).parents[1] / "formats" / "1" / "best-of-today.json"
TODAY = NOON.date()
IDLE = 8
CORNER = (10, 10)


def kiosk_in(folder, **launch):
    return playing(folder, kiosk=True, idle=IDLE, operator_code="42", seed=1, **launch)


@pytest.fixture
def kiosk(tmp_path):
    with kiosk_in(tmp_path) as player:
        yield player


@pytest.fixture
def at_table(tmp_path):
    """One move into deal 1."""
    with kiosk_in(tmp_path, deal=1) as player:
        player.type_moves("1a")
        yield player


def scenes(player):
    return [type(scene).__name__.removesuffix("Scene") for scene in player.app.stage.scenes]


def walk_away(player):
    player.wait(IDLE + 10.5)
    assert scenes(player) == ["Attract"]


def win(moves, seconds=60.0, assisted=False):
    return assisted, moves, seconds


class Board(BestOfToday):
    """Keeps the latest news of its file."""

    trouble = None

    def __init__(self, path, today=TODAY):
        folder = KioskFolder(path, lambda news: setattr(self, "trouble", news.notice))
        self.close = folder.close
        super().__init__(folder, DAILY_BOARD, DailyEntry, lambda: today)


def signed(folder, **wins):
    board = Board(folder)
    for initials, record in wins.items():
        board.add(DailyEntry(*record, initials))
    board.close()
    return board


def names(board):
    return [entry.initials for entry in board.entries]


def test_there_is_no_pointer_and_no_way_out(at_table):
    def try_to_leave():
        at_table.post(pygame.QUIT)
        at_table.post(pygame.WINDOWCLOSE)
        at_table.key("f11")
        at_table.key("f4", mod=pygame.KMOD_ALT)
        at_table.key("q", "w", mod=pygame.KMOD_CTRL)
        assert at_table.app.is_running and at_table.app.display.fullscreen
        assert not pygame.mouse.get_visible()
        assert "quit" not in at_table.words.lower() and "full" not in at_table.words.lower()

    try_to_leave()
    at_table.key("escape")
    try_to_leave()
    at_table.press("Title screen")
    try_to_leave()
    at_table.press("Settings")
    for page in OPTIONS:
        at_table.press(PAGE_NAMES[page]())
        try_to_leave()


@pytest.mark.parametrize("device", [Finger, Mouse])
def test_the_operator_holds_the_corner_and_gives_the_code(kiosk, device):
    hand = device(kiosk)
    hand.down(CORNER)
    kiosk.wait(4.75)
    assert scenes(kiosk) == ["Title"]
    kiosk.wait(0.5)
    hand.up(CORNER)
    hand.down(CORNER)
    kiosk.wait(5.25)
    hand.up(CORNER)
    assert scenes(kiosk) == ["Title", "Entry"]
    hand.type("41")
    hand.press("OK")
    assert kiosk.app.is_running and "That is not the code." in kiosk.words
    hand.type("42")
    hand.press("OK")
    hand.press("Close the game")
    assert kiosk.app.is_running and kiosk.focus == "Cancel"
    hand.press("Close the game")
    assert not kiosk.app.is_running


def test_other_holds_ask_for_nothing(kiosk):
    finger = Finger(kiosk)
    for start, end, seconds in [(CORNER, CORNER, 3)] * 2 + [(CORNER, (200, 10), 6)]:
        finger.down(start)
        finger.slide(end)
        kiosk.wait(seconds)
        finger.up(end)
        assert scenes(kiosk) == ["Title"]


def test_five_escapes_in_a_row_on_the_title_ask_for_the_code(kiosk):
    kiosk.key(*["escape"] * 4, "tab", *["escape"] * 4)
    kiosk.frame()
    assert scenes(kiosk) == ["Title"]
    kiosk.key("escape")
    kiosk.frame()
    kiosk.key("1", "1", "9", "8", "2", "return")
    assert kiosk.app.is_running and "That is not the code." in kiosk.words
    kiosk.key("4", "2", "return", "return")
    assert scenes(kiosk) == ["Operator", "Settings"]


def test_five_presses_of_b_ask_for_the_code(kiosk):
    with Gamepad(kiosk) as pad:
        for _ in range(5):
            assert scenes(kiosk) == ["Title"]
            pad.push("B")
            kiosk.frame()
        pad.type("42")
        pad.press("OK")
        pad.press("Close the game")
        pad.press("Close the game")
        assert not kiosk.app.is_running


def test_escapes_at_the_table_only_open_and_close_the_menu(at_table):
    at_table.key(*["escape"] * 10)
    at_table.frame()
    assert scenes(at_table) == ["Play"]


@pytest.mark.parametrize(("waited", "held"), [(0, 0), (0, 2), (9.5, 1)])
def test_a_touch_cancels_the_countdown_and_moves_no_card(at_table, waited, held):
    before, card, finger = at_table.table.position, at_table.spot("2"), Finger(at_table)
    at_table.wait(IDLE - 0.25)
    assert scenes(at_table) == ["Play"]
    at_table.wait(0.5)
    assert "Still playing? | 10 |" in at_table.words
    at_table.wait(waited)
    finger.down(card)
    at_table.wait(held)
    finger.up(card)
    assert scenes(at_table) == ["Play"]
    assert (at_table.table.position, at_table.table.selection) == (before, None)
    finger.tap(card)
    assert at_table.table.game.length == 2


def test_a_key_cancels_the_countdown_and_does_nothing_else(at_table):
    for key in ("u", "2", "backspace"):
        at_table.wait(IDLE + 0.25)
        assert scenes(at_table) == ["Play", "Countdown"]
        at_table.key(key)
        assert scenes(at_table) == ["Play"]
        assert (at_table.table.game.length, at_table.table.selection) == (1, None)


def test_left_alone_it_plays_a_rush_with_no_solver(kiosk):
    kiosk.wait(IDLE + 0.25)
    assert scenes(kiosk) == ["Attract"], "nobody has come, so there is nobody to ask"
    tables = set()
    for _ in range(80):
        kiosk.frame(0.25)
        tables.add(kiosk.scene._game.start)
    assert len(tables) >= 3 and not kiosk.app.solver.is_busy
    assert kiosk.games.store.save == Save()


def test_the_next_visitor_finds_nothing_of_the_last(at_table):
    at_table.change_settings(left_handed=True, cells=2, auto_home=False)
    at_table.games.dealer.deal(Start(2, 2))
    assert at_table.games.ledger.games
    walk_away(at_table)
    Finger(at_table).tap((320, 240))
    assert scenes(at_table) == ["Title"] and "Continue" not in controls(at_table.scene)
    assert at_table.games.store.save == Save()
    assert not at_table.games.ledger.games
    at_table.show(at_table.games.dealer.deal(Start(1, 4)))
    assert not at_table.scene.frame.left_handed


def test_a_daily_winner_signs_and_the_owners_files_stay_as_they_were(tmp_path):
    def files():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    with playing(tmp_path, deal=1) as owner:
        owner.type_moves("1a")
        owner.games.dealer.deal(Start(2, 4))
        owner.change_settings(left_handed=True)
    before = files()
    assert {"save.json", "history.jsonl"} <= {path.name for path in before}

    with kiosk_in(tmp_path) as visitor:
        assert visitor.games.store.save == Save() and not visitor.games.ledger.games
        visitor.press("Daily deal")
        table = visitor.table
        assert table.game.start == deal(daily_deal(TODAY))
        visitor.win()
        visitor.wait(1)
        visitor.press("Sign")
        assert "up to three letters or digits" in visitor.words
        visitor.key("a", "d", "a", "m", "return")
        assert "You won!" in visitor.words and visitor.banner == "ADA is number 1 today."
        visitor.press("Today's best")
        assert f"1 | ADA | {table.game.length} moves" in visitor.words
    after = files()
    assert after.pop(tmp_path / "kiosk" / "operator.json")
    del after[tmp_path / "kiosk" / "best-of-today.json"]
    assert after == before

    with kiosk_in(tmp_path) as visitor:
        walk_away(visitor)
        visitor.key("down")
        visitor.press("Today's best")
        assert f"ADA | {table.game.length} moves" in visitor.words
        visitor.clock[0] += dt.timedelta(days=1)
        visitor.frame()
        assert "Nobody is on" in visitor.words


def test_wins_rank_by_help_then_moves_then_time_then_arrival(tmp_path):
    signed(tmp_path, H=win(30, assisted=True), M=win(51, 1), Z=win(50), A=win(50), T=win(50, 59))
    assert names(Board(tmp_path)) == ["T", "Z", "A", "M", "H"]


def test_a_full_board_takes_only_a_better_win(tmp_path):
    board = signed(tmp_path, **{str(moves): win(moves) for moves in range(60, 49, -1)})
    assert names(board) == [str(moves) for moves in range(50, 60)]
    board = Board(tmp_path)
    assert [board.add(DailyEntry(*win(59, time), "NEW")) for time in (60, 59)] == [None, 10]
    board.close()


def test_a_new_day_starts_a_new_board(tmp_path):
    signed(tmp_path, OLD=win(40))
    board = Board(tmp_path, tomorrow := TODAY + dt.timedelta(days=1))
    board.add(DailyEntry(*win(90), "NEW"))
    board.close()
    assert names(Board(tmp_path, tomorrow)) == ["NEW"]


def test_the_sample_is_what_is_read_written_and_documented(tmp_path):
    entries = (DailyEntry(False, 41, 212.5, "ADA"), DailyEntry(True, 38, 95, "BO"))
    assert Board(SAMPLE.parent).entries == entries
    signed(tmp_path, BO=win(38, 95.0, assisted=True), ADA=win(41, 212.5))
    assert (tmp_path / SAMPLE.name).read_bytes() == SAMPLE.read_bytes()
    page = Path(__file__).parents[3] / "docs" / "programmers" / "formats.md"
    assert SAMPLE.read_bytes() in page.read_bytes()


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"\xff\0",
        SAMPLE.read_bytes()[:70],
        SAMPLE.read_bytes().replace(b"41", b"-1"),
        SAMPLE.read_bytes().replace(b'"version":1', b'"version":2'),
        b'{"x":' + b"[" * 100_000,
    ],
    ids=["empty", "binary", "torn", "out of range", "newer", "nested"],
)
def test_a_damaged_board_is_set_aside(tmp_path, data):
    (tmp_path / SAMPLE.name).write_bytes(data)
    assert sentence(signed(tmp_path).trouble) == "A damaged board was set aside."
    signed(tmp_path, ADA=win(41))
    assert [path.read_bytes() for path in tmp_path.glob("best-of-today.damaged-*.json")] == [data]
    assert names(Board(tmp_path)) == ["ADA"]


def test_a_board_that_cannot_be_read_is_not_replaced(tmp_path, monkeypatch):
    def refuse(_):
        raise PermissionError(13, "Permission denied")

    signed(tmp_path, OLD=win(40))
    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", refuse)
        board = signed(tmp_path, NEW=win(50))
    assert (names(board), names(Board(tmp_path))) == (["NEW"], ["OLD"])
    assert sentence(board.trouble) == "This board is not being saved: Permission denied."


def test_a_write_that_is_cut_short_leaves_the_board_before_it(tmp_path, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    signed(tmp_path, OLD=win(40))
    monkeypatch.setattr("os.fsync", fail)
    board = signed(tmp_path, NEW=win(50))
    assert (names(board), names(Board(tmp_path))) == (["OLD", "NEW"], ["OLD"])
    assert sentence(board.trouble) == "This board is not being saved: No space left on device."


def test_a_won_daily_leads_to_the_board_and_never_to_the_calendar(tmp_path):
    with kiosk_in(tmp_path, daily=True) as player:
        player.win()
        player.key("a", "return")
        player.go(Go.TITLE)
        player.press("Daily deal")
        assert scenes(player) == ["Title", "BestOfToday"]


def test_a_win_can_be_signed_after_a_cancel_and_only_once(kiosk):
    kiosk.press("Daily deal")
    kiosk.win()
    kiosk.press("Cancel")
    kiosk.wait(0.25)
    assert scenes(kiosk)[-1] == "Victory" and "Sign the board" in controls(kiosk.scene)
    kiosk.key("escape")
    kiosk.press("Next player")
    assert "not signed" in kiosk.words
    kiosk.key("return")
    kiosk.key("b", "o", "return")
    kiosk.wait(0.25)
    assert names(kiosk.app.kiosk.boards.daily) == ["BO"] and "Sign the board" not in kiosk.words


def test_the_solver_never_shows_a_visitor_how_to_win_todays_daily(kiosk):
    kiosk.press("Daily deal")
    kiosk.key("h", "w")
    kiosk.think()
    assert "there is no help" in kiosk.banner and not (
        kiosk.scene.shown_move or kiosk.scene.coach.verdict
    )
    kiosk.win()
    kiosk.press("Cancel")
    assert "Review" not in controls(kiosk.scene)
    review = kiosk.games.reviews.of(kiosk.statistics.games[0])
    assert not list(review.requests()) and not review.practice()
    kiosk.press("Play again")
    kiosk.key("h")
    kiosk.think()
    assert not kiosk.scene.shown_move
    kiosk.deal(daily_deal(TODAY))
    assert "can be played only as the daily" in kiosk.words


def test_an_operator_can_keep_initials_off_the_attract_screen(tmp_path):
    with kiosk_in(tmp_path) as player:
        player.app.kiosk.boards.rush.add(RushEntry(RushScore(4), "XYZ"))
        player.key(*["escape"] * 5)
        player.frame()
        player.key("4", "2", "return")
        player.press("Best of today")
        player.press("Initials on the attract screen")
    with kiosk_in(tmp_path) as player:
        walk_away(player)
        assert "Best of today: 4 tables" in player.words and "XYZ" not in player.words


def test_the_help_tells_of_nothing_that_a_visitor_cannot_do(kiosk):
    finger, read = Finger(kiosk), []
    kiosk.deal(1)
    for name in ("Menu", "More", "How to play"):
        finger.press(name)
    for page in ("Rules", "Controls", "Deals", "Tips"):
        finger.press(page)
        read.append(kiosk.words)
    assert len(set(read)) == 4 and not re.search("F8|Ctrl|account|streak|32,000", " ".join(read))


def test_a_new_route_is_refused_and_pars_outlast_a_visitor(tmp_path):
    with playing(tmp_path, kiosk=True) as player:
        assert player.ui.allowed(type("Unlisted", (Go.__base__,), {})()) is None
        player.go(Go.DAILY)
        player.think()
        start = player.table.start
        player.go(Go.NEXT_PLAYER)
        assert player.games.knowledge.par(start)
