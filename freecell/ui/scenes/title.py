"""The title scene."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from freecell.clock import Clock
from freecell.games.dailies import Dailies
from freecell.games.slots import Slots
from freecell.profile.ledger import Ledger
from freecell.table.actions import Hover
from freecell.text import daily, menus, puzzles
from freecell.text.figures import MOVES, day_name, dotted, game_name
from freecell.ui import timings
from freecell.ui.art.fan import Fan
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, ROW, stacked
from freecell.ui.host.compositor import Stamp
from freecell.ui.input.mapper import Action
from freecell.ui.menus.parts import buttons, grid, shared_row
from freecell.ui.menus.widgets import Button, Text, Widget
from freecell.ui.stage.routes import Go, Play, Tutorial
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.ui import Ui

_OTHERS = (Go.PUZZLES, Go.CLASSICS, Go.CALENDAR, Go.STATISTICS)
_LESSER = (Go.SETTINGS, Go.HELP, Go.QUIT, Go.HAND_OVER)


class TitleScene(Scene):
    has_way_back = False
    follows_shortcuts = True
    _fan: Fan

    def __init__(
        self,
        ui: Ui,
        slots: Slots,
        dailies: Dailies,
        ledger: Ledger,
        clock: Clock,
        is_out_of_touch: Callable[[], bool],
    ) -> None:
        super().__init__(ui)
        self._slots, self._dailies, self._ledger, self._clock = slots, dailies, ledger, clock
        self._is_out_of_touch = is_out_of_touch
        self._time = 0.0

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
        return [*super().backdrop(ahead), *self.menu.scroll.moved(self._fan.stamps(time))]

    def compose(self) -> Iterator[Widget]:
        screen, games, others = self.look.screen, self._games(), self.ui.ways_to(*_OTHERS)
        games_height = stacked(len(games), 50 if len(games) < 5 else 46)
        height = games_height + 2 * GAP + stacked((len(others) + 1) // 2 + 1)
        room = screen.canvas.inset(2 * GAP)
        if screen.is_roomy:
            menu, hero = room.centred(840).cut_right(min(340, room.w * 0.5), 2 * GAP)
        elif screen.zoom > 1:  # the buttons come before the picture, which would fill the window
            menu, hero = room.centred(420).cut_top(height, 2 * GAP)
            hero = hero.cut_top(hero.w * 0.6 + 110)[0]
        else:
            menu, hero = room.centred(420, height + 400).cut_bottom(height, 2 * GAP)
        note, hero = hero.centred(h=hero.w * 0.6 + 110).cut_bottom(26, 0)
        logo, fan = hero.cut_bottom(90, 0)
        if not hasattr(self, "_fan") or self._fan.drawn_for != (self.look, screen.rect(fan)):
            self._fan = Fan(self.look, screen.rect(fan))
        yield Text(logo, menus.GAME_TITLE(), Type.LOGO, align="centre")
        streak = "" if self.ui.is_kiosk else daily.streak(self._dailies.streak)
        words = dotted([streak, daily.countdown(self._clock.now())])
        yield Text(note, words, ink="muted", align="centre", spoken="")
        if self._is_out_of_touch():
            under = note._replace(y=note.y + note.h + GAP / 2)
            yield Text(under, menus.OUT_OF_TOUCH(), Type.CAPTION, "warning", "centre")
        upper, lower = menu.centred(360, height).cut_top(games_height, 2 * GAP)
        yield from buttons(upper.rows(len(games)), games)
        last_row, lower = lower.cut_bottom(ROW)
        yield from grid(lower, others, "plain")
        lesser = [replace(each, icon="") for each in self.ui.ways_to(*_LESSER)]
        yield from buttons(shared_row(last_row, lesser, 5), lesser, "plain")
        corner = room.cut_top(ROW)[0].cut_right(ROW + GAP)[0]
        if screen.zoom > 1 and not screen.is_roomy:
            corner = hero.cut_top(ROW)[0].cut_right(ROW + GAP)[0]
        elif screen.is_roomy:
            corner = room.cut_bottom(ROW)[0].cut_left(ROW + GAP)[0]
        yield Button("", self.ui.link(Go.LANGUAGE), "globe").at(corner)

    def _games(self) -> list[Button]:
        link, dailies, last_daily = self.ui.link, self._dailies, self._slots.daily
        today, items = dailies.day(dailies.today), []
        is_left_over = last_daily and dailies.is_loss_to_leave(last_daily) and not today.table
        for label, table in (
            (menus.CONTINUE, self._slots.free_play),
            (menus.FINISH_A_DAILY, last_daily if is_left_over else None),
            (menus.GO_ON_PRACTISING, self._slots.practice),
        ):
            if table:
                start = replace(table.start, is_practice=False)  # the label says so
                detail = dotted([game_name(start), MOVES(count=table.game.length)])
                items.append(Button(label, link(Play(table.start)), "play", detail))
        is_begun = any(table.facts.begun for table in self._slots.tables.values())
        has_played = is_begun or self._ledger.statistics.games
        if not has_played and not self.ui.settings.has_learnt:
            items.append(Button(menus.LEARN, link(Tutorial()), "cap", menus.LEARN_DETAIL()))
        to_the_daily = link(Go.CALENDAR if today.win and not today.table else Go.DAILY)
        is_known = self._ledger.is_read
        status = dotted([day_name(today.date), daily.status(today) if is_known else "…"])
        puzzle = Button(
            puzzles.QUICK_PUZZLE, link(Go.QUICK_PUZZLE), "puzzle", puzzles.QUICK_PUZZLE_DETAIL()
        )
        return [
            *self.ui.ways_to(Go.SIGN),
            *items,
            Button(menus.DAILY_DEAL, to_the_daily, "sun", status),
            *self.ui.ways_to(Go.CHOOSE_DEAL),
            *([puzzle] if self.ui.is_kiosk else []),
        ]

    def handle(self, action: Action) -> None:
        if not isinstance(action, Hover):
            self._time = timings.TITLE
        super().handle(action)
