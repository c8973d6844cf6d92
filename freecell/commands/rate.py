"""`freecell rate`"""

import json
from argparse import Namespace

from freecell.commands.inputs import read_starts
from freecell.commands.outputs import print_each
from freecell.engine import Rules
from freecell.engine.internal import cells_in_words
from freecell.solver import Rating, rate


def run(arguments: Namespace) -> int:
    total, starts = read_starts(arguments, only=Rules.FREECELL)
    written = _as_json if arguments.json else _as_text
    answers = (written(number, rate(start, states=arguments.states)) for number, start in starts)
    print_each(answers, total)
    return 0


def _as_json(number: int | None, rating: Rating) -> str:
    facts = {"fewest_cells": rating.fewest_cells, "difficulty": rating.difficulty}
    return json.dumps({"deal": number} | facts)


def _as_text(number: int | None, rating: Rating) -> str:
    words = str(rating.difficulty or "unknown; --states allows more")
    if rating.fewest_cells is not None:
        words += f", needs {cells_in_words(rating.fewest_cells)}"
    return f"{f'Deal {number}' if number else 'The board'}: {words}."
