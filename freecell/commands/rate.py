"""`freecell rate`"""

import json
from argparse import Namespace
from functools import partial

from freecell.commands.batch import in_order
from freecell.commands.inputs import Given, dealt, read_starts
from freecell.commands.outputs import print_each
from freecell.engine import Rules
from freecell.engine.internal import cells_in_words
from freecell.solver import Rating, rate
from freecell.solver.internal import RATING_STATES


def run(arguments: Namespace) -> int:
    total, starts = read_starts(arguments, only=Rules.FREECELL)
    states = arguments.states or RATING_STATES
    print_each(in_order(partial(_answer, arguments), starts, total, states, chunk=10), total)
    return 0


def _answer(flags: Namespace, given: Given) -> str:
    number, start = dealt(given, flags)
    return (_as_json if flags.json else _as_text)(number, rate(start, states=flags.states))


def _as_json(number: int | None, rating: Rating) -> str:
    facts = {"fewest_cells": rating.fewest_cells, "difficulty": rating.difficulty}
    return json.dumps({"deal": number} | facts)


def _as_text(number: int | None, rating: Rating) -> str:
    words = str(rating.difficulty or "unknown; --states allows more")
    if rating.fewest_cells is not None:
        words += f", needs {cells_in_words(rating.fewest_cells)}"
    return f"{f'Deal {number}' if number else 'The board'}: {words}."
