"""What the play scene draws attention to."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from freecell.engine import Card, Suit
from freecell.ui.board.marks import Emphasis
from freecell.ui.input.mapper import Device

if TYPE_CHECKING:
    from freecell.ui.scenes.play.play import PlayScene


def emphasis_of(play: PlayScene) -> Emphasis:
    table, hand, stage, layout = play.table, play.hand, play.stage, play.board.layout
    position, has_cursor = table.position, play.shows_cursor
    emphasis = Emphasis(table.last_moved, shows_keys=stage.device is Device.KEYBOARD)
    emphasis.names_empty_piles = stage.device in (Device.KEYBOARD, Device.MOUSE)
    if play.is_finding and not play.coach.pointer:
        emphasis.found = tuple(Card(position.foundations[suit] + 1, suit) for suit in Suit)
    if held := hand.dragged or table.selection:
        emphasis.selected = held.cards(position)
        landing = partial(layout.landing, position, card=emphasis.selected[-1])
        emphasis.targets = [landing(move.destination) for move in held.moves(position)]
        if hand.aim:
            emphasis.aimed_at = landing(hand.aim)
        elif has_cursor and (destination := play.cursor.destination):
            emphasis.aimed_at = landing(destination)
    elif play.coach.pointer:
        emphasis.point_at(layout, position, play.coach.pointer)
    elif has_cursor and (cards := play.cursor.cards):
        emphasis.cursor = layout.rect(position, cards.pile, cards.count)
    return emphasis
