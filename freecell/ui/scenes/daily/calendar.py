"""The calendar of daily deals."""

from __future__ import annotations

import calendar
import datetime as dt
from collections.abc import Hashable, Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from freecell.coach.answers import Question
from freecell.text import daily as daily_words
from freecell.text.statistics import clock_text
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, ROW, Box, stacked
from freecell.ui.menus.parts import Item, grid, medal, page
from freecell.ui.menus.widgets import Button, Text, Widget
from freecell.ui.scenes.daily.leaderboard import everyone
from freecell.ui.stage.scene import Scene

if TYPE_CHECKING:
    from freecell.ui.router.router import Flow

_DAY = dt.timedelta(days=1)
_LEGEND = "Star: won on its day · Tick: won later · Dots: under way"


class CalendarScene(Scene):
    def __init__(self, flow: Flow) -> None:
        super().__init__(flow)
        self.date = flow.dealer.today
        self.menu.focus = str(self.date)

    @property
    def board_date(self) -> dt.date | None:
        return self.date if self.flow.is_online else None

    def watched(self) -> Hashable:
        return self.flow.dealer.today

    def questions(self) -> Iterable[Question]:
        return self.flow.dealer.par_questions(self.flow.dealer.daily_win(self.date))

    def compose(self) -> Iterator[Widget]:
        screen = self.look.screen
        frame, room = page(screen, "Daily deals", self.back, 760)
        yield from frame
        if screen.is_wide or room.w > 620:
            side, month = room.cut_right(room.w * 0.37, 2 * GAP)
        else:
            side, month = room.cut_bottom(
                min(340, room.h - 330) if self.board_date else 224, 2 * GAP
            )
        yield from self._month(month)
        yield from self._day(side)

    def _month(self, room: Box) -> Iterator[Widget]:
        today, first = self.flow.dealer.today, self.date.replace(day=1)
        following = (first + 31 * _DAY).replace(day=1)
        head, room = room.cut_top(ROW)
        names, room = room.cut_top(18, GAP / 2)
        legend, room = room.cut_bottom(16, 2)
        yield Text(legend, _LEGEND, Type.CAPTION, "muted", "centre")
        earlier, head = head.cut_left(ROW + GAP)
        later, head = head.cut_right(ROW + GAP)
        yield Button(earlier, "", partial(self._show, first - _DAY), "back", name="Earlier")
        yield Text(head, f"{first:%B %Y}", Type.STRONG, align="centre")
        is_past = following <= today
        yield Button(later, "", partial(self._show, following), "next", enabled=is_past)
        for box, name in zip(names.columns(7, 3), calendar.day_abbr, strict=True):
            yield Text(box, name, Type.CAPTION, "muted", "centre")
        weeks = calendar.Calendar().monthdatescalendar(first.year, first.month)
        for row, week in zip(room.rows(len(weeks), 3), weeks, strict=True):
            for box, date in zip(row.columns(7, 3), week, strict=True):
                if date.month == first.month:
                    yield Button(
                        box,
                        str(date.day),
                        partial(self._show, date),
                        kind="chosen" if date == self.date else "plain",
                        enabled=date <= today,
                        name=str(date),
                        badge=self._badge(date),
                    )

    def _badge(self, date: dt.date) -> str:
        table = self.flow.dealer.daily
        if win := self.flow.dealer.daily_win(date):
            return "star" if win.on_time else "check"
        if table and table.slot.daily == date and table.slot.begun:
            return "dots"
        return "sun" if date == self.flow.dealer.today else ""

    def _day(self, room: Box) -> Iterator[Widget]:
        flow, dealer, date, win = (
            self.flow,
            self.flow.dealer,
            self.date,
            self.flow.dealer.daily_win(self.date),
        )
        lines = [daily_words.status(dealer, date)]
        is_under_way = dealer.daily is not None and dealer.daily.slot.daily == date
        verb = "Continue" if is_under_way else "Replay" if win else "Play"
        items = [Item(verb, partial(flow.games.daily, date), name="Play")]
        if win:
            unsaid = [mark for mark in daily_words.marks(dealer, win) if mark not in lines[0]]
            lines.append(", ".join([f"Time {clock_text(win.seconds)}", *unsaid]))
            items += [
                Item("Review", partial(flow.review, win)),
                Item("Share", partial(flow.share, win)),
            ]
        elif date < dealer.today and not (
            dealer.daily and is_under_way and dealer.daily.slot.on_time
        ):
            lines.append("A day played later does not mend a streak.")
        if self.board_date:
            items.append(Item("Top ten", partial(flow.everyone, date)))
        title, room = room.cut_top(ROW, 0)
        buttons, room = room.cut_bottom(stacked((len(items) + 1) // 2))
        streak, room = room.cut_bottom(20, GAP / 2)
        yield Text(title, f"{date:%A} {daily_words.day_name(date)}", Type.HEADING)
        words, room = room.cut_top(60, 0)
        yield Text(words, "\n".join(lines), ink="muted", at_top=True)
        if self.board_date and room.h > 90:
            yield from everyone(flow, date, room, with_top=False)
        elif room.h > 90:
            yield medal(room.inset(GAP).centred(128, 128), self._badge(date) or "sun", bool(win))
        yield Text(streak, daily_words.streak(dealer), Type.STRONG, "accent")
        yield from grid(buttons, items)

    def _show(self, date: dt.date) -> None:
        self.date = date
