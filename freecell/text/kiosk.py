"""What only a kiosk says."""

from freecell.text.phrase import _, ngettext

STILL_PLAYING = _("Still playing?")
KEEP_YOUR_GAME = _("Touch or press anything to keep your game.")
INVITATION = _("Touch to play FreeCell")
BEST_SO_FAR = _("Best of today: {results}")
BE_THE_FIRST = _("Be the first to win today's deal.")
BEST_OF_TODAY = _("Best of today")
ASSISTED_RANK_LAST = _("Assisted wins rank last.")
ASSISTED_ENTRY = _("{initials} (assisted)")
NO_WINS = _("Nobody has won today's deal yet.")
YOUR_INITIALS = _("Your initials")
AMONG_THE_BEST = ngettext(
    "{count} move is among the best of today.", "{count} moves is among the best of today."
)
SIGN = _("Sign")
BAD_INITIALS = _("Initials are up to three letters or digits.")
OPERATOR = _("Operator")
CODE_PROMPT = _("The operator's code closes the game.")
CLOSE = _("Close")
WRONG_CODE = _("That is not the code.")
