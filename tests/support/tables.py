"""Tables with no screen and no disk."""

from msgspec.structs import replace

from freecell.engine import Game, Pile, deal, write_moves
from freecell.profile.formats import Slot
from freecell.table.events import Refused
from freecell.table.table import Table


def dealt(number=1, *, auto_home=True, on_change=lambda table: None):
    slot = Slot(id="0" * 32, deal=number, cells=4)
    opening = write_moves(Game(deal(number), auto_home=auto_home).opening.moves)
    return Table(replace(slot, opening=opening), on_change, auto_home)


def table_at(position):
    """A table that starts from any position, with auto-home off."""
    table = dealt(auto_home=False)
    table.game = Game(position, auto_home=False)
    return table


def type_keys(table, keys):
    for key in keys.replace(" ", ""):
        table.name_pile(Pile(key))
    return table


def line(table):
    return write_moves(table.game.line)


def refusals(table):
    return [cue.sentence for cue in table.cues if isinstance(cue, Refused)]
