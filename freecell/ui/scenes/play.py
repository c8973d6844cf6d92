"""The play scene: a table on the screen."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from freecell.engine import Pile
from freecell.profile.statistics import clock_text
from freecell.table import sentences
from freecell.table.actions import Command, Gesture, Press, Sign, Tap
from freecell.table.table import Dealt, Jumped, Played, Refused, Table
from freecell.ui import timings
from freecell.ui.board.board import Board
from freecell.ui.board.hand import Hand
from freecell.ui.board.layout import lay_out
from freecell.ui.board.marks import Emphasis
from freecell.ui.compositor import Stamp
from freecell.ui.input.mapper import Action
from freecell.ui.menus.widgets import Widget
from freecell.ui.scenes.parts import Item, deal_name
from freecell.ui.scenes.surround import Surround
from freecell.ui.stage import Scene
from freecell.ui.toast import Toast

if TYPE_CHECKING:
    from freecell.ui.scenes.flow import Flow

_LONGEST_RUN = 13
_PILES = {str(pile): pile for pile in Pile}


class PlayScene(Scene):
    def __init__(self, flow: Flow, table: Table) -> None:
        super().__init__(flow)
        self.table = table
        self.toast = Toast()
        self._won_for = 0.0
        self._is_stuck = table.is_stuck
        self._emphasis: tuple[Hashable, Emphasis] = (None, Emphasis())
        self._lay_out()
        self._show_cues()

    @property
    def is_moving(self) -> bool:
        return self.board.is_moving or self.table.position.is_won

    def watched(self) -> Hashable:
        return self.flow.dealer.settings.show_clock and int(self.table.seconds)

    def refresh(self) -> None:
        if self._laid_out_for is not self.look:
            self._lay_out()
        super().refresh()

    def compose(self) -> Iterator[Widget]:
        flow, table = self.flow, self.table
        slot, game, in_play = table.slot, table.game, not table.position.is_won
        room = min(_LONGEST_RUN, table.position.room())
        facts = [("Moves", str(game.length)), ("Can move", sentences.plural(room, "card"))]
        if flow.dealer.settings.show_clock:
            facts.append(("Time", clock_text(table.seconds)))
        yield from self._surround.status_bar(deal_name(slot.deal, slot.cells), facts)
        yield from self._surround.toolbar(
            [
                Item("Menu", partial(flow.pause, table), "menu"),
                Item("New deal", flow.new_deal, "deal"),
                Item("Restart", partial(flow.restart, table), "restart", enabled=bool(slot.turns)),
            ],
            [
                Item("Redo", table.redo, "redo", enabled=game.can_redo),
                Item("Undo", table.undo, "undo", enabled=game.can_undo and in_play),
            ],
        )

    def handle(self, action: Action) -> None:
        table = self.table
        if table.position.is_won:
            if isinstance(action, Command) or (isinstance(action, Tap) and not action.double):
                self._celebrate()
            return
        if isinstance(action, Command | Sign | Press):
            self.toast.clear()
        if isinstance(action, Command):
            self._command(action)
        elif isinstance(action, Sign):
            self._sign(action.sign)
        elif isinstance(action, Gesture) and not self.menu.handle(action):
            self.hand.handle(action, self.flow.dealer.settings.tap == "select")
        self._show_cues()

    def cover(self) -> None:
        super().cover()
        self.hand.let_go()
        self.board.finish()
        self.toast.clear()

    def update(self, seconds: float) -> None:
        self.table.tick(seconds)
        self.board.update(seconds)
        self.toast.update(seconds)
        if self._is_stuck and not self.toast.sentence:
            self.toast.say(sentences.NO_MOVES)
        if self.table.position.is_won and not self.board.is_moving:
            self._won_for += seconds
            if self._won_for >= timings.BEFORE_VICTORY:
                self._celebrate()

    def stamps(self, ahead: float) -> list[Stamp]:
        return [
            *self.backdrop(ahead),
            *self.menu.stamps(show_focus=False),
            *self.board.stamps(ahead, self.emphasis),
            *self.toast.stamps(self.look, self.board.layout.area),
        ]

    def _lay_out(self) -> None:
        look = self._laid_out_for = self.look
        self._surround = Surround.of(look.screen)
        layout = lay_out(look.screen.rect(self._surround.cards))
        self.board = Board(look, layout, self.table.position)
        self.hand = Hand(self.table, self.board)

    def _command(self, command: Command) -> None:
        table = self.table
        match command:
            case Command.ESCAPE if table.selection or self.hand.dragged:
                table.selection = None
                self.hand.let_go()
            case Command.ESCAPE:
                self.flow.pause(table)
            case Command.UNDO:
                table.undo()
            case Command.REDO:
                table.redo()
            case Command.NEW_DEAL:
                self.flow.new_deal()

    def _sign(self, sign: str) -> None:
        pile = _PILES.get(sign)
        if pile and (pile is not Pile.HOME or self.table.selection):
            self.table.name_pile(pile)

    def _show_cues(self) -> None:
        table = self.table
        while table.cues:
            cue = table.cues.pop(0)
            self.hand.let_go()
            self.toast.clear()
            self._is_stuck = table.is_stuck
            match cue:
                case Refused(sentence):
                    self.toast.say(sentence)
                case Played(before, moves):
                    self.board.play(before, moves)
                case Jumped():
                    self.board.jump(table.position)
                case Dealt():
                    self.board.deal(table.game.start, table.game.opening.moves)

    @property
    def emphasis(self) -> Emphasis:
        """Worked out again only after an action, never for a frame of a drag or a tween."""
        table, hand, layout = self.table, self.hand, self.board.layout
        wanted = (self.stage.revision, self.board, hand.dragged, hand.aim)
        if wanted != self._emphasis[0]:
            emphasis, position = Emphasis(table.last_moved), table.position
            if held := hand.dragged or table.selection:
                emphasis.selected = held.cards(position)
                card = emphasis.selected[-1]
                for move in held.moves(position):
                    emphasis.targets.append(layout.landing(position, move.destination, card))
                if hand.aim:
                    emphasis.aimed_at = layout.landing(position, hand.aim, card)
            self._emphasis = wanted, emphasis
        return self._emphasis[1]

    def _celebrate(self) -> None:
        self.flow.victory(self.table)
