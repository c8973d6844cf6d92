"""What several commands print."""

import sys
from collections.abc import Iterable

from freecell.engine import Position, Rules, WrittenGame
from freecell.engine.internal import cells_in_words


def with_its_cells(deal: int | None, start: Position) -> str:
    return f"{f'Deal {deal}' if deal else 'The board'} with {cells_in_words(len(start.cells))}"


def game_name(deal: int | None, start: Position) -> str:
    if start.rules is Rules.FREECELL:
        return with_its_cells(deal, start)
    return f"{start.rules.label}, {f'deal {deal}' if deal else 'the board'}"


def start_facts(deal: int | None, start: Position) -> dict[str, object]:
    return {"deal": deal, "cells": len(start.cells), "game": start.rules.value}


def game_facts(game: WrittenGame) -> dict[str, object]:
    reading = game.reading
    return start_facts(game.deal, game.start) | {"wins": reading.wins, "length": reading.length}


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
