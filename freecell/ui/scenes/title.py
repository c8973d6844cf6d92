"""The title scene."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from functools import partial

import pygame
from pygame import Surface

from freecell.engine import Card
from freecell.table import daily_words
from freecell.table.actions import Command
from freecell.table.adviser import Question
from freecell.table.sentences import plural
from freecell.ui.art.deck import CardStyle
from freecell.ui.art.look import Look
from freecell.ui.art.shapes import blank, put
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, Size, stacked
from freecell.ui.input.mapper import Action
from freecell.ui.menus.widgets import Picture, Text, Widget
from freecell.ui.scenes.parts import Item, buttons, game_name, grid
from freecell.ui.stage import Scene

_FAN = ("TD", "JC", "QH", "KC", "AS")


class TitleScene(Scene):
    def watched(self) -> Hashable:
        return daily_words.countdown(self.flow.dealer.now())

    def questions(self) -> Iterable[Question]:
        dealer = self.flow.dealer
        return dealer.par_questions(dealer.daily_win(dealer.today))

    def compose(self) -> Iterator[Widget]:
        screen, dealer, games, others = (
            self.look.screen,
            self.flow.dealer,
            self._games(),
            self._others(),
        )
        games_height = stacked(len(games), 50)
        height = games_height + 2 * GAP + stacked((len(others) + 1) // 2)
        room = screen.box.inset(2 * GAP)
        if screen.is_wide:
            menu, hero = room.centred(840).cut_right(min(340, room.w * 0.5), 2 * GAP)
        else:
            menu, hero = room.centred(420, height + 400).cut_bottom(height, 2 * GAP)
        note, hero = hero.centred(h=hero.w * 0.6 + 110).cut_bottom(20, 0)
        logo, fan = hero.cut_bottom(90, 0)
        yield Picture(fan, _fan)
        yield Text(logo, "FreeCell", Type.LOGO, align="centre")
        words = f"{daily_words.streak(dealer)} · {daily_words.countdown(dealer.now())}"
        yield Text(note, words, ink="muted", align="centre")
        upper, lower = menu.centred(360, height).cut_top(games_height, 2 * GAP)
        yield from buttons(upper.rows(len(games)), games)
        yield from (replace(button, kind="plain") for button in grid(lower, others))

    def _games(self) -> list[Item]:
        flow, dealer, items = self.flow, self.flow.dealer, []
        today, daily = dealer.today, dealer.daily
        is_left_over = daily and daily.slot.begun and daily.slot.daily != today
        for table in filter(None, (dealer.free_play, daily if is_left_over else None)):
            label = "Finish a daily" if table.slot.daily else "Continue"
            detail = f"{game_name(table.slot)} · {plural(table.game.length, 'move')}"
            items.append(Item(label, partial(flow.play, table), "play", detail))
        is_done = dealer.daily_win(today) and not (daily and daily.slot.daily == today)
        status = f"{daily_words.day_name(today)} · {daily_words.status(dealer, today)}"
        return [
            *items,
            Item("New deal", flow.games.new_deal, "deal"),
            Item("Daily deal", flow.calendar if is_done else flow.games.daily, "sun", status),
        ]

    def _others(self) -> list[Item]:
        flow = self.flow
        records = [
            Item("Calendar", flow.calendar, "calendar"),
            Item("Statistics", flow.statistics, "chart"),
        ]
        return [
            Item("Pick a deal", flow.games.choose_deal, "keypad"),
            *([Item("Today's best", flow.best_of_today, "trophy")] if flow.kiosk else records),
            Item("Settings", flow.settings, "settings"),
            *flow.ways_out(),
        ]

    def handle(self, action: Action) -> None:
        if action is Command.NEW_DEAL:
            self.flow.games.new_deal()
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
