"""What several commands print."""

import sys
from collections.abc import Iterable

from freecell.engine import WrittenGame
from freecell.engine.internal import cells_in_words


def game_name(deal: int | None, cells: int) -> str:
    return f"{f'Deal {deal}' if deal else 'The board'} with {cells_in_words(cells)}"


def game_facts(game: WrittenGame) -> dict[str, object]:
    reading, cells = game.reading, len(game.start.cells)
    return {"deal": game.deal, "cells": cells, "wins": reading.wins, "length": reading.length}


def print_each(answers: Iterable[str], total: int) -> None:
    """Print each answer as it comes, above a progress bar if there are several to wait for."""
    has_bar = total > 1 and sys.stderr.isatty()
    if has_bar:
        from tqdm import tqdm  # type: ignore[import-untyped]

        answers = tqdm(answers, total=total, unit=" deals", leave=False)
    for answer in answers:
        if has_bar and sys.stdout.isatty():
            tqdm.write(answer)
        else:
            print(answer, flush=True)
