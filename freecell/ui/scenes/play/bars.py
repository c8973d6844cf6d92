"""What the play scene shows round its cards: the status, the tools and the prompts."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from freecell.engine import COLUMNS, Position
from freecell.solver import Verdict
from freecell.table.actions import Command
from freecell.text import table as sentences
from freecell.text.statistics import clock_text
from freecell.ui.art.look import Look
from freecell.ui.geometry import GAP, Size
from freecell.ui.input.mapper import Device
from freecell.ui.menus.parts import Item, game_name
from freecell.ui.menus.prompts import prompt_line
from freecell.ui.menus.widgets import Picture, Widget

if TYPE_CHECKING:
    from pygame import Surface

    from freecell.ui.scenes.play.play import PlayScene

_LONGEST_RUN = 13
_VERDICTS = {
    None: ("Can I win?", "scales"),
    Verdict.WINNABLE: ("Winnable", "check"),
    Verdict.UNWINNABLE: ("No win", "cross"),
    Verdict.UNKNOWN: ("Not sure", "question"),
}
_EMPTY_HANDED = {
    Command.CONFIRM: "Pick",
    Command.NEXT: "Next card",
    Command.QUICK_MOVE: "Move",
    Command.TO_CELL: "To cell",
}
# A gamepad's buttons for these are shown on the tools themselves.
_TOOLS = {
    Command.UNDO: "Undo",
    Command.HINT: "Hint",
    Command.MENU: "Menu",
    Command.FIND: "Find",
    Command.VERDICT: "Can I win?",
}
_HOLDING = {
    Command.CONFIRM: "Place",
    Command.CANCEL: "Put back",
    Command.NEXT: "Next place",
    Command.TO_CELL: "To cell",
}
_ON_TOOLS = {Command.CONFIRM: "Press", Command.NEXT: "Next", Command.CANCEL: "Back to the cards"}


def can_move(position: Position) -> tuple[str, str]:
    return "Can move", sentences.plural(min(_LONGEST_RUN, position.room()), "card")


def status(play: PlayScene) -> Iterator[Widget]:
    table, dealer = play.table, play.flow.dealer
    slot = table.slot
    facts = [("Moves", str(table.game.length)), can_move(table.position)]
    if dealer.settings.show_clock:
        facts.append(("Time", clock_text(table.seconds)))
    first_win = dealer.daily_win(slot.daily)
    replay = " · replay" if first_win and first_win.id != slot.id else ""
    return play.frame.status_bar(game_name(slot) + replay, facts)


def tools(play: PlayScene) -> Iterator[Widget]:
    flow, table, coach = play.flow, play.table, play.coach
    game, in_play = table.game, not table.position.is_won

    def tool(label: str, icon: str, command: Command, enabled: bool = True, name: str = "") -> Item:
        return Item(
            label, partial(play.obey, command), icon, "", enabled, name, play.pad_button(command)
        )

    label, icon = ("Thinking", "dots") if coach.is_judging else _VERDICTS[coach.verdict]
    verdict = tool(label, icon, Command.VERDICT, in_play, "Verdict")
    restart = partial(flow.games.restart, table)
    undo = tool("Undo", "undo", Command.UNDO, game.can_undo and in_play)
    redo = tool("Redo", "redo", Command.REDO, game.can_redo)
    # Undo has the end that is nearest the thumb, unless that would put it right of Redo.
    steps = [undo, redo] if play.frame.tools_run == "rightward" else [redo, undo]
    return play.frame.toolbar(
        [
            tool("Menu", "menu", Command.MENU),
            tool("New", "deal", Command.NEW_DEAL),
            Item("Restart", restart, "restart", enabled=game.can_undo or game.can_redo),
        ],
        [
            *([] if flow.dealer.settings.verdict == "never" else [verdict]),
            replace(tool("Find", "eye", Command.FIND, in_play), is_on=play.is_finding),
            tool("Hint", "hint", Command.HINT, in_play),
            *steps,
        ],
    )


def prompts(play: PlayScene) -> Iterator[Widget]:
    """On the cloth, so that a long column lies over them."""
    if play.stage.top is not play:  # a menu over the table has prompts of its own
        return
    is_typing = play.stage.device is Device.KEYBOARD
    at_rest = _EMPTY_HANDED | _TOOLS if is_typing else _EMPTY_HANDED
    if play.is_on_tools:
        at_rest = _ON_TOOLS
    named = [
        (play.control_for(command), does)
        for command, does in (_HOLDING if play.table.selection else at_rest).items()
        if command is not Command.VERDICT or play.flow.dealer.settings.verdict != "never"
    ]
    if is_typing:
        last_cell = play.position.piles[-1]
        more = [(f"a–{last_cell}", "Cell"), ("h", "Home")] if play.table.selection else []
        named[:0] = [(f"1–{len(COLUMNS)}", "Column"), *more]
    if shown := tuple(prompt for prompt in named if prompt[0]):

        def paint(look: Look, size: Size) -> Surface:
            return prompt_line(look, shown, size[0])

        yield Picture(play.frame.cards.inset(GAP).cut_bottom(20)[0], paint, shown)
