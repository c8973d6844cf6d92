"""A search by the engine alone, to check the solver's proofs against."""

from functools import cache

from freecell.engine import Game


def alike(position):
    """Equal for positions that differ only in the order of piles, or in safe cards not yet home."""
    position = Game(position).position
    return tuple(sorted(position.columns)), tuple(sorted(filter(None, position.cells)))


def next_positions(position):
    found = (Game(position.play(move)).position for move in position.legal_moves())
    return [each for key, each in {alike(p): p for p in found}.items() if key != alike(position)]


@cache
def wins_within(position, moves):
    position = Game(position).position
    if position.is_won or not moves:
        return position.is_won
    return any(wins_within(each, moves - 1) for each in next_positions(position))
