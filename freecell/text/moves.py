"""A move in a few true words."""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from freecell.coach.aim import Aim, Gain
from freecell.coach.change import Change
from freecell.coach.loss import Loss
from freecell.coach.shown_move import Purpose, ShownMove
from freecell.engine import Move, Pile, Position
from freecell.solver import Obstacle
from freecell.text.figures import CELLS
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
    Gain.IS_SAFE: _("It is safe, so it costs no move."),
    Gain.WIN: _("This wins the game."),
    Gain.HOME: _("This gets the {card} home."),
    Gain.COLUMN: _("This empties a column."),
}
# Translators: {number} is {count} in words, where a digit could be read as a card or a column.
_AIMS = {
    Gain.WIN: ngettext("This wins in {number} move.", "This wins in {number} moves."),
    Gain.HOME: ngettext(
        "The plan gets the {card} home in {number} move.",
        "The plan gets the {card} home in {number} moves.",
    ),
    Gain.COLUMN: ngettext(
        "The plan empties the column of the {card} in {number} move.",
        "The plan empties the column of the {card} in {number} moves.",
    ),
    Gain.CANNOT_WAIT: _("It comes first, since the next moves of the plan would block it."),
    Gain.NEEDED_LATER: _("It comes first, since the rest of this win fails if it waits."),
}
_ENDS_THE_PLAN = _("That completes the plan.")
_UNCOVERS_A_PLACE = _("This uncovers the {card} for the {other}.")
_UNCOVERS = _("This uncovers the {card}, so that it can move.")
# Translators: numbers of moves, with a comma between each two.
_NUMBERS = _("two,three,four,five,six,seven,eight,nine,ten,eleven,twelve")
# Translators: {loss} is a whole sentence about the move that lost.
_WAS_REWOUND = _("{loss} You rewound it.")
AFTER_REWIND = _("{loss} You can still win from here.")
_WOULD_LOSE = _("{move} would lose the game.")
# Translators: two whole sentences, one after the other.
_BOTH = _("{first} {second}")
# Translators: {about} is a move, and perhaps a sentence on what it is for.
_WAY_TO_WIN = _("To win: {about}")
THEN = _("Next: {about}")
_LATER = _("Later: {about}")
# Translators: these follow a sentence on the move that lost. {card} is the card that had to move.
_LACKS = {
    Obstacle.NO_CELL: _("The {card} needed that cell."),
    Obstacle.NO_COLUMN: _("The {card} needed that column."),
    Obstacle.NO_ROOM: _("After it, the {card} run is too long to move."),
    Obstacle.CARD_COVERED: _("It buries the {card}, which had to move."),
    Obstacle.PLACE_COVERED: _("The {card} needed that place on the {place}."),
    Obstacle.PLACE_GONE: _("The {card} needed the {place} as a place to land."),
}
# Translators: these follow two or more moves that would win. {moved} is the card that lost.
_NO_PLACE = _("If the {moved} goes first, those moves leave no place for the {card}.")
_LACKS_LATER = {
    Obstacle.NO_CELL: _("If the {moved} goes first, those moves leave no cell for the {card}."),
    Obstacle.NO_COLUMN: _("If the {moved} goes first, those moves leave no column for the {card}."),
    Obstacle.NO_ROOM: _("If the {moved} goes first, those moves leave no room for the {card} run."),
    Obstacle.CARD_COVERED: _("If the {moved} goes first, those moves leave the {card} covered."),
    Obstacle.PLACE_COVERED: _NO_PLACE,
    Obstacle.PLACE_GONE: _NO_PLACE,
}
_LAST_CELL = _("That was the last cell.")
FINE_LATER = _("{move} is fine later on.")
# Translators: {turn} is the number of an earlier move in the game.
_CHANGED_CELLS = {
    True: _("It was right at move {turn}, with {then} free."),
    False: _("It was wrong at move {turn}, with {then} free."),
}
_CHANGED_CARD = {
    True: _("It was right at move {turn}, before the {card} moved."),
    False: _("It was wrong at move {turn}, before the {card} moved."),
}


