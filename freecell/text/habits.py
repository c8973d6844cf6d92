"""The statistics' page of habits."""

from freecell.games.habits import Habit
from freecell.text.causes import CAUSES
from freecell.text.figures import listed, tenths
from freecell.text.phrase import _, ngettext

DRILL = _("Drill")
HEADING = _("Moves lost per game")
LATEST = ngettext("Last game", "Last {count} games")
EARLIER = ngettext("The one before", "The {count} before")
WAITING = ngettext("Analysing: {count} game to go…", "Analysing: {count} games to go…")
FAILED = ngettext("The solver stopped on {count} game.", "The solver stopped on {count} games.")
NONE_YET = _("Finish a game, and your costliest habits will show here.")
NONE_FOUND = _("No habit has cost you a move in your latest games.")
LOSSES = ngettext("It caused {count} losing move.", "It caused {count} losing moves.")
_ALOUD = _("{habit}: {moves} moves a game")
_BEFORE_ALOUD = _("before that {moves}")


def aloud(habit: Habit) -> str:
    now = _ALOUD(habit=CAUSES[habit.cause].habit(), moves=tenths(habit.moves))
    before = "" if habit.moves_before is None else _BEFORE_ALOUD(moves=tenths(habit.moves_before))
    return listed([now, before])
