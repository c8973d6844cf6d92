"""A move in a few true words."""

from typing import NamedTuple

from freecell.coach.aim import Aim, Goal
from freecell.coach.shown_move import Purpose, ShownMove
from freecell.engine import Move, Pile, Position
from freecell.text.phrase import Phrase, _, ngettext


class _Move(NamedTuple):
    """The sentences about one kind of move."""

    caption: Phrase
    lost: Phrase
    may_have_lost: Phrase


_HOME = _Move(
    _("{card} home"),
    _("{card} went home, and that lost the game."),
    _("After {card} home, no win was found."),
)
_TO_CELL = _Move(
    _("{card} to a free cell"),
    _("{card} went to a free cell, and that lost the game."),
    _("After {card} to a free cell, no win was found."),
)
_ONTO = _Move(
    _("{card} onto {onto}"),
    _("{card} went onto {onto}, and that lost the game."),
    _("After {card} onto {onto}, no win was found."),
)
_RUN_ONTO = _Move(
    _("The {card} run onto {onto}"),
    _("The {card} run went onto {onto}, and that lost the game."),
    _("After the {card} run onto {onto}, no win was found."),
)
_TO_COLUMN = _Move(
    _("{card} to the empty column"),
    _("{card} went to the empty column, and that lost the game."),
    _("After {card} to the empty column, no win was found."),
)
_RUN_TO_COLUMN = _Move(
    _("The {card} run to the empty column"),
    _("The {card} run went to the empty column, and that lost the game."),
    _("After the {card} run to the empty column, no win was found."),
)
# Translators: {move} is a caption such as "9♥ onto 10♣".
PLAIN = _("{move}.")
_AIMS_AT_ONCE = {
    Goal.IS_SAFE: _("{move}. It is safe, so it costs no move."),
    Goal.WINS: _("{move}. This wins the game."),
    Goal.FREES: _("{move}. This frees the {card}."),
    Goal.EMPTIES: _("{move}. This empties a column."),
}
# Translators: {number} is {count} in words, where a digit could be read as a card or a column.
_AIMS = {
    Goal.WINS: ngettext(
        "{move}. This wins in {number} move.", "{move}. This wins in {number} moves."
    ),
    Goal.FREES: ngettext(
        "{move}. This frees the {card} in {number} move.",
        "{move}. This frees the {card} in {number} moves.",
    ),
    Goal.SENDS_HOME: ngettext(
        "{move}. This gets the {card} home in {number} move.",
        "{move}. This gets the {card} home in {number} moves.",
    ),
    Goal.EMPTIES: ngettext(
        "{move}. This empties the column of the {card} in {number} move.",
        "{move}. This empties the column of the {card} in {number} moves.",
    ),
}
# Translators: numbers of moves, with a comma between each two.
_NUMBERS = _("two,three,four,five,six,seven,eight,nine,ten,eleven,twelve")
# Translators: {loss} is a whole sentence about the move that lost.
_WAS_REWOUND = _("{loss} You rewound it.")
AFTER_REWIND = _("{loss} You can still win from here.")


def caption(position: Position, move: Move) -> str:
    kind, facts = _kind(position, move)
    return kind.caption(**facts)


def pointed_at(shown_move: ShownMove) -> str:
    kind, facts = _kind(shown_move.position, shown_move.move)
    match shown_move.purpose:
        case Purpose.HINT | Purpose.PLAYED | Purpose.COST:
            move, aim = kind.caption(**facts), shown_move.aim
            return _with_aim(move, aim) if aim else PLAIN(move=move)
        case Purpose.LOST:
            return kind.lost(**facts)
        case Purpose.MAY_HAVE_LOST:
            return kind.may_have_lost(**facts)
        case Purpose.WAS_REWOUND:
            return _WAS_REWOUND(loss=kind.lost(**facts))


def _with_aim(move: str, aim: Aim) -> str:
    phrase = (_AIMS if aim.moves > 1 else _AIMS_AT_ONCE)[aim.goal]
    number = dict(enumerate(_NUMBERS().split(","), 2)).get(aim.moves, aim.moves)
    return phrase(move=move, card=aim.card, count=aim.moves, number=number)


def _kind(position: Position, move: Move) -> tuple[_Move, dict[str, object]]:
    first, *rest = position.moved(move)
    if not move.destination.is_column:
        return _HOME if move.destination is Pile.HOME else _TO_CELL, {"card": first}
    if column := position.cards(move.destination):
        return _RUN_ONTO if rest else _ONTO, {"card": first, "onto": column[-1]}
    return _RUN_TO_COLUMN if rest else _TO_COLUMN, {"card": first}
