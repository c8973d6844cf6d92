import pytest

from freecell.engine import (
    BadLine,
    DoesNotFit,
    Game,
    deal,
    read_moves,
    replay,
    write_moves,
)
from tests.support.boards import DEAL_1_SOLVED, DEAL_1_UNDER_WAY, cards, position


def played(line, **options):
    game = Game(deal(1), **options)
    for move in read_moves(line):
        game.play(move)
    return game


def test_safe_cards_follow_a_move_home_and_cost_nothing():
    game = played("6a 6b")
    assert str(game.position) == DEAL_1_UNDER_WAY
    assert (write_moves(game.line), game.length) == ("6a 6b 6h 6h bh", 2)


def test_one_undo_takes_back_a_move_with_the_cards_that_went_home():
    game = played("6a 6b")
    assert game.undo()
    assert game.position.columns[5] == cards("7H QC AS AC 2C")
    assert (game.position.foundations, game.length) == ((0, 0, 0, 0), 1)


def test_the_auto_home_setting_cannot_change_the_score():
    by_hand = played("6a 6b 6h 6h bh", auto_home=False)
    assert (str(by_hand.position), by_hand.length) == (DEAL_1_UNDER_WAY, 2)


def test_a_card_that_is_not_safe_stays_and_costs_one_to_send_home():
    game = Game(position("5H", home="4H 4S 3C"))
    assert game.position.columns[0] == cards("5H")
    assert game.play("1h").length == 1


def test_a_run_costs_one():
    assert Game(position("8H 7S 6D", "9C")).play("12").length == 1


def test_what_goes_home_at_the_deal_is_no_turn():
    game = Game(position("2H AH", "AS"))
    assert write_moves(game.opening.moves) == "1h 2h 1h"
    assert (game.turns, game.length, game.undo()) == ((), 0, False)


def test_a_new_move_drops_the_turns_to_redo():
    game = played("6a 6b")
    game.undo()
    game.play("1b")
    assert (write_moves(game.line), game.redo()) == ("6a 1b", False)


def test_an_illegal_move_changes_nothing():
    game = played("6a 6b")
    game.undo()
    with pytest.raises(DoesNotFit):
        game.play("12")
    assert game.redo()
    assert str(game.position) == DEAL_1_UNDER_WAY


def test_go_to_refuses_a_turn_that_was_never_played():
    with pytest.raises(ValueError, match="has 2 turns, so no turn 3"):
        played("6a 6b").go_to(3)


@pytest.mark.parametrize(
    ("turns", "message"),
    [(["12"], "6S does not go on 9C"), ([""], "has no move"), (["6a 6b"], "only safe cards")],
)
def test_resume_refuses_turns_that_break_the_rules(turns, message):
    with pytest.raises(ValueError, match=message):
        Game.resume(deal(1), [], map(read_moves, turns))


def test_replay_reaches_the_win():
    assert replay(deal(1), read_moves(DEAL_1_SOLVED)).position.foundations == (13, 13, 13, 13)


def test_replay_names_the_first_illegal_move():
    with pytest.raises(BadLine) as caught:
        replay(deal(1), read_moves("6a 6a 11"))
    assert str(caught.value) == "move 2 (6a) is illegal: cell a already holds 3D"
