"""Verdicts and short lines, what each move of a game cost, difficulty, and puzzles."""

from freecell.solver._analyse import analyse, analyse_together
from freecell.solver._analysis import Analysis, Grade
from freecell.solver._causes import Cause
from freecell.solver._needed import Needed
from freecell.solver._obstacles import Obstacle
from freecell.solver._plan import Goal, Step, plan
from freecell.solver._puzzles import Puzzle, puzzle, rescue
from freecell.solver._rate import Difficulty, Rating, rate
from freecell.solver._solve import Solution, Verdict, par, solve

__all__ = [
    "Analysis",
    "Cause",
    "Difficulty",
    "Goal",
    "Grade",
    "Needed",
    "Obstacle",
    "Puzzle",
    "Rating",
    "Solution",
    "Step",
    "Verdict",
    "analyse",
    "analyse_together",
    "par",
    "plan",
    "puzzle",
    "rate",
    "rescue",
    "solve",
]
