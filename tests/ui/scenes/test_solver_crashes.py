"""What the solver's process fails on is tried again when the player asks again."""

from contextlib import contextmanager
from unittest import mock

from freecell.games.puzzles import numbered
from freecell.profile.puzzle_progress import Outcome
from freecell.ui.stage.routes import Go, PlayPuzzle
from tests.support.boards import DEAL_1_TURNS


@contextmanager
def crashing(player):
    """As `Worker` answers once its process has died three times."""
    with mock.patch.object(
        player.worker, "work_on", lambda job: [(job, job.no_answer())] if job else []
    ):
        yield
        player.think()


def test_a_review_that_failed_is_tried_again_when_it_is_reopened(player):
    player.play_moves(DEAL_1_TURNS)
    with crashing(player):
        player.key("return")
        player.press("Review")
    assert "could not finish" in player.words
    player.press("Close")
    player.press("Review")
    player.think()
    assert "The best win found takes 38" in player.words and "Par | 38" in player.words


def test_a_hint_a_verdict_and_par_are_tried_again(player):
    with crashing(player):
        player.key("h")
    assert "could not tell" in player.toast
    player.key("h")
    player.think()
    assert player.scene.shown_move
    player.show(player.table)
    player.think()
    assert "Par | 38" in player.words


def test_an_answer_that_failed_says_so_and_spends_no_try(player):
    puzzles = player.games.puzzles
    with crashing(player):
        player.go(Go.TITLE)
        player.go(PlayPuzzle(task := numbered(3, 1)))
        player.press("Answer")
    assert "Ask again" in player.banner and puzzles.outcome(task) is Outcome.UNTRIED
    player.press("Answer")
    player.think()
    assert player.scene.shown_move and puzzles.outcome(task) is Outcome.TRIED
