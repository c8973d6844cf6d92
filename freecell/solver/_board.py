"""The solver's own position and moves: the engine's rules, in a form that is quick to search."""

from __future__ import annotations

from typing import TypeAlias

from freecell.engine import Card, Position
from freecell.solver._parts import BITS, CELL_KEYS, Column, Home
from freecell.solver._weights import Weights

# Places other than the columns, which are 0 to 7.
CELL, HOME = -1, -2
WON = 0
"""The key of the position with every card home."""

Step: TypeAlias = tuple[int, int, "Board", int, int, tuple[int, ...]]
"""A move not yet made: the score and key it leads to, its board, source, destination and cards.

Most steps are never taken, so they are plain tuples and their boards are built late.
"""


def number(card: Card) -> int:
    return 4 * (card.rank - 1) + card.suit


class Board:
    """A position with no safe card free, and the step that led to it."""

    __slots__ = ("cell_scores", "cells", "columns", "home", "key", "score", "step")

    def __init__(
        self,
        cell_scores: tuple[int, ...],
        columns: list[Column],
        cells: tuple[int, ...],
        home: Home,
        step: Step | None,
        score: int,
        key: int,
    ) -> None:
        self.cell_scores = cell_scores
        """The score of the cells by how many are in use, from none to all."""
        self.columns = columns
        self.cells = cells
        self.home = home
        self.step = step
        self.score = score
        self.key = key

    @classmethod
    def of(cls, position: Position, weights: Weights) -> Board:
        empty = Column(weights)
        columns = [empty.plus(map(number, column)) for column in position.columns]
        cells = tuple(number(card) for card in position.cells if card)
        home = Home(position.foundations, {})
        cell_scores = tuple(map(weights.cells, range(len(position.cells) + 1)))
        board = cls(cell_scores, columns, cells, home, None, 0, 0)
        board._settle()
        return board

    def path(self) -> list[Step]:
        """The steps from the start of the search to here."""
        steps, step = [], self.step
        while step:
            steps.append(step)
            step = step[2].step
        return steps[::-1]

    def steps(self, seen: set[int], *, splits: bool = True, shortcuts: bool = True) -> list[Step]:
        """A step to each next position whose key is not in `seen`, which gains those keys.

        All empty cells are one destination, and so are all empty columns. Two kinds of move can
        be left out. `splits` take part of a run to a column with no card for home in what stays.
        `shortcuts` fill an empty column with part of a run, or with a card that a cell could take.

        Nearly all the solver's time is spent here, which is why it is one function.
        """
        columns, cells, cell_scores = self.columns, self.cells, self.cell_scores
        playable, safe = self.home.next, self.home.safe
        wanted = empties = vacant = 0
        for column in columns:
            if column.bit:
                wanted |= column.takes
            else:
                empties += 1
                vacant = columns.index(column)
        empty, used = columns[vacant], len(cells)
        free = len(cell_scores) - 1 - used
        room = (free + 1) << empties
        into_cell = cell_scores[used + 1] - cell_scores[used] if free else 0

        steps: list[Step] = []
        useful = wanted | playable
        for card in cells:
            bit = BITS[card]
            if empties or bit & useful:
                score = self.score - cell_scores[used] + cell_scores[used - 1]
                key = self.key - CELL_KEYS[card]
                if bit & playable:
                    steps.append(_settled((score, key, self, CELL, HOME, (card,))))
                if bit & wanted:
                    steps += self._builds(score, key, CELL, (card,), bit)
                if empties:
                    new = empty.plus((card,))
                    steps.append((score + new.score, key + new.key, self, CELL, vacant, (card,)))

        parked = self.score + into_cell
        for index, column in enumerate(columns):
            if not (empties or column.run & useful):
                # The usual case: only a cell can take anything from this column.
                if free:
                    cards, _, score, key, rest = column.lifts[0]
                    score, key = parked - score, self.key - key + CELL_KEYS[cards[0]]
                    step = (score, key, self, index, CELL, cards)
                    steps.append(_settled(step) if rest.bit & safe else step)
                continue
            tail_key = 0
            for cards, bit, lifted_score, lifted_key, rest in column.lifts[:room]:
                score, key, first = self.score - lifted_score, self.key - lifted_key, len(steps)
                worthwhile = splits or not rest.takes & bit or rest.run & playable
                if bit == column.bit:
                    if bit & playable:
                        steps.append(_settled((score, key, self, index, HOME, cards)))
                        first += 1
                    if free:
                        cell_key = key + CELL_KEYS[cards[0]]
                        steps.append((score + into_cell, cell_key, self, index, CELL, cards))
                if bit & wanted and worthwhile:
                    steps += self._builds(score, key, index, cards, bit)
                count = len(cards)
                if (
                    empties
                    and worthwhile
                    and rest.bit
                    and 2 * count <= room
                    and (shortcuts or not (free if count == 1 else rest.takes & bit))
                ):
                    # The cards on the first keep their keys, and have nothing left to block.
                    base = empty.longer.get(cards[0]) or empty.plus(cards[:1])
                    score += base.score + empty.weights.card * (count - 1)
                    steps.append((score, key + base.key + tail_key, self, index, vacant, cards))
                tail_key = lifted_key
                if rest.bit & safe:
                    steps[first:] = map(_settled, steps[first:])

        unseen = []
        for step in steps:
            if step[1] not in seen:
                seen.add(step[1])
                unseen.append(step)
        return unseen

    def _builds(
        self, score: int, key: int, source: int, cards: tuple[int, ...], bit: int
    ) -> list[Step]:
        """The steps that put lifted cards on a card, given the score and key without them."""
        steps = []
        for to, old in enumerate(self.columns):
            if old.takes & bit:
                run_score, run_key = old.gain(cards)
                steps.append((score + run_score, key + run_key, self, source, to, cards))
        return steps

    def _settle(self) -> None:
        """Send the safe cards home, and work out the score and the key afresh."""
        columns, cells, home, before = self.columns, self.cells, self.home, None
        while home is not before:
            before = home
            for index, column in enumerate(columns):
                while column.bit & home.safe:
                    (card,), _, _, _, column = column.lifts[0]
                    columns[index] = column
                    home = home.plus(card)
            for card in cells:
                if home.safe & BITS[card]:
                    cells = tuple([other for other in cells if other != card])
                    home = home.plus(card)
        score, key = self.cell_scores[len(cells)], 0
        for column in columns:
            score += column.score
            key += column.key
        for card in cells:
            key += CELL_KEYS[card]
        self.cells, self.home, self.score, self.key = cells, home, score, key


def play(step: Step) -> Board:
    """The board after a step and the safe cards that follow it."""
    score, key, board, source, to, cards = step
    columns, cells, home = board.columns.copy(), board.cells, board.home
    bare = 0
    if source == CELL:
        index = cells.index(cards[0])
        cells = cells[:index] + cells[index + 1 :]
    else:
        rest = columns[source] = columns[source].lifts[len(cards) - 1][-1]
        bare = rest.bit & home.safe
    if to == CELL:
        cells += cards
    elif to == HOME:
        home = home.plus(cards[0])
    else:
        columns[to] = columns[to].plus(cards)
    after = Board(board.cell_scores, columns, cells, home, step, score, key)
    if bare or to == HOME:
        after._settle()
    return after


def _settled(step: Step) -> Step:
    """A step that may send cards home, with the score and key that it really leads to."""
    after = play(step)
    return (after.score, after.key, step[2], step[3], step[4], step[5])
