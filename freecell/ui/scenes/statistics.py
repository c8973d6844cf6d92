"""The statistics scene."""

from collections.abc import Iterator
from functools import partial

from freecell.engine.start import Start
from freecell.games.dailies import Dailies
from freecell.games.pars import Pars
from freecell.profile.formats import Record
from freecell.profile.ledger import Ledger
from freecell.profile.statistics import CLASSIC_DEALS, Statistics
from freecell.profile.trend import Trend, trend_of
from freecell.text import daily, game_text, menus
from freecell.text import statistics as text
from freecell.text.figures import DEAL, MOVES, PAR, clock_time, dotted
from freecell.text.notices import sentence
from freecell.text.statistics import Page
from freecell.ui.art.charts import over_par
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, ROW, Box
from freecell.ui.menus.parts import Item, page, tabs
from freecell.ui.menus.widgets import Panel, Picture, Text, Widget
from freecell.ui.stage.routes import Copy, OpenReview, Play
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.ui import Ui

_LATEST = 40


class StatisticsScene(Scene):
    def __init__(self, ui: Ui, ledger: Ledger, dailies: Dailies, pars: Pars) -> None:
        super().__init__(ui)
        self._ledger, self._dailies, self._pars = ledger, dailies, pars
        self.page = Page.TOTALS
        self._first_game = 0
        self._trend: tuple[object, Trend | None] = (None, None)

    def compose(self) -> Iterator[Widget]:
        ledger = self._ledger
        pages = {Page.TOTALS: self._totals, Page.AGAINST_PAR: self._chart, Page.GAMES: self._games}
        frame, room = page(self.look.screen, menus.STATISTICS(), self.back)
        yield from frame
        bar, room = room.cut_top(ROW)
        yield from tabs(bar, text.PAGE_NAMES, self.page, partial(setattr, self, "page"))
        if ledger.complaint:
            line, room = room.cut_bottom(16, 2)
            yield Text(line, sentence(ledger.complaint), Type.CAPTION, "warning")
        if ledger.statistics:
            yield from pages[self.page](room, ledger.statistics)
        else:
            yield Text(room, menus.READING_THE_HISTORY(), ink="muted", align="centre")

    def _totals(self, room: Box, statistics: Statistics) -> Iterator[Widget]:
        foot, room = room.cut_bottom(ROW + 4)
        table = text.table_of_totals(statistics)
        for index, (row, cells) in enumerate(zip(room.rows(len(table), 0), table, strict=True)):
            if index % 2:
                yield Panel(row, "well")
            name, *boxes = row.inset(GAP, 0).shares([2.1] + [1] * len(cells[1:]), 2)
            yield Text(name, cells[0], ink="muted")
            for box, cell in zip(boxes, cells[1:], strict=True):
                yield Text(box, cell, Type.STRONG, "text" if index else "accent", "right")
        button, words = foot.cut_right(180)
        over, under = words.inset(GAP, 0).rows(2, 0)
        won = f"{len(statistics.classics_won):,}"
        yield Text(over, text.DAILY_STREAK(count=self._dailies.streak))
        yield Text(under, text.CLASSICS_WON(won=won, count=CLASSIC_DEALS))
        if number := statistics.next_unwon():
            deal = self.ui.link(Play(Start(number)))
            yield Item(text.NEXT_UNWON, deal, "play", DEAL(number=number)).at(button)

    def _chart(self, room: Box, statistics: Statistics) -> Iterator[Widget]:
        games = statistics.games
        # Asking for the latest pars has the missing ones worked out.
        if (wanted := (len(games), *map(self._pars.of_game, games[-_LATEST:]))) != self._trend[0]:
            self._trend = wanted, trend_of(games, lambda game: self._pars.of(game.start))
        if not (trend := self._trend[1]):
            yield Text(room, text.NO_WINS(), ink="muted", align="centre")
            return
        headline, room = room.cut_top(ROW, 0)
        caption, room = room.cut_bottom(20, 0)
        yield Text(headline, text.how_it_goes(trend), Type.STRONG, align="centre")
        yield Picture(room, partial(over_par, trend), trend)
        yield Text(caption, text.CHART(), Type.CAPTION, "muted", "centre")

    def _games(self, room: Box, statistics: Statistics) -> Iterator[Widget]:
        total, first = len(statistics.games), self._first_game
        if not total:
            yield Text(room, text.NO_GAMES(), ink="muted", align="centre")
            return
        foot, room = room.cut_bottom(ROW)
        count = int((room.h + 4) // (ROW + 8))
        shown = statistics.games[max(0, total - first - count) : total - first]
        for row, game in zip(room.rows(count, 4), reversed(shown), strict=False):
            yield Panel(row, "well")
            yield from self._game(row.inset(GAP, 0), game)
        newer, middle, older = foot.shares([1, 2, 1])
        turn = partial(setattr, self, "_first_game")
        span = text.RANGE(first=f"{first + 1:,}", last=f"{first + len(shown):,}", count=total)
        yield Item(text.NEWER, partial(turn, max(0, first - count)), enabled=first > 0).at(newer)
        yield Text(middle, span, align="centre")
        has_older = first + count < total
        yield Item(text.OLDER, partial(turn, first + count), enabled=has_older).at(older)

    def _game(self, row: Box, game: Record) -> Iterator[Widget]:
        again, rest = row.centred(h=ROW).cut_right(64, 4)
        review, rest = rest.cut_right(76, 4)
        copy, words = rest.cut_right(60)
        over, under = words.cut_top(22, 0)
        par, link = self._pars.of_game(game), self.ui.link
        facts = [
            "" if game.on_time else text.day_ended(game),  # a daily of its own day is named by it
            MOVES(count=game.moves),
            PAR(par=par) if par else "",
            clock_time(game.seconds),
            *daily.marks(self._dailies.marks(game)),
        ]
        yield Text(over, text.result(game), Type.STRONG, "accent" if game.won else "text")
        yield Text(under, dotted(facts), Type.CAPTION, "muted")
        yield Item(game_text.COPY, link(Copy(game)), name=(game_text.COPY, game.id)).at(copy)
        yield Item(menus.REVIEW, link(OpenReview(game)), name=(menus.REVIEW, game.id)).at(review)
        yield Item(text.AGAIN, link(Play(game.start)), name=(text.AGAIN, game.id)).at(again)
