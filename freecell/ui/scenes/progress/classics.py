"""The map of the 32,000 classic deals."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from freecell.actions import Command, Drag, Point, Press, Tap, Wheel
from freecell.coach.knowledge import Knowledge
from freecell.engine.internal import Start
from freecell.games.dailies import Dailies
from freecell.profile.ledger import Ledger
from freecell.profile.statistics import CLASSIC_DEALS, Statistics
from freecell.text import classics as text
from freecell.text import daily, difficulty, menus
from freecell.text.figures import CELLS, DEAL, PAR, PROVED_PAR, dotted, listed
from freecell.text.phrase import number
from freecell.text.victory import against_par
from freecell.ui.art.deal_map import PAGE, PAGES_ACROSS, SIDE, DealResult, overview, page_of_deals
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, ROW, Box, stacked
from freecell.ui.host.compositor import Stamp
from freecell.ui.input.mapper import Action
from freecell.ui.menus.parts import between_arrows, buttons, grid
from freecell.ui.menus.widgets import Button, Picture, Text, Widget
from freecell.ui.scenes.progress.game_list import GameList
from freecell.ui.stage.numbers import ask_for_number
from freecell.ui.stage.routes import Go, Play
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.ui import Ui

_ARROWS = {Command.LEFT: -1, Command.RIGHT: 1, Command.UP: -SIDE, Command.DOWN: SIDE}
_LEAPS = {
    Command.UNDO: -PAGE,
    Command.REDO: PAGE,
    Command.FIND: -SIDE * PAGE,
    Command.VERDICT: SIDE * PAGE,
    Command.FIRST: -CLASSIC_DEALS,
    Command.LAST: CLASSIC_DEALS,
}


class ClassicsScene(Scene):
    """The arrows steer over the deals, so Tab and the gamepad's own buttons reach the others."""

    _deals = _pages = Box(0, 0, 0, 0)

    def __init__(self, ui: Ui, ledger: Ledger, knowledge: Knowledge) -> None:
        super().__init__(ui)
        self._ledger, self._knowledge = ledger, knowledge
        self.deal = self._statistics.next_unwon() or 1
        self._summary: tuple[object, tuple[int, ...], frozenset[int]] = (None, (), frozenset())

    @property
    def _statistics(self) -> Statistics:
        return self._ledger.statistics

    def compose(self) -> Iterator[Widget]:
        screen = self.look.screen
        room = yield from self.framed(text.THE_32000(), 820, 560)
        if screen.is_roomy:
            side, deals = room.cut_right(max(226, room.w * 0.36), 1.5 * GAP)
        else:
            side, deals = room.at_least(620).cut_bottom(250, GAP)
        yield from self._page(deals)
        yield from self._side(side)

    def refresh(self) -> None:
        """A page that scrolls opens on the deals, and not on the button that has the focus."""
        is_new, scroll = not self.menu.widgets, self.menu.scroll
        super().refresh()
        if is_new:
            scroll.by(-scroll.offset)
            scroll.by(scroll.distance_to(self._cell))

    def handle(self, action: Action) -> None:
        others = {
            Command.QUICK_MOVE: self._next_unwon,
            Command.TO_CELL: self.ui.link(Go.LOST_DEALS),
            Command.HINT: self._ask_for_a_number,
            Command.PICK_DEAL: self._ask_for_a_number,
        }
        match action:
            case Command() if step := (_ARROWS | _LEAPS).get(action):
                self._go_to(self.deal + step)
            case Command() if action in others:
                others[action]()
            case Wheel(notches) if not self.menu.scroll.can_move:
                self._go_to(self.deal + notches * PAGE)
            case Tap(at) if self._place(self._deals, at, SIDE):
                self._tap(at)
            case Press(origin as at) | Drag(origin, at) if self._place(self._pages, origin, 1):
                if place := self._place(self._pages, at, PAGES_ACROSS):
                    self._go_to((place[0] * SIDE + place[1]) * PAGE + (self.deal - 1) % PAGE + 1)
            case _:
                super().handle(action)

    def stamps(self, ahead: float) -> list[Stamp]:
        look, cell = self.look, self.look.screen.rect(self._cell.inset(-2))
        ring = look.plate(cell.size, look.screen.px(6), None, look.theme.text, look.screen.px(3))
        return [*super().stamps(ahead), *self.menu.scroll.moved([Stamp(ring, *cell.topleft)])]

    @property
    def _cell(self) -> Box:
        row, column = divmod(self.deal - self._first, SIDE)
        return self._deals.rows(SIDE, 0)[row].columns(SIDE, 0)[column]

    @property
    def _first(self) -> int:
        return self.deal - (self.deal - 1) % PAGE

    def _page(self, room: Box) -> Iterator[Widget]:
        head, self._deals = room.cut_top(ROW, GAP / 2)
        first, pad = self._first, self.ui.pad_button
        arrows = (
            Button(
                "", partial(self.handle, leap), icon, name=f"{icon} page", cap=pad(leap)
            ).needing(1 <= self.deal + _LEAPS[leap] <= CLASSIC_DEALS)
            for icon, leap in (("back", Command.UNDO), ("next", Command.REDO))
        )
        yield from between_arrows(head, text.PAGE(first=first, last=first + PAGE - 1), *arrows)
        results = tuple(map(self._result, range(first, first + PAGE)))
        yield Picture(self._deals, partial(page_of_deals, first, results), (first, results))

    def _side(self, room: Box) -> Iterator[Widget]:
        statistics, pad = self._statistics, self.ui.pad_button
        is_narrow = room.w < 270
        below, room = room.cut_bottom(stacked(4, 36, 4) if is_narrow else stacked(2))
        count, room = room.cut_top(20, 2)
        self._pages, room = room.cut_top(min(room.w / 3.2, room.h - 72), GAP / 2)
        name, about = room.cut_top(22, 0) if room.h < 110 else room.inset(0, GAP).cut_top(26, 0)
        won = number(len(statistics.classics_won))
        words = text.WON(won=won, count=CLASSIC_DEALS)
        if statistics.classics_won:
            yield Text(count, words, Type.STRONG, "accent", "centre")
        shows = (*self._by_page(statistics), (self.deal - 1) // PAGE)
        yield Picture(self._pages, partial(overview, *shows), shows)
        level = self._knowledge.difficulty(self.deal) if self.deal in statistics.best_wins else None
        yield Text(name, dotted([DEAL(number=self.deal), difficulty.name(level)]), Type.STRONG)
        yield Text(about, self._about(statistics), ink="muted", at_top=True)
        cells = self.ui.settings.cells
        items = [
            Button(menus.PLAY, self._play, "play", CELLS(count=cells) if cells < 4 else ""),
            Button(text.NEXT_UNWON, self._next_unwon, "skip", cap=pad(Command.QUICK_MOVE)),
            Button(text.GO_TO, self._ask_for_a_number, "number", cap=pad(Command.HINT)),
            Button(text.LOST_DEALS, self.ui.link(Go.LOST_DEALS), "flag", cap=pad(Command.TO_CELL)),
        ]
        yield from buttons(below.rows(4, 4), items) if is_narrow else grid(below, items)

    def _about(self, statistics: Statistics) -> str:
        if not (best := statistics.best_wins.get(self.deal)):
            return (text.LOST if self.deal in statistics.lost_deals else text.UNTRIED)()
        if best.assisted:
            return listed([text.BEST(count=best.moves), daily.ASSISTED()])
        knowledge = self._knowledge
        recorded = knowledge.par_of(best)
        if not (par := knowledge.par_at_once(best.start) or recorded):
            return text.BEST(count=best.moves)
        name = PROVED_PAR if knowledge.is_proved(best.start, par) else PAR
        facts = listed([text.BEST(count=best.moves), name(par=par)])
        is_older = best.moves > par and self._result(self.deal) is DealResult.PAR
        return f"{facts}\n{text.OLDER_STAR() if is_older else against_par(best.moves, par)}"

    def _result(self, deal: int) -> DealResult:
        statistics = self._statistics
        if not (best := statistics.best_wins.get(deal)):
            return DealResult.LOST if deal in statistics.lost_deals else DealResult.UNTRIED
        par = None if best.assisted else self._knowledge.recorded_par(best)
        is_at_par = deal in statistics.deals_at_par or best.moves <= (par or 0)
        return DealResult.PAR if is_at_par else DealResult.WON

    def _by_page(self, statistics: Statistics) -> tuple[tuple[int, ...], frozenset[int]]:
        """How many deals of each page are won, and the pages with a loss."""
        if (wanted := (self._ledger.revision, len(statistics.games))) != self._summary[0]:
            won = Counter((deal - 1) // PAGE for deal in statistics.classics_won)
            lost = frozenset((deal - 1) // PAGE for deal in statistics.lost_deals)
            self._summary = wanted, tuple(won[n] for n in range(CLASSIC_DEALS // PAGE)), lost
        return self._summary[1:]

    def _place(self, box: Box, at: Point, across: int) -> tuple[int, int] | None:
        """The column and the row of a picture that a point is in."""
        rect = self.look.screen.rect(box)
        if not rect.collidepoint(at):
            return None
        return int((at[0] - rect.x) * across / rect.w), int((at[1] - rect.y) * SIDE / rect.h)

    def _tap(self, at: Point) -> None:
        column, row = self._place(self._deals, at, SIDE) or (0, 0)
        if (deal := self._first + row * SIDE + column) == self.deal:
            self._play()
        self._go_to(deal)

    def _go_to(self, deal: int) -> None:
        self.deal, self.menu.focus = min(CLASSIC_DEALS, max(1, deal)), menus.PLAY
        self.menu.scroll.by(self.menu.scroll.distance_to(self._cell))

    def _play(self) -> None:
        self.ui.tell(Play(Start(self.deal, self.ui.settings.cells)))

    def _next_unwon(self) -> None:
        following = self._statistics.next_deal(self.deal)
        self._go_to(following if following <= CLASSIC_DEALS else self._statistics.next_unwon() or 1)

    def _ask_for_a_number(self) -> None:
        self.ui.tell(ask_for_number(menus.DEAL_NUMBER, text.RANGE, CLASSIC_DEALS, self._go_to))


class LostDealsScene(Scene):
    """The deals that were given up, and are still to be won."""

    def __init__(self, ui: Ui, ledger: Ledger, dailies: Dailies, knowledge: Knowledge) -> None:
        super().__init__(ui)
        self._ledger, self._list = ledger, GameList(ui, dailies, knowledge)

    def compose(self) -> Iterator[Widget]:
        room = yield from self.framed(text.LOST_DEALS())
        if lost := self._ledger.statistics.lost_deals:
            yield from self._list.compose(room, list(lost.values()))
        else:
            yield Text(room, text.NONE_LOST(), ink="muted", align="centre")
