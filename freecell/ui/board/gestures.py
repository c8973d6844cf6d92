"""Taps and drags on the cards, turned into moves at the table."""

import math

from pygame import Rect

from freecell.actions import Drag, Drop, Gesture, Hold, LetGo, Point, Press, RightClick, Tap
from freecell.engine import Pile, StaysHome, Suit
from freecell.table.cursor import send_to_cell
from freecell.table.selection import Selection
from freecell.table.table import Table
from freecell.ui.board.board import Board
from freecell.ui.board.layout import Hit

# A card stays put under a finger that has moved less than this share of its width.
_STICKY = 0.04


class Gestures:
    def __init__(self, table: Table, board: Board, fingertip: int) -> None:
        self._fingertip = fingertip
        self._table = table
        self._board = board
        self._pressed: Selection | None = None
        self._is_down = False
        self._last_tap_moved = False
        self.dragged: Selection | None = None
        self.aim: Pile | None = None
        """The legal pile that the dragged card overlaps most."""
        self._legal: list[Pile] = []

    def handle(self, gesture: Gesture, tap_selects: bool) -> None:
        match gesture:
            case Press(at):
                self._is_down = True
                hit = self._meant(at)
                self._pressed = Selection(*hit) if hit and hit.cards else None
            case Drag(origin, at):
                self._drag(origin, at)
            case Hold(at):
                self._peek(at)
            case Tap() if self._board.peeked:
                self.let_go()
            case Drop(origin, at) if self._is_down:
                self._drop(origin, at)
            case Tap() if self._is_down:
                self.let_go()
                self._tap(gesture, tap_selects)
            case RightClick(at) if pile := self._free_card_at(at):
                send_to_cell(self._table, pile)
            case LetGo():
                self.let_go()

    def let_go(self) -> None:
        self._board.let_go()
        self._pressed = self.dragged = self.aim = None
        self._is_down = False

    def _meant(self, at: Point) -> Hit | None:
        """In a column tighter than a fingertip, a near miss goes to the card that can move."""
        layout, position = self._board.layout, self._table.position
        if (hit := layout.hit(position, at)) and hit.cards and hit.pile.is_column:
            reach = max(0, self._fingertip - layout.spacing(len(position.cards(hit.pile)))) / 2
            for nudge in (0, reach, -reach):
                near = layout.hit(position, (at[0], at[1] + nudge))
                if near and near.cards and near.pile is hit.pile:
                    cards = Selection(*near)
                    if cards.is_run(position) and cards.quick_move(position):
                        return near
        return hit

    def _free_card_at(self, at: Point) -> Pile | None:
        hit = self._board.layout.hit(self._table.position, at)
        return hit.pile if hit and hit.cards == 1 else None

    def _peek(self, at: Point) -> None:
        position = self._table.position
        if (hit := self._board.layout.hit(position, at)) and hit.cards > 1:
            self._board.peeked = position.cards(hit.pile)[-hit.cards]

    def _drag(self, origin: Point, at: Point) -> None:
        board, position, pressed = self._board, self._table.position, self._pressed
        if pressed is None or not pressed.is_run(position):
            return
        if not self.dragged:
            if math.dist(origin, at) < _STICKY * board.layout.style.size[0]:
                return
            self.dragged, self._legal = pressed, [m.destination for m in pressed.moves(position)]
            board.jump(position)
        board.peeked = None
        for index, card in enumerate(pressed.cards(position)):
            x, y = board.layout.rect(position, pressed.pile, pressed.count - index).topleft
            board.held[card] = (x + at[0] - origin[0], y + at[1] - origin[1])
        self.aim = next((pile for pile in self._touched() if pile in self._legal), None)

    def _drop(self, origin: Point, at: Point) -> None:
        self._drag(origin, at)
        pressed, aim, touched = self._pressed, self.aim, self._touched()
        self.let_go()
        self._table.selection = None
        if not pressed and self._is_pulled_from_home(origin, at):
            self._table.refuse(StaysHome())
        if not pressed or not self._table.can_lift(pressed) or not touched:
            return
        # A card that hardly left its place may still brush a neighbour that would take it.
        width, _ = self._board.layout.style.size
        if touched[0] is pressed.pile and abs(at[0] - origin[0]) < width / 3:
            return
        if (destination := aim or touched[0]) is not pressed.pile:
            self._table.place(pressed, destination)

    def _is_pulled_from_home(self, origin: Point, at: Point) -> bool:
        layout, homes = self._board.layout, self._table.position.foundations
        tops = (layout.foundation(suit) for suit in Suit if homes[suit])
        return any(top.collidepoint(origin) and not top.collidepoint(at) for top in tops)

    def _touched(self) -> list[Pile]:
        layout = self._board.layout
        leading = next(iter(self._board.held.values()), None)
        if leading is None:
            return []
        return layout.overlapped(self._table.position, Rect(leading, layout.style.size))

    def _tap(self, tap: Tap, tap_selects: bool) -> None:
        table, before = self._table, self._table.position
        hit = self._meant(tap.at)
        if tap.double and self._last_tap_moved:
            return  # the second half of a double tap must not move the card beneath
        if hit is None:
            table.selection = None
        elif tap.with_shift and (pile := self._free_card_at(tap.at)):
            send_to_cell(table, pile)
        elif tap.double and table.selection and table.selection.pile is hit.pile:
            table.quick_move(table.selection)
        elif tap_selects or table.selection:
            table.tap_to_select(*hit)
        elif hit.cards:
            table.quick_move(Selection(*hit))
        self._last_tap_moved = table.position is not before
