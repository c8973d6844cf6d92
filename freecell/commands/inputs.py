"""The deals and files that commands are given."""

import re
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from itertools import chain
from pathlib import Path
from typing import BinaryIO, TypeVar

from freecell.commands import BadInput
from freecell.engine import (
    NotationError,
    Position,
    Rules,
    WrittenGame,
    deal,
    read_deal_number,
    read_games,
)
from freecell.engine.internal import cell_count, read_position, rules_named_in
from freecell.text_files import text_of

T = TypeVar("T")
Given = int | tuple[int | None, Position]
"""A deal stays a number, which is quicker to send to another process."""


def is_number(what: str) -> bool:
    """Whether an argument is meant as a deal, rightly typed or not, and not as a file."""
    return re.fullmatch(r"[-+#\s]*\d[-–\d\s,._'#]*", what) is not None


def read_start(what: str, cells: int | None, rules: Rules) -> tuple[int | None, Position]:
    """A deal by its number, or a game from a file or standard input, with its number if any."""
    if is_number(what):
        return (number := read_deal_number(what)), deal(number, cells, rules=rules)
    return read_file(what, lambda text: read_position(text, cells, rules))


def read_starts(arguments: Namespace, only: Rules | None = None) -> tuple[int, Iterator[Given]]:
    """Deals, ranges and boards: how many there are, and each for `dealt`."""
    whats, cells, rules = arguments.what, arguments.cells, arguments.rules or Rules.FREECELL
    if any(map(is_number, whats)):
        cell_count(rules, cells)
    if whats.count("-") > 1:
        raise BadInput("only one board can come from standard input")
    # Everything is read first, so that bad input prints no answer at all.
    given = [_deals(what) if is_number(what) else read_start(what, cells, rules) for what in whats]
    for rules_of_one in (rules if isinstance(each, range) else each[1].rules for each in given):
        if only and rules_of_one is not only:
            raise BadInput(f"'{arguments.command}' is for {only.label}, not {rules_of_one.label}")
    total = sum(item.stop - item.start if isinstance(item, range) else 1 for item in given)
    return total, chain.from_iterable(g if isinstance(g, range) else [g] for g in given)


def dealt(given: Given, arguments: Namespace) -> tuple[int | None, Position]:
    """Its number if it has one, and its cards."""
    if isinstance(given, int):
        return given, deal(given, arguments.cells, rules=arguments.rules or Rules.FREECELL)
    return given


def _deals(what: str) -> range:
    ends = re.fullmatch(r"([^-–]*\d\s*)[-–]([^-–]*\d\s*)", what)
    first, last = map(read_deal_number, ends.groups() if ends else (what, what))
    if first > last:
        raise BadInput(f"the range {first}-{last} runs backwards; write {last}-{first}")
    return range(first, last + 1)


def read_line(
    arguments: Namespace, read: Callable[[Position, str], T]
) -> tuple[int | None, Position, T]:
    """From WHAT and MOVES: the deal's number, the start, and what `read` makes of the moves."""
    if arguments.what == arguments.moves == "-":
        raise BadInput("the board and the moves cannot both come from standard input")
    text, named = read_file(arguments.moves, lambda text: (text, rules_named_in(text)))
    rules = named or arguments.rules or Rules.FREECELL
    number, start = read_start(arguments.what, arguments.cells, rules)
    with _blamed_on(arguments.moves):
        return number, start, read(start, text)


def read_text_of_games(arguments: Namespace, use: Callable[[WrittenGame], T]) -> list[T]:
    """From a lone FILE: what `use` makes of each game."""
    if is_number(arguments.what):
        raise BadInput("the following arguments are required: MOVES")
    games = partial(read_games, cells=arguments.cells, rules=arguments.rules or Rules.FREECELL)
    return read_file(arguments.what, lambda text: list(map(use, games(text))))


def read_file(name: str, read: Callable[[str], T]) -> T:
    with _blamed_on(name), _opened(name) as file:
        return read(text_of(file))


@contextmanager
def _blamed_on(name: str) -> Iterator[None]:
    shown = "standard input" if name == "-" else name
    try:
        yield
    except OSError as error:
        raise BadInput(f"{shown}: {error.strerror}") from None
    except NotationError as error:
        raise BadInput(f"{shown}: {error}") from None


def _opened(name: str) -> AbstractContextManager[BinaryIO]:
    if name != "-":
        return Path(name).open("rb")
    if sys.stdin is None:
        raise BadInput("standard input is closed")
    return nullcontext(sys.stdin.buffer)  # the caller must not close standard input
