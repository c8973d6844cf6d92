import os
import re
import signal
from unittest import mock

import pytest

from freecell.engine import deal, write_moves
from freecell.engine.internal import Start
from freecell.profile.history_file import read_history
from freecell.profile.statistics import Statistics
from freecell.solver import Verdict, solve
from freecell.solver.internal import FAILED, Effort, Question
from freecell.table.stuck import Stuck
from freecell.text import table as sentences
from freecell.ui.scenes.play import ways_out
from freecell.ui.stage.routes import Go
from tests.support.boards import DEAL_1_TURNS
from tests.support.player import playing
from tests.support.solver import answer, worked_out

NEVER_WINNABLE = sentences.NEVER_WINNABLE.body()


@pytest.fixture
def with_real_solver(tmp_path):
    with playing(tmp_path, deal=1, real_solver=True) as player:
        yield player


def follow_hints(player):
    """Returns every position on the way."""
    table, seen = player.table, []
    while not table.position.is_won:
        seen.append(table.position)
        player.key("h")
        if player.scene.coach.is_thinking:
            player.think(until=lambda: not player.scene.coach.is_thinking)
        assert player.scene.coach.shown_move, player.toast
        assert player.table.position is seen[-1]
        player.key("h")
    return seen


def lose(player):
    """Fill the cells until a move loses. Returns the cursor before that move."""
    table = player.table
    for column, cell in zip("1234", "abcd", strict=True):
        player.type_moves(column + cell)
        if answer(table.position).verdict is Verdict.UNWINNABLE:
            return table.game.cursor - 1
    while True:
        for move in table.position.legal_moves():
            if answer(table.position.play(move)).verdict is Verdict.UNWINNABLE:
                player.type_moves([move])
                return table.game.cursor - 1
        player.type_moves([next(table.position.legal_moves())])


def test_hint_followed_reaches_the_win_on_20_deals_without_wandering(tmp_path):
    with playing(tmp_path) as player:
        for number in range(1, 21):
            player.deal(number)
            player.type_moves("1a")  # off the par line, as a player would be
            table = player.table
            seen = follow_hints(player)
            assert len(set(seen)) == len(seen) < 55
            assert table.record.won and table.record.assisted


def test_hint_from_the_deal_makes_par_and_victory_says_so(player):
    table = player.table
    follow_hints(player)
    player.wait(10)
    assert table.game.length == answer(deal(1), Effort.PAR).length
    assert "38 | Moves | 38 | Par" in player.words and "assisted" in player.words


def test_presses_of_hint_count_while_the_coach_thinks(with_real_solver):
    player = with_real_solver
    player.key(*"hhhhh")
    player.think()
    assert player.table.game.cursor == 2
    assert player.toast.endswith("Press Enter to play it.")


def test_with_auto_home_off_hint_still_wins(player):
    player.change_settings(auto_home=False)
    player.type_moves("6a 6b")
    table = player.table
    follow_hints(player)
    assert table.record.won


def test_a_game_lost_on_purpose_is_rewound_won_and_reviewed(player):
    table, last_winnable = player.table, lose(player)
    losing = table.game.turns[last_winnable].moves[0]
    player.key("h")
    player.think()
    assert "No win from here" in player.words
    player.press("Rewind")
    player.think()
    assert table.game.cursor == last_winnable
    assert player.scene.coach.shown_move.move == losing
    assert "lost the game" in player.toast
    player.press("Redo")
    assert table.game.cursor == last_winnable + 1
    player.press("Undo")
    follow_hints(player)
    player.wait(10)
    player.press("Review")
    assert list(player.scene.review.rewound) == [last_winnable]


def test_giving_up_offers_a_review_that_names_the_losing_move(player):
    last_winnable = lose(player)
    player.key("f2")
    player.think()
    player.press("Give up and review")
    player.think()
    assert f"Move {last_winnable + 1} lost the game." in player.words
    assert player.scene.review.moments[0].turn == last_winnable
    player.key("escape")
    player.press("New deal")
    assert player.table.slot.deal != 1


def test_a_verdict_shows_only_on_request_and_makes_the_game_assisted(player):
    player.think()
    assert "Can I win?" in player.words and not player.table.slot.assisted
    player.key("w")
    assert "Winnable" in player.words and player.table.slot.assisted
    player.type_moves("6a")
    assert "Can I win?" in player.words
    player.table.restart()
    assert player.table.slot.assisted


@pytest.mark.parametrize(("setting", "shown"), [("always", ["Winnable"]), ("never", [])])
def test_the_verdict_setting(player, setting, shown):
    player.change_settings(verdict=setting)
    player.type_moves("6a")
    player.think()
    assert re.findall("Winnable|Can I win", player.words) == shown


