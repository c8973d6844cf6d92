import pytest

from freecell.profile.puzzle_progress import Outcome
from freecell.solver import puzzle
from freecell.solver.internal import WinWithin
from freecell.ui.stage.routes import Go, OpenReview
from tests.support.boards import DEAL_1_TURNS
from tests.support.brute_force import wins_within
from tests.support.devices import Finger, Gamepad, Keys, Mouse
from tests.support.player import playing


def counted(position, line):
    for move in line:
        if position.cost(move):
            yield move
        position = position.play(move)


def solve_it(player, moves=3):
    position = player.table.position
    player.type_moves(list(counted(position, WinWithin(position, moves).answer().moves)))
    player.wait(10)


def a_wrong_move(position, moves=3):
    return next(m for m in position.legal_moves() if not wins_within(position.play(m), moves - 1))


@pytest.fixture
def puzzling(tmp_path):
    with playing(tmp_path) as player:
        player.press("Puzzles")
        player.press("3")
        yield player


@pytest.mark.parametrize("driver", [Mouse, Finger, Keys, Gamepad])
def test_each_device_solves_one_and_it_is_remembered(tmp_path, driver):
    first = puzzle(3, 1)
    with playing(tmp_path) as player, driver(player) as device:
        device.press("Puzzles")
        device.press("3")
        for move in counted(first.board, first.line):
            device.move(move)
        player.wait(10)
        assert "Solved at the first try!" in player.words
        device.press("Next puzzle")
        assert player.table.position == puzzle(3, 2).board
        assert not player.statistics.games and not player.games.slots.tables
    with playing(tmp_path) as player:
        player.press("Puzzles")
        assert "1 solved, 1 at the first try" in player.words


def test_a_wrong_move_is_offered_back_and_spends_the_first_try(puzzling):
    start = puzzling.table.position
    puzzling.type_moves([a_wrong_move(start)])
    puzzling.type_moves([next(puzzling.table.position.legal_moves())])
    puzzling.think()
    assert "a win in 3 impossible" in puzzling.toast
    puzzling.press("Undo")
    assert puzzling.table.position == start
    solve_it(puzzling)
    assert puzzling.games.puzzles.outcomes(3) == [Outcome.SOLVED]


def test_a_wrong_move_that_is_undone_at_once_spends_it_too(puzzling):
    puzzling.type_moves([a_wrong_move(puzzling.table.position)])
    puzzling.key("u")
    puzzling.think()
    solve_it(puzzling)
    assert puzzling.games.puzzles.outcomes(3) == [Outcome.SOLVED]


def test_a_win_in_too_many_moves_solves_nothing(puzzling):
    position = puzzling.table.position
    detour = next(
        move
        for move in position.legal_moves()
        if wins_within(position.play(move), 3) and not wins_within(position.play(move), 2)
    )
    puzzling.type_moves([detour])
    solve_it(puzzling)
    puzzling.think()
    puzzling.wait(1)
    assert "impossible" in puzzling.toast and not puzzling.table.position.is_won
    assert puzzling.games.puzzles.outcomes(3) == [Outcome.TRIED]


def test_the_answer_can_be_shown_and_is_no_solution(puzzling):
    for _ in range(6):
        puzzling.key("h")
        puzzling.think()
    puzzling.wait(10)
    assert "That was the answer" in puzzling.words
    assert puzzling.games.puzzles.outcomes(3) == [Outcome.TRIED]
    puzzling.key("escape")
    puzzling.wait(1)
    assert puzzling.scene_name == "LadderScene"


def test_a_lost_game_and_a_long_ending_come_back_as_puzzles(player):
    player.play_moves(DEAL_1_TURNS)
    player.wait(10)
    player.think()
    player.deal(1)
    player.type_moves("1a 1b 1c 1d")
    player.go(OpenReview(player.games.slots.end(player.table)))
    player.think()
    lost, ending = player.games.puzzles.own_mistakes()
    assert lost.moves == 0 and 2 <= ending.moves <= 7
    player.go(Go.TITLE)
    player.press("Puzzles")
    player.press("Your own mistakes")
    player.type_moves("ad")
    player.think()
    assert player.scene_name == "PuzzleScene"
    player.type_moves("1a")
    player.think()
    assert "loses the game" in player.toast
    player.key("return")
    player.type_moves("8a")
    player.think()
    player.wait(2)
    player.press("Next puzzle")
    solve_it(player, ending.moves)
    assert not player.games.puzzles.own_mistakes()


def test_a_kiosk_offers_a_short_one(tmp_path):
    with playing(tmp_path, kiosk=True, seed=1) as player:
        player.go(Go.TITLE)
        player.press("A puzzle")
        solve_it(player)
        assert "Solved" in player.words
