"""The statistics' page of habits."""

from freecell.coach.loss import LossKind
from freecell.games.habits import Habit
from freecell.text.causes import ADVICE, CAUSES, habit
from freecell.text.figures import listed, tenths
from freecell.text.lessons import LESSONS
from freecell.text.phrase import _, ngettext

DRILL = _("Drill")
HOW_YOU_LOSE = _("How you lose")
MOVES_WASTED = _("Moves wasted per game")
LATEST = ngettext("Last game", "Last {count} games")
EARLIER = ngettext("The one before", "The {count} before")
WAITING = ngettext("Analysing: {count} game to go…", "Analysing: {count} games to go…")
FAILED = ngettext("The solver stopped on {count} game.", "The solver stopped on {count} games.")
NONE_YET = _("Finish a game, and your costliest habits will show here.")
NONE_FOUND = _("No habit has cost you a move in your latest games.")
_LOSSES_ALOUD = ngettext("{habit}: {count} losing move", "{habit}: {count} losing moves")
_ALOUD = _("{habit}: {moves} moves a game")
_BEFORE_ALOUD = _("before that {moves}")


def figure(found: Habit, value: float | None) -> str:
    return f"{value:g}" if isinstance(found.kind, LossKind) and value is not None else tenths(value)


def advice(found: Habit) -> str:
    kind = found.kind
    if isinstance(kind, LossKind):
        return ADVICE.get(kind, LESSONS[kind].rule)()
    return CAUSES[kind].advice()


def aloud(found: Habit) -> str:
    phrase = _LOSSES_ALOUD if isinstance(found.kind, LossKind) else _ALOUD
    now = phrase(habit=habit(found.kind), moves=tenths(found.now), count=int(found.now))
    before = "" if found.before is None else _BEFORE_ALOUD(moves=figure(found, found.before))
    return listed([now, before])
