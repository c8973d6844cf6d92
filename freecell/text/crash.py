"""What the player is told after an unexpected error."""

from freecell.text.phrase import _

LOGGED = _("FreeCell met an unexpected error, saved what it could and stopped. Details: {path}")
NOT_LOGGED = _("FreeCell stopped, and could not write {path} ({cause}):\n{details}")
