"""The map of the classic deals."""

from freecell.text.phrase import _, ngettext

THE_32000 = _("The 32,000")
WON = _("{won} of {count} won")
PAGE = _("Deals {first} to {last}")
NEXT_UNWON = _("Next unwon")
GO_TO = _("Go to…")
GO = _("Go")
RANGE = _("A classic deal is a number from 1 to {count}.")
LOST_DEALS = _("Lost deals")
NONE_LOST = _("A deal that you give up waits here until you win it.")
UNTRIED = _("Not tried yet")
LOST = _("Given up, and not yet won")
OLDER_STAR = _("You earned its star when par was longer.")
BEST = ngettext("Your best: {count} move", "Your best: {count} moves")
