"""Challenges from friends, and how two games compare."""

from freecell.coach.comparison import Comparison
from freecell.games.rivals import Score, outcome
from freecell.profile.formats import Record
from freecell.profile.rival_games import RivalGame
from freecell.text.figures import dotted, listed
from freecell.text.moves import both
from freecell.text.phrase import Dialog, _, ngettext
from freecell.text.review import MOMENTS, progress

RIVALS = _("Rivals")
COMPARE = _("Compare")
WHOSE_GAME = Dialog(
    _("Whose game is this?"),
    ngettext("{game}, won in {count} move.", "{game}, won in {count} moves."),
)
SOMEONE_ELSE = _("Someone else")
THEIR_NAME = _("Type their name, for the running score.")
SHOW_RIVAL = _("Show rival")
HIDE_RIVAL = _("Hide rival")
SCAN_IT = _("Scan this with a phone to share it.")
WAITING = _("Your turn")
# Translators: how many cards the rival had home after as many moves as the player has made.
PACE = _("{name}: {count} home")
DONE = _("{name}: all home")
_WINS_BY = {
    1: ngettext("You beat {name} by {count} move.", "You beat {name} by {count} moves."),
    -1: ngettext("{name} beat you by {count} move.", "{name} beat you by {count} moves."),
}
_WINS_UNAIDED = {1: _("You beat {name}, who had help."), -1: _("{name} beat you, with no help.")}
_DRAW = _("You and {name} are level.")
_GAVE_UP = _("{name} won this deal, and you stopped.")
_PARTED = _("The games parted at move {number}.")
_NEVER_PARTED = _("You made the same moves.")
_DIFFERENCE = _("What made the difference: {moves}. Press {moments} to see why.").naming(
    moments=MOMENTS
)
_NO_DIFFERENCE = _("No single move made the difference.")
_OWN_MOVE = _("your move {number}")
_THEIR_MOVE = _("{name}'s move {number}")
_SCORE = _("You {won}, {name} {lost}")
_DRAWN = ngettext("{count} drawn", "{count} drawn")
# Translators: the sender's answer to a friend, in a shared result.
_ANSWERS = {1: _("I beat {name}"), -1: _("{name} beat me"), 0: _("Level with {name}")}
_ANSWERS_UNAIDED = {1: _("I beat {name}, who had help"), -1: _("{name} beat me, as I had help")}
_AGAINST = _("{own} to {theirs}")
_OVERALL = _("overall {won}–{lost}")


def result(own: Record, rival: RivalGame | Record, name: str) -> str:
    if not own.won:
        return _GAVE_UP(name=name)
    if not (winner := outcome(own, rival)):
        return _DRAW(name=name)
    phrase = (_WINS_BY if own.assisted == rival.assisted else _WINS_UNAIDED)[winner]
    return phrase(name=name, count=abs(own.moves - rival.moves))


def score(found: Score, name: str) -> str:
    drawn = _DRAWN(count=found.drawn) if found.drawn else ""
    return listed([_SCORE(name=name, won=found.won, lost=found.lost), drawn])


def answer(own: Record, rival: RivalGame, found: Score) -> str:
    """A line of a Share."""
    lengths = _AGAINST(own=own.moves, theirs=rival.moves)
    overall = _OVERALL(won=found.won, lost=found.lost)
    answers = _ANSWERS if own.assisted == rival.assisted else _ANSWERS_UNAIDED
    return dotted([answers[outcome(own, rival)](name=rival.name), lengths, overall])


def opening(comparison: Comparison, found: Score) -> tuple[str, str]:
    """Who won, where the games parted, and what made the difference."""
    own, rival, parted = comparison.own, comparison.rival, comparison.parted
    where = _NEVER_PARTED() if parted is None else _PARTED(number=parted + 1)
    overall = f"({_OVERALL(won=found.won, lost=found.lost)})" if any(found) else ""
    named = [
        (_THEIR_MOVE if each.player else _OWN_MOVE)(name=each.player, number=each.turn + 1)
        for each in sorted(comparison.moments, key=lambda moment: moment.turn)
    ]
    why = _DIFFERENCE(moves=listed(named)) if named else _NO_DIFFERENCE()
    return both(result(own.record, rival.record, rival.name), where, overall), progress(own) or why
