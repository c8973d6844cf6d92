"""`freecell analyse`"""

import json
import sys
from argparse import Namespace
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from freecell.commands.batch import in_order
from freecell.commands.inputs import read_line, read_text_of_games
from freecell.commands.outputs import game_facts, game_name, print_each
from freecell.engine import Move, Position, WrittenGame, read_published, replay
from freecell.solver import Analysis, Needed, analyse_together
from freecell.solver.internal import MOST_STATES, turns_of

_ROWS = 10
_OfOneDeal = tuple[Position, list[tuple[Move, ...]]]


def run(arguments: Namespace) -> int:
    if arguments.moves is None:
        games = read_text_of_games(arguments, lambda game: game)
    else:
        games = [WrittenGame(*read_line(arguments, read_published))]
    answers = (
        _as_json(*each) if arguments.json else "\n".join([*[""] * bool(index), *_as_text(*each)])
        for index, each in enumerate(_analysed(games, arguments.states))
    )
    print_each(answers, len(games) if len({game.start for game in games}) > 1 else 1)
    return int(any(game.reading.error for game in games))


def _analysed(
    games: list[WrittenGame], states: int | None
) -> Iterator[tuple[WrittenGame, Analysis]]:
    """In order. The games of one deal are analysed together."""
    lines = defaultdict[Position, list[tuple[Move, ...]]](list)
    for game in games:
        lines[game.start].append(game.reading.moves)
    work = partial(_with_progress if len(lines) == 1 else _together, states)
    # Par's search takes up to three times the budget.
    analysed = in_order(work, lines.items(), len(lines), max(MOST_STATES, 3 * (states or 0)))
    done: dict[Position, Iterator[Analysis]] = {}
    for game in games:
        if game.start not in done:
            done[game.start] = iter(next(analysed))
        yield game, next(done[game.start])


def _together(states: int | None, games: _OfOneDeal) -> tuple[Analysis, ...]:
    return analyse_together(*games, states=states)


def _with_progress(states: int | None, games: _OfOneDeal) -> tuple[Analysis, ...]:
    if not sys.stderr.isatty():
        return _together(states, games)
    start, lines = games
    from tqdm import tqdm  # type: ignore[import-untyped]

    total = sum(replay(start, line).length for line in lines)
    with tqdm(total=total, unit=" moves", leave=False) as bar:
        return analyse_together(
            start,
            lines,
            states=states,
            progress=lambda so_far: bar.update(sum(each.graded for each in so_far) - bar.n),
        )


def _as_json(game: WrittenGame, analysis: Analysis) -> str:
    turns = [
        {
            "move": str(turn.move),
            "to_win": turn.to_win,
            "cost": turn.cost,
            "proved": turn.proved,
            "loses": turn.loses,
            "cause": turn.cause,
            "better": turn.better and list(map(str, turn.better)),
            "choices": turn.choices,
            "losing": turn.losing,
            "needed": turn.needed and _needed_as_json(turn.needed),
        }
        for turn in analysis.turns
    ]
    error = game.reading.error and str(game.reading.error)
    return json.dumps(game_facts(game) | {"best": analysis.best, "turns": turns, "error": error})


def _needed_as_json(needed: Needed) -> dict[str, object]:
    return {"line": list(map(str, needed.line)), "step": needed.step, "reason": needed.reason}


def _as_text(game: WrittenGame, analysis: Analysis) -> Iterator[str]:
    ending = "won" if analysis.wins else "not won"
    yield f"{game_name(game.deal, game.start)}: {ending}, length {analysis.length}."
    if game.reading.error:
        yield f"It stops short: {game.reading.error}."
    if analysis.best is None:
        yield "It could never be won." if analysis.lost_from == 0 else "No win was found."
    else:
        proof = ", proved the shortest" * analysis.is_best_proved
        yield f"The best win found has length {analysis.best}{proof}."
    if shown := analysis.costliest[:_ROWS]:
        yield ""
        yield from _table(game, analysis, shown)
    for index, turn in enumerate(analysis.turns):
        if needed := turn.needed:
            position = turns_of(game.start, game.reading.moves)[1][index]
            moves, positions = turns_of(position, needed.line)
            way = "; ".join(map(_described, positions, moves[: needed.step]))
            yield f"Move {index + 1} shut out the last of these ({needed.reason}): {way}."
    if rest := analysis.costliest[_ROWS:]:
        cost = sum(analysis.turns[index].cost or 0 for index in rest)
        yield f"Not shown: {len(rest)}, which together cost {cost}."


def _table(game: WrittenGame, analysis: Analysis, shown: tuple[int, ...]) -> Iterator[str]:
    _, positions = turns_of(game.start, game.reading.moves)
    rows = [("Move", "Played", "Cost", "Cause", "Better")]
    for index in shown:
        turn, position = analysis.turns[index], positions[index]
        line, before = turns_of(position, turn.better or ())
        cost = "loses" if turn.loses else str(turn.cost)
        better = _in_words(before[0], line[0]) if line else "only the safe cards home"
        played = _in_words(position, turn.move)
        rows.append((str(index + 1), played, cost, turn.cause or "-", better))
    width = max(len(row[1]) for row in rows)
    for number, played, cost, cause, better in rows:
        yield f"{number:>4}  {played:{width}}  {cost:>5}  {cause:13}  {better}"


def _in_words(position: Position, move: Move) -> str:
    return f"{move!s:5}{_described(position, move)}"


def _described(position: Position, move: Move) -> str:
    """Cards are in the notation, which every terminal can print."""
    if not move.destination.is_column:
        place = "to a cell" if move.destination.is_cell else "home"
    else:
        column = position.cards(move.destination)
        place = f"onto {column[-1]}" if column else f"to {move.destination.label}"
    first, *rest = position.moved(move)
    return f"{first}{' run' * bool(rest)} {place}"
