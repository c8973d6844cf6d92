"""The ways into a game, and the questions asked before another is given up for it."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from typing import TypeVar

from freecell.engine import Move, Rules, daily_deal, read_deal_number
from freecell.engine.internal import Start, Unreadable
from freecell.games.wiring import Games
from freecell.profile.formats import Record
from freecell.solver import Difficulty, Verdict
from freecell.solver.internal import FAILED, Effort, Question
from freecell.table.table import Table
from freecell.text import daily, game_text, kiosk, menus, sisters
from freecell.text.figures import day_name, dotted, game_name, sister_name
from freecell.text.phrase import Dialog, Phrase
from freecell.ui import timings
from freecell.ui.scenes.dialogs.waiting import Wait, WaitingScene
from freecell.ui.stage import routes
from freecell.ui.stage.routes import Ask, Choice, Go, Route
from freecell.ui.stage.stage import Stage
from freecell.ui.stage.table_scene import TableScene

T = TypeVar("T")
_CANCEL = Choice(menus.CANCEL)
_NEW_DEAL = Choice(menus.NEW_DEAL, Go.NEW_DEAL)


class Starting:
    def __init__(self, stage: Stage, games: Games, show: Callable[[Table], object]) -> None:
        self._stage, self._games, self._show, self._tell = stage, games, show, stage.ui.tell
        self._policy = stage.ui.policy
        self._giving_up = menus.GIVE_UP_GAME if self._policy.has_a_past else kiosk.LEAVE_GAME
        self._to_introduce: Rules | None = None

    @property
    def rules(self) -> Rules:
        """A new deal is of the game on the table, or else of the latest in free play."""
        if any(isinstance(scene, TableScene) for scene in self._stage.scenes[:1]):
            return self._stage.ui.rules
        old = self._games.slots.free_play
        return old.start.rules if old else self._games.ledger.statistics.free_play_rules

    def each_frame(self) -> None:
        """A sister game says how it differs, until the player has finished a game of it."""
        ledger = self._games.ledger
        if (rules := self._to_introduce) and ledger.is_read:
            self._to_introduce = None
            if rules is self._stage.ui.rules and not ledger.statistics.of(rules).games:
                dialog = Dialog(Phrase(rules.label), sisters.DIFFERENCES[rules])
                self._tell(Ask(dialog, Choice(menus.PLAY)))

    def follow(self, route: Route) -> None:
        games = self._games
        match route:
            case routes.Play(start):
                self.play(start)
            case routes.PlayFromHere(start, _):
                self.play(start, ())
            case Go.DAILY:
                self.play(Start.of_daily(games.clock.today))
            case Go.FREE_PLAY if games.slots.free_play:
                self.play(games.slots.free_play.start)
            case Go.FREE_PLAY:
                self._deal_at_random(games.ledger.statistics.free_play_rules)
            case Go.NEW_DEAL:
                self._deal_at_random(self.rules)
            case routes.DealAnother(difficulty, rules):
                self._deal_at_random(rules, difficulty)
            case routes.PickDeal(typed, rules):
                rules = rules or self.rules
                prompt, pick = (
                    dotted([sister_name(rules), menus.deal_range()]),
                    partial(self._pick, rules),
                )
                words = menus.DEAL_NUMBER, prompt, menus.DEAL_IT
                self._tell(routes.AskForText(*words, pick, typed=typed, stays_open=True))
            case routes.GiveUp(table) if table.start.is_practice:
                self._tell(routes.OpenReview(games.recorder.record(table)))
            case routes.GiveUp(table, then):
                self.once_judged(table.start, partial(self._give_up_and, table, then))
            case routes.Restart(table, is_sure=True):
                self._restart(table)
            case routes.Restart(table):
                is_open = games.dailies.is_unwon_daily(table.start)
                restart = Choice(menus.RESTART, partial(self._restart, table))
                usual = menus.RESTART_GAME if self._policy.has_a_past else kiosk.RESTART_GAME
                self._tell(Ask(menus.RESTART_DAILY if is_open else usual, _CANCEL, restart))

    def play(self, start: Start, line: Sequence[Move] | None = None) -> None:
        """Resume a game, or deal it once the player lets go of the one in its slot.

        With a `line` it is dealt afresh, and those moves are played.
        """
        games = self._games
        old, dailies = games.slots.in_slot_of(start), games.dailies

        def deal() -> None:
            if games.slots.in_slot_of(start) is old:
                known = {table.start.rules for table in games.slots.tables.values()}
                self._to_introduce = (
                    None if start.rules in {Rules.FREECELL, *known} else start.rules
                )
                self._show(games.dealer.deal(start, line or ()))
            else:  # sync has brought a game that the player was not asked about
                self.play(start, line)

        gives_up_a_daily = old and old.facts.begun and start.daily and old.start != start
        if dailies.reserved_for(start):
            self.unless_reserved(start, partial(self.play, start, line))
        elif gives_up_a_daily and not games.ledger.is_read:
            self.after_the_history(partial(self.play, start))
        elif old and old.start == start and line is None:
            self._show(old)
        elif old and old.game.turns and start.is_practice:
            self._tell(Ask(game_text.REPLACE_PRACTICE, _CANCEL, Choice(game_text.REPLACE, deal)))
        elif not old or not dailies.is_loss_to_leave(old):
            deal()
        elif old.start.daily and self._policy.has_a_past:
            finish = Choice(daily.FINISH_IT, partial(self._show, old))
            dialog = daily.OTHER_DAILY_ON_TIME if old.facts.on_time else daily.OTHER_DAILY
            choices = finish, Choice(daily.GIVE_IT_UP, deal), _CANCEL
            self._tell(Ask(dialog, *choices, day=day_name(old.start.daily)))
        else:
            self.once_judged(old.start, partial(self._ask_to_give_up, old, start, deal))

    def unless_reserved(self, start: Start, then: Callable[[], object]) -> None:
        """Offer a daily in place of another way to its layout."""
        games = self._games
        if not (date := games.dailies.reserved_for(start)):
            then()
        elif not games.ledger.is_read:
            self.after_the_history(partial(self.unless_reserved, start, then))
        else:
            play = Choice(daily.PLAY_THE_DAILY, routes.Play(Start.of_daily(date)))
            dialog = daily.RESERVED if date == games.clock.today else daily.RESERVED_EARLIER
            dialog = kiosk.RESERVED if self._policy.daily_is_a_contest else dialog
            self._tell(Ask(dialog, play, _CANCEL, deal=daily_deal(date), day=day_name(date)))

    def once_judged(self, start: Start, then: Callable[[], object]) -> None:
        """Whether giving up is a loss depends on the deal's verdict, so that comes first."""
        knowledge, question = self._games.knowledge, Question(start.position, Effort.VERDICT)

        def judged() -> None:
            if knowledge.answer(question) != FAILED:
                then()
                return
            again = Choice(menus.CHECK_AGAIN, partial(self.once_judged, start, then))
            self._tell(Ask(menus.NOT_CHECKED, again, Choice(menus.GO_ON_ANYWAY, then), _CANCEL))

        ask = partial(knowledge.ask, question)
        self.after(Wait(menus.CHECKING_THE_DEAL, lambda: not any(ask()), ask), judged)

    def _deal_at_random(self, rules: Rules, difficulty: Difficulty | None = None) -> None:
        old, shuffler = self._games.slots.free_play, self._games.shuffler
        other_than = old.start.deal if old else 0
        if rules is Rules.FREECELL:
            self.play(shuffler.take(difficulty, other_than))
        else:
            self.play(shuffler.take_of(rules, other_than))

    def _give_up_and(self, table: Table, then: str) -> None:
        ways_on = Choice(menus.TRY_AGAIN, routes.Play(table.start)), _NEW_DEAL
        give_up = partial(self._give_up, table, ways_on)
        if then == "review":
            give_up(opens_review=True)
        elif then == "deal":
            if self._end(table):
                self._deal_at_random(table.start.rules)
        else:
            choices = Choice(menus.GIVE_UP, give_up), _and_review(give_up)
            self._tell(_about(table.start, self._giving_up, _CANCEL, *choices))

    def _end(self, table: Table) -> Record | None:
        """None if sync has brought another game while the player was being asked."""
        slots = self._games.slots
        return slots.end(table) if table is slots.in_slot_of(table.start) else None

    def _give_up(self, table: Table, ways_on: Sequence[Choice], opens_review: bool = False) -> None:
        if loss := self._end(table):
            self._tell(Go.TITLE)
            self._after_a_loss(loss, ways_on, opens_review)

    def _after_a_loss(self, loss: Record, ways_on: Sequence[Choice], opens_review: bool) -> None:
        """The question waits under the review, and so comes when that is closed."""
        useful = (w for w in ways_on if not (loss.unwinnable and w.label is menus.TRY_AGAIN))
        review = Choice(menus.REVIEW, partial(self._after_a_loss, loss, ways_on, opens_review=True))
        dialog = menus.NO_LOSS if loss.unwinnable else menus.GIVEN_UP
        self._tell(_about(loss.start, dialog, *useful, review, Choice(menus.TITLE_SCREEN)))
        if opens_review:
            self._tell(routes.OpenReview(loss))

    def _ask_to_give_up(self, table: Table, following: Start, then: Callable[[], object]) -> None:
        verdict = self._games.knowledge.verdict(table.start.position)
        if table.facts.assisted and verdict is Verdict.UNWINNABLE:
            then()  # nothing is at stake, and the player has been told so
        else:
            is_random = self._games.shuffler.was_random(following)
            label = menus.NEW_DEAL if is_random else Phrase(game_name(following, is_short=True))
            again = Choice(menus.TRY_AGAIN, routes.Play(table.start))
            give_up = partial(self._give_up, table, (Choice(label, routes.Play(following)), again))
            choices = Choice(menus.GIVE_UP, then), _and_review(give_up)
            self._tell(_about(table.start, self._giving_up, _CANCEL, *choices))

    def _pick(self, rules: Rules, text: str) -> str | None:
        try:
            number = read_deal_number(text)
        except Unreadable as error:
            return game_text.unreadable(error)
        self.play(Start.of_deal(number, rules, self._games.preferences.current.cells))
        return None

    def _restart(self, table: Table) -> None:
        self._games.dealer.restart(table)
        self._show(table)

    def after_the_history(self, then: Callable[[], object]) -> None:
        """For a moment after the start, the statistics do not hold the finished games yet."""
        self.after(Wait(menus.READING_THE_HISTORY, lambda: self._games.ledger.is_read), then)

    def after_a_thread(
        self, doing: Phrase, work: Callable[[], T], then: Callable[[Future[T]], object]
    ) -> None:
        """For work that may take seconds. Its future raises whatever the work raised."""
        outcome = Future[T]()

        def run() -> None:
            try:
                outcome.set_result(work())
            except Exception as error:
                outcome.set_exception(error)

        (thread := threading.Thread(target=run, name="reading", daemon=True)).start()
        thread.join(timings.READING_AT_ONCE)
        self.after(Wait(doing, outcome.done), partial(then, outcome))

    def after(self, wait: Wait, then: Callable[[], object]) -> None:
        if wait.is_over():
            then()
        else:
            self._stage.push(WaitingScene(self._stage.ui, wait, then))


def _about(start: Start, dialog: Dialog, *choices: Choice) -> Ask:
    ask = Ask(dialog, *choices, deal=start.deal)
    ask.question = dotted([sister_name(start.rules), ask.question])
    return ask


def _and_review(give_up: Callable[..., object]) -> Choice:
    return Choice(menus.GIVE_UP_AND_REVIEW, partial(give_up, opens_review=True))
