"""Whether a position can be won, a short line that wins it, and what each move cost."""

from freecell.solver._analyse import analyse
from freecell.solver._analysis import Analysis, Grade
from freecell.solver._solve import Solution, Verdict, solve

__all__ = ["Analysis", "Grade", "Solution", "Verdict", "analyse", "solve"]
