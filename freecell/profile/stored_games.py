"""From stored moves to the game that they make."""

from collections.abc import Iterable

from freecell.engine import Game, Move, Position, read_moves
from freecell.engine.internal import Start
from freecell.profile.formats import Record, Slot


def game_of(slot: Slot) -> Game:
    """Replay a slot through the rules. Raises `ValueError` if it breaks them."""
    if slot.daily and slot.start != Start.of_daily(slot.daily):
        raise ValueError(f"deal {slot.deal} is not the daily deal of {slot.daily}")
    opening, *turns = (read_moves(each, rules=slot.rules) for each in (slot.opening, *slot.turns))
    game = Game.resume(slot.start.position, opening, turns)
    game.go_to(slot.cursor)
    return game


def line_of(record: Record) -> list[Move]:
    return read_moves(record.line, rules=record.rules)


def game_from_line(start: Position, line: Iterable[Move]) -> Game:
    """The game with a turn for each counted move, rewound. Raises `ValueError` if illegal."""
    turns: list[list[Move]] = [[]]
    position = start
    for move in line:
        before, position = position, position.play(move)
        if before.cost(move):
            turns.append([])
        turns[-1].append(move)
    game = Game.resume(start, turns[0], turns[1:])
    game.go_to(0)
    return game


def is_playable(slot: Slot) -> bool:
    try:
        return slot.begun and not game_of(slot).position.is_won
    except ValueError:
        return False
