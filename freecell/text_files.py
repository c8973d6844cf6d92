"""The texts that players give, and their limits."""

import unicodedata
from typing import BinaryIO

from freecell.engine.internal import Fault, Unreadable

MOST_BYTES = 1024 * 1024


def text_of(file: BinaryIO) -> str:
    data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise Unreadable(Fault.TOO_LARGE)
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Unreadable(Fault.NOT_UTF_8) from None


def one_line(typed: str) -> str:
    """What a player typed, with single spaces and no control characters."""
    seen = (sign for sign in typed if unicodedata.category(sign) not in ("Cc", "Cs"))
    return " ".join(unicodedata.normalize("NFC", "".join(seen)).split())
