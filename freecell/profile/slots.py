"""From a stored slot to the game that it holds."""

from freecell.engine import Game, daily_deal, deal, read_moves
from freecell.profile.formats import Slot


def game_of(slot: Slot) -> Game:
    """Replay a slot through the rules. Raises `ValueError` if it breaks them."""
    if slot.daily and (slot.deal, slot.cells) != (daily_deal(slot.daily), 4):
        raise ValueError(f"deal {slot.deal} is not the daily deal of {slot.daily}")
    start = deal(slot.deal, slot.cells)
    game = Game.resume(start, read_moves(slot.opening), map(read_moves, slot.turns))
    game.go_to(slot.cursor)
    return game
