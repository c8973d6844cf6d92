"""`freecell solve`"""

import json
import re
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache

from freecell.commands import BadInput
from freecell.commands.inputs import cells_of, is_number, read_start
from freecell.commands.outputs import game_name
from freecell.engine import Move, Position, deal, read_deal_number
from freecell.engine._game_text import lines_of
from freecell.solver import Solution, Verdict, solve

_notation = cache(Move.__str__)


def run(arguments: Namespace) -> int:
    cells = cells_of(arguments)
    if arguments.what.count("-") > 1:
        raise BadInput("only one board can come from standard input")
    # Everything is read first, so that bad input prints no answer at all.
    given = [
        _deals(what) if is_number(what) else read_start(what, cells) for what in arguments.what
    ]
    total = sum(item.stop - item.start if isinstance(item, range) else 1 for item in given)
    written = _as_json if arguments.json else _as_text
    with _printer(total) as show:
        for number, start in _starts(given, cells):
            solution = solve(start, short=arguments.short, states=arguments.states)
            show(written(number, cells, solution))
    return 0


def _deals(what: str) -> range:
    ends = re.fullmatch(r"([^-–]*\d\s*)[-–]([^-–]*\d\s*)", what)
    first, last = map(read_deal_number, ends.groups() if ends else (what, what))
    if first > last:
        raise BadInput(f"the range {first}-{last} runs backwards; write {last}-{first}")
    return range(first, last + 1)


def _starts(given: list[range | Position], cells: int) -> Iterator[tuple[int | None, Position]]:
    for item in given:
        if isinstance(item, range):
            yield from ((number, deal(number, cells)) for number in item)
        else:
            yield None, item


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


@contextmanager
def _printer(total: int) -> Iterator[Callable[[str], None]]:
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
