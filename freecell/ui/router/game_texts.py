"""Copies games to the clipboard, and opens those that are pasted or dropped."""

import datetime as dt
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from freecell.engine import Rules, WrittenGame, write_game
from freecell.engine.internal import Start, Unreadable
from freecell.games.game_text import TextNews, text_in, won_record
from freecell.games.wiring import Games
from freecell.messages import Notice
from freecell.profile.formats import Record
from freecell.profile.stored_games import line_of
from freecell.table.events import Refused
from freecell.table.table import Table
from freecell.text import daily, menus
from freecell.text import game_text as text
from freecell.text.figures import day_name
from freecell.text.refusals import refusal
from freecell.ui.host import clipboard
from freecell.ui.router.challenges import PastedWin, daily_of
from freecell.ui.router.starting import Starting
from freecell.ui.stage.routes import Ask, Choice, Copy, Go, OpenDropped, OpenReview, Play, Route
from freecell.ui.stage.ui import Ui

_Found = tuple[WrittenGame | dt.date, dt.date | None]
"""What a text holds, and the daily that it names."""


class GameTexts:
    def __init__(self, games: Games, starting: Starting, ui: Ui) -> None:
        self._games, self._starting, self._ui, self._tell = games, starting, ui, ui.tell

    def follow(self, route: Route) -> None:
        match route:
            case Copy(game):
                self._copy(game)
            case Go.PASTE:
                self.open(clipboard.pasted_text(), table=self._on_the_table)
            case OpenDropped(None):
                self._refuse(text.NOT_UTF_8())
            case OpenDropped(Path() | str() as dropped):
                self.open(dropped, table=self._on_the_table)

    @property
    def _on_the_table(self) -> Rules:
        """Not `Starting.rules`, which with no table in view is the last game of free play."""
        return self._ui.rules

    def open(
        self,
        source: str | Path,
        cells: int | None = None,
        rules: Rules = Rules.FREECELL,
        table: Rules | None = None,
    ) -> None:
        """A thread reads it, since a text within the limits can still take seconds."""
        from freecell.text.pasted import daily_named_in, read_pasted

        usual = self._games.preferences.current.cells

        def read() -> _Found:
            content = text_in(source) if isinstance(source, Path) else source
            return read_pasted(content, cells, usual, rules, table), daily_named_in(content)

        self._starting.after_a_thread(text.READING, read, self._take)

    def _take(self, outcome: Future[_Found]) -> None:
        try:
            found, date = outcome.result()
        except OSError:
            self._refuse(text.NO_FILE())
        except Unreadable as error:
            self._refuse(text.unreadable(error))
        else:
            if isinstance(found, dt.date):
                self._offer_daily(found)
                return
            if found.has_assumed_rules:
                self._tell(Notice(TextNews.RULES_ASSUMED, game=found.start.rules.label))
            if bad := found.reading.error:
                why = refusal(Refused(bad.reason, (), bad.move.destination, found.start.rules))
                self._refuse(text.ILLEGAL_MOVE(number=bad.number, move=bad.move, why=why))
            elif found.is_coded and found.reading.wins:
                self._challenge(found, daily_of(found, date, self._games.clock.today))
            else:
                self._play(found)

    def _challenge(self, game: WrittenGame, date: dt.date | None) -> None:
        if date and date > self._games.clock.today:
            self._offer_daily(date)
        else:
            self._starting.after_the_history(PastedWin(game, date, self._games, self._tell).open)

    def _offer_daily(self, date: dt.date) -> None:
        if date > self._games.clock.today:
            self._refuse(text.DAILY_TO_COME(day=day_name(date)))
        else:
            play = Choice(daily.PLAY_THE_DAILY, Play(Start.of_daily(date)))
            self._tell(Ask(text.SHARED_DAILY, play, Choice(menus.CANCEL), day=day_name(date)))

    def _play(self, game: WrittenGame) -> None:
        practice = Start.of_practice(game.deal, game.start)
        if game.reading.wins:
            review = OpenReview(won_record(game))
            self._starting.unless_reserved(practice, partial(self._tell, review))
        elif game.deal and not game.reading.length:
            self._starting.play(Start(game.deal, practice.cells, rules=practice.rules))
        else:
            self._starting.play(practice, game.reading.moves)

    def _copy(self, game: Table | Record) -> None:
        line = game.game.line if isinstance(game, Table) else line_of(game)
        written = write_game(game.start.position, line, game.start.deal)
        # Other programs refuse a comment above a board, and four cells go without saying.
        is_copied = clipboard.copy(written.removeprefix("# A board with 4 cells\n"))
        self._tell(Notice(TextNews.COPIED if is_copied else TextNews.NO_CLIPBOARD))

    def _refuse(self, why: str) -> None:
        self._tell(Ask(text.CANNOT_OPEN, Choice(menus.OK), why=why))
