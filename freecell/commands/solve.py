"""`freecell solve`"""

import json
from argparse import Namespace
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, partial

from freecell.commands.batch import in_order
from freecell.commands.inputs import Given, dealt, read_starts
from freecell.commands.outputs import print_each, start_facts, with_its_cells
from freecell.engine import Move, Position
from freecell.engine.internal import lines_of, rules_lines
from freecell.solver import Goal, Solution, Step, Verdict, par, plan, solve
from freecell.solver.internal import PROOF_STATES, Effort

_QUICK_DEALS = 250
_notation = cache(Move.__str__)
_GOALS = {Goal.HOME: "Get {} home.", Goal.COLUMN: "Empty the column of {}.", Goal.WIN: "Win."}


def run(arguments: Namespace) -> int:
    total, starts = read_starts(arguments)
    is_thorough = arguments.short or arguments.plan or arguments.shortest
    states = arguments.states or (PROOF_STATES if arguments.shortest else Effort.PAR.states)
    chunk = 1 if is_thorough else _QUICK_DEALS
    print_each(in_order(partial(_answer, arguments), starts, total, states, chunk), total)
    return 0


def _answer(flags: Namespace, given: Given) -> str:
    number, start = dealt(given, flags)
    is_short = flags.short or flags.plan
    if is_par := is_short and not flags.shortest and flags.states is None:
        solution = par(start)
    else:
        solution = solve(start, short=is_short, shortest=flags.shortest, states=flags.states)
    steps = plan(start, solution.moves) if flags.plan and solution.moves else ()
    if steps:
        solution = replace(solution, moves=tuple(move for step in steps for move in step.moves))
    if not flags.json:
        return "\n".join(_as_text(number, start, solution, steps))
    facts = start_facts(number, start) | {
        "verdict": solution.verdict,
        "moves": _written(solution.moves),
        "length": solution.length,
        "states": solution.states,
    }
    if is_par or flags.shortest:
        facts |= {"at_least": solution.at_least, "proved": solution.proved}
    if flags.plan:
        facts["plan"] = [
            {"goal": step.goal, "card": step.card and str(step.card), "moves": _written(step.moves)}
            for step in steps
        ]
    return json.dumps(facts)


def _written(moves: Iterable[Move]) -> list[str]:
    return list(map(_notation, moves))


def _as_text(
    number: int | None, start: Position, solution: Solution, steps: Iterable[Step]
) -> Iterator[str]:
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
    yield from rules_lines(start.rules)
    yield f"# {with_its_cells(number, start)}: {answer}."
    for step in steps:
        yield f"# {_GOALS[step.goal].format(step.card)}"
        yield from lines_of(step.moves)
    yield from () if steps else lines_of(solution.moves)
