"""What the victory screen says about a win."""

from freecell.games.feats import Feat, FeatKind
from freecell.profile.formats import Record
from freecell.solver import Difficulty
from freecell.text.figures import clock_time, dotted, month_and_year, sister_name
from freecell.text.phrase import Phrase, _, ngettext

NEXT_DEAL = _("Next deal")
PLAY_AGAIN = _("Play again")
ANOTHER = {
    None: _("Another deal"),
    Difficulty.EASY: _("Another Easy deal"),
    Difficulty.MEDIUM: _("Another Medium deal"),
    Difficulty.HARD: _("Another Hard deal"),
    Difficulty.EXPERT: _("Another Expert deal"),
}
YOU_WON = _("You won!")
_AT_PAR = _("That is as short as par.")
_PAR_BEATEN = ngettext(
    "Par has been beaten: this deal can be won in {count} move.",
    "Par has been beaten: this deal can be won in {count} moves.",
)
_OVER_PAR = ngettext("{count} move over par.", "{count} moves over par.")
_UNDER_PAR = ngettext(
    "{count} move under par. You beat the solver!", "{count} moves under par. You beat the solver!"
)
_WINS = ngettext("You have now won {count} game.", "You have now won {count} games.")
_RECORD = _("A new record!")
_IN_A_ROW = ngettext("{count} win in a row!", "{count} wins in a row!")
_FEATS: dict[FeatKind, tuple[Phrase, Phrase]] = {
    FeatKind.FULL_MONTH: (_("A full month!"), _("You have won every daily of {month}.")),
    FeatKind.FIRST_WIN: (_("Your first win!"), _("May this first win be one of many.")),
    FeatKind.ROUND_NUMBER: (_("Win number {count}!"), _WINS),
    FeatKind.FIRST_EXPERT: (
        _("Your first Expert!"),
        _("You had never won a deal that needs all four cells."),
    ),
    FeatKind.PERFECT: (_("Perfect!"), _("The solver has proved that no win is shorter.")),
    FeatKind.UNDER_PAR: (_("Under par!"), _UNDER_PAR),
    FeatKind.AT_PAR: (_("You made par!"), _AT_PAR),
    FeatKind.FIRST_HARD: (
        _("Your first Hard deal!"),
        _("You had never won a deal that needs three cells."),
    ),
    FeatKind.FEWEST_MOVES: (_RECORD, _("Your fewest moves yet! The old record was {count}.")),
    FeatKind.BEST_TIME: (_RECORD, _("Your best time yet! The old record was {time}.")),
    FeatKind.BEST_ON_THE_DEAL: (
        _("A new best!"),
        ngettext(
            "Your best on this deal was {count} move.", "Your best on this deal was {count} moves."
        ),
    ),
    FeatKind.ONCE_GIVEN_UP: (_("Won at last!"), _("You had given this deal up before.")),
    FeatKind.DAILY_STREAK: (
        ngettext("{count} day in a row!", "{count} days in a row!"),
        ngettext("Your daily streak is now {count} day.", "Your daily streak is now {count} days."),
    ),
    FeatKind.NEW_DAILY_STREAK: (YOU_WON, _("That begins a daily streak.")),
    FeatKind.LONGEST_STREAK: (
        _IN_A_ROW,
        _("With {count} wins in a row, this is your longest streak yet."),
    ),
    FeatKind.STREAK: (_IN_A_ROW, _("Your winning streak is now {count} games.")),
    FeatKind.ONE_MORE: (YOU_WON, _WINS),
}
_WINS_AT = ngettext(
    "You have now won {count} game of {game}.", "You have now won {count} games of {game}."
)
_OF_A_SISTER = {
    FeatKind.FIRST_WIN: _("That is your first win at {game}."),
    FeatKind.ROUND_NUMBER: _WINS_AT,
    FeatKind.ONE_MORE: _WINS_AT,
}
_COUNTED_BY_GAME = (
    FeatKind.FEWEST_MOVES,
    FeatKind.BEST_TIME,
    FeatKind.LONGEST_STREAK,
    FeatKind.STREAK,
)


def headline(feat: Feat) -> str:
    return _FEATS[feat.kind][0](count=feat.figure)


def sentence(feat: Feat, win: Record) -> str:
    if (sister := sister_name(win.rules)) and feat.kind in _OF_A_SISTER:
        return _OF_A_SISTER[feat.kind](count=feat.figure, game=sister)
    month = month_and_year(win.daily) if win.daily else ""
    words = _FEATS[feat.kind][1](count=feat.figure, time=clock_time(feat.figure), month=month)
    return dotted([sister * (feat.kind in _COUNTED_BY_GAME), words])


def par_beaten(best: int) -> str:
    return _PAR_BEATEN(count=best)


def against_par(moves: int, par: int) -> str:
    phrase = _AT_PAR if moves == par else _UNDER_PAR if moves < par else _OVER_PAR
    return phrase(count=abs(moves - par))
