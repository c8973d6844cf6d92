"""What was wrong with a move, in a player's words, and what to do about it."""

from typing import NamedTuple

from freecell.coach.loss import LossKind
from freecell.solver import Cause
from freecell.solver.internal import Reason
from freecell.text.phrase import Phrase, _


class Words(NamedTuple):
    habit: Phrase
    fact: Phrase
    advice: Phrase


CAUSES = {
    Cause.LAST_CELL: Words(
        _("Filling the last free cell"),
        _("That filled the last free cell."),
        _("Before you fill the last cell, look for a move that keeps it free."),
    ),
    Cause.LAST_COLUMN: Words(
        _("Filling the last empty column"),
        _("That took the last empty column."),
        _("Before you fill the last empty column, ask which cards need it most."),
    ),
    Cause.HOME_TOO_SOON: Words(
        _("Sending cards home too soon"),
        _("The {card} went home, but the {other} still needed it."),
        _("Before you send a card home, look for a card that could still go on it."),
    ),
    Cause.BURIED_CARD: Words(
        _("Covering cards that you need"),
        _("That buried the {other}, which was needed soon."),
        _("Before you build on a column, look at the cards that lie under it."),
    ),
    Cause.MISSED_COLUMN: Words(
        _("Missing a column to empty"),
        _("The column of the {other} could have been emptied."),
        _("Look at the shortest columns first: they are the quickest to empty."),
    ),
    Cause.NEEDLESS_CELL: Words(
        _("Using cells needlessly"),
        _("The {card} did not need a cell."),
        _("Before you use a cell, ask whether the card could stay where it is for now."),
    ),
    Cause.MOVED_TWICE: Words(
        _("Moving a card twice"),
        _("The {card} soon moved again. One move would have done."),
        _("Clear the place that a card is going to, and only then move it."),
    ),
    Cause.NEEDLESS_MOVE: Words(
        _("Moving cards that could stay"),
        _("The {card} could have stayed until it went home by itself."),
        _("If a card is not in your way, leave it. It will go home by itself, for free."),
    ),
}


LOSSES = {
    LossKind.READING: _("Blocking a card that you need"),
    LossKind.CELL: _("Running out of cells"),
    LossKind.COLUMN: _("Giving up an empty column"),
    LossKind.RUN: _("Leaving no room for a run"),
    LossKind.PLACE: _("Taking another card's place"),
    LossKind.HOME: CAUSES[Cause.HOME_TOO_SOON].habit,
}
ADVICE = {
    LossKind.READING: CAUSES[Cause.BURIED_CARD].advice,
    LossKind.PLACE: _("Before you build on a card or take it away, see which other card needs it."),
}
"""For a kind of loss that is wider than the rule of its lesson."""


def habit(kind: Cause | LossKind) -> str:
    return (LOSSES[kind] if isinstance(kind, LossKind) else CAUSES[kind].habit)()


def fact(reason: Reason) -> str:
    return CAUSES[reason.cause].fact(card=reason.card, other=reason.other)
