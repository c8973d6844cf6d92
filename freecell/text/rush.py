"""Rush."""

from freecell.profile.puzzle_progress import RushScore
from freecell.text.controls import UNDO
from freecell.text.figures import CARDS, MOVES, dotted
from freecell.text.menus import PAUSED
from freecell.text.phrase import Dialog, Phrase, _, ngettext
from freecell.text.share import GAME

RUSH = _("Rush")
RUSH_AND_PUZZLES = _("Rush and puzzles")
ABOUT = _("Clear as many tables as you can in three minutes.")
FOR_ANYONE = _("Three minutes, for anyone")
WHICH = Dialog(RUSH, _("Play for three minutes, or over ten tables with no clock?"))
WITH_THE_CLOCK = _("Three minutes")
NO_CLOCK = _("No clock")
MENU = Dialog(PAUSED, Phrase("{score}"))
STOP = _("Stop")
CLEARED = _("Cleared")
TABLE = _("Table")
TABLES = ngettext("{count} table", "{count} tables")
STREAK = _("{count} in a row!")
# Translators: a button, and the seconds that it costs.
SKIP_FOR = _("Skip −10 s")
# Translators: {rule} is a whole sentence.
GOAL = _("Uncover the lit cards, and send them up to their piles. {rule}")
BUILD = _("A card goes on the next higher one of the other colour.")
PARK = _("An empty cell or column takes any card.")
STRAYED = _("Any way counts. Send each lit card up once it lies free, or press {undo}.").naming(
    undo=UNDO
)
GET_READY = _("Get ready")
SECONDS_LEFT = ngettext("{count} second left", "{count} seconds left")
TIME_IS_UP = _("Time is up!")
ALL_DONE = _("All done!")
NEW_BEST = _("Your best yet!")
BEST = _("Best: {score}")
PLACE_TODAY = _("Number {place} today")
AGAIN = _("Go again")
# Translators: so many tables, and then so many cards of the next.
_AND = _("{tables} and {cards}")
_IN = _("{tables} in {moves}")


def score(found: RushScore) -> str:
    tables = TABLES(count=found.tables)
    if found.moves:
        return _IN(tables=tables, moves=MOVES(count=found.moves))
    return _AND(tables=tables, cards=CARDS(count=found.cards)) if found.cards else tables


def best(found: RushScore) -> str:
    return BEST(score=score(found)) if found != RushScore() else ""


def shared(found: RushScore, is_timed: bool) -> str:
    name = dotted([GAME(game=RUSH()), (WITH_THE_CLOCK if is_timed else NO_CLOCK)()])
    return f"{name}\n{score(found)}\n{'🟩' * found.tables}{'🟨' * bool(found.cards)}".strip()
