"""FreeCell's sister games, and how each differs. Their names are the same in every language."""

from freecell.engine import Rules
from freecell.text.phrase import _

OTHER_GAMES = _("Other games")
RANDOM_DEAL = _("Random deal")
IN_SHORT = {
    Rules.FREECELL: _("The classic game"),
    Rules.BAKERS: _("Build in suit"),
    Rules.FORECELL: _("Full cells, and only Kings fill a column"),
    Rules.EIGHT_OFF: _("In suit, with eight cells"),
    Rules.SEAHAVEN: _("In suit, with ten columns"),
}
DIFFERENCES = {
    Rules.BAKERS: _(
        "Columns build down in suit, not in alternating colours: 7♥ goes only on 8♥. All else is "
        "as in FreeCell."
    ),
    Rules.FORECELL: _(
        "The last four cards are dealt to the cells. Only a King may fill an empty column, so "
        "empty columns do not help to move a run."
    ),
    Rules.EIGHT_OFF: _(
        "There are eight cells, and four of them start full. Cards build down in suit, and only "
        "a King may fill an empty column."
    ),
    Rules.SEAHAVEN: _(
        "There are ten columns, and two of the cells start full. Cards build down in suit, and "
        "only a King may fill an empty column."
    ),
}
