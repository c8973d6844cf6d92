"""From a stored slot to the game that it holds."""

from freecell.engine import Game, deal, read_moves
from freecell.profile.formats import Slot


def game_of(slot: Slot) -> Game:
    """Replay a slot through the rules. Raises `ValueError` if it breaks them."""
    start = deal(slot.deal, slot.cells)
    game = Game.resume(start, read_moves(slot.opening), map(read_moves, slot.turns))
    game.go_to(slot.cursor)
    return game
