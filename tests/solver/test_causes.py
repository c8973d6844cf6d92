"""Each cause is a fact about a move, which the better line avoids."""

from collections import Counter
from random import Random

import pytest

from freecell.engine import Game, Pile, deal, read_moves
from freecell.solver import Cause, analyse, solve
from freecell.solver.internal import reason_for
from tests.support.boards import position


def turns_along(start, moves):
    """The position before each counted move, the move, and the position after the safe cards."""
    for move in moves:
        if start.cost(move):
            yield start, move, Game(start.play(move)).position
        start = start.play(move)


def moves_of(card, turns):
    return [move for before, move, _ in turns if card in before.moved(move)]


def lands_on(turn):
    before, move, _ = turn
    return before.cards(move.destination)[-1:] if move.destination.is_column else ()


def empty(piles):
    return sum(not pile for pile in piles)


def check(reason, own, better):
    """What the player is told, confirmed by replaying both lines in the engine."""
    (before, move, after), (cause, card, other) = own[0], reason
    assert card == before.moved(move)[0]
    match cause:
        case Cause.LAST_CELL:
            assert move.destination.is_cell and (empty(before.cells), empty(after.cells)) == (1, 0)
            assert empty(better[0][2].cells) or not better[0][1].destination.is_cell
        case Cause.LAST_COLUMN:
            assert (empty(before.columns), empty(after.columns)) == (1, 0)
            assert empty(better[0][2].columns)
        case Cause.HOME_TOO_SOON:
            assert move.destination is Pile.HOME
            assert any(lands_on(t) == (card,) and t[0].moved(t[1])[0] == other for t in better)
        case Cause.BURIED_CARD:
            column = after.cards(move.destination)
            assert column.index(other) < column.index(card)
            is_home = better[:3][-1][2].foundations[other.suit] >= other.rank
            assert is_home or other in (then.moved(made)[0] for then, made, _ in better[:3])
            assert lands_on(own[0]) not in map(lands_on, better[:3])
        case Cause.MISSED_COLUMN:
            index = [column[:1] for column in before.columns].index((other,))
            assert any(not later.columns[index] for *_, later in better[:2])
            assert all(empty(later.columns) <= empty(before.columns) for *_, later in own[:4])
        case Cause.NEEDLESS_CELL:
            assert move.destination.is_cell
            assert not any(each.destination.is_cell for each in moves_of(card, better))
        case Cause.MOVED_TWICE:
            assert card in (then.moved(made)[0] for then, made, _ in own[1:4])
            assert len(moves_of(card, better)) == 1
        case Cause.NEEDLESS_MOVE:
            assert not moves_of(card, better)


def careless_game(chance):
    """A solver's long win, with a move at random now and then."""
    game = Game(deal(chance.randint(1, 10**6)))
    while len(game.turns) < 50 and (line := solve(game.position, states=3000).moves):
        is_careless = chance.random() < 0.2
        game.play(chance.choice(list(game.position.legal_moves())) if is_careless else line[0])
    return game


def test_every_cause_that_is_named_is_true():
    chance, seen = Random(4), Counter()
    for game in (careless_game(chance) for _ in range(12)):
        own = list(turns_along(game.start, game.line))
        for index, grade in enumerate(analyse(game.start, game.line, states=4000).turns):
            assert grade.better or grade.cause is None
            if grade.cause:
                reason = reason_for((turn[:2] for turn in own[index:]), grade.better)
                assert reason.cause is grade.cause
                check(reason, own[index:], list(turns_along(own[index][0], grade.better)))
                seen[grade.cause] += 1
    assert set(seen) == set(Cause)


@pytest.mark.parametrize(
    ("better", "cause"), [("23", Cause.LAST_CELL), ("2d", Cause.NEEDLESS_MOVE), ("23 1d", None)]
)
def test_a_cause_is_named_only_if_the_better_line_avoids_it(better, cause):
    start = position("KC 5C", "KD 9H", "TC", cells="QC QD QH -")
    reason = reason_for([(start, *read_moves("1d"))], read_moves(better))
    assert (reason and reason.cause) == cause


def test_a_run_that_is_made_longer_is_not_called_buried():
    start = position("KC 9C 8H 7C", "KD 6D", "TD")
    reason = reason_for([(start, *read_moves("21"))], read_moves("13 4a 5b"))
    assert reason.cause is not Cause.BURIED_CARD
