"""The ways into a game, and the questions asked before another is given up for it."""

from __future__ import annotations

import datetime as dt
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from freecell.coach.answers import Effort, Question
from freecell.engine import LAST_DEAL, read_deal_number
from freecell.profile.formats import Record
from freecell.table.table import Table
from freecell.text.daily import day_name
from freecell.ui.scenes.dialogs.entry import EntryScene
from freecell.ui.scenes.dialogs.question import Choice
from freecell.ui.scenes.dialogs.waiting import WaitingScene

if TYPE_CHECKING:
    from freecell.ui.router.router import Flow


class Games:
    def __init__(self, flow: Flow) -> None:
        self._flow = flow

    def new_deal(self) -> None:
        dealer = self._flow.dealer
        self._once_answered(
            "Finding a deal that can be won…",
            dealer.open_shuffle,
            lambda: self.deal(dealer.shuffler.take()),
        )

    def choose_deal(self) -> None:
        def accept(text: str) -> None:
            self.deal(read_deal_number(text))

        prompt = f"Any number from 1 to {LAST_DEAL:,}."
        self._flow.stage.push(EntryScene(self._flow, "Deal number", prompt, "Deal", accept))

    def free_play(self) -> None:
        if table := self._flow.dealer.free_play:
            self.deal(table.slot.deal, table.slot.cells)
        else:
            self.new_deal()

    def again(self, record: Record) -> None:
        if record.daily:
            self.daily(record.daily)
        else:
            self.deal(record.deal, record.cells)

    def deal(self, number: int, cells: int | None = None) -> None:
        """Resume a deal in free play, or start it once the player lets the other go."""
        flow, old = self._flow, self._flow.dealer.free_play
        cells = cells or flow.dealer.settings.cells
        if flow.dealer.is_kept_for_the_daily(number):
            self._with_history(partial(self._offer_daily, number, cells))
            return

        def start() -> None:
            if flow.dealer.free_play is old:
                flow.play(flow.dealer.deal(number, cells))
            else:  # sync has brought a game that the player was not asked about
                self.deal(number, cells)

        if old and (old.slot.deal, old.slot.cells) == (number, cells):
            flow.play(old)
        elif old and old.slot.begun:
            self._give_up(old, start)
        else:
            start()

    def daily(self, date: dt.date | None = None) -> None:
        """The same for the daily deal of a date, today's by default."""
        flow, old = self._flow, self._flow.dealer.daily
        date = date or flow.dealer.today

        def start() -> None:
            if flow.dealer.daily is old:
                flow.play(flow.dealer.deal_daily(date))
            else:
                self.daily(date)

        if old and old.slot.daily == date:
            flow.play(old)
        elif old and old.slot.begun and not flow.dealer.ledger.statistics:
            self._with_history(partial(self.daily, date))
        elif old and old.slot.daily and flow.dealer.is_loss_to_leave(old.slot):
            still = " Won now, it still counts for its own date." if old.slot.on_time else ""
            flow.ask(
                "Another daily is under way",
                f"You began the daily of {day_name(old.slot.daily)}.{still} Leaving it is a loss.",
                Choice("Finish it", partial(flow.play, old)),
                Choice("Give it up", start),
                Choice("Cancel"),
            )
        else:
            start()

    def restart(self, table: Table) -> None:
        def restart() -> None:
            self._flow.dealer.restart(table)
            self._flow.play(table)

        words = (
            "The cards and the moves go back to the start. The daily's clock runs on."
            if self._flow.dealer.is_open_daily(table.slot)
            else "The cards, the moves and the clock go back to the start. It is not a loss."
        )
        self._flow.ask("Restart this deal?", words, Choice("Cancel"), Choice("Restart", restart))

    def _offer_daily(self, number: int, cells: int) -> None:
        if not self._flow.dealer.is_kept_for_the_daily(number):
            self.deal(number, cells)
            return
        self._flow.ask(
            "That is today's daily",
            f"Until you have won it, deal {number} is played only as the daily.",
            Choice("Play the daily", self.daily),
            Choice("Cancel"),
        )

    def _with_history(self, then: Callable[[], object]) -> None:
        """Just after the start it is not yet known which dailies are won."""
        ledger = self._flow.dealer.ledger
        if ledger.statistics:
            then()
        else:
            doing = "Reading the history…"
            self._flow.stage.push(
                WaitingScene(self._flow, doing, lambda: not ledger.statistics, then)
            )

    def _give_up(self, table: Table, then: Callable[[], object]) -> None:
        """Whether it is a loss depends on the deal's verdict, so that comes first."""
        flow, dealer, start = self._flow, self._flow.dealer, table.game.start

        def open_question() -> Question | None:
            return None if dealer.adviser.verdict(start) else Question(start, Effort.VERDICT)

        def and_review() -> None:
            then()
            flow.review(table.record)

        def ask() -> None:
            if table.slot.assisted and dealer.is_unwinnable(table):
                then()  # nothing is at stake, and the player has been told so
                return
            # The same words for every deal, or they would be a verdict for free.
            loss = "Leaving it counts as a loss, unless the deal could never be won."
            flow.ask(
                "Give up this game?",
                f"Deal {table.slot.deal} is under way. {loss}",
                Choice("Cancel"),
                Choice("Give up", then),
                Choice("Give up and review", and_review),
            )

        self._once_answered("Checking this deal…", open_question, ask)

    def _once_answered(
        self, doing: str, open_question: Callable[[], Question | None], then: Callable[[], object]
    ) -> None:
        if open_question():
            self._flow.stage.push(WaitingScene(self._flow, doing, open_question, then))
        else:
            then()
