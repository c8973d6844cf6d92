"""The solver's own position and moves: the engine's rules, in a form that is quick to search."""

from __future__ import annotations

from dataclasses import dataclass
from functools import reduce
from typing import TypeAlias

from freecell.solver._layout import CELL, EMPTY_COLUMN, HOME, Layout, Play
from freecell.solver._plain.parts import (
    BASE_KEYS,
    BITS,
    CELL_KEYS,
    CLUBS_AND_DIAMONDS,
    FIRST_RUN_KEYS,
    SECOND_RUN_KEYS,
    Building,
    Column,
    building_of,
    next_home,
)
from freecell.solver._weights import Weights

WON = 0
"""The key of the position with every card home."""

Step: TypeAlias = tuple[int, int, "Board", int, int, tuple[int, ...]]
"""A move not yet made: the score and key it leads to, its board, source, destination and cards.

A source or destination is the index of a column, `CELL` or `HOME`.
Most steps are never taken, so they are plain tuples and their boards are built late.
"""


class NothingSeen(set[int]):
    def add(self, key: int) -> None:
        pass


@dataclass(slots=True)
class Search:
    """What all the boards of one search share."""

    cell_scores: tuple[int, ...]
    """By how many cells are in use."""
    empty: Column
    building: Building


@dataclass(slots=True, eq=False, repr=False)
class Board:
    """A position with no safe card free, and the step that led to it."""

    search: Search
    columns: list[Column]
    tops: list[int]
    """Each column's free card, as a set."""
    cells: tuple[int, ...]
    playable: int
    """The cards that may go home."""
    safe: int
    """The playable cards that go home by themselves."""
    step: Step | None
    score: int
    key: int

    @classmethod
    def of(cls, layout: Layout, weights: Weights) -> Board:
        empty = Column(weights, building_of(layout.rules), {})
        columns = [reduce(Column.grow, column, empty) for column in layout.columns]
        tops = [column.bit for column in columns]
        cells = tuple(layout.in_cells)
        playable = next_home(sum(column.held for column in columns) + sum(BITS[c] for c in cells))
        cell_scores = tuple(map(weights.cells, range(layout.cell_count + 1)))
        score = sum(column.score for column in columns) + cell_scores[len(cells)]
        key = sum(column.key for column in columns) + sum(CELL_KEYS[card] for card in cells)
        search, safe = (
            Search(cell_scores, empty, empty.building),
            empty.building.safe_among(playable),
        )
        board = cls(search, columns, tops, cells, playable, safe, None, score, key)
        board._settle()
        return board

    def path(self) -> list[Play]:
        """From the start of the search to here."""
        plays, step = [], self.step
        while step:
            plays.append(play_of(step))
            step = step[2].step
        return plays[::-1]

    def after(self, wanted: Play) -> Board:
        for step in self.steps(NothingSeen()):
            if play_of(step) == wanted:
                return play(step)
        raise ValueError(f"the guide cannot play {wanted}")

    def steps(self, seen: set[int], *, splits: bool = True, shortcuts: bool = True) -> list[Step]:
        """A step to each next position whose key is not in `seen`, which gains those keys.

        All empty cells are one destination, and so are all empty columns. Two kinds of move can
        be left out. `splits` take part of a run to a column with no card for home in what stays.
        `shortcuts` fill an empty column with part of a run, or with a card that a cell could take.

        Nearly all the solver's time is spent here, which is why it is one function.
        """
        cell_scores, empty = self.search.cell_scores, self.search.empty
        tops, playable, safe = self.tops, self.playable, self.safe
        score_now, key_now = self.score, self.key
        exposed, empties = sum(tops), tops.count(0)
        vacant = tops.index(0) if empties else 0
        building = empty.building
        wanted = building.taken_by(exposed)
        used = len(self.cells)
        free = len(cell_scores) - 1 - used
        may_fill = building.may_fill if empties else 0
        if building.only_kings_fill:
            room = into_empty = free + 1
            shortcuts = True
        else:
            room, into_empty = (free + 1) << empties, (free + 1) << empties >> 1

        steps: list[Step] = []
        useful = wanted | playable | may_fill
        for card in self.cells:
            bit = BITS[card]
            if bit & useful:
                score = score_now - cell_scores[used] + cell_scores[used - 1]
                key = key_now - CELL_KEYS[card]
                cards: tuple[int, ...] = (card,)
                if bit & playable:
                    _add_settled(steps, seen, (score, key, self, CELL, HOME, cards))
                if bit & wanted:
                    self._add_builds(steps, seen, score, key, CELL, cards, exposed, 0)
                if bit & may_fill and (key := key + BASE_KEYS[card]) not in seen:
                    seen.add(key)
                    score += (empty.longer.get(card) or empty.grow(card)).score
                    steps.append((score, key, self, CELL, vacant, cards))

        parked = score_now + cell_scores[used + 1] - cell_scores[used] if free else 0
        for index, column in enumerate(self.columns):
            run = column.run
            if not run:
                continue
            if column.bit & playable:
                cards, _, score, key, _ = column.lifts[0]
                step = (score_now - score, key_now - key, self, index, HOME, cards)
                _add_settled(steps, seen, step)
            if free:
                cards, score, key, under = column.park
                key += key_now
                if under & safe:
                    _add_settled(steps, seen, (parked - score, key, self, index, CELL, cards))
                elif key not in seen:
                    seen.add(key)
                    steps.append((parked - score, key, self, index, CELL, cards))
            if not run & (wanted | may_fill):
                continue
            # The cards above the first lifted card keep their keys, wherever the run goes.
            tail_key = 0
            for cards, bit, score, key, rest in column.lifts[:room]:
                if splits or not rest.takes & bit or rest.run & playable:
                    if bit & wanted:
                        lifted, bare = key_now - key + tail_key, rest.bit & safe
                        self._add_builds(
                            steps, seen, score_now - score, lifted, index, cards, exposed, bare
                        )
                    if (
                        bit & may_fill
                        and rest.bit
                        and (count := len(cards)) <= into_empty
                        and (shortcuts or not (free if count == 1 else rest.takes & bit))
                    ):
                        # In an empty column the lifted cards block nothing.
                        base = empty.longer.get(cards[0]) or empty.grow(cards[0])
                        score = score_now - score + base.score + empty.weights.card * (count - 1)
                        moved = key_now - key + tail_key + base.key
                        if rest.bit & safe:
                            _add_settled(steps, seen, (score, moved, self, index, vacant, cards))
                        elif moved not in seen:
                            seen.add(moved)
                            steps.append((score, moved, self, index, vacant, cards))
                tail_key = key
        return steps

    def _add_builds(
        self,
        steps: list[Step],
        seen: set[int],
        score: int,
        key: int,
        source: int,
        cards: tuple[int, ...],
        exposed: int,
        bare: int,
    ) -> None:
        """Add the steps that put lifted cards on an `exposed` card.

        The score is without the cards, the key is without the first, and `bare` is the safe card
        that they free, if any.
        """
        tops, first = self.tops, cards[0]
        hosts = exposed & self.search.building.goes_on[first]
        for to in (tops.index(hosts),) if hosts.bit_count() == 1 else _both(tops, hosts):
            keys = FIRST_RUN_KEYS if tops[to] & CLUBS_AND_DIAMONDS else SECOND_RUN_KEYS
            built = key + keys[first]
            if built not in seen:
                step = (score + self.columns[to].gain(cards), built, self, source, to, cards)
                if bare:
                    _add_settled(steps, seen, step)
                else:
                    seen.add(built)
                    steps.append(step)

    def _settle(self) -> None:
        """Send the safe cards home, and take them out of the score and the key."""
        columns, tops, cells = self.columns, self.tops, self.cells
        playable, safe, score, key = self.playable, self.safe, self.score, self.key
        loose = sum(tops)
        for card in cells:
            loose += BITS[card]
        while due := loose & safe:
            bit = due & -due
            if bit in tops:
                index = tops.index(bit)
                _, _, card_score, card_key, rest = columns[index].lifts[0]
                columns[index], tops[index] = rest, rest.bit
                loose += rest.bit
            else:
                card = bit.bit_length() - 1
                cell_scores, index = self.search.cell_scores, cells.index(card)
                card_score = cell_scores[len(cells)] - cell_scores[len(cells) - 1]
                card_key = CELL_KEYS[card]
                cells = cells[:index] + cells[index + 1 :]
            score -= card_score
            key -= card_key
            playable += (bit << 4) - bit
            safe = self.search.building.safe_among(playable)
        self.cells, self.playable, self.safe = cells, playable, safe
        self.score, self.key = score, key


