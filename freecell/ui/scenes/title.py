"""The title scene."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from freecell.actions import Hover
from freecell.clock import Clock
from freecell.games.dailies import Dailies
from freecell.games.slots import Slots
from freecell.profile.ledger import Ledger
from freecell.text import daily, menus, rush
from freecell.text.figures import MOVES, day_name, dotted, game_name
from freecell.text.language import LANGUAGE
from freecell.ui import timings
from freecell.ui.art.fan import Fan
from freecell.ui.art.theme import Type
from freecell.ui.board.regions import has_large_index
from freecell.ui.geometry import GAP, Box, stacked
from freecell.ui.host.compositor import Stamp
from freecell.ui.input.mapper import Action
from freecell.ui.menus.parts import grid
from freecell.ui.menus.widgets import Button, Text, Widget
from freecell.ui.stage.routes import Go, Play, Tutorial
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.ui import Ui

_MOST_BUTTONS = 8
_LOGO = 120
"""The height of the game's name and the line under it."""


class TitleScene(Scene):
    has_way_back = False
    is_at_leisure = True
    follows_shortcuts = True
    _fan: Fan | None = None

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
        self._has_chosen = False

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
        return [*super().backdrop(ahead), *(self._fan.stamps(time) if self._fan else ())]

    def compose(self) -> Iterator[Widget]:
        screen, games = self.look.screen, self._games()
        others = self._others(_MOST_BUTTONS - len(games) - self._needs_a_way_to_the_calendar)
        if not self._has_chosen:  # The first game may change once the history is read.
            self.menu.focus = games[0].key
        games_height = stacked(len(games), 50 if screen.box.h > 400 else 44)
        height = games_height + 2 * GAP + stacked((len(others) + 1) // 2)
        room = screen.box.inset(2 * GAP, GAP)
        if screen.is_roomy:
            menu, hero = room.centred(840).cut_right(min(340, room.w * 0.5), 2 * GAP)
        else:
            menu, hero = room.centred(420, height + 400).cut_bottom(height + GAP, 0)
        if screen.above:  # A marquee has the name and the fan.
            menu = room
        else:
            yield from self._hero(hero)
        upper, lower = menu.centred(360, height).cut_top(games_height, 2 * GAP)
        for index, (row, game) in enumerate(zip(upper.rows(len(games)), games, strict=True)):
            has_calendar = game.key is menus.DAILY_DEAL and self._needs_a_way_to_the_calendar
            beside, row = row.cut_right(row.h) if has_calendar else (None, row)
            yield game.at(row, "plain" if index else "primary")
            if beside:
                yield Button("", self.ui.link(Go.CALENDAR), "calendar").at(beside)
        yield from grid(lower, others, "plain")

    def _hero(self, room: Box) -> Iterator[Widget]:
        """The fan of cards and the game's name, as far as the buttons leave room."""
        streak = self._dailies.streak if self.ui.policy.has_a_past else None
        words = dotted([daily.streak(streak), daily.countdown(self._clock.now())])
        words, is_in_trouble = self.ui.venue_line or words, self._is_out_of_touch()
        room = room.centred(h=room.w * 0.6 + _LOGO)
        if room.h < 70:
            logo, note = room.cut_left(120)
            fan = room._replace(h=0)
        else:
            note, room = room.cut_bottom(36, 0)
            logo, fan = room.cut_bottom(min(room.h, _LOGO - 36), 0)
        wanted = self.look, self.look.screen.rect(fan)
        if fan.h < 80:
            self._fan = None
        elif not self._fan or self._fan.drawn_for != wanted:
            self._fan = Fan(*wanted, has_large_index(self.look))
        if room.h < 30:
            return
        yield Text(
            logo, menus.GAME_TITLE(), Type.LOGO if logo.h > 70 else Type.HEADING, align="centre"
        )
        if is_in_trouble:
            yield Text(note, menus.OUT_OF_TOUCH(), Type.CAPTION, "warning", "centre")
        else:
            yield Text(note, words, ink="muted", align="centre", spoken="")

    @property
    def _is_daily_done(self) -> bool:
        today = self._dailies.day(self._dailies.today)
        return bool(today.win and not today.table)

    @property
    def _needs_a_way_to_the_calendar(self) -> bool:
        """Once the daily is won, its own button leads there."""
        return self.ui.policy.has_a_past and not self._is_daily_done

    @property
    def _has_finished_a_game(self) -> bool:
        ledger = self._ledger
        return bool(ledger.statistics.latest) if ledger.is_read else ledger.had_a_file

    def _games(self) -> list[Button]:
        """The likeliest first."""
        link, today = self.ui.link, self._dailies.day(self._dailies.today)
        day = "" if today.win else day_name(today.date)
        status = dotted([day, daily.status(today) if self._ledger.is_read else "…"])
        way = link(Go.CALENDAR if self._is_daily_done else Go.DAILY)
        signing, new_deal = self.ui.ways_to(Go.SIGN), self.ui.ways_to(Go.CHOOSE_DEAL)
        the_daily = [] if signing else [Button(menus.DAILY_DEAL, way, "sun", status)]
        rest = [*new_deal, *the_daily] if today.win else [*the_daily, *new_deal]
        first = [*self._way_on(), *self._for_a_newcomer()]
        a_rush = Button(rush.RUSH, link(Go.RUSH), "bolt", rush.FOR_ANYONE())
        if self.ui.policy.is_for_passers_by:
            return [*signing, a_rush, *first[-1:], *rest]
        return [*first, *rest, *[a_rush] * self._is_daily_done]  # in the calendar's place

    def _way_on(self) -> list[Button]:
        """To one of the games under way."""
        link, slots, dailies = self.ui.link, self._slots, self._dailies
        old = slots.daily
        is_left_over = old and dailies.is_loss_to_leave(old) and old.start.daily != dailies.today
        for label, table in (
            (menus.CONTINUE, slots.free_play),
            (menus.FINISH_A_DAILY, old if is_left_over else None),
            (menus.GO_ON_PRACTISING, slots.practice),
        ):
            if table:
                start = replace(table.start, is_practice=False)  # the label says so
                moves = MOVES(count=table.game.length) if table.game.length else ""
                return [
                    Button(
                        label,
                        link(Play(table.start)),
                        "play",
                        dotted([game_name(start, is_short=not start.daily), moves]),
                    )
                ]
        return []

    def _for_a_newcomer(self) -> list[Button]:
        is_begun = any(table.facts.begun for table in self._slots.tables.values())
        if is_begun or self._has_finished_a_game or self.ui.settings.has_learnt:
            return []
        return [Button(menus.LEARN, self.ui.link(Tutorial()), "cap", menus.LEARN_DETAIL())]

    def _others(self, most: int) -> list[Button]:
        ways_to, link = self.ui.ways_to, self.ui.link
        if not self.ui.policy.is_for_passers_by:
            # The help gives way if it must, since the settings and the menu lead to it too.
            wanted = [Go.STATISTICS, Go.HELP] if self._has_finished_a_game else [Go.HELP]
            return ways_to(Go.PUZZLES, *wanted[: most - 3], Go.SETTINGS, Go.QUIT)
        language = Button(LANGUAGE, link(Go.LANGUAGE), "globe")
        return [*ways_to(Go.BEST_OF_TODAY, Go.SETTINGS), language, *ways_to(Go.HAND_OVER)]

    def handle(self, action: Action) -> None:
        if not isinstance(action, Hover):
            self._time, self._has_chosen = timings.TITLE, True
        super().handle(action)
