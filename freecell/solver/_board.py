"""The solver's own position and moves: the engine's rules, in a form that is quick to search."""

from __future__ import annotations

from typing import TypeAlias

from freecell.engine import Card, Position
from freecell.solver._parts import CELL_KEYS, Column, Home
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

    __slots__ = ("cells", "columns", "home", "key", "rules", "score", "step")

    def __init__(
        self,
        rules: tuple[int, int],
        columns: list[Column],
        cells: tuple[int, ...],
        home: Home,
        step: Step | None,
        score: int,
        key: int,
    ) -> None:
        self.rules = rules
        """How many cells there are, and the score of a card in one."""
        self.columns = columns
        self.cells = cells
        self.home = home
        self.step = step
        self.score = score
        self.key = key

    @classmethod
    def of(cls, position: Position, weights: Weights) -> Board:
        empty, in_cell = Column(weights), weights.cell + weights.card
        columns = [empty.plus(map(number, column)) for column in position.columns]
        cells = tuple(number(card) for card in position.cells if card)
        home = Home(position.foundations, {})
        board = cls((len(position.cells), in_cell), columns, cells, home, None, 0, 0)
        board._settle()
        return board

    def path(self) -> list[Step]:
        """The steps from the start of the search to here."""
        steps, step = [], self.step
        while step:
            steps.append(step)
            step = step[2].step
        return steps[::-1]

    def steps(self, seen: set[int]) -> list[Step]:
        """A step to each next position whose key is not in `seen`, which gains those keys.

        All empty cells are one destination, and so are all empty columns.
        """
        columns, cells = self.columns, self.cells
        cell_count, in_cell = self.rules
        playable, safe = self.home.next, self.home.safe
        wanted = empties = vacant = 0
        for index, column in enumerate(columns):
            if column.bit:
                wanted |= column.takes
            else:
                empties += 1
                vacant = index
        free = cell_count - len(cells)
        room = (free + 1) << empties

        # Each candidate: its score and key, source, destination, cards, and what it lays bare.
        found: list[tuple[int, int, int, int, tuple[int, ...], int]] = []
        for card in cells:
            bit = 1 << card
            if empties or bit & (wanted | playable):
                score, key = self.score - in_cell, self.key - CELL_KEYS[card]
                cards: tuple[int, ...] = (card,)
                if bit & playable:
                    found.append((score, key, CELL, HOME, cards, bit))
                if bit & wanted:
                    for to, old in enumerate(columns):
                        if old.takes & bit:
                            new = old.plus(cards)
                            gain = new.score - old.score
                            found.append(
                                (score + gain, key + new.key - old.key, CELL, to, cards, 0)
                            )
                if empties:
                    new = columns[vacant].plus(cards)
                    found.append((score + new.score, key + new.key, CELL, vacant, cards, 0))

        for index, column in enumerate(columns):
            movable = column.run & wanted
            if not (free or empties or movable or column.bit & playable):
                continue
            for cards, rest in column.lifts:
                count = len(cards)
                if count > room:
                    break
                bit = 1 << cards[0]
                score = self.score - column.score + rest.score
                key = self.key - column.key + rest.key
                bare = rest.bit & safe
                if count == 1:
                    if bit & playable:
                        found.append((score, key, index, HOME, cards, bit))
                    if free:
                        key_in_cell = key + CELL_KEYS[cards[0]]
                        found.append((score + in_cell, key_in_cell, index, CELL, cards, bare))
                if bit & movable:
                    for to, old in enumerate(columns):
                        if old.takes & bit:
                            new = old.plus(cards)
                            gain = new.score - old.score
                            found.append(
                                (score + gain, key + new.key - old.key, index, to, cards, bare)
                            )
                if empties:
                    if rest.bit and 2 * count <= room:
                        new = columns[vacant].plus(cards)
                        found.append((score + new.score, key + new.key, index, vacant, cards, bare))
                elif not movable:
                    break

        steps = []
        for score, key, source, to, cards, unsettled in found:
            if unsettled:
                after = play((score, key, self, source, to, cards))
                score, key = after.score, after.key
            if key not in seen:
                seen.add(key)
                steps.append((score, key, self, source, to, cards))
        return steps

    def _settle(self) -> None:
        """Send the safe cards home, and work out the score and the key afresh."""
        columns, cells, home, before = self.columns, self.cells, self.home, None
        while home is not before:
            before = home
            for index, column in enumerate(columns):
                while column.bit & home.safe:
                    (card,), column = column.lifts[0]
                    columns[index] = column
                    home = home.plus(card)
            for card in cells:
                if home.safe >> card & 1:
                    cells = _without(cells, card)
                    home = home.plus(card)
        score, key = self.rules[1] * len(cells), 0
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
        cells = _without(cells, cards[0])
    else:
        rest = columns[source] = columns[source].lifts[len(cards) - 1][1]
        bare = rest.bit & home.safe
    if to == CELL:
        cells += cards
    elif to == HOME:
        home = home.plus(cards[0])
    else:
        columns[to] = columns[to].plus(cards)
    after = Board(board.rules, columns, cells, home, step, score, key)
    if bare or to == HOME:
        after._settle()
    return after


def _without(cells: tuple[int, ...], card: int) -> tuple[int, ...]:
    index = cells.index(card)
    return cells[:index] + cells[index + 1 :]
