"""Verdicts and short lines, what each move of a game cost, difficulty, and puzzles."""

from freecell.solver._analyse import analyse, analyse_together
from freecell.solver._analysis import Analysis, Grade
from freecell.solver._causes import Cause
from freecell.solver._puzzles import Puzzle, puzzle, rescue
from freecell.solver._rate import Difficulty, Rating, rate
from freecell.solver._solve import Solution, Verdict, par, solve

__all__ = [
    "Analysis",
    "Cause",
    "Difficulty",
    "Grade",
    "Puzzle",
    "Rating",
    "Solution",
    "Verdict",
    "analyse",
    "analyse_together",
    "par",
    "puzzle",
    "rate",
    "rescue",
    "solve",
]