def test_a_spent_budget_is_not_sure_and_never_lost(player):
    spent = solve(deal(11982), states=10)
    player.worker.work_on = lambda asked: (
        [(asked, spent if isinstance(asked, Question) else FAILED)] if asked else []
    )
    player.type_moves("6a")
    player.key("h")
    player.think()
    assert player.toast.startswith("The solver could not tell")


def test_a_win_without_help_is_unassisted_and_has_its_par(player):
    player.think()
    table = player.table
    player.play_moves(DEAL_1_TURNS)
    assert not table.record.assisted
    assert table.record.par == answer(deal(1), Effort.PAR).length
    assert table.record.line == write_moves(table.game.line)


def test_giving_up_an_unwinnable_deal_breaks_no_streak(tmp_path):
    with playing(tmp_path, deal=1) as player:
        player.play_moves(DEAL_1_TURNS)
        player.deal(11982)
        player.type_moves("1a")
        player.key("f2")
        player.think()
        player.press("Give up")
    total = Statistics(read_history(tmp_path).games.values()).all
    assert (total.played, total.won, total.streak) == (2, 1, 1)


def test_a_dead_worker_is_replaced_and_the_hint_arrives(with_real_solver):
    player = with_real_solver
    player.type_moves("1a")
    player.key("h")
    while not player.worker.pid:
        player.frame()
    os.kill(player.worker.pid, signal.SIGTERM)
    player.think()
    assert player.scene.coach.shown_move.is_hint


def test_a_hint_lapses_even_if_a_menu_opens_in_the_same_frame(player):
    player.key("h")
    player.think()
    play, move = player.scene, str(player.scene.coach.shown_move.move)
    player.key(*move, "escape")
    assert (player.scene_name, play.coach.shown_move) == ("PauseScene", None)


@pytest.mark.parametrize("moves", ["", "1a"])
def test_a_deal_that_cannot_be_won_is_called_so_and_no_rewind_is_advised(tmp_path, moves):
    with playing(tmp_path, deal=11982) as player:
        player.key(*moves, "w")
        player.think()
        assert NEVER_WINNABLE in player.words and "Rewind" not in player.words
        player.key("escape", "h")
        player.think()
        assert NEVER_WINNABLE in player.words and "Rewind" not in player.words


def test_with_no_move_left_only_a_helped_player_hears_that_the_deal_cannot_be_won(tmp_path):
    with playing(tmp_path, deal=11982) as player:
        player.think()
        player.type_moves("1a")
        for is_helped in (False, True):
            if is_helped:
                player.table.assist()
            with mock.patch.object(ways_out, "stuck", lambda _: Stuck.NO_MOVES):
                player.wait(2)
                assert player.scene.is_overlay and (NEVER_WINNABLE in player.words) == is_helped
            player.key("escape")
            player.wait(0.25)


@pytest.mark.parametrize("ask", ["ask_hint", "ask_verdict", "ask_rewind"])
def test_the_first_help_says_that_the_game_is_now_assisted(player, ask):
    seen = []
    for move in ("6a", "6b"):
        player.type_moves(move)
        getattr(player.scene.coach, ask)()
        player.think()
        seen.append(player.banner)
        player.wait(5)
    assert seen == ["This game now counts as assisted.", ""]


def test_a_lost_deal_stays_known_when_other_answers_are_forgotten(player):
    for number, cells in ((3, 4), (25, 0), (2, 4)):
        player.deal(number, cells)
        player.think()
    with mock.patch("freecell.coach.knowledge._POSITIONS_KEPT", 1):
        player.games.knowledge.tidy()
    assert player.games.knowledge.verdict(Start(25, 0).position) is Verdict.UNWINNABLE
    assert player.games.knowledge.verdict(Start(3).position) is None


def test_a_daily_asks_only_once_while_the_help_is_on_its_way(player):
    player.go(Go.DAILY)
    player.key("h")
    player.press("Help me")
    player.key("h")
    assert player.scene_name == "PlayScene"


@pytest.mark.parametrize("number", [4, 10, 12])
def test_hints_after_the_first_move_of_par_end_within_par(player, number):
    player.deal(number)
    table = player.table
    par = answer(table.game.start, Effort.PAR)
    table.play(par.moves[len(table.game.opening.moves)])
    # With no proof to help.
    weak = {"states": 5000, "shortening": 0}
    with mock.patch.multiple("tests.support.solver", HINT=weak, done=worked_out):
        while not table.position.is_won:
            player.key("h")
            player.think(until=lambda: not player.scene.coach.is_thinking)
    assert table.game.length <= par.length
