"""`freecell solve`"""

import json
from argparse import Namespace
from functools import cache, partial

from freecell.commands.inputs import read_starts
from freecell.commands.outputs import print_each, start_facts, with_its_cells
from freecell.engine import Move, Position
from freecell.engine.internal import lines_of, rules_lines
from freecell.solver import Solution, Verdict, par, solve

_notation = cache(Move.__str__)


def run(arguments: Namespace) -> int:
    total, starts = read_starts(arguments)
    is_par = arguments.short and not arguments.shortest and arguments.states is None
    with_proof = is_par or arguments.shortest
    written = partial(_as_json, with_proof=with_proof) if arguments.json else _as_text
    flags = {"short": arguments.short, "shortest": arguments.shortest, "states": arguments.states}
    search = partial(par) if is_par else partial(solve, **flags)
    answers = (written(number, start, search(start)) for number, start in starts)
    print_each(answers, total)
    return 0


def _as_json(number: int | None, start: Position, solution: Solution, with_proof: bool) -> str:
    proof = {"at_least": solution.at_least, "proved": solution.proved} if with_proof else {}
    return json.dumps(
        start_facts(number, start)
        | {
            "verdict": solution.verdict,
            "moves": list(map(_notation, solution.moves)),
            "length": solution.length,
            "states": solution.states,
        }
        | proof
    )


def _as_text(number: int | None, start: Position, solution: Solution) -> str:
    """The answer as a comment above the moves, which `freecell verify` reads as it is."""
    searched = f"{solution.states:,} position{'' if solution.states == 1 else 's'}"
    proof = "" if solution.at_least is None else f"; no win is shorter than {solution.at_least}"
    if solution.proved:
        proof = ", proved the shortest"
    answer = {
        Verdict.WINNABLE: f"winnable, length {solution.length}{proof}",
        Verdict.UNWINNABLE: f"unwinnable, proved in {searched}",
        Verdict.UNKNOWN: f"unknown after {searched}; --states allows more",
    }[solution.verdict]
    name = with_its_cells(number, start)
    lines = *rules_lines(start.rules), f"# {name}: {answer}.", *lines_of(solution.moves)
    return "\n".join(lines)
