"""A search by the engine alone, to check the solver's proofs against."""

from functools import cache, lru_cache

from freecell.engine import Game


def alike(position):
    """Equal for positions that differ only in the order of piles, or in safe cards not yet home."""
    position = Game(position).position
    return tuple(sorted(position.columns)), tuple(sorted(filter(None, position.cells)))


@lru_cache(maxsize=20_000)
def next_positions(position):
    found = (Game(position.play(move)).position for move in position.legal_moves())
    return [each for key, each in {alike(p): p for p in found}.items() if key != alike(position)]


@cache
def wins_within(position, moves):
    position = Game(position).position
    if position.is_won or max(1, _must_move(position)) > moves:
        return position.is_won
    return any(wins_within(each, moves - 1) for each in next_positions(position))


def _waits(card, other):
    is_wanted = card.rank > 2 and card.suit.is_red != other.suit.is_red
    return other.rank < card.rank and (other.suit is card.suit or is_wanted)


def _must_move(position):
    """Each card that lies out of order above one that it must wait for takes a move of its own."""
    return sum(
        not card.goes_on(column[index - 1]) and any(_waits(card, under) for under in column[:index])
        for column in position.columns
        for index, card in enumerate(column)
    )
