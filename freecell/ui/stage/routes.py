"""The keys that lead straight to another scene, from the title, the table and their menus."""

from __future__ import annotations

from typing import TYPE_CHECKING

from freecell.table.actions import Command
from freecell.ui.input.mapper import Action

if TYPE_CHECKING:
    from freecell.ui.router.router import Flow


def follow_shortcut(flow: Flow, action: Action) -> bool:
    """Says whether the action was one."""
    match action:
        case Command.NEW_DEAL:
            flow.games.new_deal()
        case Command.PICK_DEAL:
            flow.games.choose_deal()
        case Command.STATISTICS:
            flow.records()["statistics"].on_press()
        case Command.SETTINGS:
            flow.settings()
        case _:
            return False
    return True
