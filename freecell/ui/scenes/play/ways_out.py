"""The questions that offer a way on from a game that is stuck, or known to be lost."""

from collections.abc import Callable

from freecell.coach.coach import Coach
from freecell.table.stuck import Stuck, stuck
from freecell.table.table import Table
from freecell.text import controls, menus
from freecell.text import table as text
from freecell.ui import timings
from freecell.ui.stage.routes import Ask, Choice, GiveUp, Go, Restart
from freecell.ui.stage.ui import Ui


class WaysOut:
    def __init__(
        self, ui: Ui, table: Table, coach: Coach, rewind: Callable[[], object] | None
    ) -> None:
        """`rewind` is None where no help is allowed."""
        self._ui, self._table, self._coach, self._rewind = ui, table, coach, rewind
        self.stuck: Stuck | None = None
        self.has_asked = False
        """A player who goes on moving back and forth is asked only once."""
        self._waited = 0.0

    @property
    def is_about_to_ask(self) -> bool:
        return bool(self.stuck) and not self.has_asked

    def update(self, seconds: float) -> None:
        """Call it while the cards are at rest, since the search can take longer than a frame."""
        self.stuck = stuck(self._table.position)
        if not self.stuck:
            self.ask_again()
        elif not self.has_asked:
            self._waited += seconds
            if self._waited >= timings.STUCK:
                self._say_it_is_stuck(self.stuck)

    def ask_again(self) -> None:
        self.has_asked, self._waited = False, 0.0

    def say_it_is_lost(self) -> None:
        self.has_asked = True
        play_on = Choice(text.SEE_THE_CARDS if self.stuck else text.PLAY_ON)
        if self._coach.is_deal_lost:
            counts = self._ui.policy.has_a_past and not self._table.start.is_practice
            dialog = text.NEVER_WINNABLE if counts else text.NEVER_WINNABLE_IN_PRACTICE
            self._ui.tell(Ask(dialog, self._another_game(), play_on))
        else:
            rewind = Choice(menus.REWIND, self._coach.ask_rewind)
            self._ui.tell(Ask(text.LOST, rewind, *self._new_beginnings(), play_on))

    def _say_it_is_stuck(self, how: Stuck) -> None:
        self.has_asked, dialog, look = True, text.STUCK[how], Choice(text.SEE_THE_CARDS)
        # Said to a player who has had no help, it would be a verdict for free.
        if self._table.facts.assisted and self._coach.is_deal_lost:
            self.say_it_is_lost()
        elif stuck(self._table.game.opening.position):
            dialog = dialog._replace(body=text.STUCK_AT_THE_START)
            self._ui.tell(Ask(dialog, self._another_game(), look))
        else:
            back = [Choice(controls.UNDO, self._undo)]
            back += [Choice(menus.REWIND, self._rewind)] if self._rewind else []
            more = text.ABOUT_REWIND() if self._rewind else ""
            self._ui.tell(Ask(dialog, *back, *self._new_beginnings(), look, more=more))

    def _undo(self) -> None:
        """Past any moves back and forth, to where the player had a choice."""
        self.ask_again()
        while stuck(self._table.position) and self._table.game.can_undo:
            self._table.undo()

    def _another_game(self) -> Choice:
        table = self._table
        if table.start.is_practice:
            return Choice(menus.FREE_PLAY, Go.FREE_PLAY)
        return Choice(menus.NEW_DEAL, GiveUp(table, "deal") if table.facts.begun else Go.NEW_DEAL)

    def _new_beginnings(self) -> list[Choice]:
        """A daily is never given up, since its review would have nothing to say."""
        table = self._table
        again = Choice(menus.TRY_AGAIN, Restart(table, is_sure=True))
        if table.start.daily:
            return [again]
        label = menus.REVIEW if table.start.is_practice else menus.GIVE_UP_AND_REVIEW
        return [again, self._another_game(), Choice(label, GiveUp(table, "review"))]
