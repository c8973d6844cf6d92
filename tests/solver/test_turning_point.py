import pytest

from freecell.solver import Verdict
from freecell.solver._turning_point import turning_point
from freecell.solver.internal import Effort


def search(verdicts):
    """A capital needs the full budget. Also gives the positions on which that was spent."""
    spent = []

    def verdict(letter, effort):
        if effort is Effort.VERDICT:
            spent.append(letter)
            letter = letter.lower()
        return {"w": Verdict.WINNABLE, "l": Verdict.UNWINNABLE}.get(letter, Verdict.UNKNOWN)

    return turning_point(verdicts, verdict), "".join(spent)


@pytest.mark.parametrize(
    ("verdicts", "winnable", "lost", "is_exact"),
    [
        ("wwwll", 2, 3, True),
        ("ww??l", 1, 4, False),
        ("wWWLLl", 2, 3, True),
        ("w??L", 0, 3, False),
        ("???w", 3, None, False),
        ("lll", None, 0, False),
        ("w?w", 2, None, False),
    ],
)
def test_the_turning_point_claims_no_more_than_is_proved(verdicts, winnable, lost, is_exact):
    point, _ = search(verdicts)
    assert (point.winnable, point.lost, point.is_exact) == (winnable, lost, is_exact)


@pytest.mark.parametrize(
    ("verdicts", "spent"),
    [("wwwlll", ""), ("wwLLLLll", "L"), ("w" + "?" * 30, "??"), ("WWWWWW", "W"), ("wW???l", "W?")],
)
def test_the_full_budget_goes_only_where_it_can_change_the_answer(verdicts, spent):
    assert search(verdicts)[1] == spent
