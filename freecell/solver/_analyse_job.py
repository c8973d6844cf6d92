"""A game's analysis, as work for the solver's process."""

from typing import NamedTuple

from freecell.engine import Move, Position
from freecell.solver._analyse import Analyser
from freecell.solver._analysis import Analysis
from freecell.solver._questions import MOST_STATES, Cancel, Report


class Analyse(NamedTuple):
    start: Position
    line: tuple[Move, ...]

    def answer(self, cancelled: Cancel = None, report: Report = None) -> Analysis:
        analyser = Analyser(self.start, self.line, verdict_states=MOST_STATES, cancelled=cancelled)
        return analyser.run(report)

    def no_answer(self) -> None:
        return None
