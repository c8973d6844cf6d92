"""Players compare their scores with par, so it should never change by accident.

A release may give another par. If a change to the search means to, put the new values here, and
measure the mean in docs/programmers/solver.md again.
"""

import pytest

from freecell.engine import Rules, deal, replay
from freecell.solver import solve
from freecell.solver.internal import Effort, Question


@pytest.mark.parametrize(
    ("number", "cells", "par"),
    [(1, 4, 38), (164, 4, 34), (1, 3, 44), (5, 2, 40)],
)
def test_par_stays_as_it_is(number, cells, par):
    start = deal(number, cells)
    solution = solve(start, short=True)
    end = replay(start, solution.moves)
    assert end.position.is_won
    assert (solution.length, end.length) == (par, par)


def test_forecell_has_a_wider_search_for_par_in_the_window_too():
    start = deal(7, rules=Rules.FORECELL)
    assert solve(start, short=True).length == Question(start, Effort.PAR).answer().length == 42
