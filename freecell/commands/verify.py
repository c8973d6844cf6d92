"""`freecell verify`"""

import json
from argparse import Namespace
from contextlib import suppress

from freecell.commands.inputs import read_line, read_text_of_games
from freecell.commands.outputs import game_facts, game_name
from freecell.engine import (
    BadLine,
    NotationError,
    Position,
    Reading,
    WrittenGame,
    read_published,
    replay,
)
from freecell.engine.internal import written_moves


def run(arguments: Namespace) -> int:
    if arguments.moves is None:
        # Everything is read first, so that bad input prints no answer at all.
        answers = read_text_of_games(arguments, lambda game: _answer(game, arguments.json))
    else:
        answers = [_of_a_line(arguments)]
    for _, words in answers:
        print(words)
    return 0 if all(wins for wins, _ in answers) else 1


def _answer(game: WrittenGame, as_json: bool) -> tuple[bool, str]:
    reading = game.reading
    if not as_json:
        return reading.wins, f"{game_name(game.deal, game.start)}. {_verdict(reading)}"
    more = {"moves": list(map(str, reading.moves)), "error": reading.error and str(reading.error)}
    return reading.wins, json.dumps(game_facts(game) | more | {"code": game.code})


def _verdict(reading: Reading) -> str:
    if reading.error:
        return f"Does not win: {reading.error}."
    if left := 52 - sum(reading.position.foundations):
        return f"Does not win: the line ends at length {reading.length} with {left} of 52 not home."
    return f"Wins: length {reading.length}."


def _of_a_line(arguments: Namespace) -> tuple[bool, str]:
    def read(start: Position, text: str) -> tuple[Reading, str]:
        if arguments.published:
            return read_published(start, text), ""
        exact = _exactly(start, text)
        with suppress(NotationError):
            if not exact.wins and read_published(start, text).wins:
                return exact, " With --published, it wins."
        return exact, ""

    number, start, (reading, advice) = read_line(arguments, read)
    if arguments.json:
        return _answer(WrittenGame(number, start, reading), as_json=True)
    return reading.wins, _verdict(reading) + advice


def _exactly(start: Position, text: str) -> Reading:
    moves, error = [written.move for written in written_moves(text, start.rules)], None
    try:
        end = replay(start, moves)
    except BadLine as bad:
        moves, error = moves[: bad.number - 1], bad
        end = replay(start, moves)
    return Reading(tuple(moves), end.position, end.length, error)
