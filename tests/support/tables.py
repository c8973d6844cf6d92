"""Tables with no screen and no disk."""

from freecell.engine import Pile, write_moves
from freecell.engine.internal import Start
from freecell.table.events import Refused
from freecell.table.table import Table
from freecell.text.refusals import refusal


class HeardTable(Table):
    """Keeps each message in `told`."""

    def __init__(self, start, auto_home=True, on_change=lambda table: None):
        self.told = []
        super().__init__(start, self.told.append, lambda: auto_home, on_change)


def dealt(number=1, **options):
    return HeardTable(Start(number), **options)


def resumed(slot):
    table = HeardTable(slot.start)
    table.resume(slot)
    return table


def table_at(position):
    """A table that starts from any position, with auto-home off."""
    return HeardTable(Start.of_board(position), auto_home=False)


def type_keys(table, keys):
    for key in keys.replace(" ", ""):
        table.name_pile(Pile(key))
    return table


def line(table):
    return write_moves(table.game.line)


def refusals(table):
    return [refusal(message) for message in table.told if isinstance(message, Refused)]
