"""What Freecell Solver prints round its moves and boards, and its own signs for the piles."""

import re
from typing import Literal

from freecell.engine._moves import MOVE, words
from freecell.engine._notation_error import Fault, Unreadable
from freecell.engine._rules import Rules

DRAWN_FOUNDATIONS = re.compile(r"[^:#]{0,40}[H♥]-\w+ [C♣]-\w+ [D♦]-\w+ [S♠]-\w+")
_DECORATION = re.compile(
    r"(-=)+-|=+|This game is solveable\.|I could not solve this game\.|Iterations count exceeded\."
    r"|Total number of states checked is \d+\.|This scan generated \d+ states\."
)
# With -sn it writes column 10 as 10, and cells 5 to 8 as e, f, g and k. Here f is home, and k is
# the sixth cell, so some of its lines would be read, and wrongly.
_OTHER_SIGNS = {Rules.SEAHAVEN: "(?:10|[1-9a-dh])", Rules.EIGHT_OFF: "[1-8a-hk]"}
SHORT_MOVE = MOVE | {
    rules: re.compile(rf"{MOVE[rules].pattern}|{pile}{pile}(?:v[1-9a-f])?")
    for rules, pile in _OTHER_SIGNS.items()
}
"""What a move looks like in each game, in our signs or in its own."""


def is_decoration(line: str) -> bool:
    return line[:1] in "-=TI" and bool(_DECORATION.fullmatch(" ".join(words(line))))


class Printout:
    """Follows the lines of a text, to tell which of them are one run of fc-solve."""

    def __init__(self) -> None:
        self._has_banner = self._has_its_moves = self._has_divider = False
        self._last: Literal["", "board", "signs", "words"] = ""
        """The kind of the last line that was no comment."""

    def decoration(self, line: str, rules: Rules) -> None:
        if line.startswith("="):
            self._has_divider = True
            self._last = self._last if self._last == "board" else ""
            return
        is_banner = line.startswith("-=")
        if self._last == "signs" and not is_banner:
            _refuse_short_moves(rules)
        self._has_banner, self._has_its_moves = is_banner, False
        self._has_divider, self._last = False, ""

    def moves(self, line: str, rules: Rules) -> None:
        opening = line[:5].lower()
        self._has_its_moves |= opening.startswith("move")
        self._last = "words" if opening == "move " else "signs"
        if self._last == "signs" and (self._has_banner or opening == "move:"):
            _refuse_short_moves(rules)

    def board(self) -> bool:
        """Whether it is the one that fc-solve prints after a move, and so starts no game."""
        if self._has_banner and self._last == "board":
            raise Unreadable(Fault.NO_MOVES_PRINTED)
        is_its_own = self._has_divider and (self._has_banner or self._has_its_moves)
        follows_a_move = self._last in ("signs", "words")
        self._has_divider, self._last = False, "board"
        return is_its_own and follows_a_move


def _refuse_short_moves(rules: Rules) -> None:
    if rules in _OTHER_SIGNS:
        raise Unreadable(Fault.OTHER_SIGNS, game=rules.label)
