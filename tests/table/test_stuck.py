from random import Random

from freecell.engine import Game, deal, read_board
from freecell.solver import Verdict, solve
from freecell.table.stuck import Stuck, stuck
from tests.support.boards import BACK_AND_FORTH, NO_MOVES


def test_going_back_and_forth_is_told_from_having_no_move_and_from_a_way_on():
    assert stuck(read_board(NO_MOVES)) is Stuck.NO_MOVES
    assert stuck(read_board(BACK_AND_FORTH)) is Stuck.BACK_AND_FORTH
    # Each card that can move goes back, but taking the 8 off the 9 lets the 9 go on.
    assert (
        stuck(read_board(BACK_AND_FORTH.replace("JS QS", "QS TS").replace("TH TS", "TH JS")))
        is None
    )


def test_the_solver_finds_no_win_in_any_game_that_is_called_stuck():
    random, found = Random(1), []
    for number in range(1, 41):
        game = Game(deal(number))
        for _ in range(40):
            if how := stuck(game.position):
                assert solve(game.position).verdict is Verdict.UNWINNABLE
                assert (how is Stuck.NO_MOVES) == (not any(game.position.legal_moves()))
                found.append(how)
                break
            game.play(random.choice(list(game.position.legal_moves())))
    assert set(found) == set(Stuck)
