"""The puzzles."""

from freecell.coach.puzzle_attempt import NEW_MOVES, PuzzleAttempt, Slip
from freecell.coach.task import MakeRoom, OwnMistake, StayAlive, Task, WinIn
from freecell.games.ladders import Ladder
from freecell.profile.puzzle_progress import Level
from freecell.text.figures import DEAL, dotted
from freecell.text.menus import PAUSED
from freecell.text.moves import why_it_loses
from freecell.text.phrase import Dialog, Phrase, _, ngettext

LADDERS = {
    Ladder.RESCUES: (_("Rescues"), _("The table is tight. Make room, without losing the game.")),
    Ladder.ENDINGS: (_("Endings"), _("Finish a game in the fewest moves.")),
}
BY_NUMBER = _("By number")
WIN_IN = _("Win in {count}")
WHICH_LENGTH = Dialog(LADDERS[Ladder.ENDINGS][0], _("In how many moves?"))
PUZZLE_NUMBER = _("Puzzle number")
RANGE = _("A number from 1 to {count}.")
OWN_MISTAKES = _("Your own mistakes")
WAITING = _("{count} waiting")
NO_MISTAKES = _("Mistakes from your own games come back here as puzzles.")
GOAL = _("Goal")
SKIP = _("Skip")
ANSWER = _("Answer")
SHOW_WHY = _("Play it out")
FELL = _("A wrong move lowers the level, though you then solve it.")
TAKE_BACK = _("Take back")
NEXT_PUZZLE = _("Next puzzle")
ANSWER_AGAIN = _("{hint} Press {button} again to play it.").naming(button=ANSWER)
AT_THE_FIRST_TRY = Dialog(_("Solved at the first try!"), Phrase("{about}"))
SOLVED = AT_THE_FIRST_TRY._replace(title=_("Solved!"))
WAS_SHOWN = AT_THE_FIRST_TRY._replace(title=_("That was the answer"))
MENU = Dialog(PAUSED, Phrase("{goal}"))
FIND_IT_YOURSELF = _("It counts as solved once you find it yourself.")
# Translators: {mistake} is a few whole sentences that begin with the move's number.
IN_YOUR_GAME = _("This is what you had played. {mistake}")
_NUMBER = _("Puzzle {number}")
_RESCUE = _("Rescue {number}")
_LEVEL = _("Level {number} of {count}")
_BEST_LEVEL = _("Best {number}")
_OWN = _("Your mistake")
_FIND_THE_WIN = ngettext(
    "Win in {count} move. Safe cards go home by themselves.",
    "Win in {count} moves. Safe cards go home by themselves.",
)
_WIN_BACK_ROOM = _(
    "Make room to move four cards at once. Three empty cells will do, or a cell and a column."
)
_SAVE_THE_GAME = _("Your move here lost the game. Find one that does not.")
_STAY_ALIVE = ngettext(
    "Now make room, or play {count} more move without going back and forth.",
    "Now make room, or play {count} more moves without going back and forth.",
)
_IMPOSSIBLE = _("That move makes a win in {count} impossible. Take it back?")
_LOSES = _("That move loses the game. Take it back?")
_LOST_EARLIER = ngettext(
    "The game was lost {count} move ago. Go back to there?",
    "The game was lost {count} moves ago. Go back to there?",
)
# Translators: {why} is a few whole sentences on what the move shut out.
_LOSES_BECAUSE = _("That loses. {why} Take it back?")
_PLAYING_IT_OUT = _("Even a good try now gets stuck. Press {button} again.").naming(button=SHOW_WHY)
_NO_MOVE_LEFT = _("No move is left, and the {card} is not home. Take it back?")
_BACK_AND_FORTH = _("Only moves back and forth are left, and the {card} is not home. Take it back?")
_NOT_SURE = _("No win was found after that move. Take it back?")


def name(task: Task) -> str:
    source = task.source
    if isinstance(source, OwnMistake):
        return dotted([_OWN(), DEAL(number=source.deal).replace(" ", "\N{NO-BREAK SPACE}")])
    if isinstance(task.goal, WinIn):
        return dotted([WIN_IN(count=task.goal.moves), _NUMBER(number=source.number)])
    return _RESCUE(number=source.number)


def level_reached(ladder: Ladder, level: Level) -> str:
    best = _BEST_LEVEL(number=level.best) if level.best > level.now else ""
    return dotted([_LEVEL(number=level.now, count=ladder.top), best])


def goal(attempt: PuzzleAttempt) -> str:
    match attempt.task.goal:
        case WinIn(moves):
            return _FIND_THE_WIN(count=moves)
        case MakeRoom():
            return _WIN_BACK_ROOM()
        case StayAlive() if attempt.table.game.cursor <= 1 and not attempt.new_moves:
            return _SAVE_THE_GAME()
    return _STAY_ALIVE(count=max(1, NEW_MOVES - attempt.new_moves))


def slipped(attempt: PuzzleAttempt, slip: Slip) -> str:
    if not slip.is_proved:
        return _NOT_SURE()
    if isinstance(attempt.task.goal, WinIn):
        return _IMPOSSIBLE(count=attempt.task.goal.moves)
    dead_end, moves_ago = attempt.dead_end, attempt.table.game.cursor - slip.cursor
    if dead_end and attempt.way_to_the_dead_end == []:
        has_moves = any(attempt.table.position.legal_moves())
        return (_BACK_AND_FORTH if has_moves else _NO_MOVE_LEFT)(card=dead_end.card)
    if moves_ago > 1:
        return _PLAYING_IT_OUT() if attempt.way_to_the_dead_end else _LOST_EARLIER(count=moves_ago)
    losing = attempt.losing_move
    return _LOSES_BECAUSE(why=why_it_loses(losing.loss)) if losing else _LOSES()
