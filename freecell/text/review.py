"""The review, and how a second try from it went. Only what is proved is said as a fact."""

from dataclasses import replace

from freecell.coach.moment import Guide, Moment
from freecell.coach.moment_attempt import Finding, MomentAttempt
from freecell.coach.review import Ending, Review
from freecell.coach.shown_move import Purpose
from freecell.engine.internal import Challenge, Start
from freecell.text import causes, moves
from freecell.text.figures import dotted, game_name, listed
from freecell.text.menus import REVIEW
from freecell.text.phrase import Dialog, _, ngettext
from freecell.text.table import MOVES, PAR, PROVED_PAR, THINKING

MISTAKES = _("Mistakes")
BETTER_LINE = _("Better line")
PLAY_FROM_HERE = _("Play from here")
BACK = _("Back")
CLOSE = _("Close")
SHOW_ME = _("Show me")
GO_ON = _("Go on")
NEXT_MISTAKE = _("Next mistake")
DONE = _("Done")
BEST_FOUND = _("Best found")
SHORTEST = _("Shortest")
YOUR_GAME = _("Your game")
TO_BEAT = _("To beat")
BACK_TO_THE_REVIEW = _("Back to review")
REVIEW_THIS_TRY = _("Review this try")
WOULD_HELP = Dialog(
    _("This deal is under way"),
    _("The Review shows how to win it, so your game of it would count as assisted."),
)

# Translators: two whole sentences, one after the other.
_BOTH = _("{first} {second}")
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
    "The moment that mattered most was move {numbers}. Press {mistakes} to try it again.",
    "The moments that mattered most were moves {numbers}. Press {mistakes} to try them again.",
).naming(mistakes=MISTAKES)

# Translators: {about} is one or two whole sentences about the move.
_MOVE = _("Move {number}: {about}")
_MISTAKE = _("Mistake {number} of {count}")
_BETTER = _("Better: {about}")
_THEN = _("Next: {about}")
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
    Finding.THE_SAME: _("{move} is what you played. Try another move."),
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
    return dotted([REVIEW(), _name(review.record.start)])


def guide_title(guide: Guide) -> str:
    place = _MISTAKE(number=guide.place + 1, count=len(guide.moments))
    if guide.habit:
        return dotted(
            [causes.CAUSES[guide.habit].habit(), f"{guide.place + 1}/{len(guide.moments)}"]
        )
    start = guide.moments[guide.place].start
    return dotted([place if guide.moments[1:] else REVIEW(), _name(start)])


def facts(review: Review) -> list[tuple[str, str]]:
    length = MOVES(), str(len(review.game.turns))
    if review.is_secret or not (par := review.par):
        return [length]
    if review.best == par:
        return [length, ((PROVED_PAR if review.is_best_proved else PAR)(), str(par))]
    best = (SHORTEST if review.is_best_proved else BEST_FOUND)(), str(review.best)
    return [length, (PAR(), str(par)), best]


def opening(review: Review) -> tuple[str, str]:
    """The game in a sentence or two, and the moments that made the difference."""
    has_won = review.ending() is Ending.WON
    won_in = _WON_IN if review.record.id else _WAS_WON_IN  # A pasted game may be anyone's.
    length = (won_in if has_won else _GAVE_UP_AFTER)(count=len(review.game.turns))
    numbers = list(dict.fromkeys(str(each.turn + 1) for each in review.moments if each.played))
    where = _TO_LOOK_AT(numbers=listed(numbers), count=len(numbers)) if numbers else ""
    return _both(length, _outcome(review)), _progress(review) or where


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
        return _both(beaten, (_NONE_SHORTER if review.is_best_proved else _NONE_SHORTER_FOUND)())
    return _both((_SHORTEST_WIN if review.is_best_proved else _BEST_WIN)(count=review.best), beaten)


def about_the_move(review: Review) -> str:
    turn, analysis = review.game.cursor, review.analysis
    if not (played := review.played(turn)):
        return _ENDINGS[review.ending()]()
    if moment := review.moment(turn):
        return mistake(moment)
    grade, phrase = review.grade(turn), moves.PLAIN
    if analysis and grade and grade.cost == 0 and review.is_final(turn):
        phrase = _BEST_MOVE if analysis.is_cost_proved(turn) else _NO_WORSE
    return _MOVE(number=turn + 1, about=phrase(move=moves.caption(played.position, played.move)))


def comment(review: Review) -> str:
    """The better move, the move that was rewound, or else how the review stands."""
    turn, analysis = review.game.cursor, review.analysis
    if moment := review.moment(turn):
        better = moment.better_move
        phrase = _BETTER if better.position == moment.position else _BETTER_AFTER_SAFE_CARDS
        return phrase(about=moves.pointed_at(better))
    if turn in review.rewound:
        return moves.pointed_at(review.rewound[turn])
    if analysis and analysis.lost_from and analysis.lost_from <= turn < analysis.length:
        return _LOST_BY_NOW()
    return _progress(review)


def mistake(moment: Moment) -> str:
    """The move, its price and its cause."""
    if not (played := moment.played):
        return _ENDINGS[Ending.STILL_WINNABLE]()
    about = moves.pointed_at(played)
    if played.purpose is Purpose.COST:
        move = moves.caption(played.position, played.move)
        about = (_COSTS_FOR_SURE if moment.is_proved else _COSTS)(move=move, count=moment.cost)
    about = _both(about, causes.fact(played.reason) if played.reason else "")
    return _MOVE(number=moment.turn + 1, about=about)


def how_the_try_went(attempt: MomentAttempt) -> str:
    """The judgement of the last try, the next move of the line, or the task."""
    if attempt.is_judging:
        return THINKING()
    if tried := attempt.last_try:
        return _FINDINGS[tried.finding](move=moves.caption(tried.position, tried.move))
    if shown := attempt.next_move:
        is_the_answer = shown.position.cost(shown.move) and not attempt.table.game.length
        return (_BETTER if is_the_answer else _THEN)(about=moves.pointed_at(shown))
    if attempt.is_answered:
        return _ENDINGS[Ending.WON]()
    return (_FIND_BETTER if attempt.moment.cost else _FIND_A_WAY)()


def advice(moment: Moment) -> str:
    reason = moment.played and moment.played.reason
    return causes.CAUSES[reason.cause].advice() if reason else ""


def _progress(review: Review) -> str:
    if review.is_secret:
        return (_SECRET_OF_A_DATE if review.record.daily else _SECRET)()
    return _FAILED() if review.has_failed else _ANALYSING() if review.is_analysing else ""


def _both(first: str, second: str) -> str:
    return _BOTH(first=first, second=second).strip()


def _name(start: Start) -> str:
    return game_name(replace(start, is_practice=False), is_short=not start.daily)


def how_it_went(length: int, challenge: Challenge) -> str:
    if (to_beat := challenge.to_beat) is None:
        return ""
    shorter, same, longer = _AGAINST_OWN if challenge.own else _AGAINST_BEST
    phrase = same if length == to_beat else shorter if length < to_beat else longer
    return phrase(count=abs(length - to_beat))
