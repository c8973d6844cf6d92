"""One game on the table: its turns, its clock and the cards in hand."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from freecell.engine import Card, EmptyPile, Game, IllegalMove, Move, Pile, Position
from freecell.engine.internal import Start
from freecell.messages import Tell
from freecell.profile.formats import Record, Slot
from freecell.profile.stored_games import game_from_line, game_of
from freecell.table.events import Cannot, Dealt, Jumped, Played, Refused, TableEvent
from freecell.table.selection import Selection

# The clock alone is saved this often; more would wear a handheld's card for nothing.
_CLOCK_SAVE_SECONDS = 5


class Table:
    def __init__(
        self,
        start: Start,
        tell: Tell,
        auto_home: Callable[[], bool] = lambda: True,
        on_change: Callable[["Table"], object] = lambda _: None,
    ) -> None:
        self.start, self.tell = start, tell
        self._auto_home, self._on_change = auto_home, on_change
        self.game = Game(start.position, auto_home=auto_home())
        self.selection: Selection | None = None
        self.record: Record | None = None
        """How the game ended, once it has."""
        self.facts = Slot.of(start)
        """All that is stored of the game. Its moves are up to date only in `slot`."""

    def resume(self, slot: Slot) -> None:
        self.game, self.facts = game_of(slot), slot

    @property
    def slot(self) -> Slot:
        """The game as it is stored."""
        return replace(
            self.facts,
            opening=self.game.opening.text,
            turns=tuple(turn.text for turn in self.game.turns),
            cursor=self.game.cursor,
            seconds=round(self.facts.seconds, 2),
        )

    @property
    def may_show_par(self) -> bool:
        """Par tells that a deal can be won, which a player must not learn for free."""
        return self.start.is_winnable or bool(self.start.daily) or self.facts.assisted

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def last_moved(self) -> tuple[Card, ...]:
        """The cards of the player's last move."""
        if not self.game.cursor:
            return ()
        *_, before, last = (self.game.opening, *self.game.turns[: self.game.cursor])
        return before.position.moved(last.moves[0])

    @property
    def is_clock_running(self) -> bool:
        return bool(self.game.cursor or self.facts.seconds) and not self.position.is_won

    def tick(self, seconds: float) -> None:
        """Let time pass with the table on show."""
        before = self.facts.seconds
        if self.is_clock_running:
            self._set_facts(seconds=before + seconds)
            if before // _CLOCK_SAVE_SECONDS != self.facts.seconds // _CLOCK_SAVE_SECONDS:
                self._on_change(self)

    def play(self, move: Move) -> None:
        """Play a move that is known to be legal."""
        self.game.auto_home = self._auto_home()
        if self._is_next_to_redo(move):
            if self.facts.earlier_seconds:
                self._set_facts(made_again=max(self.facts.made_again, self.game.cursor + 1))
            self.redo()
            return
        self._set_facts(earlier_seconds=0.0, made_again=0)
        before, length = self.position, self.game.length
        self._set_facts(
            begun=True, missteps=tuple(s for s in self.facts.missteps if s[0] <= length)
        )
        self._changed(Played(before, self.game.play(move).moves))

    def collect(self) -> None:
        """Send home the safe cards that were left lying while auto-home was off."""
        if not (move := self.position.safe_move()):
            return
        if self.game.turns:
            self.play(move)
        else:
            self.deal()

    def undo(self) -> None:
        if not self.position.is_won and self.game.undo():
            self._set_facts(no_undo=False)
            self._changed(Jumped(self.position, self.game.turns[self.game.cursor].moves))

    def redo(self) -> None:
        before = self.position
        if self.game.redo():
            facts = self.facts
            if facts.earlier_seconds and self.game.cursor > facts.made_again:
                self._set_clock(facts.seconds + facts.earlier_seconds, earlier_seconds=0.0)
            self._set_facts(begun=True)
            self._changed(Played(before, self.game.turns[self.game.cursor - 1].moves))

    def rewind(self, cursor: int, is_misstep: bool) -> None:
        """Go back as Undo would. A move that is proved to have lost is noted for the review."""
        self.game.go_to(cursor)
        misstep = self.game.length, str(self.game.turns[cursor].moves[0])
        self._set_facts(no_undo=False, missteps=self.facts.missteps + (misstep,) * is_misstep)
        self._changed(Jumped(self.position, self.game.turns[cursor].moves))

    def assist(self) -> None:
        """Help marks a daily as begun, so that it is still assisted when it is dealt again."""
        if not self.facts.assisted:
            self._set_facts(assisted=True, begun=self.facts.begun or bool(self.start.daily))
            self._on_change(self)

    def catch_up(self, other: Slot) -> None:
        """Take on what another copy of the game has had, such as help."""
        if (pooled := self.facts.pooled(other)) != self.facts:
            self.facts = pooled
            self._on_change(self)

    def restart(self, keeps_clock: bool = False) -> None:
        self._set_facts(no_undo=False)
        if not keeps_clock:
            self._set_clock(0.0, earlier_seconds=self.facts.earlier_seconds + self.facts.seconds)
        self.deal()

    def deal(self) -> None:
        """Lay out the cards. Redo has the last try, unless auto-home now opens differently."""
        fresh = Game(self.start.position, auto_home=self._auto_home())
        if fresh.opening != self.game.opening:
            self.game = fresh
            self._set_facts(earlier_seconds=0.0)
        self.game.go_to(0)
        self._set_facts(missteps=())
        self._changed(Dealt(self.start.position, self.game.opening.moves))

    def take_up(self, line: Sequence[Move]) -> None:
        """Lay out the cards with these moves played, and open to Undo."""
        self.game = game_from_line(self.start.position, line)
        self._set_facts(begun=True, no_undo=False)
        self.game.go_to(len(self.game.turns))
        self._changed(Jumped(self.position))

    def place(self, selection: Selection, destination: Pile) -> None:
        try:
            move = selection.move_to(self.position, destination)
        except IllegalMove as reason:
            self.refuse(reason, selection, destination)
        else:
            self.play(move)

    def quick_move(self, selection: Selection) -> None:
        if not self.can_lift(selection):
            return
        if move := selection.quick_move(self.position):
            self.play(move)
        else:
            self.refuse_as_stuck(selection)

    def can_lift(self, selection: Selection) -> bool:
        """Whether the cards are a run. If not, the player is told."""
        if not (is_run := selection.is_run(self.position)):
            self.refuse(Cannot.COVERED, selection)
        return is_run

    def tap_to_select(self, pile: Pile, count: int) -> None:
        """A tap in the mode that selects first. `count` is 0 on a pile with no card to take."""
        held, tapped = self.selection, Selection(pile, count)
        if held and held.pile is not pile:
            is_legal = any(move.destination is pile for move in held.moves(self.position))
            # A tap on cards that have somewhere to go is a change of mind, not a mistake.
            can_move = count and tapped.is_run(self.position) and tapped.quick_move(self.position)
            lacks_room = pile.is_column and self._fits_but_for_room(held, pile)
            if is_legal or lacks_room or not can_move:
                self.place(held, pile)
                return
        if not count or (held and (held.pile, held.count) == (pile, count)):
            self.selection = None
        elif self.can_lift(tapped):
            self.selection = tapped

    def name_pile(self, pile: Pile) -> None:
        """A pile's key: select its run, shorten the selection, or move the selection there."""
        held = self.selection
        if held is None:
            try:
                if not (run := self.position.run(pile)):
                    raise EmptyPile(pile)
            except IllegalMove as reason:
                self.refuse(reason)
            else:
                self.selection = Selection(pile, len(run), loose=True)
        elif held.pile is pile:
            self.selection = Selection(pile, held.count - 1, True) if held.count > 1 else None
        else:
            self.place(Selection(held.pile, held.count, loose=True), pile)

    def refuse(
        self, reason: IllegalMove | Cannot, held: Selection | None = None, to: Pile | None = None
    ) -> None:
        self.selection = None
        self.tell(Refused(reason, held.cards(self.position) if held else (), to, self.start.rules))

    def refuse_as_stuck(self, selection: Selection) -> None:
        self.refuse(selection.why_no_column(self.position) or Cannot.NOWHERE_TO_GO, selection)

    def _set_facts(self, **facts: object) -> None:
        self.facts = replace(self.facts, **facts)

    def _set_clock(self, seconds: float, earlier_seconds: float) -> None:
        self._set_facts(seconds=seconds, earlier_seconds=round(earlier_seconds, 2), made_again=0)
        self._set_facts(clock_resets=self.facts.clock_resets + 1)

    def _is_next_to_redo(self, move: Move) -> bool:
        """Making the same move again leaves the rest of the earlier try for Redo."""
        if not self.game.can_redo:
            return False
        turn = self.game.turns[self.game.cursor]
        ends_alike = not turn.position.safe_move() if self.game.auto_home else len(turn.moves) == 1
        return ends_alike and self.position.play(move) == self.position.play(turn.moves[0])

    def _fits_but_for_room(self, held: Selection, column: Pile) -> bool:
        cards = self.position.cards(column)
        return bool(cards) and self.start.rules.fits(held.cards(self.position)[0], cards[-1])

    def _changed(self, event: TableEvent) -> None:
        self.selection = None
        self.tell(event)
        self._on_change(self)
