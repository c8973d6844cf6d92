"""Two friends, with only text passed between them."""

import datetime as dt
from contextlib import contextmanager

import pygame
import pytest
import zxingcpp

from freecell.actions import Command
from freecell.engine import Rules, deal, read_games, write_code
from freecell.engine.internal import Start
from freecell.games.rivals import Score, code_of
from freecell.solver import solve
from freecell.ui.host import clipboard
from freecell.ui.menus.widgets import Button
from freecell.ui.stage.routes import GiveUp, Go, OpenDropped, OpenReview, Share, TopTen
from tests.support.boards import DEAL_1_TURNS
from tests.support.devices import Finger, Gamepad, Keys, Mouse
from tests.support.player import playing
from tests.support.tour import as_if_online


@pytest.fixture
def chat(monkeypatch):
    sent = []
    monkeypatch.setattr(clipboard, "is_shared", lambda: True)
    monkeypatch.setattr(clipboard, "copy", lambda text: sent.append(text) or True)
    return sent


def win_by(start, assisted=False, **how):
    moves = solve(start.position, **(how or {"short": True})).moves
    return write_code(start.position, moves, start.deal, seconds=200, assisted=assisted)


def paste(player, text, name=None):
    player.go(OpenDropped(text))
    player.think(until=lambda: player.scene_name != "WaitingScene")
    if name and player.scene_name == "QuestionScene":
        player.press("Someone else")
    if name:
        player.type(name)
        player.key("return")
    player.wait(2)


def share(player):
    player.go(Share(player.statistics.latest))
    player.think()
    player.wait(0.5)


@contextmanager
def comparing(player):
    paste(player, win_by(Start(1)), "Ann")
    player.play_moves(DEAL_1_TURNS)
    player.wait(10)
    player.press("Review")
    player.think()
    yield player.scene


def test_a_daily_goes_to_a_friend_and_the_answer_comes_back(tmp_path, chat):
    with playing(tmp_path / "ann") as ann:
        ann.go(Go.DAILY)
        ann.win()
        share(ann)
        length = ann.statistics.latest.moves
    with playing(tmp_path / "bob") as bob:
        paste(bob, f"> {chat[0]}\nGood luck!", "Ann")
        assert bob.table.start.daily == bob.today and f"To beat | {length}" in bob.words
        for move in solve(bob.table.position, short=True).moves:
            if not bob.table.position.is_won and bob.table.position.allows(move):
                bob.table.game.auto_home = False
                bob.table.game.play(move)
        bob.games.slots.end(bob.table)
        share(bob)
        assert not bob.statistics.latest.assisted
    assert f"I beat Ann · 36 to {length} · overall 1–0\nfc1-" in chat[1]
    with playing(tmp_path / "ann") as ann:
        paste(ann, chat[1], "Bob")
        assert f"Bob beat you by {length - 36} moves." in ann.words
        ann.press("Close")
        paste(ann, chat[1])
        assert ann.scene_name == "ReviewScene" and ann.games.rivals.score("Bob") == Score(0, 1, 0)
        paste(ann, chat[0])
        assert "your own game" in ann.banner and ann.games.rivals.names == ["Bob"]


@pytest.mark.parametrize("start", [Start(5, 2), *(Start.of_deal(3, r, 4) for r in Rules)])
def test_any_deal_is_a_challenge_whose_moves_wait_for_the_end(player, start):
    paste(player, win_by(start, states=100_000), "Ann")
    table = player.scene.table if player.scene_name == "PlayScene" else player.games.slots.free_play
    assert table.start == start and not table.facts.assisted
    table.play(next(table.position.legal_moves()))
    player.go(GiveUp(table, "review"))
    player.think()
    assert "Ann won this deal, and you stopped." in player.words
    assert player.games.rivals.score("Ann") == Score(0, 1, 0)


def test_only_the_try_that_counts_claims_a_result(player):
    paste(player, win_by(Start(1), short=False), "Ann")
    player.clock[0] -= dt.timedelta(minutes=5)
    player.play_moves("1a")
    player.games.slots.end(player.table)
    player.deal(1)
    player.win()
    assert player.games.rivals.score("Ann") == Score(0, 1, 0) and "Ann" not in player.words


def test_an_old_challenge_is_raced_again_when_it_is_pasted_again(player):
    for number in range(1, 43):
        start = Start(number).position
        code = write_code(start, solve(start).moves, number)
        player.games.rivals.take_up(next(read_games(code)), "Ann", None)
        player.clock[0] += dt.timedelta(seconds=1)
    paste(player, write_code(deal(1), solve(deal(1)).moves, 1))
    assert "Ann: 0 home" in player.scene.status()


