"""The review, and how a second try from it went. Only what is proved is said as a fact."""

from dataclasses import replace

from freecell.coach.review import Ending, Line, Review
from freecell.coach.shown_move import Purpose
from freecell.engine.internal import Challenge
from freecell.text import moves
from freecell.text.figures import dotted, game_name, percent
from freecell.text.menus import NEXT, REVIEW
from freecell.text.phrase import Phrase, _, ngettext, pgettext
from freecell.text.table import MOVES, PAR

PAR_LINE = _("Par line")
BETTER_LINE = _("Better line")
MY_GAME = _("My game")
PLAY_FROM_HERE = _("Play from here")
WORST = _("Worst move")
NEXT_WORST = _("Next worst")
PLAY_BACK = pgettext("a recording", "Play")
PAUSE = _("Pause")
BACK = _("Back")
CLOSE = _("Close")
BEST_FOUND = _("Best found")
SHORTEST = _("Shortest")
YOUR_GAME = _("Your game")
TO_BEAT = _("To beat")
BACK_TO_THE_REVIEW = _("Back to review")
REVIEW_THIS_TRY = _("Review this try")
_NO_COST = _("At no cost")

# Translators: {about} is one or two whole sentences about the move.
_MOVE = _("Move {number}: {about}")
_RANKED = (
    _("Move {number}, the worst: {about}"),
    _("Move {number}, second worst: {about}"),
    _("Move {number}, third worst: {about}"),
)
_JOINT = (
    _("Move {number}, joint worst: {about}"),
    _("Move {number}, joint second: {about}"),
    _("Move {number}, joint third: {about}"),
)
_IN_LINE = {
    Line.PAR: _("Par line, {number} of {count}: {about}"),
    Line.BETTER: _("Better line, {number} of {count}: {about}"),
}
_BETTER = _("Better: {about}")
_BETTER_AFTER_SAFE_CARDS = _("Better, once the safe cards are home: {about}")
# Translators: {move} is a caption such as "9♥ onto 10♣".
_NO_WORSE = _("{move}. No better move was found.")
_BEST_MOVE = _("{move}. There is no better move.")
_COSTS = ngettext(
    "{move}. It probably costs {count} move.", "{move}. It probably costs {count} moves."
)
_COSTS_FOR_SURE = ngettext("{move}. It costs {count} move.", "{move}. It costs {count} moves.")
_ENDINGS = {
    Ending.WON: _("All cards are home."),
    Ending.NOT_YET_KNOWN: _("You gave up here."),
    Ending.STILL_WINNABLE: _("You gave up here, and it could still be won."),
    Ending.NEVER_WINNABLE: _("This deal could never be won."),
    Ending.LOST: _("You gave up here. It was lost."),
    Ending.NOT_SURE: _("You gave up here. Not sure if it was lost."),
}
_SECRET = _("This deal is a daily. The analysis waits until you have won it.")
_SECRET_OF_A_DATE = _("The analysis waits until you have won this daily.")
_LOST_AT = _("Lost at")
_ANALYSING = _("Analysing…")
_FAILED = _("The solver could not finish the analysis.")
_FLAWLESS = _("The solver found no move of yours to improve on.")
_LOST_BY_NOW = _("The game is lost by now.")
_GRAPH = _("The taller a move's bar, the longer it made the best win found.")
_WAITS = _("Step through it with {next}, or press {play}.").naming(next=NEXT, play=PLAY_BACK)

_AGAINST_OWN = (
    ngettext("{count} move shorter than your game.", "{count} moves shorter than your game."),
    _("Just as long as your game."),
    ngettext("{count} move longer than your game.", "{count} moves longer than your game."),
)
_AGAINST_BEST = (
    ngettext(
        "{count} move shorter than the best win found.",
        "{count} moves shorter than the best win found.",
    ),
    _("As short as the best win found."),
    ngettext(
        "{count} move longer than the best win found.",
        "{count} moves longer than the best win found.",
    ),
)


def title(review: Review) -> str:
    return dotted([REVIEW(), game_name(replace(review.record.start, is_practice=False))])


def summary(review: Review) -> list[tuple[str, str]]:
    facts, analysis = [(MOVES(), str(len(review.own.turns)))], review.analysis
    if review.is_secret:
        return facts
    if review.line is Line.PAR:
        return [*facts, (PAR(), str(len(review.game.turns)))]
    best = analysis.best if analysis else None
    is_proved = analysis and analysis.turns and analysis.turns[0].proved
    facts.append(((SHORTEST if is_proved else BEST_FOUND)(), "–" if best is None else str(best)))
    if analysis and analysis.lost_from and not review.is_analysing:
        facts.insert(1, (_LOST_AT(), str(analysis.lost_from)))
    if review.is_analysing:
        return facts
    share = analysis.share_at_no_cost if analysis else None
    return [*facts, (_NO_COST(), "–" if share is None else percent(share))]


def about_the_move(review: Review, turn: int) -> str:
    if not (played := review.played(turn)):
        return _ENDINGS[review.ending()]()
    if review.line is not Line.OWN:
        count = len(review.game.turns)
        return _IN_LINE[review.line](number=turn + 1, count=count, about=moves.pointed_at(played))
    grade, move = review.grade(turn), moves.caption(played.position, played.move)
    is_proved = review.analysis and grade and review.analysis.is_cost_proved(turn)
    if played.purpose is Purpose.COST and grade:
        about = (_COSTS_FOR_SURE if is_proved else _COSTS)(move=move, count=grade.cost)
    elif played.purpose is Purpose.PLAYED and grade and grade.cost == 0 and review.is_final(turn):
        about = (_BEST_MOVE if is_proved else _NO_WORSE)(move=move)
    else:
        about = moves.pointed_at(played)
    return _heading(review, turn)(number=turn + 1, about=about)


def _heading(review: Review, turn: int) -> Phrase:
    if turn not in review.worst:
        return _MOVE
    costs = [grade.cost if (grade := review.grade(each)) else None for each in review.costly[:4]]
    cost = costs[review.worst.index(turn)]
    return (_RANKED if costs.count(cost) == 1 else _JOINT)[costs.index(cost)]


def advice(review: Review, is_aloud: bool = False) -> str:
    """The better move, or else how the review stands."""
    analysis = review.analysis
    if better := review.better():
        is_at_once = better.position == review.own.position
        return (_BETTER if is_at_once else _BETTER_AFTER_SAFE_CARDS)(about=moves.pointed_at(better))
    if review.line is not Line.OWN:
        return "" if review.game.cursor else _WAITS()
    if review.is_secret:
        return (_SECRET_OF_A_DATE if review.record.daily else _SECRET)()
    if review.has_failed:
        return _FAILED()
    if not analysis or review.is_analysing:
        return _ANALYSING()
    if analysis.lost_from and analysis.lost_from <= review.own.cursor < analysis.length:
        return _LOST_BY_NOW()
    if any(turn.cost for turn in analysis.turns):
        return "" if is_aloud else _GRAPH()
    is_flawless = analysis.turns and all(turn.cost == 0 for turn in analysis.turns)
    return _FLAWLESS() if is_flawless else ""


def how_it_went(length: int, challenge: Challenge) -> str:
    if (to_beat := challenge.to_beat) is None:
        return ""
    shorter, same, longer = _AGAINST_OWN if challenge.own else _AGAINST_BEST
    phrase = same if length == to_beat else shorter if length < to_beat else longer
    return phrase(count=abs(length - to_beat))
