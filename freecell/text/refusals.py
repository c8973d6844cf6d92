"""Why a move cannot be made."""

from freecell.engine import (
    Card,
    CellTaken,
    DoesNotFit,
    EmptyPile,
    NoSuchCell,
    NotAKing,
    NotNextHome,
    Pile,
    RunTooLong,
    StaysHome,
)
from freecell.table.events import Cannot, Refused
from freecell.table.selection import TooLongForEmptyColumn
from freecell.text.controls import UNDO
from freecell.text.figures import pile_sign
from freecell.text.phrase import _, ngettext

_CANNOT = {
    Cannot.COVERED: _(
        "{card} is covered. Only cards that descend in alternating colours move together."
    ),
    Cannot.NOWHERE_TO_GO: _("{card} has nowhere to go."),
    Cannot.IN_A_CELL: _("That card is in a free cell already."),
    Cannot.CELLS_FULL: _("Every free cell is taken."),
    Cannot.OFF_THE_LESSON: _("That is allowed, but follow the arrow for now."),
}
_COVERED_IN_SUIT = _("{card} is covered. Only cards that descend in one suit move together.")
_NOT_A_KING = _("Only a King may fill an empty column, so {card} cannot go there.")
_RUN_IS_STUCK = _("The run from {card} has nowhere to go.")
_RUN_TO_CELL = _("A free cell holds only one card, and that run has {count}.")
_RUN_TO_HOME = _("Cards go home one at a time, and that run has {count}.")
_RUN_TOO_LONG = ngettext(
    "That run has {count} card, but you can move only {room}. Clear a cell or a column first.",
    "That run has {count} cards, but you can move only {room}. Clear a cell or a column first.",
)
_ONLY_CELLS_ADD_ROOM = ngettext(
    "That run has {count} card, but you can move only {room}. Here only empty cells add room.",
    "That run has {count} cards, but you can move only {room}. Here only empty cells add room.",
)
_RUN_TO_EMPTY_COLUMN = ngettext(
    "That run has {count} card, but only {room} can move into an empty column.",
    "That run has {count} cards, but only {room} can move into an empty column.",
)
_NOT_NEXT_HOME = _("{card} cannot go home yet. {needed} comes first.")
_CELL_TAKEN = _("That cell already holds {card}.")
_NO_SUCH_CELL = ngettext(
    "This game has only {count} free cell.", "This game has only {count} free cells."
)
_NO_CELLS = _("This game has no free cells.")
_EMPTY_CELL = _("Cell {sign} is empty.")
_EMPTY_COLUMN = _("Column {sign} is empty.")
_STAYS_HOME = _("Only {undo} brings a card back from home.").naming(undo=UNDO)
_NOT_ALLOWED = _("The rules do not allow that move.")
_TAKES_NOTHING = _("{card} does not go on {onto}, which takes no card.")
_TAKES_ITS_SUIT = _("{card} does not go on {onto}. Columns build in suit, so it takes {needed}.")
_TAKES_ONLY = _("{card} does not go on {onto}, which takes only {needed}.")
# By the rank that is wanted, and None for a number.
_TAKES_RED = {
    None: _("{card} does not go on {onto}, which takes a red {rank}."),
    1: _("{card} does not go on {onto}, which takes a red Ace."),
    11: _("{card} does not go on {onto}, which takes a red Jack."),
    12: _("{card} does not go on {onto}, which takes a red Queen."),
}
_TAKES_BLACK = {
    None: _("{card} does not go on {onto}, which takes a black {rank}."),
    1: _("{card} does not go on {onto}, which takes a black Ace."),
    11: _("{card} does not go on {onto}, which takes a black Jack."),
    12: _("{card} does not go on {onto}, which takes a black Queen."),
}


def refusal(refused: Refused) -> str:
    cards, destination, rules = refused.cards, refused.destination, refused.rules
    match reason := refused.reason:
        case Cannot.NOWHERE_TO_GO if len(cards) > 1:
            return _RUN_IS_STUCK(card=cards[0])
        case Cannot.COVERED if rules.builds_in_suit:
            return _COVERED_IN_SUIT(card=cards[0])
        case Cannot():
            return _CANNOT[reason](card=cards[0] if cards else None)
        case RunTooLong() if destination and not destination.is_column:
            return (_RUN_TO_HOME if destination is Pile.HOME else _RUN_TO_CELL)(count=reason.cards)
        case TooLongForEmptyColumn():
            return _RUN_TO_EMPTY_COLUMN(count=reason.cards, room=reason.room)
        case RunTooLong():
            phrase = _ONLY_CELLS_ADD_ROOM if rules.only_kings_fill else _RUN_TOO_LONG
            return phrase(count=reason.cards, room=reason.room)
        case NotAKing():
            return _NOT_A_KING(card=reason.card)
        case DoesNotFit() if rules.builds_in_suit and reason.onto.rank > 1:
            needed = Card(reason.onto.rank - 1, reason.onto.suit)
            phrase = _TAKES_ONLY if reason.card.suit is needed.suit else _TAKES_ITS_SUIT
            return phrase(card=reason.card, onto=reason.onto, needed=needed)
        case DoesNotFit():
            return _does_not_fit(reason.card, reason.onto)
        case NotNextHome():
            return _NOT_NEXT_HOME(card=reason.card, needed=reason.needed)
        case CellTaken():
            return _CELL_TAKEN(card=reason.card)
        case NoSuchCell():
            return _NO_SUCH_CELL(count=reason.cells) if reason.cells else _NO_CELLS()
        case EmptyPile():
            return (_EMPTY_CELL if reason.pile.is_cell else _EMPTY_COLUMN)(
                sign=pile_sign(reason.pile)
            )
        case StaysHome():
            return _STAYS_HOME()
    return _NOT_ALLOWED()


def _does_not_fit(card: Card, onto: Card) -> str:
    takes, rank = _TAKES_BLACK if onto.suit.is_red else _TAKES_RED, onto.rank - 1
    phrase = takes.get(rank, takes[None]) if rank else _TAKES_NOTHING
    return phrase(card=card, onto=onto, rank=rank)
