"""The puzzles."""

from freecell.coach.puzzle_attempt import Slip, Task
from freecell.text.figures import DEAL, dotted
from freecell.text.menus import PAUSED
from freecell.text.phrase import Dialog, Phrase, _, ngettext

PUZZLES = _("Puzzles")
QUICK_PUZZLE = _("A puzzle")
QUICK_PUZZLE_DETAIL = _("If you have only a minute")
WIN_IN = _("Win in {count}")
NUMBER = _("Puzzle {number}")
OWN_MISTAKES = _("Your own mistakes")
WAITING = _("{count} waiting")
NO_MISTAKES = _("They come from the games that you win or review.")
TALLY = _("{count} solved, {first} at the first try")
NOT_BEGUN = _("None tried yet")
LEGEND = _("Star: solved at the first try · Tick: solved · Dots: tried")
GOAL = _("Goal")
SKIP = _("Skip")
ANSWER = _("Answer")
TAKE_BACK = _("Take back")
NEXT_PUZZLE = _("Next puzzle")
A_LONGER_ONE = _("A longer one")
TRY_AGAIN = _("Try again")
ANSWER_AGAIN = _("{hint} {button} again plays it.").naming(button=ANSWER)
AT_THE_FIRST_TRY = Dialog(_("Solved at the first try!"), Phrase("{name}"))
SOLVED = AT_THE_FIRST_TRY._replace(title=_("Solved!"))
MENU = Dialog(PAUSED, Phrase("{goal}"))
WAS_SHOWN = Dialog(_("That was the answer"), _("It counts as solved once you find it yourself."))
_OWN = _("Your mistake")
_FIND_THE_WIN = ngettext(
    "Win in {count} move. Safe cards go home by themselves.",
    "Win in {count} moves. Safe cards go home by themselves.",
)
_SAVE_THE_GAME = _("Your move here lost the game. Find one that does not.")
_IMPOSSIBLE = _("That move makes a win in {count} impossible. Take it back?")
_LOSES = _("That move loses the game. Take it back?")
_NOT_SURE = _("No win was found after that move. Take it back?")


def name(task: Task) -> str:
    if task.number:
        return dotted([WIN_IN(count=task.moves), NUMBER(number=task.number)])
    return dotted([_OWN(), DEAL(number=task.deal)])


def goal(task: Task) -> str:
    return _FIND_THE_WIN(count=task.moves) if task.moves else _SAVE_THE_GAME()


def slipped(task: Task, slip: Slip) -> str:
    if not slip.is_proved:
        return _NOT_SURE()
    return _IMPOSSIBLE(count=task.moves) if task.moves else _LOSES()
