"""Count the gamepad presses that the par lines take, and say whether the target holds.

    python tests/benchmarks/presses.py [--deals N]

The real cursor plays each line with auto-home on. Cards that go home by themselves are not moves.
"""

import argparse
import sys
from pathlib import Path
from statistics import mean

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from freecell.actions import Command
from freecell.engine import CELLS, COLUMNS, Pile, deal
from freecell.solver import solve
from freecell.table.cursor import Cursor
from tests.support.devices import effect, fewest_presses, follow, rehearse
from tests.support.tables import dealt

MOST_PRESSES = 4
RING = (*COLUMNS, *CELLS, Pile.HOME)


def walk(cursor, presses, ways, has_arrived):
    """Add one direction, pressed as often as it takes: the shorter of the ways."""
    for count in range(len(RING) + 1):
        for way in ways:
            if has_arrived(*rehearse(cursor, *presses, *[way] * count)):
                return [*presses, *[way] * count]
    raise AssertionError("no presses lead there")


def plain_presses(cursor, move, knows_x=True):
    """Sideways to the pile. Then Y for a cell, X if that is the move, or else pick, aim, place."""
    position = rehearse(cursor)[1].position
    sideways = (Command.RIGHT, Command.LEFT)

    def makes_it(cursor, *commands):
        played = rehearse(cursor, *commands)[2]
        return played and effect(position, played) == effect(position, move)

    def is_aimed(cursor, *_):
        aim, to = cursor.destination, move.destination
        is_empty = [pile.is_column and not position.cards(pile) for pile in (aim, to)]
        return aim is to or all(is_empty)

    def is_counted(cursor, *_):
        return makes_it(cursor, Command.CONFIRM)

    presses = walk(cursor, [], sideways, lambda cursor, *_: cursor.cards.pile is move.source)
    if move.destination.is_cell:
        return [*presses, Command.TO_CELL]
    if knows_x and makes_it(cursor, *presses, Command.QUICK_MOVE):
        return [*presses, Command.QUICK_MOVE]
    presses = [*presses, Command.CONFIRM]
    is_whole = rehearse(cursor, *presses)[0].cards.count == len(position.cards(move.source))
    is_to_empty = move.destination.is_column and not position.cards(move.destination)
    if is_whole and is_to_empty and move.source.is_column:
        presses.append(Command.DOWN)  # a whole column is not offered an empty one
    presses = walk(cursor, presses, sideways, is_aimed)
    return [*walk(cursor, presses, (Command.DOWN, Command.UP), is_counted), Command.CONFIRM]


STRATEGIES = {
    "fewest": fewest_presses,
    "plain": plain_presses,
    "plain, never X": lambda cursor, move: plain_presses(cursor, move, knows_x=False),
}


def counts(number, moves, strategy):
    table = dealt(number)
    cursor = Cursor(table)
    for move in follow(table.game, moves, table.game.start):
        presses = strategy(cursor, move)
        for command in presses:
            cursor.obey(command)
        yield len(presses)
    assert table.position.is_won


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=20)
    lines = {n: solve(deal(n), short=True).moves for n in range(1, parser.parse_args().deals + 1)}
    means = {}
    for name, strategy in STRATEGIES.items():
        found = [count for n, moves in lines.items() for count in counts(n, moves, strategy)]
        means[name] = mean(found)
        print(f"{name:15} {means[name]:.2f} a move, at most {max(found)}, in {len(found)} moves")
    holds = means["plain"] <= MOST_PRESSES
    print(f"plain within {MOST_PRESSES}: {'yes' if holds else 'NO'}")
    return not holds


if __name__ == "__main__":
    sys.exit(main())
