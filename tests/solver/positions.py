"""Positions to try the solver on."""

from hypothesis import strategies as st

from freecell.engine import EVERY_CELL_COUNT, LAST_DEAL, Game, Rules, deal, replay
from freecell.solver import solve


@st.composite
def positions(draw, rules=Rules.FREECELL):
    """Random play from part of the way to a win, where columns are empty and runs are long."""
    number = draw(st.integers(1, LAST_DEAL))
    cells = draw(st.sampled_from(EVERY_CELL_COUNT)) if rules is Rules.FREECELL else None
    start = deal(number, cells, rules=rules)
    line = solve(start, states=1200).moves
    game = Game(replay(start, line[: len(line) * draw(st.integers(0, 7)) // 10]).position)
    for choice in draw(st.lists(st.integers(0, 999), max_size=6)):
        if moves := list(game.position.legal_moves()):
            game.play(moves[choice % len(moves)])
    return game.position


def positions_of_any_game():
    return st.one_of(positions(), st.sampled_from(Rules).flatmap(positions))
