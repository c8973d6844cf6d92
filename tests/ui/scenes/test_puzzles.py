import shutil
from pathlib import Path

import pytest

from freecell.coach.task import OwnMistake, StayAlive, Task
from freecell.engine import read_moves
from freecell.games.account_store import add_progress
from freecell.games.ladders import Ladder
from freecell.games.puzzles import numbered
from freecell.profile.puzzle_progress import RESCUES, Outcome, PuzzleProgress
from freecell.solver import puzzle, rescue, solve
from freecell.solver.internal import FAILED, WinWithin
from freecell.ui.stage.routes import Go, OpenReview, PlayPuzzle
from tests.support.boards import DEAL_1_TURNS
from tests.support.brute_force import wins_within
from tests.support.devices import Finger, Gamepad, Keys, Mouse
from tests.support.player import playing, words_of


def counted(position, line):
    for move in line:
        if position.cost(move):
            yield move
        position = position.play(move)


def solve_it(player, moves=3):
    position = player.table.position
    player.type_moves(list(counted(position, WinWithin(position, moves).answer().moves)))
    player.wait(10)


def play_on(player, line):
    """Until the puzzle is over."""
    for move in list(counted(player.table.position, line)):
        if player.scene_name == "PuzzleScene":
            player.table.play(move)
            player.think()
            player.wait(2)


def a_wrong_move(position, moves=3):
    return next(m for m in position.legal_moves() if not wins_within(position.play(m), moves - 1))


@pytest.fixture
def puzzling(tmp_path):
    with playing(tmp_path) as player:
        player.press("Rush and puzzles")
        player.press("Endings")
        yield player


@pytest.mark.parametrize("driver", [Mouse, Finger, Keys, Gamepad])
def test_each_device_solves_one_and_it_is_remembered(tmp_path, driver):
    first = puzzle(3, 1)
    with playing(tmp_path) as player, driver(player) as device:
        device.press("Rush and puzzles")
        device.press("Endings")
        for move in counted(first.board, first.line):
            device.move(move)
        player.wait(10)
        assert "Solved at the first try!" in player.words
        device.press("Next puzzle")
        assert player.table.position == puzzle(5, 2).board
        assert not player.statistics.games and not player.games.slots.tables
    with playing(tmp_path) as player:
        player.press("Rush and puzzles")
        assert "Endings Level 5 of 10" in player.words


def test_a_wrong_move_is_offered_back_and_spends_the_first_try(puzzling):
    start = puzzling.table.position
    puzzling.type_moves([a_wrong_move(start)])
    puzzling.type_moves([next(puzzling.table.position.legal_moves())])
    puzzling.think()
    assert "a win in 3 impossible" in puzzling.words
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
    assert "impossible" in puzzling.words and not puzzling.table.position.is_won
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
    assert puzzling.scene_name == "PuzzlesScene"


def test_a_lost_game_and_a_long_ending_come_back_as_puzzles(player):
    player.play_moves(DEAL_1_TURNS)
    player.wait(10)
    player.think()
    player.deal(1)
    player.type_moves("1a 1b 1c 1d")
    player.go(OpenReview(player.games.slots.end(player.table)))
    player.think()
    lost, ending = player.games.puzzles.own_mistakes()
    assert lost.goal == StayAlive() and 2 <= ending.goal.moves <= 7
    player.go(Go.TITLE)
    player.press("Rush and puzzles")
    player.press("Your own mistakes")
    player.type_moves("1d")
    player.think()
    assert "That loses. That was the last cell. The 3♦ needed the 4♣" in player.words
    player.key("return")
    play_on(player, solve(player.table.position, short=True).moves)
    assert "had played. Move 4: 4♣ went to a free cell, and that lost the game." in player.words
    player.press("Next puzzle")
    player.think()
    solve_it(player, ending.goal.moves)
    assert not player.games.puzzles.own_mistakes() and "It costs" in player.words
    player.press("Better line")
    while player.button("Show me").enabled:
        player.key("h")
    assert player.table.position.is_won and player.table.game.length == ending.goal.moves


def level(player, ladder=Ladder.RESCUES):
    found = player.games.puzzles.level(ladder)
    return found.now, found.best


@pytest.mark.parametrize("driver", [Mouse, Finger, Keys, Gamepad])
def test_each_device_picks_a_rescue_by_number_and_solves_it(tmp_path, driver):
    found = rescue(60)
    with playing(tmp_path) as player, driver(player) as device:
        device.press("Rush and puzzles")
        device.press("By number: Rescues")
        device.type("60")
        device.press("Go")
        assert "Rescue 60" in player.words and "Make room" in player.words
        device.play(found.line)
        player.wait(3)
        player.think()
        assert "Solved at the first try! | Level 8 of 20" in player.words


def test_an_ending_is_picked_by_its_length_and_number(player):
    player.go(Go.PUZZLES)
    player.press("By number: Endings")
    player.press("6")
    player.type("1001")
    player.key("return")
    assert player.scene.complaint
    player.key("backspace", "return")
    assert player.table.position == puzzle(6, 100).board


def test_a_losing_move_is_shown_to_its_dead_end_and_offered_back(player):
    player.go(PlayPuzzle(task := numbered(RESCUES, 1000)))
    for move in filter(lambda m: not solve(task.board.play(m)).moves, task.board.legal_moves()):
        player.table.play(move)
        player.think()
        card = player.scene.attempt.dead_end.card
        assert "To win: " in player.words
        assert player.button("Answer").label == "Play it out" and not player.scene.shown_move
        for _ in range(30):
            player.key("h")
        assert f" left, and the {card.label} " in player.words and not player.toast
        player.press("Undo")
        assert player.table.position == task.board


