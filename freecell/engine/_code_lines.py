"""Finds games' codes in a text, as a chat or a mail has left them."""

import re
from collections.abc import Iterator

from freecell.engine._code import HEAD

_COMMENT = re.compile(r"#(?!\d)")
_START = re.compile(r"(?<![0-9a-z-])fc\d-[0-9a-z-]*", re.IGNORECASE)
_WORD = re.compile(r"\S+")
_PIECE = re.compile(r"([0-9a-z]*)[!?)\]_*`']*", re.IGNORECASE)
_MISTYPED = re.compile(r"(?:.{0,2}c\d-|f.{0,2}\d-|fc.{0,2}-|fc\d)[0-9a-z-]{20,}", re.IGNORECASE)
_HEAD_SIGNS = 7
_FILLER = ' ,;".=\\'
_LONGEST_GAP = 8
"""So many line ends and stray marks may stand between two pieces of a code."""


def code_at(lines: list[str], index: int) -> tuple[str, int] | None:
    """The code that starts in a line, and the index of the line after its last.

    Its head says how long it is, so it is followed over spaces and line breaks.
    """
    if not (found := _START.search(_COMMENT.split(lines[index], 1)[0])):
        return None
    code, end, gap = found[0], index + 1, 0
    for word, after in _words_from(lines, index, found.end()):
        piece = _PIECE.fullmatch(word.strip(_FILLER))
        if not (piece and _lacks_signs(code)) or gap > _LONGEST_GAP:
            break
        code, end, gap = code + piece[1], after, 0 if piece[1] else gap + 1
    return code, end


def _words_from(lines: list[str], index: int, column: int) -> Iterator[tuple[str, int]]:
    """Each with the number of its line. An empty one stands for a line's end."""
    for number in range(index + 1, len(lines) + 1):
        yield from ((word[0], number) for word in _WORD.finditer(lines[number - 1], column))
        yield "", number
        column = 0


def is_like_a_code(line: str) -> bool:
    """Whether it would be one, but for a slip in its first four signs."""
    return bool(_MISTYPED.fullmatch(line))


def _lacks_signs(code: str) -> bool:
    head = HEAD.match(code[:_HEAD_SIGNS].lower())
    return len(code) < _HEAD_SIGNS + (int(head[2], 32) if head else 0)
