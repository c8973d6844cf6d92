import pytest

from freecell.coach.turning_point import turning_point
from freecell.solver import Verdict


@pytest.mark.parametrize(
    ("verdicts", "winnable", "lost", "is_exact"),
    [
        ("wwwll", 2, 3, True),
        ("ww??l", 1, 4, False),
        ("lll", None, 0, False),
        ("w?w", 2, None, False),
    ],
)
def test_the_turning_point_claims_no_more_than_is_proved(verdicts, winnable, lost, is_exact):
    meaning = {"w": Verdict.WINNABLE, "l": Verdict.UNWINNABLE, "?": Verdict.UNKNOWN}
    point = turning_point(verdicts, meaning.get)
    assert (point.winnable, point.lost, point.is_exact) == (winnable, lost, is_exact)
