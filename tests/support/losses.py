"""A simulated player who loses games, and a plain way to try a play that uses only the engine."""

from contextlib import suppress
from itertools import count
from random import Random

from freecell.engine import Game, Pile, deal
from freecell.solver._budget import Budget
from freecell.solver._compiled.core import Graph
from freecell.solver._layout import layout_of
from freecell.solver._line import along, key_of
from freecell.solver._verdict import NoWin, find_win
from freecell.solver._weights import THOROUGH

DOUBT = 120
LONGEST_GAME = 60


def losses(rules, first=1):
    """Each game as it stood before its losing move, and that move."""
    chance = Random(first)
    for number in count(first):
        with suppress(NoWin):
            if find_win(layout_of(start := deal(number, rules=rules)), Budget(50_000)):
                yield from _play(Game(start), chance)


def _play(game, chance):
    """It looks two moves ahead, misjudges a little, and never goes back."""
    seen = set()
    while game.cursor < LONGEST_GAME and not game.position.is_won:
        seen.add(key_of(game.position))
        graph = Graph(layout_of(game.position), THOROUGH)
        options = []
        for play, key in graph.moves_from(0).items():
            outlook = min(map(graph.score_at, (key, *graph.moves_from(key).values())))
            options.append((outlook + chance.gauss(0, DOUBT), key, along(game.position, [play])))
        fresh = [(key, way[0][0]) for _, key, way in sorted(options) if key_of(way[2]) not in seen]
        if not fresh:
            return
        try:
            find_win(graph.layout(fresh[0][0]), Budget(100_000))
        except NoWin:
            yield game, fresh[0][1]
            return
        game.play(fresh[0][1])


def as_play(position, move):
    """A card, and "cell", "column", "home" or the card that it goes on."""
    card, to = position.moved(move)[0], move.destination
    if not to.is_column:
        return card, "home" if to is Pile.HOME else "cell"
    return card, position.cards(to)[-1] if position.cards(to) else "column"


def counted(position, line):
    """Each counted move with the position before it."""
    for move in line:
        if position.cost(move):
            yield position, move
        position = position.play(move)


def tried(position, play):
    """The position after it and auto-home, or None if it cannot be made."""
    card, place = play
    places = dict.fromkeys(position.cells, "cell")
    for column in position.columns:
        places |= zip(column, ("column", *column), strict=False)
    if card not in places or places[card] == place:
        return position
    moves = (move for move in position.legal_moves() if as_play(position, move) == play)
    return next((Game(position.play(move)).position for move in moves), None)
