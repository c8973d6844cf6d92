"""The statistics scene."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, TypeVar

from freecell.coach.knowledge import Knowledge
from freecell.coach.solver_queue import Request
from freecell.engine import Rules
from freecell.games.dailies import Dailies
from freecell.games.habits import Habits
from freecell.games.recorder import Recorder
from freecell.profile.ledger import Ledger
from freecell.profile.preferences import Preferences
from freecell.profile.statistics import Statistics
from freecell.profile.trend import trend_of
from freecell.text import menus, rivals, sisters
from freecell.text import statistics as text
from freecell.text.notices import sentence
from freecell.text.statistics import Page, Rows
from freecell.ui.art.charts import over_par
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, ROW, Box
from freecell.ui.menus.parts import tabs
from freecell.ui.menus.widgets import Button, Panel, Picture, Text, Widget
from freecell.ui.scenes.progress.game_list import GameList
from freecell.ui.scenes.progress.habits_page import HabitsPage
from freecell.ui.stage.routes import Ask, Choice, Go
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.ui import Ui

_LATEST = 40
_COLUMN = 58
_Figures = TypeVar("_Figures")


class StatisticsScene(Scene):
    def __init__(
        self,
        ui: Ui,
        rules: Rules,
        ledger: Ledger,
        dailies: Dailies,
        knowledge: Knowledge,
        habits: Habits,
        preferences: Preferences,
        recorder: Recorder,
        has_rivals: bool = False,
    ) -> None:
        super().__init__(ui)
        self._ledger, self._dailies, self._knowledge = ledger, dailies, knowledge
        self._preferences, self._recorder = preferences, recorder
        self._list = GameList(ui, dailies, knowledge)
        self._habits, self._habits_page = habits, HabitsPage(ui, habits)
        self.page, self._has_rivals = Page.TOTALS, has_rivals
        self._rules = self._opened_on = rules
        self._figures: dict[Page, tuple[object, Any]] = {}

    @property
    def _since(self) -> int:
        return self.ui.settings.statistics_from

    @property
    def _on_offer(self) -> list[Rules]:
        played = self._ledger.statistics.rules_played
        return [
            rules for rules in Rules if rules in played or rules in (self._opened_on, self._rules)
        ]

    @property
    def _statistics(self) -> Statistics:
        return self._ledger.statistics.of(self._rules)

    def requests(self) -> Iterator[Request]:
        if self.page is Page.HABITS:
            yield from self._habits.requests(self._statistics.since(self._since))

    def compose(self) -> Iterator[Widget]:
        ledger = self._ledger
        pages = {
            Page.TOTALS: self._totals,
            Page.DIFFICULTY: self._by_difficulty,
            Page.AGAINST_PAR: self._chart,
            Page.HABITS: self._by_habit,
            Page.GAMES: self._games,
        }
        name = menus.STATISTICS() if self._on_offer == [Rules.FREECELL] else self._rules.label
        tools = [Button(sisters.OTHER_GAMES, self._turn)] if self._on_offer[1:] else []
        tools += [Button(rivals.RIVALS, self.ui.link(Go.RIVALS))] * self._has_rivals
        room = yield from self.framed(name, 680, 520, *tools)
        if tools:  # A gamepad's prompts then have no place but the foot of the window.
            _, room = room.cut_bottom(GAP, 0)
        names = dict(text.PAGE_NAMES)
        if self._rules is not Rules.FREECELL:
            del names[Page.DIFFICULTY]
        room = yield from tabs(self.look, room, names, self.page, partial(setattr, self, "page"))
        if ledger.complaint:
            line, room = room.cut_bottom(16, 2)
            yield Text(line, sentence(ledger.complaint), Type.CAPTION, "warning")
        yield from pages[self.page](room, self._statistics)

    def _turn(self) -> None:
        """To the next game."""
        following = (*self._on_offer, self._on_offer[0])[self._on_offer.index(self._rules) + 1]
        self._rules, self._figures = following, {}
        self._list = GameList(self.ui, self._dailies, self._knowledge)
        if self.page is Page.DIFFICULTY:
            self.page = Page.TOTALS

    def _counted(self, count: Callable[[], _Figures], *also: object) -> _Figures:
        """A long history takes a while, so a page is counted again only when that could differ."""
        wanted = self._ledger.revision, self._since, *also
        if self.page not in self._figures or wanted != self._figures[self.page][0]:
            self._figures[self.page] = wanted, count()
        figures: _Figures = self._figures[self.page][1]
        return figures

    def _totals(self, room: Box, statistics: Statistics) -> Iterator[Widget]:
        return self._table(
            room, self._counted(lambda: text.table_of_totals(statistics, self._since))
        )

    def _by_difficulty(self, room: Box, statistics: Statistics) -> Iterator[Widget]:
        split = partial(
            statistics.split, self._since, lambda game: self._knowledge.difficulty(game.deal)
        )
        return self._table(
            room, text.table_by_difficulty(self._counted(split, self._knowledge.ratings_written))
        )

    def _table(self, room: Box, table: Rows) -> Iterator[Widget]:
        table, width = text.without_the_empty(table), 0.0
        if table:
            width = min(
                room.w * 0.45, max(self.look.width_of(row[0], Type.BODY) for row in table) + GAP
            )
        # Columns that do not fit side by side go in a further table below.
        across = int((room.w - 2 * GAP - width) // _COLUMN)
        firsts = range(1, len(table[0]) if table else 0, across)
        rows = [(row[0], *row[first : first + across]) for first in firsts for row in table]
        foot, room = room.at_least(24 * len(rows) + ROW + GAP).cut_bottom(ROW)
        if not table:
            yield Text(room, text.NO_GAMES(), ink="muted", align="centre")
        for index, (name, *cells) in enumerate(rows):
            row, room = room.cut_top(min(32, room.h / (len(rows) - index)), 0)
            if index % len(table) % 2:
                yield Panel(row, "well")
            left, rest = row.inset(GAP, 0).cut_left(width, 0)
            yield Text(left, name, ink="muted", spoken="" if index else text.aloud(table))
            for box, cell in zip(rest.columns(len(rows[0]) - 1, 5), cells, strict=False):
                yield Text(box, cell, Type.STRONG, "text" if name else "accent", "right", spoken="")
        button, words = foot.cut_right(min(160, foot.w / 2))
        streak = self._dailies.streak if self._rules is Rules.FREECELL else 0
        lines = text.DAILY_STREAK(count=streak) if streak else "", text.since(self._since)
        yield Text(words.inset(GAP, 0), "\n".join(filter(None, lines)))
        if table or self._since:
            label = text.COUNT_ALL if self._since else text.START_AFRESH
            yield Button(label, self._start_afresh, name=text.START_AFRESH).at(button)

    def _start_afresh(self) -> None:
        """Starts the statistics afresh, or counts all games again if they already were."""
        if self._since:
            self._preferences.change(statistics_from=0)
            return
        more = text.AND_THE_OTHERS() if self._on_offer[1:] else ""
        afresh = Choice(text.START_AFRESH, self._recorder.start_afresh)
        self.ui.tell(Ask(text.AFRESH, Choice(menus.CANCEL), afresh, more=more))

    def _chart(self, room: Box, statistics: Statistics) -> Iterator[Widget]:
        # Asking for the latest pars has the missing ones worked out.
        trend = self._counted(
            lambda: trend_of(statistics.since(self._since), self._knowledge.recorded_par),
            *map(self._knowledge.par_of, statistics.games[-_LATEST:]),
        )
        if not trend:
            words = f"{text.NO_WINS()}\n{text.since(self._since)}".strip()
            yield Text(room, words, ink="muted", align="centre")
            return
        headline, room = room.at_least(260).cut_top(ROW if room.w > 360 else 60, 0)
        caption, room = room.cut_bottom(20 if room.w > 400 else 32, 0)
        yield Text(headline, text.how_it_goes(trend), Type.STRONG, align="centre")
        yield Picture(room, partial(over_par, trend), trend)
        yield Text(caption, text.CHART(), Type.CAPTION, "muted", "centre")

    def _by_habit(self, room: Box, statistics: Statistics) -> Iterator[Widget]:
        return self._habits_page.compose(room, statistics.since(self._since))

    def _games(self, room: Box, statistics: Statistics) -> Iterator[Widget]:
        if statistics.games:
            yield from self._list.compose(room, statistics.games)
        else:
            yield Text(room, text.NO_GAMES(), ink="muted", align="centre")
