"""Why a button is greyed, as it says when it is touched."""

from freecell.text.phrase import _

NOTHING_FURTHER = _("There is nothing further that way.")
NO_MOVE_YET = _("No move has been made yet.")
NOTHING_TO_REDO = _("No move has been taken back.")
ALREADY_WON = _("This game is won.")
IN_A_CONTEST = _("Today's daily is a contest, so there is no help with it.")
MOVES_NOT_SHARED = _("That player's moves are not shared.")
TOO_FEW_CELLS = _("Those deals need more cells than you play with.")
TOO_LOUD = _("The operator has limited the volume.")
STILL_TO_COME = _("That day is still to come.")
NO_MOMENTS = _("The analysis has no moments to show.")
NOTHING_TO_PLAY = _("This position cannot be played on from.")
NOTHING_TO_SHOW = _("There is nothing more to show.")
