import pytest

from freecell.engine import Game, Suit, read_board
from freecell.text.tutorial import LESSONS
from freecell.ui.stage.routes import Go, Tutorial
from tests.support.devices import Finger, Gamepad, Keys, Mouse
from tests.support.player import playing


@pytest.mark.parametrize("device", [Mouse, Finger, Keys, Gamepad])
def test_the_tutorial_is_offered_at_first_and_finished_with_one_device(device, tmp_path):
    with playing(tmp_path) as player, device(player) as driver:
        driver.press("Learn to play")
        moves = 0
        while player.scene_name == "TutorialScene":
            player.wait(1.5)
            if player.scene_name == "TutorialScene" and (step := player.scene.step):
                assert player.toast.startswith(step.say())
                driver.move(step.move(player.table.position))
                moves += 1
                assert moves <= 9
        assert moves == 9 and "Well played!" in player.words
        driver.press("Later")
        assert "Learn to play" not in player.words
        assert not player.games.ledger.games and player.games.slots.free_play is None


def test_the_tutorial_takes_back_a_move_that_spoils_a_lesson_and_can_be_left(tmp_path):
    with playing(tmp_path) as player:
        player.press("Learn to play")
        player.key("1", "a")
        assert player.table.game.cursor == 0 and "follow the arrow" in player.toast
        player.key("escape")
        player.press("Leave")
        assert player.scene_name == "TitleScene"


def test_f1_explains_the_controls_of_the_device_in_hand(player):
    player.key("f1")
    player.press("Controls")
    assert "right button" in player.words
    player.key("x")
    assert "Ctrl+Y" in player.words


def test_find_lights_the_next_card_of_each_foundation(player):
    player.type_moves("6a 6b")
    player.key("f")
    assert player.scene.emphasis.found == tuple(zip((3, 1, 1, 2), Suit, strict=True))
    player.press("Find")
    player.press("Stop finding")
    assert player.scene.emphasis.found == ()


def open_lesson(player, number):
    player.go(Tutorial(number))
    player.wait(2)


@pytest.mark.parametrize("device", [Mouse, Finger])
def test_a_plain_click_on_the_named_card_does_every_step(device, tmp_path):
    with playing(tmp_path) as player, device(player) as driver:
        driver.press("Learn to play")
        while player.scene_name == "TutorialScene":
            if step := player.scene.step:
                before = player.table.position
                move = step.move(before)
                assert "sends it there" in player.toast
                driver.tap(player.spot(move.source, move.cards))
                game = player.table.game
                assert game.turns[game.cursor - 1].moves[0][:2] == move[:2]
            player.wait(1.5)
        assert "Well played!" in player.words


@pytest.mark.parametrize(
    ("lesson", "move", "next_card"),
    [(0, "43", "QH"), (1, "2c", "QC"), (3, "38v4", "JH")],
)
def test_a_harmless_move_or_another_order_is_not_scolded(lesson, move, next_card, player):
    open_lesson(player, lesson)
    scene = player.scene
    player.type_moves(move)
    assert scene.table.game.cursor == 1 and "follow the arrow" not in player.toast
    assert (scene.step and scene.step.card) == next_card


def test_no_move_in_a_lesson_leaves_the_player_without_a_step():
    for lesson in LESSONS:
        start = read_board(lesson.board)
        for move in Game(start).position.legal_moves():
            game = Game(start)
            game.play(move)
            if lesson.can_go_on(game) and not game.position.is_won:
                assert lesson.steps_left(game)[0].move(game.position)


def test_the_run_of_a_lesson_is_not_taken_apart_by_a_click_on_its_last_card(player):
    open_lesson(player, 3)
    player.tap(player.spot("1"))
    assert player.table.game.cursor == 0 and "follow the arrow" in player.toast


def test_no_lesson_parks_a_king_since_one_gives_it_an_empty_column():
    steps = [step for lesson in LESSONS for step in lesson.steps]
    assert {step.to for step in steps if step.card.startswith("K")} == {"column"}


def test_the_last_lesson_has_a_run_that_moves_only_once_there_is_room(player):
    open_lesson(player, 4)
    player.tap(player.spot("1", 3))
    assert "can move only 2" in player.toast and "Can move | 2 cards" in player.words
    player.tap(player.spot("a"))
    assert "Can move | 3 cards" in player.words
    player.tap(player.spot("1", 3))
    assert player.table.position.is_won


def test_the_tutorial_is_offered_until_a_move_is_made(player):
    player.go(Go.DAILY)
    player.go(Go.TITLE)
    assert "Learn to play" in player.words
    player.go(Go.FREE_PLAY)
    player.type_moves(["6a"])
    player.go(Go.TITLE)
    assert "Learn to play" not in player.words


@pytest.mark.parametrize("lesson", [0, 2])
def test_a_step_is_not_passed_by_moving_its_card_elsewhere(player, lesson):
    player.go(Tutorial(lesson))
    player.type_moves("2a")
    assert "follow the arrow" in player.toast and not player.table.game.cursor
