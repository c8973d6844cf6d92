"""The calendar of daily deals."""

import calendar
import datetime as dt
from collections.abc import Callable, Iterator
from functools import partial

from pygame import Surface

from freecell.actions import Command
from freecell.engine.internal import Start
from freecell.games.dailies import Dailies, Day, Mark
from freecell.messages import Notice
from freecell.online.wire import WeekBoard
from freecell.text import controls, daily, menus
from freecell.text.figures import (
    clock_time,
    day_name,
    listed,
    long_day,
    month_and_year,
    short_weekdays,
    weekday_and_day,
)
from freecell.text.greyed import STILL_TO_COME
from freecell.ui.art.look import Look
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, ROW, Box, Size, stacked
from freecell.ui.input.mapper import Action
from freecell.ui.menus.leaderboard import Results, leaderboard, week_table
from freecell.ui.menus.menu import TURNS
from freecell.ui.menus.parts import between_arrows, grid, medal, tabs
from freecell.ui.menus.widgets import Button, Picture, Text, Widget
from freecell.ui.stage.routes import OpenReview, Play, Share, TopTen
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.ui import Ui

_DAY = dt.timedelta(days=1)


class CalendarScene(Scene):
    shoulder_prompt = controls.MONTHS

    def __init__(self, ui: Ui, dailies: Dailies, results: Results) -> None:
        super().__init__(ui)
        self._dailies, self._results = dailies, results
        self.date = self.menu.focus = dailies.today

    def compose(self) -> Iterator[Widget]:
        screen = self.look.screen
        room = yield from self.framed(daily.CALENDAR(), 760)
        if screen.is_roomy or room.w > 620:
            side, month = room.cut_right(room.w * 0.37, 2 * GAP)
        else:
            below = 340 if self._results(self.date) and room.h > 600 else 224
            side, month = room.at_least(330 + below).cut_bottom(below, 2 * GAP)
        yield from self._month(month)
        yield from self._day(side)

    def handle(self, action: Action) -> None:
        if action is Command.CONFIRM and self.menu.focus == self.date:
            self.ui.tell(Play(Start.of_daily(self.date)))
        elif isinstance(action, Command) and action in TURNS:
            self._turn(TURNS[action])
            self.menu.focus = self.date
        else:
            super().handle(action)

    def _turn(self, months: int) -> None:
        """To the nearest day of the month before or after, if that has begun."""
        first = self.date.replace(day=1)
        date = first - _DAY if months < 0 else (first + 31 * _DAY).replace(day=1)
        if date <= self._dailies.today:
            self.date = date

    def _month(self, room: Box) -> Iterator[Widget]:
        today, first = self._dailies.today, self.date.replace(day=1)
        following = (first + 31 * _DAY).replace(day=1)
        head, room = room.cut_top(ROW)
        names, room = room.cut_top(18, GAP / 2)
        legend, room = room.cut_bottom(24, 0)
        yield from self._legend(legend)
        before, after = month_and_year(first - _DAY), month_and_year(following)
        yield from between_arrows(
            head,
            month_and_year(first),
            Button("", partial(self._turn, -1), "back", name="earlier", spoken=before),
            Button("", partial(self._turn, 1), "next", spoken=after).needing(following <= today),
            badge="rosette" if self._dailies.is_month_complete(first) else "",
        )
        for box, name in zip(names.columns(7, 3), short_weekdays(), strict=True):
            yield Text(box, name, Type.CAPTION, "muted", "centre", spoken="")
        weeks = calendar.Calendar().monthdatescalendar(first.year, first.month)
        for row, week in zip(room.rows(len(weeks), 3), weeks, strict=True):
            for box, date in zip(row.columns(7, 3), week, strict=True):
                if date.month == first.month:
                    day = self._dailies.day(date)
                    yield Button(
                        str(date.day),
                        partial(self._show, date),
                        why_greyed=None if date <= today else STILL_TO_COME,
                        name=date,
                        badge=_badge(day),
                        spoken=listed([long_day(date), daily.status(day)]),
                    ).at(box, "chosen" if date == self.date else "plain")

    def _legend(self, row: Box) -> Iterator[Widget]:
        if self._dailies.is_month_complete(self.date):
            yield Text(row, daily.FULL_MONTH(), Type.SMALL_STRONG, "accent", "centre")
            return
        needs = [self.look.width_of(words(), Type.CAPTION) + 22 for words in daily.LEGEND.values()]
        boxes = row.centred(sum(needs) + 3 * GAP).shares(needs, GAP / 2)
        for box, (icon, words) in zip(boxes, daily.LEGEND.items(), strict=True):
            sign, rest = box.cut_left(16, 3)
            yield Picture(sign, partial(_small_icon, icon), icon)
            yield Text(rest, words(), Type.CAPTION, "muted", spoken="")

    def _day(self, room: Box) -> Iterator[Widget]:
        link, dailies, date = self.ui.link, self._dailies, self.date
        day, board = dailies.day(date), self._results(date)
        lines = [daily.status(day)]
        verb = menus.CONTINUE if day.table else daily.REPLAY if day.win else menus.PLAY
        items = [Button(verb, link(Play(Start.of_daily(date))), name=menus.PLAY)]
        if win := day.win:
            # The status says that it was assisted, unless a replay has taken its place there.
            unsaid = (m for m in dailies.marks(win) if m is not Mark.ASSISTED or day.is_under_way)
            lines.append(listed([daily.TIME(time=clock_time(win.seconds)), *daily.marks(unsaid)]))
            items += [
                Button(menus.REVIEW, link(OpenReview(win))),
                Button(menus.SHARE, link(Share(win))),
            ]
        elif date < dailies.today and not (day.table and day.table.facts.on_time):
            lines.append(daily.TOO_LATE())
        if board:
            items.append(Button(daily.TOP_TEN, link(TopTen(date))))
        title, room = room.cut_top(ROW, 0)
        buttons, room = room.cut_bottom(stacked((len(items) + 1) // 2))
        streak, room = room.cut_bottom(20, GAP / 2)
        yield Text(title, weekday_and_day(date), Type.HEADING, spoken="")
        words, room = room.cut_top(60, 0)
        yield Text(words, "\n".join(lines), ink="muted", at_top=True, spoken=" ".join(lines[1:]))
        if board and room.h > 90:
            yield from leaderboard(board, day, room, with_top=False)
        elif room.h > 90:
            yield medal(room.inset(GAP).centred(128, 128), _badge(day) or "sun", bool(win))
        yield Text(streak, daily.streak(dailies.streak), Type.STRONG, "accent")
        yield from grid(buttons, items)

    def _show(self, date: dt.date) -> None:
        self.date = date


def _small_icon(name: str, look: Look, size: Size) -> Surface:
    return look.icon(name, min(size), look.theme.accent)


def _badge(day: Day) -> str:
    if day.win:
        return "flame" if day.win.on_time else "check"
    return "play" if day.is_under_way else "sun" if day.is_today else ""


class TopTenScene(Scene):
    """A day's leaderboard, and its week's."""

    def __init__(
        self,
        ui: Ui,
        date: dt.date,
        dailies: Dailies,
        results: Results,
        week: Callable[[dt.date], WeekBoard | Notice | None],
    ) -> None:
        super().__init__(ui)
        self._date, self._dailies, self._results, self._week = date, dailies, results, week
        self.shows_the_week = False

    def compose(self) -> Iterator[Widget]:
        date, is_week = self._date, self.shows_the_week
        title = daily.LEADERBOARD_TITLE(day=day_name(date))
        if is_week:
            title = daily.WEEK_TITLE(day=day_name(date - date.weekday() * _DAY))
        room = yield from self.framed(title, 640)
        _, room = room.cut_bottom(GAP, 0)  # for a gamepad's prompts
        names, turn = {False: daily.DAY, True: daily.WEEK}, partial(setattr, self, "shows_the_week")
        room = (yield from tabs(self.look, room, names, is_week, turn)).at_least(310)
        if is_week:
            yield from week_table(self._week(date), room)
        else:
            day, board = self._dailies.day(date), self._results(date)
            yield from leaderboard(board, day, room, self.ui.open_their_game)
