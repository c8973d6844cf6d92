"""A whole game of a numbered deal as one word. docs/programmers/formats.md has the format.

Codes live in chats, so what this reads must never change. Another layout needs another version.
"""

import base64
import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from freecell.engine import _deals
from freecell.engine._errors import IllegalMove
from freecell.engine._game import replay
from freecell.engine._moves import Move, Pile
from freecell.engine._notation_error import Fault, Unreadable
from freecell.engine._position import HOMEWARD, Position, safe_cards
from freecell.engine._rules import Rules

MOST_CODED_MOVES = 10_000
"""By the move counter."""
HEAD = re.compile(r"fc(\d)-([0-9a-v]{3})")
"""The version, and how many signs follow."""
_VERSION, _CHECK_SIGNS, _LONGEST_TIME = 1, 6, 2**30
_GAMES = (
    *((Rules.FREECELL, cells) for cells in range(5)),
    *((Rules.BAKERS, 4), (Rules.FORECELL, 4), (Rules.EIGHT_OFF, 8), (Rules.SEAHAVEN, 4)),
)
_HELP = None, False, True
_ALL, _NONE, _SOME = _SENT_HOME = range(3)
_Item = TypeVar("_Item")
_Digit = tuple[int, int]
"""Its value and its base."""


class Coded(NamedTuple):
    deal: int
    start: Position
    moves: tuple[Move, ...]
    seconds: int | None
    assisted: bool | None


def write_code(
    start: Position,
    moves: Iterable[Move],
    deal: int,
    *,
    seconds: float | None = None,
    assisted: bool | None = None,
) -> str:
    """The code of a line that lists every move. Safe cards that go home together lose their order.

    Raises `ValueError` if the start is not that deal's, or the line is illegal or too long.
    """
    line, rules, cells = tuple(moves), start.rules, len(start.cells)
    if start != _deals.deal(deal, cells, rules=rules):
        raise ValueError(f"the start is not that of deal {deal}")
    if (length := replay(start, line).length) > MOST_CODED_MOVES:
        raise ValueError(f"a code holds at most {MOST_CODED_MOVES:,} moves")
    time = 0 if seconds is None else 1 + min(max(0, int(seconds)), _LONGEST_TIME)
    digits = [_chosen((rules, cells), _GAMES), _chosen(assisted, _HELP)]
    digits += (*_sized(deal), *_sized(time), *_sized(length), *_digits_of(start, line))
    number = 0
    for value, base in reversed(digits):
        number = number * base + value
    body = _signs(number)
    text = f"fc{_VERSION}-{_signs(len(body) + _CHECK_SIGNS):0>3}{body}"
    return text + _check(text)


def read_code(code: str) -> Coded:
    """Raises `Unreadable`. The engine plays every move, so the line is legal."""
    code = code.lower()
    head, text = HEAD.match(code), code[:-_CHECK_SIGNS]
    is_whole = head and re.fullmatch("[0-9a-v]+", text[head.end() :])
    if not (head and is_whole and len(code) - head.end() == int(head[2], 32)):
        raise Unreadable(Fault.DAMAGED_CODE)
    if code != text + _check(text):
        raise Unreadable(Fault.DAMAGED_CODE)
    if int(head[1]) != _VERSION:
        raise Unreadable(Fault.NEWER_CODE)
    digits = _Digits(int(text[head.end() :], 32))
    (rules, cells), assisted = digits.choose(_GAMES), digits.choose(_HELP)
    deal, time, length = digits.sized(), digits.sized(), digits.sized()
    if length > MOST_CODED_MOVES:
        raise Unreadable(Fault.TOO_MANY_MOVES, count=MOST_CODED_MOVES)
    try:
        start = _deals.deal(deal, cells, rules=rules)
        moves = tuple(_moves_of(start, length, digits))
    except (IllegalMove, Unreadable):
        raise Unreadable(Fault.DAMAGED_CODE) from None
    if digits.left or time > _LONGEST_TIME + 1 or replay(start, moves).length != length:
        raise Unreadable(Fault.DAMAGED_CODE)
    return Coded(deal, start, moves, time - 1 if time else None, assisted)


def _digits_of(position: Position, line: Sequence[Move]) -> Iterator[_Digit]:
    """For each counted move and for the end: the safe cards that went home first, and the move."""
    before = position
    for move in (*line, None):
        if move and not position.cost(move):
            position = position.play(move)
            continue
        if before.safe_move():
            sent = _SOME if position.safe_move() else _ALL
            yield (sent := _NONE if position == before else sent), len(_SENT_HOME)
            for suit, rank in enumerate(before.foundations) if sent == _SOME else ():
                yield position.foundations[suit] - rank, 14 - rank
        if move:
            yield _chosen(move.source, _sources(position))
            is_onto_a_card = move.destination.is_column and position.cards(move.destination)
            yield _chosen(
                move._replace(cards=1) if is_onto_a_card else move, _ways(position, move.source)
            )
            before = position = position.play(move)


def _moves_of(position: Position, length: int, digits: "_Digits") -> Iterator[Move]:
    for turn in range(length + 1):
        sent, upto = digits.choose(_SENT_HOME) if position.safe_move() else _NONE, [13] * 4
        if sent == _SOME:
            upto = [digits.choose(range(rank, 14)) for rank in position.foundations]
        while sent != _NONE and (move := _safe_move(position, upto)):
            yield move
            position = position.play(move)
        if turn < length:
            yield (move := digits.choose(_ways(position, digits.choose(_sources(position)))))
            position = position.play(move)


def _safe_move(position: Position, upto: Sequence[int]) -> Move | None:
    """As the position's own, but for no card above these ranks of the suits."""
    free = {cards[-1]: pile for pile in position.piles if (cards := position.cards(pile))}
    safe = safe_cards(position.foundations, position.rules.builds_in_suit)
    return next((HOMEWARD[free[c]] for c in safe if c in free and c.rank <= upto[c.suit]), None)


def _sources(position: Position) -> list[Pile]:
    return [pile for pile in position.piles if position.cards(pile)]


def _ways(position: Position, source: Pile) -> list[Move]:
    """Every legal move from a pile is among these, and few others are."""
    run, ways = position.run(source), [HOMEWARD[source]]
    for pile in position.piles:
        if not (cards := position.cards(pile)):
            counts = range(1, 1 + (len(run) if pile.is_column else 1))
            ways += (Move(source, pile, count) for count in counts)
        elif pile.is_column and run[-1].rank < cards[-1].rank <= run[0].rank + 1:
            ways.append(Move(source, pile))
    return ways


def _chosen(item: _Item, among: Sequence[_Item]) -> _Digit:
    return among.index(item), len(among)


def _sized(number: int) -> tuple[_Digit, _Digit]:
    return (number.bit_length(), 34), (number, 1 << number.bit_length())


class _Digits:
    def __init__(self, number: int) -> None:
        self.left = number

    def choose(self, among: Sequence[_Item]) -> _Item:
        if not among:  # a move after the win
            raise Unreadable(Fault.DAMAGED_CODE)
        self.left, digit = divmod(self.left, len(among))
        return among[digit]

    def sized(self) -> int:
        self.left, number = divmod(self.left // 34, 1 << self.left % 34)
        return number


def _signs(number: int) -> str:
    groups = number.bit_length() // 40 + 1
    return base64.b32hexencode(number.to_bytes(5 * groups)).decode().lower().lstrip("0") or "0"


def _check(text: str) -> str:
    return f"{_signs(zlib.crc32(text.encode()) >> 2):0>{_CHECK_SIGNS}}"
