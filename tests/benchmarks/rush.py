"""The scores of simulated players at Rush. Run `python -m tests.benchmarks.rush`.

A player only taps, and knows no line. They weigh the position one tap ahead, by the cards on top of
those that are due, and at times tap at random. They take back a move from a dead end, and skip a
table that has taken them 20 moves more than it needs.
"""

import datetime as dt
import statistics
import time
from random import Random

from freecell.engine import Game
from freecell.games.rush import Rush
from freecell.games.rush_tables import draw
from freecell.profile.puzzle_progress import RushScore
from freecell.solver.internal import key_of
from freecell.table.cursor import playable
from freecell.table.selection import Selection

PLAYERS = {"slow": (8.0, 0.3, 1), "middling": (3.5, 0.1, 1), "quick": (1.5, 0.0, 2)}
"""Seconds for a move, the share of random taps, and how many taps they look ahead."""
RUSHES = 40


def taps(position):
    for cards in playable(position):
        game, move = Game(position), Selection(cards.pile, cards.count).quick_move(position)
        game.play(move)
        yield move, game.position


def trouble(position, ahead=1):
    if ahead > 1 and not position.is_won:
        return min((trouble(after) + 0.1 for _, after in taps(position)), default=99)
    covering = sum(
        len(column) - 1 - depth
        for column in position.columns
        for depth, card in enumerate(column)
        if card.rank == position.foundations[card.suit] + 1
    )
    return covering + sum(map(bool, position.cells)) - 3 * sum(position.foundations)


def play(random, seconds, slips, ahead, waits):
    def timed_draw(distance, used, teaches):
        began = time.perf_counter()
        table = draw(distance, random, dt.date.today(), used, teaches)
        waits.append(time.perf_counter() - began)
        return table

    rush, seen, made = Rush(timed_draw, lambda _: None, RushScore(), teaches=True), set(), 0
    for move in rush.drawn.moves:
        rush.table.play(move)
    while not rush.is_over:
        table = rush.table
        if table.position.is_won or made > len(rush.drawn.moves) + 20:
            (rush.clear if table.position.is_won else rush.skip)()
            seen, made = set(), 0
            rush.tick(2 * seconds)  # to take in the new table
            continue
        seen.add(key_of(table.position))
        new = [(move, after) for move, after in taps(table.position) if key_of(after) not in seen]
        if not new:
            table.undo()
        elif random.random() < slips:
            table.play(random.choice(new)[0])
        else:
            table.play(min(new, key=lambda tap: trouble(tap[1], ahead))[0])
        made += 1
        rush.tick(seconds)
    return rush.cleared


if __name__ == "__main__":
    waits = []
    for name, player in PLAYERS.items():
        scores = sorted(play(Random(seed), *player, waits) for seed in range(RUSHES))
        print(f"{name}: median {statistics.median(scores)}, from {scores[0]} to {scores[-1]}")
    print(f"drawing a table: median {statistics.median(waits):.4f} s, worst {max(waits):.4f} s")
