"""The deals and files that commands are given."""

import re
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import BinaryIO, TypeVar

from freecell.commands import BadInput
from freecell.engine import NotationError, Position, deal, read_board, read_deal_number

MAX_FILE_BYTES = 1024 * 1024
T = TypeVar("T")


def is_number(what: str) -> bool:
    """Whether an argument is meant as a deal, rightly typed or not, and not as a file."""
    return re.fullmatch(r"[-+#\s]*\d[-–\d\s,._'#]*", what) is not None


def read_start(what: str, cells: int) -> Position:
    """A deal by its number, or a board from a file or standard input."""
    if is_number(what):
        return deal(read_deal_number(what), cells)
    return read_file(what, lambda text: read_board(text, cells))


def read_file(name: str, read: Callable[[str], T]) -> T:
    shown = "standard input" if name == "-" else name
    try:
        with _opened(name) as file:
            data = file.read(MAX_FILE_BYTES + 1)
        if len(data) > MAX_FILE_BYTES:
            raise BadInput(f"{shown}: larger than the limit of 1 MiB")
        return read(data.decode("utf-8-sig"))
    except OSError as error:
        raise BadInput(f"{shown}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise BadInput(f"{shown}: not UTF-8 text; save it as UTF-8") from None
    except NotationError as error:
        raise BadInput(f"{shown}: {error}") from None


def _opened(name: str) -> AbstractContextManager[BinaryIO]:
    if name != "-":
        return Path(name).open("rb")
    if sys.stdin is None:
        raise BadInput("standard input is closed")
    return nullcontext(sys.stdin.buffer)  # the caller must not close standard input
