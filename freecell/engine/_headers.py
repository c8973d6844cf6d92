"""The line that names a deal, and the words that give a game's number of cells."""

import re
from typing import NamedTuple

from freecell.engine._code import Coded
from freecell.engine._deals import read_deal_number
from freecell.engine._moves import MOVE
from freecell.engine._notation_error import Fault, Unreadable, quoted
from freecell.engine._rules import Rules, cell_count, read_rules
from freecell.engine._written_moves import MoveReader, Written

_COUNTS = ["zero", "one", "two", "three", "four"]
_CELLS = re.compile(
    rf"(?:^[ ,·(\[]{{0,9}}|[(\[]?\bwith[ ,(\[]{{1,9}})([0-9]+|{'|'.join(_COUNTS)})"
    r" {1,9}(?:free ?)?cells?\b(?! left)[)\]]?",
    re.IGNORECASE,
)
_NAME = r"#|(?:free ?cell +)?(?:deal|game|ms) *(?:# ?)?|free ?cell *#|"
_HEADER = re.compile(
    rf"(?P<name>{_NAME})(?P<number>\d+(?:[,'_]\d{{3}}(?!\d))*)(?P<rest>[ ,;:.!(\[].*|)",
    re.IGNORECASE,
)
_SISTER = "|".join(
    "[-'ʼ_ ]?".join(filter(str.isalpha, name))
    for rules in Rules
    if rules is not Rules.FREECELL
    for name in (rules.label, rules.value)
)
_DEAL, _GAP = rf"(?:{_NAME})(?P<number>\d+(?:[,'_ ]\d{{3}})*)", r'[-–—·,;:"()\[\] ]+'
# These two are slow to compile, so that is left until they are needed.
_SISTER_FIRST = rf"(?i)(?P<sister>{_SISTER}){_GAP}{_DEAL}[)\]:.!]?"
_SISTER_LAST = rf"(?i)(?!#\d+:){_DEAL}{_GAP}(?:rules ?: ?)?(?P<sister>{_SISTER})[)\]:.!]?"
_SOLVED = re.compile(r"# Deal (\d+)( with \d cells?):.*")
_THOUSANDS = re.compile(r"((?: +\d{3}(?!\w)){1,6})(.*)")


class Header(NamedTuple):
    line: int
    deal: int
    cells: int | None
    moves: list[Written]
    is_bare: bool
    """Whether it is a number with no name or sign before it."""
    rules: Rules
    names_rules: bool = False
    coded: Coded | None = None
    """The code that it stands for, if any."""


def sister_header(text: str, line: int = 0) -> Header | None:
    """None unless the line holds a deal's number, a sister game's name, and nothing else."""
    if not (found := re.fullmatch(_SISTER_FIRST, text) or re.fullmatch(_SISTER_LAST, text)):
        return None
    number, rules = read_deal_number(found["number"]), read_rules(found["sister"])
    return Header(line, number, None, [], False, rules, names_rules=True)


def agreed(named: Rules | None, header: Header) -> Rules:
    """A header's rules, unless the `Rules:` line above it has named others."""
    if named and named is not header.rules:
        raise Unreadable(Fault.TWO_RULES, game=named.label, other=header.rules.label)
    return header.rules


def read_header(text: str, line: int, rules: Rules, is_alone: bool = False) -> Header | None:
    """None for any other line. `is_alone` says that the text has no other line."""
    if solved := _SOLVED.fullmatch(text):
        return Header(
            line, read_deal_number(solved[1]), cells_in(solved[2], rules), [], False, rules
        )
    text = text.removeprefix("# ") if is_alone else text
    if sister := sister_header(text, line):
        return sister
    if not (found := _HEADER.fullmatch(text)):
        return None
    name, number, rest = found["name"].lower().strip(), found["number"], found["rest"]
    if name == "#" and rest[:1] in (":", ".", "!"):  # people number their comments so
        return None
    spaced = _THOUSANDS.fullmatch(rest) if len(number) <= 3 else None
    if spaced and _moves_in(spaced[2], rules) is not None:
        number, rest = number + "".join(spaced[1].split()), spaced[2]
    moves = _moves_in(rest, rules)
    # Only a number after "#" may have a comment. Without one, the line is more likely a sentence.
    if moves is None and not ("#" in name and rest[0] in (" ," if name == "#" else " ,:")):
        return None
    is_a_move = (
        MOVE[rules].fullmatch(number) and not (is_alone and not moves) and not _CELLS.match(rest)
    )
    if not name and (is_a_move or rest.startswith(".") or len(moves or ()) == 1):
        return None
    if moves is None and re.match(r",\d", rest) and not _CELLS.match(rest):
        number += rest.split()[0]  # which is refused below, since its commas are misplaced
    moves = moves if moves and len(moves) > 1 else []
    return Header(line, read_deal_number(number), cells_in(rest, rules), moves, not name, rules)


def cells_in(words: str, rules: Rules) -> int | None:
    """The number of cells that a header's or a comment's words give, if they give one."""
    if not (found := "cell" in words.lower() and _CELLS.search(words)):
        return None
    word = found[1].lower()
    cells = _COUNTS.index(word) if word in _COUNTS else int(word[:2])
    if rules is Rules.FREECELL and cells > rules.cells:
        raise Unreadable(Fault.CELL_COUNT, word=quoted(found[1]))
    return cell_count(rules, cells)


def _moves_in(words: str, rules: Rules) -> list[Written] | None:
    """None if the words hold anything but moves and a number of cells."""
    try:
        return MoveReader().read(_CELLS.sub(" ", words, 1).strip(" :.!"), rules)
    except Unreadable:
        return None
