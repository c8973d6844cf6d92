"""The review, and how a second try from it went. Only what is proved is said as a fact."""

from dataclasses import replace

from freecell.coach.moment import Danger, Guide, Moment
from freecell.coach.moment_attempt import Finding, MomentAttempt
from freecell.coach.review import Ending, Review
from freecell.coach.shown_move import Purpose, ShownMove
from freecell.engine.internal import Challenge, Start
from freecell.solver import Cause
from freecell.text import causes, moves
from freecell.text.daily import YOU
from freecell.text.figures import dotted, game_name, listed
from freecell.text.menus import REVIEW
from freecell.text.moves import both
from freecell.text.phrase import Dialog, Phrase, _, ngettext
from freecell.text.table import MOVES, PAR, PROVED_PAR, THINKING

MOMENTS = _("Moments")
BETTER_LINE = _("Better line")
PLAY_FROM_HERE = _("Play from here")
BACK = _("Back")
CLOSE = _("Close")
SHOW_ME = _("Show me")
GO_ON = _("Go on")
NEXT_MOMENT = _("Next moment")
PREVIOUS = _("Previous")
PAUSE = _("Pause")
PARS_LINE = _("Par's line")
OTHER_WAYS = Dialog(REVIEW, Phrase("{about}"))
DANGER = _("Danger")
COST = _("Cost")
DONE = _("Done")
BEST_FOUND = _("Best found")
SHORTEST = _("Shortest")
YOUR_GAME = _("Your game")
THEIR_GAME = _("Their game")
_RIVAL = _("Rival")
_SHORT_NAME = 6
TO_BEAT = _("To beat")
BACK_TO_THE_REVIEW = _("Back to review")
REVIEW_THIS_TRY = _("Review this try")
WOULD_HELP = Dialog(
    _("This deal is under way"),
    _("This shows how to win it, so your game of it would count as assisted."),
)

_WON_IN = ngettext("You won in {count} move.", "You won in {count} moves.")
_WAS_WON_IN = ngettext("This game was won in {count} move.", "This game was won in {count} moves.")
_GAVE_UP_AFTER = ngettext("You stopped after {count} move.", "You stopped after {count} moves.")
_SHORTEST_WIN = ngettext("The shortest win takes {count}.", "The shortest win takes {count}.")
_BEST_WIN = ngettext("The best win found takes {count}.", "The best win found takes {count}.")
_PAR_BEATEN = _("That beats par, which is {par}.")
_NONE_SHORTER = _("That is perfect: no win is shorter.")
_NONE_SHORTER_FOUND = _("No shorter win was found.")
_LOST_AT = _("Move {number} lost the game.")
_COULD_BE_WON = _("It could still be won.")
# Translators: {numbers} is a list such as "4, 17, 30".
_TO_LOOK_AT = ngettext(
    "The moment that mattered most was move {numbers}. Press {moments} to see why.",
    "The moments that mattered most were moves {numbers}. Press {moments} to see why.",
).naming(moments=MOMENTS)

# Translators: {about} is one or two whole sentences about the move.
_MOVE = _("Move {number}: {about}")
_THEIR_MOVE = _("{name}, move {number}: {about}")
_THEY_WON_IN = ngettext("{name}: won in {count} move.", "{name}: won in {count} moves.")
_MOMENT = _("Moment {number} of {count}")
_WELL_PLAYED = _("{move}. Well played: {losing} of the {count} moves here lose the game.")
_BETTER = _("Better: {about}")
_BETTER_AFTER_SAFE_CARDS = _("Better, once the safe cards are home: {about}")
# Translators: {move} is a caption such as "9♥ onto 10♣".
_NO_WORSE = _("{move}. No better move was found.")
_BEST_MOVE = _("{move}. There is no better move.")
_COSTS = ngettext(
    "{move}. It probably costs {count} move.", "{move}. It probably costs {count} moves."
)
_COSTS_FOR_SURE = ngettext("{move}. It costs {count} move.", "{move}. It costs {count} moves.")
_FIND_BETTER = _("Find a better move.")
_FIND_A_WAY = _("Find a move that keeps the game alive.")
_FINDINGS = {
    Finding.AS_GOOD: _("{move}. Yes, that is as good as the best found."),
    Finding.SAVES: _("{move}. Yes, the game can still be won."),
    Finding.THE_SAME: _("{move} is what was played. Try another move."),
    Finding.STALLS: _("{move} makes no progress. Try another move."),
    Finding.LONGER: _("{move} is not the best move. Try another."),
    Finding.PROBABLY_LONGER: _("{move} is probably not the best move. Try another."),
    Finding.LOSES: _("{move} loses the game. Try another move."),
    Finding.NOT_SURE: _("{move}. No win was found after that. Try another move."),
}
_ENDINGS = {
    Ending.WON: _("All cards are home."),
    Ending.NOT_YET_KNOWN: _("You gave up here."),
    Ending.STILL_WINNABLE: _("You gave up here, and it could still be won."),
    Ending.NEVER_WINNABLE: _("This deal could never be won."),
    Ending.LOST: _("You gave up here. It was lost."),
    Ending.NOT_SURE: _("You gave up here. The solver cannot tell whether it was lost."),
}
_SECRET = _("This deal is a daily. The analysis waits until you have won it.")
_SECRET_OF_A_DATE = _("The analysis waits until you have won this daily.")
_ANALYSING = _("Analysing…")
_FAILED = _("The solver could not finish the analysis.")
_LOST_BY_NOW = _("The game was already lost.")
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
    return dotted([review.name or REVIEW(), _name(review.record.start)])


