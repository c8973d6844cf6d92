"""The title scene."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from functools import partial

from freecell.coach.answers import Question
from freecell.table.actions import Hover
from freecell.text import daily as daily_words
from freecell.text.table import plural
from freecell.ui import timings
from freecell.ui.art.fan import Fan
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, stacked
from freecell.ui.host.compositor import Stamp
from freecell.ui.input.mapper import Action
from freecell.ui.menus.parts import Item, buttons, game_name, grid
from freecell.ui.menus.widgets import Text, Widget
from freecell.ui.stage.routes import follow_shortcut
from freecell.ui.stage.scene import Scene


class TitleScene(Scene):
    _time = 0.0
    _fan: Fan

    @property
    def is_moving(self) -> bool:
        return self._time < timings.TITLE

    def update(self, seconds: float) -> None:
        self._time += seconds

    def cover(self) -> None:
        super().cover()
        self._time = timings.TITLE

    def backdrop(self, ahead: float) -> list[Stamp]:
        time = timings.TITLE if self.look.style.is_calm else self._time + ahead
        return [*super().backdrop(ahead), *self._fan.stamps(time)]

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
        if not hasattr(self, "_fan") or self._fan.drawn_for != (self.look, screen.rect(fan)):
            self._fan = Fan(self.look, screen.rect(fan))
        yield Text(logo, "FreeCell", Type.LOGO, align="centre")
        words = daily_words.countdown(dealer.now())
        if not self.flow.kiosk:
            words = f"{daily_words.streak(dealer)} · {words}"
        yield Text(note, words, ink="muted", align="centre")
        if self.flow.exchange and self.flow.exchange.trouble:
            under = note._replace(y=note.y + note.h + GAP / 2)
            words = "Not in touch with the server. See Settings, Online."
            yield Text(under, words, Type.CAPTION, "warning", "centre")
        upper, lower = menu.centred(360, height).cut_top(games_height, 2 * GAP)
        yield from buttons(upper.rows(len(games)), games)
        yield from (replace(button, kind="plain") for button in grid(lower, others))

    def _games(self) -> list[Item]:
        flow, dealer, items = self.flow, self.flow.dealer, []
        today, daily = dealer.today, dealer.daily
        is_left_over = daily and dealer.is_loss_to_leave(daily.slot) and daily.slot.daily != today
        for table in filter(None, (dealer.free_play, daily if is_left_over else None)):
            label = "Finish a daily" if table.slot.daily else "Continue"
            detail = f"{game_name(table.slot)} · {plural(table.game.length, 'move')}"
            resume = partial(flow.play, table) if table.slot.daily else flow.games.free_play
            items.append(Item(label, resume, "play", detail))
        statistics = dealer.ledger.statistics
        has_played = items or daily or (statistics and statistics.games)
        if not has_played and not dealer.settings.has_learnt:
            items.append(Item("Learn to play", flow.tutorial, "cap", "Two minutes, at the table"))
        is_done = dealer.daily_win(today) and not (daily and daily.slot.daily == today)
        when_done = flow.records()["calendar"].on_press
        status = f"{daily_words.day_name(today)} · {daily_words.status(dealer, today)}"
        return [
            *items,
            Item("New deal", flow.games.new_deal, "deal"),
            Item("Daily deal", when_done if is_done else flow.games.daily, "sun", status),
        ]

    def _others(self) -> list[Item]:
        flow = self.flow
        return [
            Item("Pick a deal", flow.games.choose_deal, "keypad"),
            *dict.fromkeys(flow.records().values()),
            Item("Settings", flow.settings, "settings"),
            Item("How to play", flow.help, "question"),
            *flow.ways_out(),
        ]

    def handle(self, action: Action) -> None:
        if not isinstance(action, Hover):
            self._time = timings.TITLE
        if not follow_shortcut(self.flow, action):
            super().handle(action)

    def back(self) -> None:
        """There is nothing behind the title."""
