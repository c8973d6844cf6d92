"""What several commands say about a game."""

from freecell.engine import WrittenGame
from freecell.engine._game_text import cells_in_words


def game_name(deal: int | None, cells: int) -> str:
    return f"{f'Deal {deal}' if deal else 'The board'} with {cells_in_words(cells)}"


def game_facts(game: WrittenGame) -> dict[str, object]:
    reading, cells = game.reading, len(game.start.cells)
    return {"deal": game.deal, "cells": cells, "wins": reading.wins, "length": reading.length}