def guide_title(guide: Guide) -> str:
    place = _MOMENT(number=guide.place + 1, count=len(guide.moments))
    if guide.habit:
        return dotted([causes.habit(guide.habit), f"{guide.place + 1}/{len(guide.moments)}"])
    start = guide.moments[guide.place].start
    return dotted([place if guide.moments[1:] else REVIEW(), _name(start)])


def whose(review: Review) -> str:
    """In a word that fits a corner."""
    return (review.name or YOU()) if len(review.name) <= _SHORT_NAME else _RIVAL()


def facts(review: Review) -> list[tuple[str, str]]:
    lengths = [(whose(each), str(each.record.moves)) for each in review.together]
    lengths = lengths or [(MOVES(), str(len(review.game.turns)))]
    if review.is_secret or not (par := review.par):
        return lengths
    if review.best == par or review.together:
        is_proved = review.is_best_proved and not review.together
        return [*lengths, ((PROVED_PAR if is_proved else PAR)(), str(par))]
    best = (SHORTEST if review.is_best_proved else BEST_FOUND)(), str(review.best)
    return [*lengths, (PAR(), str(par)), best]


def opening(review: Review) -> tuple[str, str]:
    """The game in a sentence or two, and the moments that made the difference."""
    has_won = review.ending() is Ending.WON
    won_in = _WON_IN if review.record.id else _WAS_WON_IN  # A pasted game may be anyone's.
    phrase = _THEY_WON_IN if review.name else won_in if has_won else _GAVE_UP_AFTER
    length = phrase(count=len(review.game.turns), name=review.name)
    numbers = list(dict.fromkeys(str(each.turn + 1) for each in review.moments if each.played))
    where = _TO_LOOK_AT(numbers=listed(numbers), count=len(numbers)) if numbers else ""
    return both(length, _outcome(review)), progress(review) or where


def _outcome(review: Review) -> str:
    analysis, ending = review.analysis, review.ending()
    if not analysis or ending is Ending.NOT_SURE:
        return ""
    if ending is Ending.NEVER_WINNABLE:
        return _ENDINGS[ending]()
    if ending is Ending.STILL_WINNABLE:
        return _COULD_BE_WON()
    if ending is Ending.LOST:
        is_exact = any(turn.loses for turn in analysis.turns)
        return _LOST_AT(number=analysis.lost_from) if is_exact else ""
    if review.is_analysing and not review.is_best_proved:
        return ""
    beaten = _PAR_BEATEN(par=review.par) if (review.best or 0) < (review.par or 0) else ""
    if review.best == analysis.length:
        return both(beaten, (_NONE_SHORTER if review.is_best_proved else _NONE_SHORTER_FOUND)())
    return both((_SHORTEST_WIN if review.is_best_proved else _BEST_WIN)(count=review.best), beaten)


