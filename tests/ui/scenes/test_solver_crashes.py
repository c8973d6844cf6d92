"""What the solver's process fails on is tried again at the next input, or after a minute."""

from contextlib import contextmanager
from unittest import mock

from freecell.engine import Rules
from freecell.engine.internal import Start
from freecell.games.puzzles import numbered
from freecell.profile.puzzle_progress import Outcome
from freecell.solver.internal import FAILED
from freecell.ui.stage.routes import GiveUp, Go, Play, PlayPuzzle
from tests.support.boards import DEAL_1_TURNS, NOT_IN_THE_TABLE


@contextmanager
def crashing(player):
    """As `Worker` answers once its process has died three times."""
    with mock.patch.object(player.worker, "work_on", lambda job: [(job, FAILED)] if job else []):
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
        player.deal(NOT_IN_THE_TABLE)
        player.key("h")
    assert "could not tell" in player.toast and not player.table.facts.assisted
    player.key("h")
    player.think()
    assert player.scene.shown_move
    player.show(player.table)
    player.think()
    assert player.games.knowledge.par(player.table.start)


def test_with_nobody_there_the_solver_rests_for_a_minute_and_is_tried_again(player):
    with crashing(player):
        player.deal(NOT_IN_THE_TABLE)
    for seconds, has_par in (55, False), (10, True):
        player.app.update(seconds)
        player.think()
        assert bool(player.games.knowledge.par(player.table.start)) == has_par


def test_a_review_that_failed_stays_as_it_is_while_the_player_steps_through_it(player):
    player.play_moves(DEAL_1_TURNS)
    with crashing(player):
        player.key("return")
        player.press("Review")
    player.key("right")
    player.think()
    assert player.scene.review.has_failed and not player.scene.review.analysis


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


def test_a_verdict_or_a_rewind_that_gave_nothing_is_no_help(player):
    with crashing(player):
        player.deal(NOT_IN_THE_TABLE)
        player.type_moves("1a")
        player.key("w")
        player.scene.coach.ask_rewind()
    assert not player.table.facts.assisted


def test_a_deal_with_no_win_is_not_given_up_as_a_loss(player):
    with crashing(player):
        player.go(Play(Start(21, rules=Rules.SEAHAVEN)))
        player.key("return")
        player.type_moves("1a")
        player.go(GiveUp(player.table, then="deal"))
    assert "The solver stopped" in player.words and not player.games.ledger.games
    player.press("Check again")
    player.think()
    assert player.statistics.latest.unwinnable


def test_habits_say_that_the_solver_stopped_and_are_tried_again(player):
    def look():
        player.go(Go.STATISTICS)
        player.press("Habits")
        player.think()

    player.play_moves(DEAL_1_TURNS)
    with crashing(player):
        look()
    assert "The solver stopped on 1 game." in player.words
    player.key("escape")
    look()
    assert "Moves wasted per game" in player.words
