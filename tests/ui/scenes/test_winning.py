"""The coach on winning: why a game was lost, plans to watch, close calls and lessons."""

from contextlib import suppress

import pytest

from freecell.actions import Command
from freecell.coach.lessons import LESSONS
from freecell.coach.loss import LossKind
from freecell.coach.task import Numbered
from freecell.engine import BadLine, Game, Move, Rules, deal, read_moves, read_published, replay
from freecell.engine.internal import Start
from freecell.games.ladders import Ladder
from freecell.games.puzzles import numbered
from freecell.profile.puzzle_progress import RESCUES
from freecell.solver import Verdict, solve
from freecell.ui.stage.routes import GiveUp, Go, OpenLesson, OpenReview, PlayPuzzle
from tests.support.boards import DEAL_1_TURNS
from tests.support.devices import Finger, Gamepad, Keys, Mouse
from tests.support.losses import counted, losses
from tests.support.solver import losing_move

LOST_BY_ORDER = "1a 41 46 4h 36 21 7b 7h b7 25 85 8b 8c"
DRIVERS = [Mouse, Finger, Keys, Gamepad]


def lose_775(player):
    player.deal(775)
    for _, move in counted(deal(775), read_published(deal(775), LOST_BY_ORDER).moves):
        player.table.play(move)


def rewind(player):
    player.scene.coach.ask_rewind()
    player.think(until=lambda: not player.scene.coach.is_thinking)
    player.wait(1)


def settle(player):
    player.wait(1)
    player.think()
    player.wait(1)


def test_a_rewind_comes_with_its_explanation_on_the_cards(player):
    lose_775(player)
    rewind(player)
    assert "The 4♣ run onto 5♥" in player.toast and "too long to move" in player.toast
    emphasis, layout = player.scene.emphasis, player.scene.board.layout
    cells = [layout.base(pile) for pile in player.table.position.cell_piles]
    assert len(emphasis.pointed) == 2 and emphasis.lacking == (cells[0].unionall(cells),)


def test_a_hint_that_is_the_move_that_lost_says_what_has_changed(player):
    lose_775(player)
    rewind(player)
    for _ in range(3):
        player.key("h")
        player.think()
    assert player.toast.startswith("K♥ to a free cell.")
    assert "It was wrong at move 11, before the 4♣ moved." in player.toast


@pytest.mark.parametrize("driver", DRIVERS)
def test_a_plan_is_watched_and_taken_back_and_hint_then_plays_it(player, driver):
    player.key("h")
    player.think()
    before, hint, seen = player.table.position, player.scene.shown_move, set()
    end = replay(before, player.scene.coach.to_watch).position
    with driver(player) as device:
        if driver in (Mouse, Finger):
            device.press("Watch")
        else:
            player.scene.handle(Command.FIND)
    for _ in range(40):
        player.wait(0.5)
        seen.add(player.scene.board.shown)
    assert hint.aim.moves > 1 and end in seen
    assert player.scene.board.shown == player.table.position == before
    assert player.table.facts.no_undo and player.scene.shown_move == hint
    player.key("h")
    assert player.table.game.turns[0].moves[0] == hint.move


def test_a_press_ends_the_watching_and_moves_nothing(player):
    player.key("h")
    player.think()
    player.key("f")
    player.wait(2)
    assert player.scene.board.shown != player.table.position
    player.key("return")
    assert player.scene.board.shown == player.table.position and not player.table.game.length


@pytest.mark.parametrize("rules", [each for each in Rules if each is not Rules.FREECELL])
def test_a_sisters_loss_is_explained_alike_by_rewind_and_the_review(player, rules):
    game, move = next(losses(rules))
    number = next(n for n in range(1, 99) if deal(n, rules=rules) == game.start)
    player.show(player.games.dealer.deal(Start.of_deal(number, rules, 4)))
    for each in (*(turn.moves[0] for turn in game.turns), move):
        player.table.play(each)
    rewind(player)
    why = player.toast.partition("To win")[2]
    player.table.play(move)
    player.go(GiveUp(player.table, "review"))
    player.think()
    player.press("Moments")
    assert why and why in player.words


def test_a_losing_move_in_a_rescue_says_what_it_shut_out(player):
    player.go(PlayPuzzle(numbered(RESCUES, 500)))
    player.table.play(losing_move(player.table.position))
    settle(player)
    assert "needed that cell. To win:" in player.words and player.scene.emphasis.lacking


def loses(position, move):
    return solve(position.play(move)).verdict is Verdict.UNWINNABLE


def test_the_moments_are_the_losses_then_the_close_calls_then_the_costs(player):
    turns = DEAL_1_TURNS.split()
    player.play_moves(" ".join(turns[:3]))
    player.table.play(losing_move(player.table.position))
    rewind(player)
    player.play_moves(" ".join(turns[3:]))
    player.go(OpenReview(player.statistics.latest))
    player.think()
    moments = player.scene.review.moments
    kinds = ["close" if m.danger else "cost" if m.cost else "loss" for m in moments]
    assert kinds == ["loss", "close", "cost", "cost", "cost"]
    assert all(moment.cost != 1 for moment in moments)


