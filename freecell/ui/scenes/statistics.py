"""The statistics scene."""

from collections.abc import Iterable, Iterator
from functools import partial

from freecell.coach.answers import Question
from freecell.profile.formats import Record
from freecell.profile.statistics import CLASSIC_DEALS, Statistics
from freecell.text import daily as daily_words
from freecell.text.statistics import clock_text, tally_rows
from freecell.text.table import plural
from freecell.ui.art.charts import moves_against_par
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, ROW, Box
from freecell.ui.menus.parts import game_name, page, tabs
from freecell.ui.menus.widgets import Button, Panel, Picture, Text, Widget
from freecell.ui.stage.scene import Scene

_CHARTED = 40


class StatisticsScene(Scene):
    page = "Totals"
    _first_game = 0
    _charted: tuple[Record, ...] = ()

    def questions(self) -> Iterable[Question]:
        return self.flow.dealer.par_questions(*self._charted)

    def compose(self) -> Iterator[Widget]:
        ledger = self.flow.dealer.ledger
        pages = {"Totals": self._totals, "Against par": self._chart, "Games": self._games}
        frame, room = page(self.look.screen, "Statistics", self.back)
        yield from frame
        bar, room = room.cut_top(ROW)
        yield from tabs(bar, pages, self.page, partial(setattr, self, "page"))
        if ledger.complaint:
            line, room = room.cut_bottom(16, 2)
            yield Text(line, ledger.complaint, Type.CAPTION, "warning")
        if ledger.statistics:
            yield from pages[self.page](room, ledger.statistics)
        else:
            yield Text(room, "Reading the history…", ink="muted", align="centre")

    def _totals(self, room: Box, statistics: Statistics) -> Iterator[Widget]:
        foot, room = room.cut_bottom(ROW + 4)
        columns = {name: tally_rows(tally) for name, tally in statistics.tallies.items()}
        table = [["", *columns]]
        table += [[name, *(rows[name] for rows in columns.values())] for name in columns["All"]]
        for index, (row, cells) in enumerate(zip(room.rows(len(table), 0), table, strict=True)):
            if index % 2:
                yield Panel(row, "well")
            name, *boxes = row.inset(GAP, 0).shares([2.1] + [1] * len(columns), 2)
            yield Text(name, cells[0], ink="muted")
            for box, cell in zip(boxes, cells[1:], strict=True):
                yield Text(box, cell, Type.STRONG, "text" if index else "accent", "right")
        button, words = foot.cut_right(180)
        over, under = words.inset(GAP, 0).rows(2, 0)
        days = plural(statistics.daily_streak(self.flow.dealer.today), "day")
        yield Text(over, f"Daily streak: {days}")
        yield Text(
            under, f"Classic deals: {len(statistics.classics_won):,} of {CLASSIC_DEALS:,} won"
        )
        if number := statistics.next_unwon():
            deal = partial(self.flow.games.deal, number, 4)
            yield Button(button, "Next unwon deal", deal, "play", detail=f"Deal {number}")

    def _chart(self, room: Box, statistics: Statistics) -> Iterator[Widget]:
        wins = [game for game in statistics.games[-20 * _CHARTED :] if game.won]
        self._charted = tuple(wins[-_CHARTED:])
        points = tuple((game.moves, self.flow.dealer.par(game)) for game in self._charted)
        if not points:
            yield Text(room, "Win a game, and it shows here.", ink="muted", align="centre")
            return
        caption, room = room.cut_bottom(20)
        since = _day(self._charted[0])
        yield Picture(room, partial(moves_against_par, points), points)
        words = f"{plural(len(points), 'win')} since {since}. Dots are moves, dashes are par."
        yield Text(caption, words, Type.CAPTION, "muted", "centre")

    def _games(self, room: Box, statistics: Statistics) -> Iterator[Widget]:
        total, first = len(statistics.games), self._first_game
        if not total:
            yield Text(room, "Finished games show here.", ink="muted", align="centre")
            return
        foot, room = room.cut_bottom(ROW)
        count = int((room.h + 4) // (ROW + 8))
        shown = statistics.games[max(0, total - first - count) : total - first]
        for row, game in zip(room.rows(count, 4), reversed(shown), strict=False):
            yield Panel(row, "well")
            yield from self._game(row.inset(GAP, 0), game)
        newer, middle, older = foot.shares([1, 2, 1])
        turn = partial(setattr, self, "_first_game")
        yield Button(newer, "Newer", partial(turn, max(0, first - count)), enabled=first > 0)
        yield Text(middle, f"{first + 1:,} to {first + len(shown):,} of {total:,}", align="centre")
        yield Button(older, "Older", partial(turn, first + count), enabled=first + count < total)

    def _game(self, row: Box, game: Record) -> Iterator[Widget]:
        flow = self.flow
        again, rest = row.centred(h=ROW).cut_right(64, 4)
        review, words = rest.cut_right(76)
        over, under = words.cut_top(22, 0)
        result = "Won" if game.won else "Unwinnable" if game.unwinnable else "Given up"
        facts = [
            *([] if game.on_time else [_day(game)]),  # a daily of its own day is named by it
            plural(game.moves, "move"),
            *([f"par {game.par}"] if game.par else []),
        ]
        facts += [clock_text(game.seconds), *daily_words.marks(flow.dealer, game)]
        yield Text(
            over, f"{result}: {game_name(game)}", Type.STRONG, "accent" if game.won else "text"
        )
        yield Text(under, " · ".join(facts), Type.CAPTION, "muted")
        yield Button(review, "Review", partial(flow.review, game), name=f"Review {game.id}")
        yield Button(again, "Again", partial(flow.games.again, game), name=f"Again {game.id}")


def _day(game: Record) -> str:
    try:
        return daily_words.day_name(game.ended.astimezone().date())
    except (OverflowError, OSError, ValueError):  # a date that the system's clock cannot hold
        return "?"
