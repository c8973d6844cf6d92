"""`freecell solve`"""

import json
from argparse import Namespace
from functools import cache, partial

from freecell.commands.inputs import cells_of, read_starts
from freecell.commands.outputs import game_name, print_each
from freecell.engine import Move
from freecell.engine.internal import lines_of
from freecell.solver import Solution, Verdict, solve

_notation = cache(Move.__str__)


def run(arguments: Namespace) -> int:
    total, starts = read_starts(arguments.what, cells_of(arguments))
    written = _as_json if arguments.json else _as_text
    search = partial(solve, short=arguments.short, states=arguments.states)
    answers = (written(number, len(start.cells), search(start)) for number, start in starts)
    print_each(answers, total)
    return 0


def _as_json(number: int | None, cells: int, solution: Solution) -> str:
    return json.dumps(
        {
            "deal": number,
            "cells": cells,
            "verdict": solution.verdict,
            "moves": list(map(_notation, solution.moves)),
            "length": solution.length,
            "states": solution.states,
        }
    )


def _as_text(number: int | None, cells: int, solution: Solution) -> str:
    """The answer as a comment above the moves, which `freecell verify` reads as it is."""
    searched = f"{solution.states:,} position{'' if solution.states == 1 else 's'}"
    answer = {
        Verdict.WINNABLE: f"winnable, length {solution.length}",
        Verdict.UNWINNABLE: f"unwinnable, proved in {searched}",
        Verdict.UNKNOWN: f"unknown after {searched}; --states allows more",
    }[solution.verdict]
    return "\n".join([f"# {game_name(number, cells)}: {answer}.", *lines_of(solution.moves)])