@pytest.mark.parametrize("driver", DRIVERS)
def test_a_close_call_is_praised_and_the_player_can_go_back_to_it(player, driver):
    lesson = LESSONS[LossKind.CELL]
    player.deal(lesson.deal)
    player.play_moves(f"{lesson.before} {lesson.win}")
    player.go(OpenReview(player.statistics.latest))
    player.think()
    assert any(player.scene._graph.danger) and "Danger | Cost" in player.words
    player.press("Moments")
    first, moment = player.words, player.scene.attempt.moment
    others = {Game(moment.position.play(m)).position for m in moment.position.legal_moves()}
    assert "Well played" in first and "would lose the game" in first
    assert loses(moment.position, moment.trap.move) and len(others) >= moment.danger.choices
    player.press("Done")
    assert player.words != first
    with driver(player) as device:
        if driver in (Mouse, Finger):
            device.press("Previous")
        else:
            player.scene.handle(Command.FIND)
    player.frame()
    assert player.words == first


def test_with_auto_home_off_a_close_call_plays_on_to_the_win(player):
    lesson = LESSONS[LossKind.CELL]
    player.change_settings(auto_home=False)
    player.deal(lesson.deal)
    game = Game(deal(lesson.deal))
    for move in read_moves(f"{lesson.before} {lesson.win}"):
        game.play(move)
    line, position = [*game.line], game.start
    for index in range(len(line) - 1):  # Each safe card is left lying for a move, if it can be.
        swapped = [*line[:index], line[index + 1], line[index], *line[index + 2 :]]
        if not position.cost(line[index]) and wins(game.start, swapped):
            line = swapped
        position = position.play(line[index])
    for move in line:
        player.table.play(move)
    player.go(OpenReview(player.statistics.latest))
    player.think()
    player.press("Moments")
    assert player.scene.attempt.moment.danger and line != game.line
    while not player.table.position.is_won:
        assert "All cards are home" not in player.words and player.scene.attempt.next_move
        player.key("h")


def wins(start, line):
    with suppress(BadLine):
        return replay(start, line).position.is_won


def test_a_lesson_asks_before_it_helps_with_a_game_under_way(player):
    player.deal(LESSONS[LossKind.READING].deal)
    player.play_moves("1a")
    table = player.table
    player.go(OpenLesson(LossKind.READING))
    assert "would count as assisted" in player.words and not table.facts.assisted


@pytest.mark.parametrize("kind", LossKind)
def test_in_each_lesson_the_natural_move_loses_for_its_reason_and_its_line_wins(player, kind):
    lesson, moment = LESSONS[kind], LESSONS[kind].moment()
    assert loses(moment.position, Move.parse(lesson.natural)) and moment.loss.kind is kind
    assert replay(moment.position, moment.better).position.is_won
    player.go(OpenLesson(kind))
    assert "To win" not in player.words
    player.play_moves(lesson.natural)
    settle(player)
    assert player.table.position == moment.position and "would lose the game" in player.words
    moves = iter(read_moves(lesson.win))
    while player.scene_name == "LessonScene":
        player.table.play(next(moves))
        settle(player)
    assert "Lesson done" in player.words and player.settings.lessons_done == (kind,)
    assert 3 <= len(lesson.win.split()) - len(list(moves)) <= 7


def test_a_loss_leads_to_its_lesson_and_back(player):
    lose_775(player)
    rewind(player)
    player.press("Lesson")
    assert player.words.startswith("Moving a run while there is room")
    player.play_moves(LESSONS[LossKind.RUN].win.split()[0])
    player.press("Close")
    assert player.scene_name == "PlayScene" and "To win" in player.toast
    assert player.scene.board.shown == player.table.position


def test_a_move_that_is_rewound_and_made_again_is_one_loss(player):
    lose_775(player)
    rewind(player)
    player.table.redo()
    player.go(GiveUp(player.table, "review"))
    player.think()
    assert len(player.scene.review.losses) == 1


def test_the_lessons_are_under_help_and_follow_one_another(player):
    player.go(Go.HELP)
    player.press("Lessons")
    player.press("Reading a deal")
    player.press("Next lesson")
    assert player.words.startswith("Keeping a cell")


@pytest.mark.parametrize("ladder", Ladder)
def test_five_solves_find_a_level(player, ladder):
    puzzles = player.games.puzzles

    def level_after(skill):
        player.games.store.save.puzzles.clear()
        player.games.store.save.levels.clear()
        solves = 0
        while solves < 5:
            task = puzzles.next_on(ladder)
            is_solved = ladder.level_of(Numbered(*task.source)) <= skill
            puzzles.note(task, is_solved)
            solves += is_solved
        return puzzles.level(ladder).now

    assert all(abs(level_after(skill) - skill) <= 2 for skill in range(1, ladder.top + 1))