def test_the_answer_to_a_rescue_is_a_shortest_one(player):
    player.go(PlayPuzzle(numbered(RESCUES, 500)))
    table, found = player.table, rescue(500)
    while player.scene_name == "PuzzleScene":
        player.key("h")
        player.think()
        player.wait(1)
    assert "That was the answer" in player.words
    assert table.game.length == len(list(counted(found.board, found.line)))


def test_the_level_follows_first_tries_at_that_level(player):
    puzzles = player.games.puzzles
    for is_solved, wanted in ((False, (1, 1)), (True, (8, 8)), (True, (13, 13)), (False, (9, 13))):
        task = puzzles.next_on(Ladder.RESCUES)
        assert (task.source.number - 1) // 50 + 1 == level(player)[0] and not puzzles.outcome(task)
        puzzles.note(task, is_solved)
        puzzles.note(task, is_solved=True)
        assert level(player) == wanted
    puzzles.note(numbered(RESCUES, 40), is_solved=True)
    puzzles.note(numbered(RESCUES, 900), is_solved=False)
    assert level(player) == (9, 13) and level(player, Ladder.ENDINGS) == (1, 1)


def test_endings_that_were_solved_before_there_were_levels_set_the_first_level(player):
    add_progress(player.games.store, "", PuzzleProgress({3: "33", 5: "321", 7: "1"}))
    assert player.games.puzzles.next_on(Ladder.ENDINGS) == numbered(5, 4)


@pytest.fixture
def own_loss(player):
    """Deal 1, lost by a move that was rewound."""
    player.play_moves("1a 1b 1c 1d")
    player.table.rewind(3, is_misstep=True)
    player.go(OpenReview(player.games.slots.end(player.table)))
    player.think()
    (task,) = player.games.puzzles.own_mistakes()
    player.go(PlayPuzzle(task))
    return player


def test_an_own_loss_is_not_solved_by_stalling(own_loss):
    for _ in range(4):
        play_on(own_loss, read_moves("ad da"))
    assert "5 more moves without going back and forth" in own_loss.words
    scene = own_loss.scene
    play_on(own_loss, solve(own_loss.table.position, short=True).moves)
    assert "more move" not in words_of(scene)
    assert "You rewound it." in own_loss.words


@pytest.mark.parametrize("has_the_game", [True, False])
def test_room_that_comes_of_taking_the_games_last_move_back_solves_nothing(player, has_the_game):
    player.deal(27)
    player.play_moves("1a 2b")
    board = player.table.position
    order = player.games.slots.end(player.table).order if has_the_game else 0
    player.go(PlayPuzzle(Task(board, StayAlive(), OwnMistake(27, order))))
    play_on(player, read_moves("b2"))
    assert player.scene_name == "PuzzleScene" and player.table.position.room() == 4


def test_a_move_that_the_solver_fails_on_goes_back_and_can_be_made_again(player):
    player.go(PlayPuzzle(numbered(RESCUES, 1)))
    player.worker.work_on = lambda job: [(job, FAILED)] if job else []
    play_on(player, rescue(1).line[:1])
    assert "Ask again" in player.banner and not player.table.game.cursor
    del player.worker.work_on
    player.key("down")  # A real move is input too, which has the solver try again.
    play_on(player, rescue(1).line)
    assert "Solved at the first try!" in player.words


def test_the_level_still_moves_when_all_of_its_puzzles_have_been_tried(player):
    puzzles = player.games.puzzles
    add_progress(player.games.store, "", PuzzleProgress({RESCUES: "1" * 150}))
    for is_solved, wanted in ((True, 8), (False, 3)):
        puzzles.note(puzzles.next_on(Ladder.RESCUES), is_solved)
        assert level(player)[0] == wanted


def test_stored_progress_and_levels_open_whole(tmp_path):
    sample = Path(__file__).parents[2] / "profile" / "formats" / "2" / "with-puzzles" / "save.json"
    shutil.copy(sample, tmp_path)
    with playing(tmp_path) as player:
        puzzles = player.games.puzzles
        assert (puzzles.outcomes(RESCUES), puzzles.outcomes(3)) == ([0, 3, 1], [2, 3])
        assert (level(player), puzzles.mistakes_waiting) == ((3, 4), 1)


def open_rescues(player):
    player.go(Go.PUZZLES)
    player.press("Rescues")


def test_a_puzzle_under_way_is_saved_like_any_game(tmp_path):
    with playing(tmp_path) as player:
        open_rescues(player)
        player.table.play(rescue(1).line[0])
        player.think()
        position = player.table.position
        player.go(PlayPuzzle(numbered(3, 1)))
    with playing(tmp_path) as player:
        open_rescues(player)
        assert player.table.position == position and player.table.game.can_undo
        player.press("Skip")
        player.press("Close")
        player.press("Rescues")
        assert not player.table.game.turns


def test_a_pads_redo_and_back_throw_no_puzzle_away(player):
    open_rescues(player)
    player.table.play(rescue(1).line[0])
    table = player.table
    with Gamepad(player) as pad:
        pad.push("LEFTSHOULDER", "RIGHTSHOULDER")
        assert player.table is table and table.game.cursor == 1
        pad.push("B")
        assert player.focus == "Resume"
