import pytest

from freecell.engine import Suit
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
                assert player.scene.toast.sentence.startswith(step.say)
                driver.move(step.move(player.table.position))
                moves += 1
                assert moves <= 7
        assert moves == 7 and "Well played!" in player.words
        driver.press("Later")
        assert "Learn to play" not in player.words
        assert not player.dealer.ledger.games and player.dealer.free_play is None


def test_the_tutorial_takes_back_another_move_and_can_be_left(tmp_path):
    with playing(tmp_path) as player:
        player.press("Learn to play")
        player.key("2", "a")
        assert player.table.game.cursor == 0 and "follow the arrow" in player.scene.toast.sentence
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
    assert player.scene.emphasis.found == ()


def test_the_tutorial_offers_a_click_only_where_that_makes_its_move(tmp_path):
    with playing(tmp_path) as player:
        player.press("Learn to play")
        player.wait(1.5)
        assert "A click sends it there" in player.scene.toast.sentence
        player.tap(player.spot("2"))
        player.wait(1.5)
        assert player.table.game.cursor == 1 and "click" not in player.scene.toast.sentence
