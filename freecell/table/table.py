"""One game on the table: its turns, its clock and the cards in hand."""

from collections.abc import Callable

from msgspec.structs import replace

from freecell.engine import Card, EmptyPile, Game, IllegalMove, Move, Pile, Position, write_moves
from freecell.profile.formats import Record, Slot
from freecell.profile.stored_games import game_of
from freecell.table.events import Cue, Dealt, Jumped, Played, Refused
from freecell.table.selection import Selection
from freecell.text import table as sentences

# The clock alone is saved this often; more would wear a handheld's card for nothing.
_CLOCK_SAVE_SECONDS = 5


class Table:
    def __init__(
        self,
        slot: Slot,
        on_change: Callable[["Table"], None],
        auto_home: bool,
        start: Position | None = None,
    ) -> None:
        self._slot = slot
        self._on_change = on_change
        self.game = Game(start) if start else game_of(slot)
        self.game.auto_home = auto_home
        self.seconds = slot.seconds
        self.selection: Selection | None = None
        self.cues: list[Cue] = []
        self.is_superseded = False
        """Whether its slot now holds something else."""
        self.is_superseded_by_sync = False
        self.record: Record | None = None
        """How the game ended, once it has."""

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def slot(self) -> Slot:
        return replace(self._slot, cursor=self.game.cursor, seconds=round(self.seconds, 2))

    @property
    def is_stuck(self) -> bool:
        return not self.position.is_won and next(self.position.legal_moves(), None) is None

    @property
    def last_moved(self) -> tuple[Card, ...]:
        """The cards of the player's last move."""
        if not self.game.cursor:
            return ()
        *_, before, last = (self.game.opening, *self.game.turns[: self.game.cursor])
        return before.position.moved(last.moves[0])

    def tick(self, seconds: float) -> None:
        """Let time pass with the table on show."""
        if (self.game.cursor or self.seconds) and not self.position.is_won:
            before, self.seconds = self.seconds, self.seconds + seconds
            if before // _CLOCK_SAVE_SECONDS != self.seconds // _CLOCK_SAVE_SECONDS:
                self._on_change(self)

    def play(self, move: Move) -> None:
        """Play a move that is known to be legal."""
        if self._is_next_to_redo(move):
            self.redo()
            return
        before, length = self.position, self.game.length
        moves = self.game.play(move).moves
        missteps = tuple(step for step in self._slot.missteps if step[0] <= length)
        turns = (*self._slot.turns[: self.game.cursor - 1], write_moves(moves))
        self._slot = replace(self._slot, turns=turns, missteps=missteps, begun=True)
        self._changed(Played(before, moves))

    def collect(self) -> None:
        """Send home the safe cards that were left lying while auto-home was off."""
        if not (move := self.position.safe_move()):
            return
        if self._slot.turns:
            self.play(move)
        else:
            self.deal()

    def place(self, selection: Selection, destination: Pile) -> None:
        try:
            move = selection.move_to(self.position, destination)
        except IllegalMove as reason:
            self.refuse(sentences.refusal(reason, destination), selection)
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
        if not selection.is_run(self.position):
            self.refuse(sentences.covered(selection.cards(self.position)[0]), selection)
            return False
        return True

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
                self.refuse(sentences.refusal(reason))
            else:
                self.selection = Selection(pile, len(run), loose=True)
        elif held.pile is pile:
            self.selection = Selection(pile, held.count - 1, True) if held.count > 1 else None
        else:
            self.place(Selection(held.pile, held.count, loose=True), pile)

    def undo(self) -> None:
        if not self.position.is_won and self.game.undo():
            self._changed(Jumped())

    def redo(self) -> None:
        before = self.position
        if self.game.redo():
            self._slot = replace(self._slot, begun=True)
            self._changed(Played(before, self.game.turns[self.game.cursor - 1].moves))

    def rewind(self, cursor: int, is_misstep: bool) -> None:
        """Go back as Undo would. A move that is proved to have lost is noted for the review."""
        self.game.go_to(cursor)
        if is_misstep:
            misstep = (self.game.length, str(self.game.turns[cursor].moves[0]))
            self._slot = replace(self._slot, missteps=(*self._slot.missteps, misstep))
        self._changed(Jumped())

    def assist(self) -> None:
        """Help begins a daily as a move does, so that dealing it again cannot wash it out."""
        if not self._slot.assisted:
            begun = self._slot.begun or bool(self._slot.daily)
            self._slot = replace(self._slot, assisted=True, begun=begun)
            self._on_change(self)

    def catch_up(self, seconds: float, assisted: bool) -> None:
        """Take on the time and the help that the game has had elsewhere."""
        if seconds > self.seconds or assisted > self._slot.assisted:
            self.seconds = max(self.seconds, seconds)
            self._slot = replace(self._slot, assisted=self._slot.assisted or assisted)
            self._on_change(self)

    def restart(self, keeps_clock: bool = False) -> None:
        if not keeps_clock:
            self.seconds = 0.0
            self._slot = replace(self._slot, clock_resets=self._slot.clock_resets + 1)
        self.deal()

    def deal(self) -> None:
        """Lay out the cards. Redo has the last try, unless auto-home now opens differently."""
        fresh = Game(self.game.start, auto_home=self.game.auto_home)
        if fresh.opening != self.game.opening:
            self.game = fresh
            self._slot = replace(self._slot, opening=write_moves(fresh.opening.moves), turns=())
        self.game.go_to(0)
        self._slot, self.selection = replace(self._slot, missteps=()), None
        self.cues[:] = [Dealt()]
        self._on_change(self)

    def refuse(self, sentence: str, selection: Selection | None = None) -> None:
        self.cues.append(Refused(sentence, selection.cards(self.position) if selection else ()))
        self.selection = None

    def refuse_as_stuck(self, selection: Selection) -> None:
        if reason := selection.lack_of_room(self.position):
            self.refuse(sentences.refusal(reason), selection)
        else:
            self.refuse(sentences.nowhere(selection.cards(self.position)), selection)

    def _is_next_to_redo(self, move: Move) -> bool:
        """Making the same move again leaves the rest of the earlier try for Redo."""
        if not self.game.can_redo:
            return False
        turn = self.game.turns[self.game.cursor]
        ends_alike = not turn.position.safe_move() if self.game.auto_home else len(turn.moves) == 1
        return ends_alike and self.position.play(move) == self.position.play(turn.moves[0])

    def _fits_but_for_room(self, held: Selection, column: Pile) -> bool:
        cards = self.position.cards(column)
        return bool(cards) and held.cards(self.position)[0].goes_on(cards[-1])

    def _changed(self, cue: Cue) -> None:
        self.selection = None
        self.cues.append(cue)
        self._on_change(self)
