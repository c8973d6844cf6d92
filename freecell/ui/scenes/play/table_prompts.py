"""The line under the cards that says what the keys or the gamepad's buttons do."""

from collections.abc import Iterator

from freecell.engine import Pile
from freecell.table.actions import Command
from freecell.table.table import Table
from freecell.text import controls
from freecell.ui.geometry import GAP, Box
from freecell.ui.input.mapper import Device
from freecell.ui.menus.prompt_line import prompt_line
from freecell.ui.menus.widgets import Picture, Widget
from freecell.ui.stage.ui import Ui

# A gamepad's buttons for these are shown on the tools themselves.
_TOOLS = (Command.UNDO, Command.HINT, Command.MENU, Command.FIND, Command.VERDICT)


def prompts(ui: Ui, cards: Box, table: Table, is_on_tools: bool) -> Iterator[Widget]:
    """On the cloth, so that a long column lies over them."""
    is_typing = ui.device is Device.KEYBOARD
    tools = {command: controls.TOOLS[command] for command in _TOOLS if is_typing}
    at_rest = controls.ON_TOOLS if is_on_tools else controls.EMPTY_HANDED | tools
    named = [
        (ui.control_for(command), does)
        for command, does in (controls.HOLDING if table.selection else at_rest).items()
        if command is not Command.VERDICT or ui.settings.verdict != "never"
    ]
    if is_typing:
        columns, cells = table.position.column_piles, table.position.cell_piles
        places = [(controls.key_ranges(cells), controls.CELL), (f"{Pile.HOME}", controls.HOME)]
        named[:0] = [
            (controls.key_ranges(columns), controls.COLUMN),
            *places * bool(table.selection),
        ]
    if shown := tuple((control, does()) for control, does in named if control):
        line, _ = cards.inset(GAP).cut_bottom(20)
        yield Picture(line, lambda look, size: prompt_line(look, shown, size[0]), shown)
