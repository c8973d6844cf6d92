"""The moves of one line of text, in each way that people and fc-solve write them."""

import re
from functools import lru_cache
from typing import NamedTuple

from freecell.engine._fc_solve import SHORT_MOVE
from freecell.engine._moves import EVERY_CELL, EVERY_COLUMN, MOVE, Move, Pile, words
from freecell.engine._notation_error import Fault, Unreadable, quoted
from freecell.engine._rules import Rules

_IN_WORDS = re.compile(
    r"move (a|[1-9]|1[0-3]) cards? from (stack [0-9]|freecell [0-7]) "
    r"to (stack [0-9]|freecell [0-7]|the foundations)\.?"
)
_PILES = {
    **{f"stack {pile.index}": pile for pile in EVERY_COLUMN},
    **{f"freecell {pile.index}": pile for pile in EVERY_CELL},
    "the foundations": Pile.HOME,
}
_NUMBERED = re.compile(r"([0-9]{1,6})[.)](.*)")


class Written(NamedTuple):
    move: Move
    has_count: bool


class MoveReader:
    def __init__(self) -> None:
        self._is_numbered = False

    def read(self, line: str, rules: Rules) -> list[Written]:
        found = words(line.partition("#")[0])
        if found and found[0].lower() == "move:":
            del found[0]
        elif len(found) > 7 and (told := _IN_WORDS.fullmatch(" ".join(found).lower())):
            count = 1 if told[1] == "a" else int(told[1])
            move = Move(_PILES[told[2]], _PILES[told[3]], count)
            if MOVE[rules].fullmatch(str(move)):
                return [Written(move, True)]
        moves = []
        for index, word in enumerate(found, 1):
            if numbered := _NUMBERED.fullmatch(word):
                is_last = index == len(found) and not numbered[2]
                if MOVE[rules].fullmatch(numbered[1]) and (is_last or not self._is_numbered):
                    raise Unreadable(Fault.MOVE_OR_NUMBER, word=quoted(word))
                self._is_numbered, word = True, numbered[2]
            if word:
                moves.append(_written(word, rules))
        return moves


@lru_cache(maxsize=1024)
def _written(word: str, rules: Rules) -> Written:
    if not MOVE[rules].fullmatch(word.lower()) and SHORT_MOVE[rules].fullmatch(word.lower()):
        raise Unreadable(Fault.OTHER_SIGNS, game=rules.label)
    return Written(Move.parse(word, rules), "v" in word.lower())