def caption(position: Position, move: Move) -> str:
    kind, facts = _kind(position, move)
    return kind.caption(**facts)


def both(first: str, *others: str) -> str:
    return reduce(lambda a, b: _BOTH(first=a, second=b).strip(), others, first)


def pointed_at(shown_move: ShownMove) -> str:
    """The move and its aim, or that it lost."""
    return both(_about(shown_move), what_changed(shown_move.change))


def explained(shown_move: ShownMove) -> str:
    """As `pointed_at`, and then what it shut out."""
    return both(pointed_at(shown_move), why_it_loses(shown_move.loss))


def why_it_loses(loss: Loss | None) -> str:
    if not loss:
        return ""
    first, *rest = (ShownMove(*each) for each in loss.way)
    needed = _about(replace((first, *rest)[-1], aim=loss.aim))
    facts = {"moved": loss.position.moved(loss.move)[0], "card": loss.card, "place": loss.place}
    later = FINE_LATER(move=caption(loss.position, loss.move)) * loss.is_fine_later
    if not rest:
        is_news = loss.fills_the_last_cell and loss.needed.reason is not Obstacle.NO_CELL
        return both(
            _LAST_CELL() * is_news,
            _LACKS[loss.needed.reason](**facts),
            _WAY_TO_WIN(about=needed),
            later,
        )
    way = both(_about(first), (_LATER if rest[1:] else THEN)(about=needed))
    return both(_WAY_TO_WIN(about=way), _LACKS_LATER[loss.needed.reason](**facts), later)


def what_changed(change: Change | None) -> str:
    if not change:
        return ""
    if change.card:
        return _CHANGED_CARD[change.was_right](turn=change.turn + 1, card=change.card)
    return _CHANGED_CELLS[change.was_right](turn=change.turn + 1, then=CELLS(count=change.cells))


def _about(shown_move: ShownMove) -> str:
    kind, facts = _kind(shown_move.position, shown_move.move)
    match shown_move.purpose:
        case Purpose.HINT | Purpose.PLAYED | Purpose.COST:
            aim = _aim(shown_move.aim, facts["card"]) if shown_move.aim else ()
            return both(PLAIN(move=kind.caption(**facts)), *aim)
        case Purpose.WOULD_LOSE:
            return _WOULD_LOSE(move=kind.caption(**facts))
        case Purpose.LOST:
            return kind.lost(**facts)
        case Purpose.MAY_HAVE_LOST:
            return kind.may_have_lost(**facts)
        case Purpose.WAS_REWOUND:
            return _WAS_REWOUND(loss=kind.lost(**facts))


def _aim(aim: Aim, moved: object) -> Iterator[str]:
    if aim.uncovers:
        card, other = aim.uncovers
        yield (_UNCOVERS_A_PLACE if other else _UNCOVERS)(card=card, other=other)
    if aim.gain is Gain.HOME and aim.moves == 1 and aim.card == moved:
        yield _ENDS_THE_PLAN()
    elif aim.gain:
        phrase = (_AIMS if aim.moves > 1 else _AIMS_AT_ONCE)[aim.gain]
        number = dict(enumerate(_NUMBERS().split(","), 2)).get(aim.moves, aim.moves)
        yield phrase(card=aim.card, count=aim.moves, number=number)


def _kind(position: Position, move: Move) -> tuple[_Move, dict[str, object]]:
    first, *rest = position.moved(move)
    if not move.destination.is_column:
        return _HOME if move.destination is Pile.HOME else _TO_CELL, {"card": first}
    if column := position.cards(move.destination):
        return _RUN_ONTO if rest else _ONTO, {"card": first, "onto": column[-1]}
    return _RUN_TO_COLUMN if rest else _TO_COLUMN, {"card": first}
