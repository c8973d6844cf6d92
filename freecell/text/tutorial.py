"""The tutorial's lessons.

The last step of a lesson lets every card go home. A click on a step's card must make its move, as
it would in a real game.
"""

from freecell.table.lessons import Lesson, Step
from freecell.text.controls import HINT, UNDO
from freecell.text.menus import HELP
from freecell.text.phrase import Dialog, _
from freecell.text.table import CAN_MOVE

LESSON = _("Lesson")
PROGRESS = _("{number} of {count}")
# Translators: {step} is what the lesson says, in whole sentences.
BY_DRAGGING = _("{step} Drag it there.")
BY_FINGER = _("{step} Drag it there with a finger.")
# Translators: {source} and {destination} are the keys of two piles.
BY_KEYS = _("{step} Type {source} and then {destination}, or use the arrows and {control}.")
BY_PAD = _("{step} Steer with the D-pad; the {control} button picks and places.")
BY_CLICK = _("{step} A click sends it there, or you can drag it.")
BY_TAP = _("{step} A tap sends it there, or you can drag it.")
LEAVE_TUTORIAL = Dialog(
    _("Leave the tutorial?"), _("You can take it again from {help}.").naming(help=HELP)
)
STAY = _("Stay")
LEAVE = _("Leave")
FINISHED = Dialog(
    _("Well played!"),
    _(
        "A real deal starts from the Aces. {undo} costs nothing, {hint} is there if you are "
        "stuck, and {help} has the rest."
    ).naming(undo=UNDO, hint=HINT, help=HELP),
)
LATER = _("Later")

LESSONS = (
    Lesson(
        _("Building down"),
        """
        Foundations: H-T C-T D-T S-T
        : KS
        : JH JD QH
        : KD
        : JC JS QC
        : KH QS
        : KC QD
        :
        :
        """,
        (
            Step(
                "QH",
                "KS",
                _(
                    "Each suit goes home at the top, from Ace to King. The Jacks are due, but "
                    "covered. A card goes on the next higher one of the other colour, so put Q♥ "
                    "on K♠."
                ),
            ),
            Step(
                "QC",
                "KD",
                _(
                    "Those Jacks went home by themselves. Now a black Queen on a red King: put Q♣ "
                    "on K♦."
                ),
            ),
        ),
    ),
    Lesson(
        _("Free cells"),
        """
        Foundations: H-9 C-9 D-9 S-9
        : KS TS TH QC
        : KC TC TD QS
        : KH QH
        : KD QD
        : JS
        : JH
        : JC
        : JD
        """,
        (
            Step(
                "QC",
                "cell",
                _(
                    "Each of the four free cells holds one card until you want it back. Q♣ is in "
                    "the way and fits nowhere, so park it in a cell."
                ),
            ),
            Step(
                "QS",
                "cell",
                _(
                    "The more cells are empty, the more cards can move at once, so fill them "
                    "sparingly. Park Q♠ too."
                ),
            ),
        ),
    ),
    Lesson(
        _("Sending a card home"),
        """
        Foundations: H-T C-9 D-T S-9
        : KH QS JD
        : TS TC JH
        : KS QH JC
        : KD QC
        : KC QD JS
        :
        :
        :
        """,
        (
            Step(
                "JH",
                "home",
                _(
                    "J♥ could go home, but waits in case a black 10 needs it. Here it only blocks "
                    "them, so send it home yourself."
                ),
            ),
        ),
    ),
    Lesson(
        _("Runs and empty columns"),
        """
        Foundations: H-8 C-8 D-8 S-8
        : 9S 9H JH TS
        : QC
        : 9C 9D KD QS JD TC
        : KS QH JC TD
        : KC QD JS TH
        : KH
        :
        :
        """,
        (
            Step(
                "JH",
                "QC",
                _(
                    "Cards that descend in alternating colours are a run, and move together. Take "
                    "this one by its first card, J♥, to Q♣."
                ),
            ),
            Step(
                "KD",
                "column",
                _(
                    "An empty column takes any card or run, and suits a King best. Move the whole "
                    "K♦ run into one."
                ),
            ),
        ),
    ),
    Lesson(
        _("Room for a run"),
        """
        Foundations: H-8 C-8 D-8 S-8
        Freecells: QC KH KC -
        : 9S 9H 9C 9D QH JC TD
        : KS
        : KD
        : QS JH
        : QD JS
        : JD TS
        : TH
        : TC
        """,
        (
            Step(
                "QC",
                "KD",
                _(
                    "The Q♥ run has three cards, but “{can_move}”, at the top, says two. Make "
                    "room by putting Q♣ on K♦."
                ).naming(can_move=CAN_MOVE),
            ),
            Step(
                "QH",
                "KS",
                _(
                    "“{can_move}” went up. Each empty cell adds a card, and each empty column "
                    "doubles the number. Now take the Q♥ run to K♠."
                ).naming(can_move=CAN_MOVE),
            ),
        ),
    ),
)