def test_a_rivals_replay_scores_nothing_and_a_quote_above_it_is_passed_over(player):
    with comparing(player):
        own = code_of(player.statistics.latest)
        paste(player, f"> {own}\n{win_by(Start(1), short=False)}", "Ann")
    assert len(player.games.rivals.results) == 2
    assert player.games.rivals.score("Ann") == Score(0, 1, 0)


def test_an_earlier_loss_shows_nothing_of_the_rival(player):
    player.play_moves("1a")
    lost = player.games.slots.end(player.table)
    paste(player, win_by(Start(1)), "Ann")
    assert player.games.reviews.compared(lost)[1] is None


def test_a_game_under_way_is_not_given_up_without_asking(player):
    player.play_moves("1a")
    paste(player, win_by(Start(2)), "Ann")
    assert "Give up" in player.words and player.games.slots.free_play.start.deal == 1


def test_the_rivals_pace_follows_the_moves_and_can_be_hidden(player):
    paste(player, win_by(Start(1)), "Ann")
    assert "Ann: 0 home" in player.scene.status()
    player.play_moves(" ".join(DEAL_1_TURNS.split()[:4]))
    assert "Ann: 1 home" in player.scene.status()
    player.key("escape")
    player.press("More")
    player.press("Rivals")
    player.key("escape", "escape")
    assert "Ann" not in player.scene.status()


@pytest.mark.parametrize("name", ["{name} %s", "Close", "  Zoë  "])
def test_a_name_stays_text_and_is_offered_again(player, name):
    player.change_settings(language="de")
    paste(player, win_by(Start(2)), name)
    paste(player, win_by(Start(3)))
    assert f"| {name.strip()} |" in player.words


def test_the_comparison_names_moments_from_one_analysis(player):
    with comparing(player) as scene:
        own, rival = scene.comparison.own, scene.comparison.rival
        assert "Ann beat you by 21 moves. The games parted at move 2." in player.words
        assert own.analysis.best == rival.analysis.best and own.together == (own, rival)
        assert "What made the difference: your move " in player.words
        player.press("Moments")
        assert player.scene.attempt.moment.cost == own.grade(own.costly[0]).cost


@pytest.mark.parametrize("driver", [Mouse, Finger, Keys, Gamepad])
def test_the_rivals_game_plays_itself_pauses_and_is_played_on_from(player, driver):
    with comparing(player) as scene, driver(player) as device:

        def use(name, command):
            device.press(name) if driver in (Mouse, Finger) else scene.handle(command)

        player.resize((1280, 800))
        use("Your game", Command.FIND)
        use("Watch", Command.MENU)
        player.wait(6)
        use("Watch", Command.MENU)
        turn = scene.review.game.cursor
        player.wait(3)
        assert scene.review.name == "Ann" and scene.review.game.cursor == turn > 2
        assert f"Ann, move {turn + 1}: " in player.words
        use("Play from here", Command.TO_CELL)
        player.wait(1)
        assert player.table.position == scene.position and player.table.start.is_practice


def test_pars_line_is_watched_to_the_win(player):
    player.play_moves(DEAL_1_TURNS)
    player.go(OpenReview(player.statistics.latest))
    player.think()
    player.scene._show_par()
    player.key("v")
    player.wait(90)
    assert player.scene.position.is_won and player.scene.review.game.length == 38


def test_a_row_of_the_leaderboard_opens_that_game(player):
    player.go(Go.DAILY)
    player.win()
    with as_if_online(player, player.statistics.latest):
        player.go(TopTen(player.today))
        rows = [each for each in player.scene.menu.widgets if isinstance(each, Button)]
        next(row for row in rows if "Zoë" in row.label).on_press()
        player.app.deliver_messages()
        player.think()
        assert "You and Zoë are level." in player.words


def test_the_statistics_lead_to_each_rivals_score(player):
    with comparing(player):
        paste(player, win_by(Start(2)), "Bob")
    player.go(Go.STATISTICS)
    player.press("Rivals")
    assert "You 0, Bob 0" in player.words and "You 0, Ann 1" in player.words
    player.press("Rivals: Ann")
    assert player.scene.comparison.rival.name == "Ann"


@pytest.mark.pixels
@pytest.mark.parametrize("is_kiosk", [False, True])
def test_with_no_clipboard_share_is_a_qr_code_that_a_camera_can_read(tmp_path, is_kiosk):
    with playing(tmp_path, kiosk=is_kiosk) as player:
        player.change_settings(language="ja", text_size=150)
        player.deal(1)
        player.play_moves(DEAL_1_TURNS)
        share(player)
        player.screenshot(tmp_path / "shot.png")
    picture = pygame.transform.grayscale(pygame.image.load(tmp_path / "shot.png"))
    grey = memoryview(pygame.image.tobytes(picture, "RGB")[::3]).cast("B", picture.size[::-1])
    (found,) = zxingcpp.read_barcodes(grey)
    (game,) = read_games(found.text)
    assert "🟩" in found.text and game.start == deal(1) and game.reading.length == 59
