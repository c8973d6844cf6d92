"""Whether a position can be won, and a short line that wins it."""

from freecell.solver._solve import Solution, Verdict, solve

__all__ = ["Solution", "Verdict", "solve"]
