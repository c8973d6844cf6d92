"""Picks the next random deal, and has it proved winnable before it is wanted."""

from collections.abc import Callable
from random import Random

from freecell.coach.answers import Adviser, Effort, Question
from freecell.engine import deal
from freecell.solver import Verdict

_RANDOM_DEALS = 1_000_000
# So many in a row mean that the worker cannot run, and the game must deal all the same.
_MOST_UNDECIDED = 5


class Shuffler:
    def __init__(self, adviser: Adviser, random: Random, daily: Callable[[], int]) -> None:
        self._adviser = adviser
        self._random = random
        self._daily = daily
        self._undecided = 0
        self._draw(4)

    def open_question(self, cells: int) -> Question | None:
        """What is still to be proved. A candidate that fails makes way for another."""
        if cells != len(self._start.cells):
            self._draw(cells)
        verdict = self._adviser.verdict(self._start)
        if verdict is Verdict.WINNABLE:
            self._undecided = 0
        if verdict is Verdict.WINNABLE or self._undecided >= _MOST_UNDECIDED:
            return None
        if verdict:
            self._undecided += verdict is Verdict.UNKNOWN
            self._draw(cells)
        return Question(self._start, Effort.VERDICT)

    def take(self) -> int:
        number, self._undecided = self._number, 0
        self._draw(len(self._start.cells))
        return number

    def _draw(self, cells: int) -> None:
        self._number = self._random.randint(1, _RANDOM_DEALS)
        self._number += self._number == self._daily()  # a kiosk's demo must not give it away
        self._start = deal(self._number, cells)
