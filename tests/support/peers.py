"""Other programs that deal and solve the same games."""

from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game
from pysol_cards.random_base import RandomBase

from freecell.engine import Rules

SISTERS = [rules for rules in Rules if rules is not Rules.FREECELL]
PRESETS = {
    Rules.BAKERS: "bakers_game",
    Rules.FORECELL: "forecell",
    Rules.EIGHT_OFF: "eight_off",
    Rules.SEAHAVEN: "seahaven",
}
"""Each game's name for fc-solve and for PySolFC."""


def pysol_layout(number, rules):
    """The cells and the columns, as cards' names."""
    text = Game(PRESETS[rules], number, RandomBase.DEALS_MS, 13).calc_layout_string(
        CardRenderer(True)
    )
    rows = [line.split() for line in text.splitlines()]
    cells = rows.pop(0)[1:] if rows[0][0] == "Freecells:" else []
    return cells + ["-"] * (rules.cells - len(cells)), rows


def layout_of(position):
    cells = [str(card or "-") for card in position.cells]
    return cells, [list(map(str, column)) for column in position.columns]


def for_fc_solve(position):
    """Its flags and its board. It knows no `Rules:` line."""
    if position.rules is Rules.FREECELL:
        return ["--freecells-num", str(len(position.cells))], f"{position}\n"
    return ["--game", PRESETS[position.rules]], str(position).partition("\n")[2] + "\n"
