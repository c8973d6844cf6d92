"""Help belongs to the deal, whichever copy it was had in."""

import os
from random import Random
from unittest import mock

import pytest

from freecell.engine import Rules, daily_deal, read_moves, write_game
from freecell.engine.internal import Start
from freecell.ui.stage.routes import Go, OpenReview, Play, Restart
from tests.support.boards import DEAL_1_TURNS
from tests.support.player import playing
from tests.support.solver import answer

SEEDS = range(int(os.environ.get("FREECELL_HELP_SEEDS", 4)))


def paste(player, text):
    with mock.patch("freecell.ui.host.clipboard.pasted_text", return_value=text):
        player.go(Go.PASTE)


def agree(player):
    """To whatever is asked, as a player who wants the help would."""
    for _ in range(3):
        player.think()
        if player.scene_name == "QuestionScene":
            wanted = {"Replace it", "Review", "Give up", "Restart", "Play"}
            choices = [each.label() for each in player.scene.ask.choices]
            if name := min(wanted & {*choices}, default=""):
                player.press(name)
            else:
                player.key("escape")


class Story:
    """Every step is about deal 1. Whatever the solver then has on the screen is about it too."""

    def __init__(self, player, random):
        self.player, self.random = player, random
        self.shown_for = set()

    @property
    def game(self):
        return self.player.games.slots.free_play

    def deal(self):
        start = self.random.choice(
            [Start(1), Start(1), Start(1, 3), Start(1, rules=Rules.FORECELL)]
        )
        self.player.go(Play(start))

    def go_to_the_game(self):
        self.player.go(Play(self.game.start if self.game else Start(1)))

    def move(self):
        if self.player.scene_name == "PlayScene" and (
            line := answer(self.player.table.position).moves
        ):
            self.player.table.play(line[0])

    def copy_and_paste(self):
        if game := self.game:
            paste(self.player, write_game(game.start.position, game.game.line, 1))

    def paste_the_board(self):
        if game := self.game:
            paste(self.player, str(game.position).removeprefix("Rules: ForeCell\n"))

    def paste_a_win(self):
        paste(self.player, f"#1\n{DEAL_1_TURNS}")

    def resume_practice(self):
        if practice := self.player.games.slots.practice:
            self.player.go(Play(practice.start))

    def review_an_earlier_game(self):
        for game in self.player.statistics.games[:1]:
            self.player.go(OpenReview(game))

    def hint(self):
        self.player.key("h")

    def restart(self):
        if self.game:
            self.player.go(Restart(self.game))

    def open_own_mistakes(self):
        self.player.go(Go.PUZZLES)
        if (button := self.player.button("Your own mistakes")).enabled:
            button.on_press()
            self.player.frame()
            self.hint()

    def win(self):
        if self.game and answer(self.game.position).moves:
            self.go_to_the_game()
            self.player.win()

    def tell(self):
        steps = [self.deal, self.move, self.move, self.hint, self.hint, self.win, self.restart]
        steps += [self.copy_and_paste, self.paste_the_board, self.paste_a_win, self.go_to_the_game]
        steps += [self.resume_practice, self.review_an_earlier_game, self.open_own_mistakes]
        for step in self.random.choices(steps, k=30):
            step()
            agree(self.player)
            scene = self.player.scene
            review = getattr(scene, "review", None)
            if self.game and (getattr(scene, "shown_move", None) or (review and review.moments)):
                self.shown_for.add(self.game.facts.id)
                assert self.game.facts.assisted, step.__name__
        self.win()


@pytest.mark.parametrize("seed", SEEDS)
def test_no_way_to_a_solvers_move_ends_in_an_unassisted_win(player, seed):
    story = Story(player, Random(seed))
    story.tell()
    games = player.games.ledger.games
    assert story.shown_for and all(games[each].assisted for each in story.shown_for & games.keys())


def test_hints_in_a_copy_mark_the_game_that_waits_and_no_other(player):
    player.type_moves("5a")
    paste(player, "#2\n1a")
    player.key("h")
    player.think()
    assert not player.games.slots.free_play.facts.assisted
    paste(player, "#1\n5a")
    agree(player)
    player.key("h")
    player.think()
    assert player.games.store.save.free_play.assisted and "now counts" in player.banner


def test_help_before_the_first_move_is_not_shed_by_dealing_another(tmp_path):
    with playing(tmp_path, deal=1) as player:
        player.key("h")
        player.think()
        player.deal(2)
        assert not player.table.facts.assisted
    with playing(tmp_path, deal=1) as player:
        assert player.table.facts.assisted and not player.games.ledger.games
        player.win()
        player.deal(1)
        assert not player.table.facts.assisted, "a later try"


def test_a_late_board_is_known_by_its_deal(player):
    player.play_moves(" ".join(DEAL_1_TURNS.split()[:-3]))
    paste(player, str(player.table.position))
    player.key("h")
    player.think()
    assert player.games.slots.free_play.facts.assisted


def test_a_review_asks_before_it_helps_with_a_game_under_way(player):
    paste(player, f"#1\n{DEAL_1_TURNS}")
    assert "would count as assisted" in player.words
    player.key("return")
    player.think()
    assert player.scene_name == "PlayScene" and not player.table.facts.assisted


@pytest.mark.parametrize("kiosk", [False, True])
def test_forecell_is_reserved_along_with_the_daily(tmp_path, kiosk):
    with playing(tmp_path, kiosk=kiosk) as player:
        player.go(Play(Start(daily_deal(player.today), rules=Rules.FORECELL)))
        assert "only as the daily" in player.words and not player.games.slots.free_play


def test_a_pasted_win_is_not_called_the_players(player):
    start = Start(2).position
    paste(player, write_game(start, answer(start).moves, 2))
    assert "This game was won in" in player.words and "You won" not in player.words


@pytest.mark.parametrize(("by_hand", "seconds"), [(0, 100), (2, 107)])
def test_redo_after_a_restart_gives_back_the_clock(tmp_path, by_hand, seconds):
    with playing(tmp_path, deal=1) as player:
        player.play_moves(" ".join(DEAL_1_TURNS.split()[:-1]))
        player.table._set_facts(seconds=100.0)
        player.games.dealer.restart(player.table)
    with playing(tmp_path, deal=1) as player:
        table = player.table
        for move in read_moves(DEAL_1_TURNS)[:by_hand]:
            table.play(move)
            table.tick(3.5)
        table.undo()
        if by_hand:
            table.redo()
        assert table.facts.seconds == seconds - 100, "their own moves bring no time back"
        while table.game.can_redo:
            table.redo()
        assert table.facts.seconds == seconds


def test_the_game_pauses_after_five_idle_minutes(player):
    player.type_moves("1a")
    table = player.table
    for _ in range(15 * 60 // 10):
        player.app.update(10)
        player.frame(0)
    assert player.scene_name == "PauseScene" and 300 <= table.facts.seconds < 302


def test_a_difficulty_that_is_not_proved_is_not_shown(player):
    assert player.games.knowledge.difficulty(7360) is None
