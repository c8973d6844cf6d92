"""The words of the lessons on winning. coach/lessons.py has their positions."""

from typing import NamedTuple

from freecell.coach.loss import LossKind
from freecell.text.phrase import Dialog, Phrase, _

LESSONS_ON_WINNING = _("Lessons")
NEXT_LESSON = _("Next lesson")
ALL_LESSONS = _("First the rules, and then six ways to win more often.")
# Translators: {move} is a caption such as "9♥ onto 10♣".
DONE = Dialog(_("Lesson done!"), _("{rule} The trap at the start was this: {move}."))


class Words(NamedTuple):
    title: Phrase
    rule: Phrase
    task: Phrase
    goal: Phrase


LESSONS = {
    LossKind.READING: Words(
        _("Reading a deal"),
        _("Find the Aces and 2s first, and put nothing on the cards that must move to free them."),
        _("Only two cards cover the A♦."),
        _("Get the A♦ home."),
    ),
    LossKind.CELL: Words(
        _("Keeping a cell for the right card"),
        _("Fill your last cell only if you can see the moves that follow."),
        _("One cell is left. Spend it so that other cards find places."),
        _("Get the A♣ home."),
    ),
    LossKind.COLUMN: Words(
        _("Winning and using a column"),
        _("An empty column is your best place. Fill it with the card that wins you another."),
        _("Many cards could go in the empty column."),
        _("Empty the column of the 7♣."),
    ),
    LossKind.RUN: Words(
        _("Moving a run while there is room"),
        _("Each cell that you fill shortens the runs that can move, so move a run first."),
        _("Two cards can still move as one."),
        _("Get the A♣ home."),
    ),
    LossKind.PLACE: Words(
        _("Choosing between two cards"),
        _("When two cards fit one place, move the one that uncovers a card with somewhere to go."),
        _("Both black 8s fit on the 9♥. Look at what lies under each."),
        _("Get the A♠ home."),
    ),
    LossKind.HOME: Words(
        _("Not going home too soon"),
        _("A card at home is no longer a place. Leave it while a lower card could still use it."),
        _("The 4♠ could go home. Should it?"),
        _("Get the 3♣ home."),
    ),
}
