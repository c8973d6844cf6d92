"""The cursor that keys and gamepads steer: over playable cards, or over where they can go."""

from freecell.actions import Command
from freecell.engine import Move, NoSuchCell, Pile, Position
from freecell.messages import Notice
from freecell.table.events import Cannot, TableNews
from freecell.table.selection import Selection, is_idle
from freecell.table.table import Table

_STEPS = {Command.LEFT: -1, Command.PREVIOUS: -1, Command.RIGHT: 1, Command.NEXT: 1}
CURSOR_COMMANDS = frozenset(
    {*_STEPS, Command.UP, Command.DOWN, Command.CONFIRM, Command.QUICK_MOVE, Command.TO_CELL}
)


def playable(position: Position) -> list[Selection]:
    """Every card that can go somewhere with those on it, by pile and the longest run first."""
    return [
        Selection(pile, count, loose=True)
        for pile in position.piles
        for count in range(len(position.run(pile)), 0, -1)
        if Selection(pile, count).quick_move(position)
    ]


def destinations(position: Position, held: Selection) -> list[Move]:
    """The likeliest first. One empty cell stands for all, and so does one empty column."""
    found: dict[object, Move] = {}
    for move in held.moves(position):
        to = move.destination
        if not is_idle(position, move):
            is_empty = to is not Pile.HOME and not position.cards(to)
            found.setdefault(to.is_cell if is_empty else to, move)
    return list(found.values())


def send_to_cell(table: Table, pile: Pile) -> None:
    """Move a pile's free card to the first empty cell, or say why not."""
    cells = table.position.cells
    if pile.is_cell:
        table.refuse(Cannot.IN_A_CELL, Selection(pile, 1))
    elif None not in cells:
        table.refuse(Cannot.CELLS_FULL if cells else NoSuchCell(Pile.CELL_A, 0), Selection(pile, 1))
    else:
        table.play(Move(pile, table.position.cell_piles[cells.index(None)]))


class Cursor:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._at = Selection(Pile.COLUMN_1, 0)
        self._last_column = Pile.COLUMN_1
        self._settled_on: Position | None = None
        self._stops: list[Selection] = []
        self._aim: Pile | None = None
        self._ring = (*table.position.piles, Pile.HOME)

    @property
    def cards(self) -> Selection | None:
        """What it stands on. After a move it stays by the same pile, where digging goes on."""
        self._settle()
        return self._at if self._at.count else None

    @property
    def destination(self) -> Pile | None:
        """Where the cards in hand would go."""
        self._settle()
        held = self._table.selection
        piles = [m.destination for m in destinations(self._table.position, held)] if held else []
        return self._aim if self._aim in piles else next(iter(piles), None)

    def runs_out(self, tab: Command) -> bool:
        """Whether Tab or Shift+Tab has no further card to visit."""
        if self._table.selection:
            return False
        return (
            not self.cards or self._nearest_stop() == self._stops[-1 if tab is Command.NEXT else 0]
        )

    def go_to(self, pile: Pile) -> None:
        self._settle()
        self._go_near(pile, self._stops)

    def come_in(self, tab: Command) -> None:
        """Go to the card that Tab or Shift+Tab meets first."""
        if self.cards:
            self._at = self._stops[0 if tab is Command.NEXT else -1]

    def obey(self, command: Command) -> None:
        self._settle()
        table, held = self._table, self._table.selection
        if not (cards := held or self.cards):
            return
        match command:
            case Command.QUICK_MOVE:
                table.quick_move(cards)
            case Command.TO_CELL:
                send_to_cell(table, cards.pile)
            case Command.CONFIRM if not held:
                table.selection, self._aim = cards, None
            case Command.CONFIRM:
                if destination := self.destination:
                    table.place(cards, destination)
                else:
                    table.refuse_as_stuck(cards)
            case Command.UP | Command.DOWN:
                self._take_more(cards, 1 if command is Command.UP else -1)
            case _ if held:
                self._step_destination(held, command)
            case _:
                self._step(command)

    def _settle(self) -> None:
        position = self._table.position
        if position is not self._settled_on:
            self._settled_on, self._stops, self._aim = position, playable(position), None
            self._go_near(self._at.pile, self._stops)

    def _nearest_stop(self) -> Selection:
        return min(
            (stop for stop in self._stops if stop.pile is self._at.pile),
            key=lambda stop: abs(stop.count - self._at.count),
        )

    def _step(self, command: Command) -> None:
        """Tab visits every playable card; sideways goes a whole pile at a time."""
        stops, here = self._stops, self._nearest_stop()
        if command in (Command.NEXT, Command.PREVIOUS):
            self._at = stops[(stops.index(here) + _STEPS[command]) % len(stops)]
        else:
            piles = list(dict.fromkeys(stop.pile for stop in stops))
            self._go_near(piles[(piles.index(here.pile) + _STEPS[command]) % len(piles)], stops)

    def _step_destination(self, held: Selection, command: Command) -> None:
        piles = [move.destination for move in destinations(self._table.position, held)]
        if command in (Command.LEFT, Command.RIGHT):
            piles.sort(key=self._ring.index)
        if here := self.destination:
            self._aim = piles[(piles.index(here) + _STEPS[command]) % len(piles)]

    def _take_more(self, cards: Selection, more: int) -> None:
        """Past either end of the run, the cursor crosses between the columns and the cells."""
        table, count = self._table, cards.count + more
        if 1 <= count <= len(table.position.run(cards.pile)):
            self._at = Selection(cards.pile, count, loose=True)
            if table.selection:
                table.selection = self._at
            if not any(stop.pile is cards.pile for stop in self._stops):
                self._go_near(cards.pile, self._stops)
        elif not table.selection:
            across = [s for s in self._stops if s.pile.is_cell != cards.pile.is_cell]
            if cards.pile.is_column:
                self._last_column = cards.pile
            if across:
                self._go_near(self._last_column if cards.pile.is_cell else Pile.CELL_A, across)
            elif more > 0 and cards.pile.is_column and any(table.position.cells):
                table.tell(Notice(TableNews.CELLS_STUCK))

    def _go_near(self, pile: Pile, stops: list[Selection]) -> None:
        def distance(stop: Selection) -> int:
            return abs(self._ring.index(stop.pile) - self._ring.index(pile))

        self._at = min(stops, key=distance, default=Selection(pile, 0))
