"""Rush's tables: the ends of par's lines, drawn at random."""

import datetime as dt
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from random import Random
from typing import NamedTuple

from freecell.engine import DECK, Game, Move, Position, daily_deal, deal
from freecell.profile.statistics import CLASSIC_DEALS
from freecell.solver.internal import Row, along, random_rows, turns_of
from freecell.table.selection import Selection

FIRST_DISTANCE = 3
_FIRST_CARDS = 23
"""A table that teaches has no more."""
_CHOICES = (16, 16, 16, 12, 8, 4, 2)
"""Of how many tables the barest is taken: for the first, the second, and so on to all later."""
_ROWS_FOR_A_CHOICE = 8
_DAYS_OF_DAILIES = 5 * 366
"""No deal is used that is a daily within so many days, past or to come."""


class RushTable(NamedTuple):
    deal: int
    position: Position
    moves: tuple[Move, ...]
    """The counted moves of a win."""


def draw(
    distance: int, random: Random, today: dt.date, barred: set[int], teaches: bool = False
) -> RushTable:
    """A table that is won in so many moves, or a whole deal if its par is less."""
    choices = _CHOICES[min(distance - FIRST_DISTANCE, len(_CHOICES) - 1)]
    tables = _candidates(distance, choices, random, barred | _dailies(today))
    if not teaches:
        return min(islice(tables, choices), key=_cards_on)
    bare = (each for each in tables if _cards_on(each) <= _FIRST_CARDS)
    return next(filter(None, map(_fit_to_teach, bare)))


def _cards_on(table: RushTable) -> int:
    """One that is three moves from the win may still hold 40."""
    return len(DECK) - sum(table.position.foundations)


def _candidates(distance: int, count: int, random: Random, barred: set[int]) -> Iterator[RushTable]:
    """So many at a time. A line that ends on high cards tends to leave a bare table."""

    def bareness(row: Row) -> tuple[int, int]:
        ranks = [DECK[card].rank for card, _ in row.plays[-distance:]]
        return min(len(row.plays), distance), min(ranks) + sum(ranks) // len(ranks)

    while True:
        rows = random_rows(random, count * _ROWS_FOR_A_CHOICE)
        for row in sorted(rows, key=bareness, reverse=True)[:count]:
            if row.deal <= CLASSIC_DEALS and row.deal not in barred:
                position = along(deal(row.deal), row.plays[:-distance])[2]
                moves, _ = turns_of(position, along(position, row.plays[-distance:])[0])
                yield RushTable(row.deal, position, tuple(moves))


def _fit_to_teach(table: RushTable) -> RushTable | None:
    """The table, if a tap on each of three cards wins it, with a card built and a card parked."""
    par, tapped, cards, builds = Game(table.position), Game(table.position), set(), set()
    for move in table.moves:
        card = par.position.moved(move)[0]
        par.play(move)
        position, held = tapped.position, Selection.of(tapped.position, card)
        tap = held.quick_move(position) if held and _lies_alone(position, held) else None
        if not tap or card in cards or tap.destination not in position.piles:
            return None
        cards.add(card)
        builds.add(bool(position.cards(tap.destination)))
        tapped.play(tap)
    is_fit = tapped.position.is_won and len(builds) == 2
    return table._replace(moves=tuple(turn.moves[0] for turn in tapped.turns)) if is_fit else None


def _lies_alone(position: Position, held: Selection) -> bool:
    """In a run, a beginner could not tell which card to take."""
    return held.count == len(position.run(held.pile)) == 1


@lru_cache(maxsize=1)
def _dailies(today: dt.date) -> set[int]:
    days = range(-_DAYS_OF_DAILIES, _DAYS_OF_DAILIES)
    return {daily_deal(today + dt.timedelta(day)) for day in days}
