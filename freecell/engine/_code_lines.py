"""Finds games' codes in a text, as a chat or a mail has left them."""

import re

from freecell.engine._code import HEAD

_START = re.compile(r"(?<![\w-])fc\d-[\w-]*", re.IGNORECASE)
_PIECE = re.compile(r"[0-9a-z]+", re.IGNORECASE)
_MISTYPED = re.compile(r"(?:.{0,2}c\d-|f.{0,2}\d-|fc.{0,2}-|fc\d)[0-9a-z-]{20,}", re.IGNORECASE)
_HEAD_SIGNS = 7
_FILLER = ' ,;".=\\'


def code_at(lines: list[str], index: int) -> tuple[str, int] | None:
    """The code that starts in a line, and the index of the line after its last.

    Its head says how long it is, so it is followed over spaces and line breaks.
    """
    if not (found := _START.search(lines[index].partition("#")[0])):
        return None
    code, rest, end = found[0], lines[index][found.end() :].split(), index + 1
    while _lacks_signs(code) and (rest or end < len(lines)):
        if not rest:
            rest, end = lines[end].split(), end + 1
        elif _PIECE.fullmatch(piece := rest.pop(0).strip(_FILLER)):
            code += piece
        elif piece:
            break
    return code, end


def is_like_a_code(line: str) -> bool:
    """Whether it would be one, but for a slip in its first four signs."""
    return bool(_MISTYPED.fullmatch(line))


def _lacks_signs(code: str) -> bool:
    head = HEAD.match(code[:_HEAD_SIGNS].lower())
    return len(code) < _HEAD_SIGNS + (int(head[2], 32) if head else 0)
