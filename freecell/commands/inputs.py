"""The deals and files that commands are given."""

import re
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from itertools import chain
from pathlib import Path
from typing import BinaryIO, TypeVar

from freecell.commands import BadInput
from freecell.engine import (
    NotationError,
    Position,
    WrittenGame,
    deal,
    read_deal_number,
    read_games,
)
from freecell.engine.internal import read_position
from freecell.text_files import text_of

T = TypeVar("T")


def is_number(what: str) -> bool:
    """Whether an argument is meant as a deal, rightly typed or not, and not as a file."""
    return re.fullmatch(r"[-+#\s]*\d[-–\d\s,._'#]*", what) is not None


def read_start(what: str, cells: int) -> tuple[int | None, Position]:
    """A deal by its number, or a game from a file or standard input, with its number if any."""
    if is_number(what):
        return (number := read_deal_number(what)), deal(number, cells)
    return read_file(what, lambda text: read_position(text, cells))


def read_starts(whats: list[str], cells: int) -> tuple[int, Iterator[tuple[int | None, Position]]]:
    """Deals, ranges and boards: how many there are, and each with its number if it has one."""
    if whats.count("-") > 1:
        raise BadInput("only one board can come from standard input")
    # Everything is read first, so that bad input prints no answer at all.
    given = [_deals(what) if is_number(what) else read_start(what, cells) for what in whats]
    total = sum(item.stop - item.start if isinstance(item, range) else 1 for item in given)
    groups = (((n, deal(n, cells)) for n in g) if isinstance(g, range) else [g] for g in given)
    return total, chain.from_iterable(groups)


def _deals(what: str) -> range:
    ends = re.fullmatch(r"([^-–]*\d\s*)[-–]([^-–]*\d\s*)", what)
    first, last = map(read_deal_number, ends.groups() if ends else (what, what))
    if first > last:
        raise BadInput(f"the range {first}-{last} runs backwards; write {last}-{first}")
    return range(first, last + 1)


def cells_of(arguments: Namespace) -> int:
    return 4 if arguments.cells is None else int(arguments.cells)


def read_line(
    arguments: Namespace, read: Callable[[Position, str], T]
) -> tuple[int | None, Position, T]:
    """From WHAT and MOVES: the deal's number, the start, and what `read` makes of the moves."""
    if arguments.what == arguments.moves == "-":
        raise BadInput("the board and the moves cannot both come from standard input")
    number, start = read_start(arguments.what, cells_of(arguments))
    return number, start, read_file(arguments.moves, lambda text: read(start, text))


def read_text_of_games(arguments: Namespace, use: Callable[[WrittenGame], T]) -> list[T]:
    """From a lone FILE: what `use` makes of each game."""
    if is_number(arguments.what):
        raise BadInput("the following arguments are required: MOVES")
    cells = cells_of(arguments)
    return read_file(arguments.what, lambda text: list(map(use, read_games(text, cells))))


def read_file(name: str, read: Callable[[str], T]) -> T:
    shown = "standard input" if name == "-" else name
    try:
        with _opened(name) as file:
            return read(text_of(file))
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
