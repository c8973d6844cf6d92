"""The statistics' page of habits."""

from freecell.games.habits import Habit
from freecell.text.causes import CAUSES
from freecell.text.figures import listed
from freecell.text.phrase import _, ngettext, pgettext

DRILL = _("Drill")
HEADING = _("Moves that it costs you in a game")
LATEST = ngettext("Last game", "Last {count} games")
EARLIER = ngettext("The one before", "The {count} before")
WAITING = ngettext("Analysing: {count} game to go…", "Analysing: {count} games to go…")
NONE_YET = _("What costs you the most moves shows here, once a finished game has been analysed.")
NONE_FOUND = _("No habit has cost you a move in your latest games.")
LOSSES = ngettext("It was behind {count} losing move.", "It was behind {count} losing moves.")
_DECIMAL_POINT = pgettext("decimal point", ".")
_ALOUD = _("{habit}: {moves} moves a game")
_BEFORE_ALOUD = _("before that {moves}")


def tenths(moves: float | None) -> str:
    return "" if moves is None else f"{moves:.1f}".replace(".", _DECIMAL_POINT())


def aloud(habit: Habit) -> str:
    now = _ALOUD(habit=CAUSES[habit.cause].habit(), moves=tenths(habit.moves))
    before = "" if habit.moves_before is None else _BEFORE_ALOUD(moves=tenths(habit.moves_before))
    return listed([now, before])
