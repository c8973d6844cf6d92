"""Reads a pasted text, which may name its deal in the game's own words, in any language."""

import datetime as dt
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from freecell.engine import Rules, WrittenGame
from freecell.engine.internal import (
    Fault,
    Unreadable,
    first_code,
    first_game,
    is_notation,
    is_rules_line,
    rules_named_in,
    sister_header,
    text_of_lines,
    tidy_lines,
    top_lines,
)
from freecell.text import figures, share
from freecell.text.language import in_every_language
from freecell.text.phrase import Phrase
from freecell.text_files import MOST_BYTES

_LONGEST_NAME = 120
_LINES_OF_A_RESULT = 3


def read_pasted(
    text: str,
    cells: int | None,
    cells_for_a_deal: int,
    rules: Rules = Rules.FREECELL,
    table: Rules | None = None,
) -> WrittenGame | dt.date:
    """The first game of a text, or the date of a daily whose result was shared with no code.

    A board that names no rules is of the game on the `table` if it fits, and else has `rules`.
    Raises `Unreadable`. An illegal move is left as the error of the game's reading.
    """
    if len(text) > MOST_BYTES:
        raise Unreadable(Fault.TOO_LARGE)
    lines = tidy_lines(first_code(text) or text)
    for index, line in top_lines(lines):
        if named := len(line) <= _LONGEST_NAME and _named_by(line.strip(' "')):
            if isinstance(named, dt.date):
                rules_named_in(text_of_lines(lines[:index]))  # An unknown game above is refused.
                return named
            below = slice(index + 1, index + 1 + _LINES_OF_A_RESULT)
            lines[index] = named
            lines[below] = _without_a_result(lines[below])
        if named or (is_notation(line) and not is_rules_line(line)):
            break
    return first_game(text_of_lines(lines), cells, cells_for_a_deal, rules, table)


def daily_named_in(text: str) -> dt.date | None:
    """By the first line of a Share."""
    lines = (line for _, line in top_lines(tidy_lines(text)) if len(line) <= _LONGEST_NAME)
    return next(filter(None, map(_date_in, lines)), None)


def _date_in(line: str) -> dt.date | None:
    if found := re.search(_pattern(share.DAILY, date=r"(\d{4}-\d\d-\d\d)"), line, re.IGNORECASE):
        with suppress(ValueError):
            return dt.date.fromisoformat(_fact(found))
    return None


def _named_by(line: str) -> str | dt.date | None:
    """The header that a line stands for, or a daily's date."""
    if date := _date_in(line):
        return date
    shared = re.fullmatch(_pattern(share.GAME, game="(.+)"), line, re.IGNORECASE)
    first, *others = (_fact(shared) if shared else line).split(" · ")
    if others and re.fullmatch(_pattern(figures.PRACTICE), first):
        first, *others = others
    if others and re.fullmatch(_pattern(figures.DAILY, day=".+"), first) and others[0].isdecimal():
        return f"#{others[0]} with 4 cells"
    name = _pattern(figures.DEAL, number=r"(\d[\d, ]*)")
    if others and (deal := re.fullmatch(name, others[0], re.IGNORECASE)):
        header = f"{first} #{_fact(deal)}"
        return header if sister_header(header) else None
    deal = re.fullmatch(name, first, re.IGNORECASE)
    if deal and others and sister_header(header := f"#{_fact(deal)} {others[0]}"):
        return header
    # In English the name alone is a header already, and the notation has more to say of it.
    if not deal or (is_notation(line) and not (shared or others)):
        return None
    counts = (re.fullmatch(_pattern(figures.CELLS, count=r"(\d)"), each) for each in others)
    cells = next((_fact(count) for count in counts if count), "4" if shared or others else "")
    return f"#{_fact(deal)}" + f" with {cells} cells" * bool(cells)


def _without_a_result(lines: list[str]) -> list[str]:
    """Blanks the lines that Share puts under a game's name: its length and time, then its marks."""
    if not (lines and re.fullmatch(r".* · \d+(:\d\d)+[ \"]*", lines[0][-_LONGEST_NAME:])):
        return lines
    return ["", *(line if is_notation(line) or ":" in line else "" for line in lines[1:])]


@cache
def _pattern(phrase: Phrase, **facts: str) -> str:
    """A regular expression for a phrase in any language, with one for each of its facts."""

    def patterns() -> Iterator[str]:
        for template in in_every_language(phrase):
            pattern = re.escape(re.sub(r"\s", " ", template)).replace(r"\ ", " ?")
            for name, fact in facts.items():
                pattern = pattern.replace(re.escape(f"{{{name}}}"), fact)
            yield pattern

    return f"(?:{'|'.join(patterns())})"


def _fact(found: re.Match[str]) -> str:
    return next(filter(None, found.groups()))
