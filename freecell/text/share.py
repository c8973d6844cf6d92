"""A win in a few lines for a chat. They give away no card."""

from collections.abc import Iterable

from freecell.engine import Rules
from freecell.games.dailies import Mark
from freecell.profile.formats import Record
from freecell.solver import Analysis, Difficulty
from freecell.text import daily, difficulty
from freecell.text.figures import MOVES, clock_time, dotted, game_name
from freecell.text.phrase import _, ngettext

GAME = _("FreeCell {game}")
DAILY = _("FreeCell daily {date}")
_AGAINST_PAR = ngettext(
    "{count} move, par {par} ({difference})", "{count} moves, par {par} ({difference})"
)
_AGAINST_PROVED_PAR = ngettext(
    "{count} move, proved par {par} ({difference})",
    "{count} moves, proved par {par} ({difference})",
)
# Translators: said of a win that is proved to be the shortest.
_PERFECT = _("perfect")
_SQUARES = "🟩🟨🟧🟥"
"""By what a tenth of the game cost: nothing, one move, two, or more."""


def result(
    win: Record,
    level: Difficulty | None,
    par: int | None,
    is_par_proved: bool,
    marks: Iterable[Mark],
    is_perfect: bool,
) -> str:
    name = game_name(win.start)
    if win.rules is Rules.FREECELL:
        name = DAILY(date=win.daily) if win.daily else GAME(game=name)
    length = MOVES(count=win.moves)
    if par:
        difference = f"{win.moves - par:+}" if win.moves != par else "±0"
        phrase = _AGAINST_PROVED_PAR if is_par_proved else _AGAINST_PAR
        length = phrase(count=win.moves, par=par, difference=difference)
    lines = (
        dotted([name, difficulty.name(level)]),
        dotted([length, clock_time(win.seconds)]),
        dotted([_PERFECT() if is_perfect else "", *daily.marks(marks)]),
    )
    return "\n".join(filter(None, lines))


def squares(analysis: Analysis) -> str:
    costs = [turn.cost or 0 for turn in analysis.turns]
    tenths = (costs[len(costs) * n // 10 : len(costs) * (n + 1) // 10] for n in range(10))
    return "".join(_SQUARES[min(sum(tenth), len(_SQUARES) - 1)] for tenth in tenths)