def about_the_move(review: Review) -> str:
    turn, analysis = review.game.cursor, review.analysis
    if not (played := review.played(turn)):
        return _ENDINGS[review.ending()]()
    if moment := review.moment(turn):
        return what_happened(moment)
    if danger := review.danger_met(turn):
        return _move(review.name, turn, _praise(played, danger))
    if played.purpose is Purpose.LOST:
        return _move(review.name, turn, moves.pointed_at(played))
    grade, phrase = review.grade(turn), moves.PLAIN
    if analysis and grade and grade.cost == 0 and review.is_final(turn):
        phrase = _BEST_MOVE if analysis.is_cost_proved(turn) else _NO_WORSE
    return _move(review.name, turn, phrase(move=moves.caption(played.position, played.move)))


def comment(review: Review) -> str:
    """The better move, the move that was rewound, or else how the review stands."""
    turn, analysis = review.game.cursor, review.analysis
    moment = review.moment_on_show
    if moment and moment.loss and (loser := moment.trap or moment.played):
        is_said = loser.purpose is Purpose.LOST
        return moves.why_it_loses(loser.loss) if is_said else moves.explained(loser)
    if moment and not moment.danger:
        better = moment.better_move
        phrase = _BETTER if better.position == moment.position else _BETTER_AFTER_SAFE_CARDS
        return phrase(about=moves.pointed_at(better))
    if analysis and analysis.lost_from and analysis.lost_from <= turn < analysis.length:
        return _LOST_BY_NOW()
    return progress(review)


def what_happened(moment: Moment) -> str:
    """The move, with its praise, or else with its price and its cause."""
    if not (played := moment.played):
        return _ENDINGS[Ending.STILL_WINNABLE]()
    about = _praise(played, moment.danger) if moment.danger else moves.pointed_at(played)
    if played.purpose is Purpose.COST:
        move = moves.caption(played.position, played.move)
        about = both(
            (_COSTS_FOR_SURE if moment.is_proved else _COSTS)(move=move, count=moment.cost),
            causes.fact(played.reason) if played.reason else "",
            moves.FINE_LATER(move=move) * moment.is_only_too_soon,
            moves.what_changed(played.change),
        )
    return _move(moment.player, moment.turn, about)


def _move(player: str, turn: int, about: str) -> str:
    return (_THEIR_MOVE if player else _MOVE)(name=player, number=turn + 1, about=about)


def _praise(played: ShownMove, danger: Danger) -> str:
    move = moves.caption(played.position, played.move)
    return _WELL_PLAYED(move=move, losing=danger.losing, count=danger.choices)


def how_the_try_went(attempt: MomentAttempt) -> str:
    """The judgement of the last try, the next move of the line, or the task."""
    if attempt.is_judging:
        return THINKING()
    if (tried := attempt.last_try) and tried.explained and tried.explained.loss:
        return moves.explained(replace(tried.explained, purpose=Purpose.WOULD_LOSE, change=None))
    if tried:
        return _FINDINGS[tried.finding](move=moves.caption(tried.position, tried.move))
    if shown := attempt.next_move:
        is_the_answer = shown.position.cost(shown.move) and not attempt.table.game.length
        return (_BETTER if is_the_answer and attempt.moment.cost else moves.THEN)(
            about=moves.pointed_at(shown)
        )
    if attempt.table.position.is_won:
        return _ENDINGS[Ending.WON]()
    return (_FIND_BETTER if attempt.moment.cost else _FIND_A_WAY)()


def advice(moment: Moment) -> str:
    reason = moment.played and moment.played.reason
    # It would be odd to warn of cells beside a better move that fills one.
    is_odd = reason and reason.cause is Cause.NEEDLESS_CELL and moment.better[0].destination.is_cell
    return causes.CAUSES[reason.cause].advice() if reason and not is_odd else ""


def progress(review: Review) -> str:
    if review.is_secret:
        return (_SECRET_OF_A_DATE if review.record.daily else _SECRET)()
    return _FAILED() if review.has_failed else _ANALYSING() if review.is_analysing else ""


def _name(start: Start) -> str:
    return game_name(replace(start, is_practice=False), is_short=not start.daily)


def how_it_went(length: int, challenge: Challenge) -> str:
    if (to_beat := challenge.to_beat) is None:
        return ""
    shorter, same, longer = _AGAINST_OWN if challenge.own else _AGAINST_BEST
    phrase = same if length == to_beat else shorter if length < to_beat else longer
    return phrase(count=abs(length - to_beat))
