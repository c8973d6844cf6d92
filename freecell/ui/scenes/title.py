"""The title scene."""

from collections.abc import Iterator
from functools import partial

import pygame
from pygame import Surface

from freecell.engine import Card
from freecell.table.actions import Command
from freecell.table.sentences import plural
from freecell.ui.art.deck import CardStyle
from freecell.ui.art.look import Look
from freecell.ui.art.shapes import blank, put
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, Size, stacked
from freecell.ui.input.mapper import Action
from freecell.ui.menus.widgets import Picture, Text, Widget
from freecell.ui.scenes.parts import Item, buttons, deal_name
from freecell.ui.stage import Scene

_FAN = ("TD", "JC", "QH", "KC", "AS")


class TitleScene(Scene):
    def compose(self) -> Iterator[Widget]:
        screen, items = self.look.screen, self._items()
        room, height = screen.box.inset(3 * GAP, 2 * GAP), stacked(len(items), 48)
        if screen.is_wide:
            room = room.centred(820)
            menu, hero = room.cut_right(min(290, room.w * 0.44), 3 * GAP)
        else:
            menu, hero = room.centred(420, height + 400).cut_bottom(height, 3 * GAP)
        logo, fan = hero.centred(h=hero.w * 0.6 + 90).cut_bottom(90, 0)
        yield Picture(fan, _fan)
        yield Text(logo, "FreeCell", Type.LOGO, align="centre")
        yield from buttons(menu.centred(340, height).rows(len(items)), items)

    def _items(self) -> list[Item]:
        flow, items = self.flow, []
        if table := flow.dealer.free_play:
            name = deal_name(table.slot.deal, table.slot.cells)
            detail = f"{name} · {plural(table.game.length, 'move')}"
            items.append(Item("Continue", partial(flow.play, table), "play", detail))
        return [
            *items,
            Item("New deal", flow.new_deal, "deal"),
            Item("Choose a deal", flow.choose_deal, "keypad"),
            Item("Settings", flow.settings, "settings"),
            Item("Quit", flow.quit, "quit"),
        ]

    def handle(self, action: Action) -> None:
        if action is Command.NEW_DEAL:
            self.flow.new_deal()
        else:
            super().handle(action)

    def back(self) -> None:
        """There is nothing behind the title."""


def _fan(look: Look, size: Size) -> Surface:
    width = round(min(size[0] / 3.3, size[1] / 1.9))
    # Drawn at twice the size, since turning a picture blurs it.
    deck = look.deck(CardStyle((2 * width, round(2.8 * width)), round(width * 0.32)))
    picture, pivot = blank(size), pygame.Vector2(size[0] / 2, size[1] / 2 + width * 2.05)
    for index, name in enumerate(_FAN):
        angle = (index - 2) * 12
        card = pygame.transform.rotozoom(deck.face(Card.parse(name)), -angle, 1)
        centre = pivot + pygame.Vector2(0, -width * 2.15).rotate(angle)
        put(picture, pygame.transform.smoothscale_by(card, 0.5), center=centre)
    return picture
