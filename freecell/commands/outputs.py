"""What several commands print."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from freecell.engine import WrittenGame
from freecell.engine.internal import cells_in_words


def game_name(deal: int | None, cells: int) -> str:
    return f"{f'Deal {deal}' if deal else 'The board'} with {cells_in_words(cells)}"


def game_facts(game: WrittenGame) -> dict[str, object]:
    reading, cells = game.reading, len(game.start.cells)
    return {"deal": game.deal, "cells": cells, "wins": reading.wins, "length": reading.length}


@contextmanager
def printer(total: int) -> Iterator[Callable[[str], None]]:
    """Prints each answer as it comes, above a progress bar if there are several to wait for."""
    if total == 1 or not sys.stderr.isatty():
        yield lambda answer: print(answer, flush=True)
        return
    from tqdm import tqdm  # type: ignore[import-untyped]

    with tqdm(total=total, unit=" deals", leave=False) as bar:
        shares_the_terminal = sys.stdout.isatty()

        def show(answer: str) -> None:
            if shares_the_terminal:
                bar.write(answer)
            else:
                print(answer, flush=True)
            bar.update()

        yield show