def _both(tops: list[int], pair: int) -> tuple[int, int]:
    """The columns that end in a pair of cards, from the left."""
    lower = pair & -pair
    one, other = tops.index(lower), tops.index(pair - lower)
    return (one, other) if one < other else (other, one)


def play_of(step: Step) -> Play:
    _, _, board, _, to, cards = step
    if to in (CELL, HOME):
        return cards[0], to
    return cards[0], board.tops[to].bit_length() - 1 if board.tops[to] else EMPTY_COLUMN


def play(step: Step, settled: bool = True) -> Board:
    """The board after a step and the safe cards that follow it.

    Unless the step is `settled`, its score and key still count those cards.
    """
    score, key, board, source, to, cards = step
    columns, tops, cells = board.columns.copy(), board.tops.copy(), board.cells
    playable, safe = board.playable, board.safe
    bare = 0
    if source == CELL:
        index = cells.index(cards[0])
        cells = cells[:index] + cells[index + 1 :]
    else:
        rest = columns[source] = columns[source].lifts[len(cards) - 1][4]
        tops[source] = rest.bit
        bare = rest.bit & safe
    if to == CELL:
        cells += cards
    elif to == HOME:
        bit = BITS[cards[0]]
        playable += (bit << 4) - bit
        safe = board.search.building.safe_among(playable)
    else:
        column = columns[to]
        for card in cards:
            column = column.longer.get(card) or column.grow(card)
        columns[to], tops[to] = column, column.bit
    after = Board(board.search, columns, tops, cells, playable, safe, step, score, key)
    if bare or to == HOME:
        after._settle()
        if settled:
            after.score, after.key = score, key
    return after


def _add_settled(steps: list[Step], seen: set[int], step: Step) -> None:
    """Add a step that may send cards home, with the score and key that it really leads to."""
    after = play(step, False)
    if after.key not in seen:
        seen.add(after.key)
        steps.append((after.score, after.key, step[2], step[3], step[4], step[5]))
