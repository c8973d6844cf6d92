"""A table that is played on by hand, keys or gamepad: what a game and the tutorial share."""

from collections.abc import Iterable, Iterator
from functools import partial

from freecell.actions import Command, Drop, Gesture, Press, Pressed, RightClick, Sign, Tap
from freecell.coach.shown_move import ShownMove
from freecell.engine import Pile, Position
from freecell.engine.internal import signs_of
from freecell.messages import Message
from freecell.table.cursor import CURSOR_COMMANDS, Cursor, send_to_cell
from freecell.table.events import Dealt, Jumped, Played, Refused, TableEvent
from freecell.table.lessons import Step
from freecell.table.table import Table
from freecell.text import controls, speech, tutorial
from freecell.text.moves import pointed_at
from freecell.text.phrase import Phrase
from freecell.text.table import HINT_WITH_BUTTON, HINT_WITH_KEY
from freecell.ui import timings
from freecell.ui.board.gestures import Gestures
from freecell.ui.board.layout import Layout
from freecell.ui.board.marks import Emphasis
from freecell.ui.board.regions import longest_column, table_layout
from freecell.ui.geometry import GAP
from freecell.ui.host.compositor import Stamp
from freecell.ui.host.sound import Sound
from freecell.ui.input.bindings import key_to_a_cell
from freecell.ui.input.mapper import Action, Device
from freecell.ui.menus.prompt_line import prompt_line
from freecell.ui.menus.spoken import focus
from freecell.ui.menus.widgets import Picture, Widget
from freecell.ui.stage.board_scene import BoardScene
from freecell.ui.stage.toast import INSTRUCTION, Words
from freecell.ui.stage.ui import Ui

_HOW = {
    Device.MOUSE: tutorial.BY_DRAGGING,
    Device.TOUCH: tutorial.BY_FINGER,
    Device.KEYBOARD: tutorial.BY_KEYS,
    Device.GAMEPAD: tutorial.BY_PAD,
}
_QUICKLY = _HOW | {Device.MOUSE: tutorial.BY_CLICK, Device.TOUCH: tutorial.BY_TAP}
_FINGERTIP = 34
_TABS = (Command.NEXT, Command.PREVIOUS)
CANCELS = (Command.ESCAPE, Command.CANCEL)


class TableScene(BoardScene):
    ends_with_the_win = True

    def __init__(self, ui: Ui, table: Table) -> None:
        super().__init__(ui)
        self.table = table
        self._longest = longest_column([table.position])
        """The longest column so far. The index shrinks to make room for it, and stays so."""
        self.cursor = Cursor(table)
        self.is_on_tools = False
        """Whether Tab has taken the focus from the cards to the buttons."""
        self._has_celebrated = False
        self._is_steering = False
        """Whether the cursor was last used, and not the keys of the piles."""
        self._ignore_h_for = 0.0
        """Counts down after a key has named a pile with nothing to pick up."""
        self._emphasis: tuple[object, Emphasis] = (None, Emphasis())
        self.lay_out()

    @property
    def position(self) -> Position:
        return self.table.position

    @property
    def shown_move(self) -> ShownMove | None:
        """The move that an arrow shows while no cards are in hand."""
        return None

    @property
    def is_moving(self) -> bool:
        return self.board.is_lively or self.position.is_won

    @property
    def is_holding_cards(self) -> bool:
        return bool(self.board.held or self.board.peeked)

    @property
    def shows_cursor(self) -> bool:
        """Cards picked by their pile's key bring it out too."""
        held = self.table.selection
        is_wanted = self.ui.shows_focus or bool(held and held.loose)
        return is_wanted and self.is_on_top and not self.is_on_tools

    @property
    def wants_any_press(self) -> bool:
        return self._is_celebrating

    @property
    def _is_celebrating(self) -> bool:
        return self.position.is_won and self.ends_with_the_win

    @property
    def emphasis(self) -> Emphasis:
        """Worked out with the widgets, and when a drag reaches another pile."""
        if (
            wanted := (self.gestures.dragged, self.gestures.aim, self.shown_move)
        ) != self._emphasis[0]:
            self._emphasis = wanted, self.emphasise()
        return self._emphasis[1]

    def with_how_to_play_it(self, shown_move: ShownMove, by_pointer: Phrase) -> Words:
        """A hint, and the key or button that plays it."""
        control = self.ui.control_for(Command.CONFIRM)
        how = HINT_WITH_BUTTON if self.ui.device is Device.GAMEPAD else HINT_WITH_KEY
        how = how if control else by_pointer
        return Words(how(hint=pointed_at(shown_move), control=control), "hint")

    def instruction(self, step: Step, words: str) -> Words | None:
        """A lesson's words, and how to make its move with the device in hand."""
        if not (move := step.move(self.position)):
            return None
        is_quick = self.ui.settings.tap == "move" and step.is_quick_move(self.position)
        how = (_QUICKLY if is_quick else _HOW)[self.ui.device]
        keys = {"source": move.source, "destination": move.destination}
        control = self.ui.control_for(Command.CONFIRM)
        return Words(how(step=words, control=control, **keys), INSTRUCTION)

    def prompts(self, tools: Iterable[Command]) -> Iterator[Widget]:
        """What the keys or the buttons do. It is on the cloth, so a long column lies over it."""
        ui, table, notices = self.ui, self.table, self.ui.notices
        # Words stand where the prompts do, and a menu over the table has prompts of its own.
        if (
            notices.toast.words
            or notices.banner.words
            or self.standing_words()
            or not self.is_on_top
        ):
            return
        is_typing = ui.device is Device.KEYBOARD
        typed = {command: controls.TOOLS[command] for command in tools if is_typing}
        at_rest = controls.ON_TOOLS if self.is_on_tools else controls.EMPTY_HANDED | typed
        named = [
            (ui.control_for(command), does)
            for command, does in (controls.HOLDING if table.selection else at_rest).items()
        ]
        if is_typing:
            columns, cells = table.position.column_piles, table.position.cell_piles
            places = [(controls.key_ranges(cells), controls.CELL), (f"{Pile.HOME}", controls.HOME)]
            named[:0] = [
                (controls.key_ranges(columns), controls.COLUMN),
                *places * bool(table.selection),
            ]
        if shown := tuple((control, does()) for control, does in named if control):
            line, _ = self.frame.cards.inset(GAP).cut_bottom(20)
            yield Picture(line, lambda look, size: prompt_line(look, shown, size[0]), shown)

    def celebrate(self) -> None:
        """The last card has landed."""

    def move_on(self) -> None:
        """The celebration is over, or was cut short."""
        raise NotImplementedError

    def arrange(self) -> Layout:
        """A board may begin with a longer column than any deal can come to have."""
        start = self.table.game.start
        return table_layout(self.look, start.rules, max(map(len, start.columns)), self._longest)

    def lay_out(self) -> None:
        super().lay_out()
        self.gestures = Gestures(self.table, self.board, self.look.screen.px(_FINGERTIP))

    def refresh(self) -> None:
        super().refresh()
        self._emphasis = None, Emphasis()

    def cover(self) -> None:
        self.gestures.let_go()
        super().cover()

    def handle(self, action: Action) -> None:
        if self._is_celebrating:
            is_tap = isinstance(action, Tap) and not action.double
            if is_tap or isinstance(action, Pressed | Command | Drop | RightClick):
                self.move_on()
            return
        if isinstance(action, Command | Sign | Press):
            self.ui.notices.toast.clear()
            self.board.skip_flourish()
        if isinstance(action, Sign | Press):
            self.is_on_tools = self._is_steering = False
        was_empty_handed = not (self.table.selection or self.gestures.dragged)
        if isinstance(action, Command):
            self.obey(action)
        elif isinstance(action, Sign):
            self._sign(action.sign)
        elif isinstance(action, Gesture) and not self.menu.handle(action):
            self.gestures.handle(action, self.ui.settings.tap == "select")
        if was_empty_handed and (self.table.selection or self.gestures.dragged):
            self.ui.tell(Sound("pick"))

    def obey(self, command: Command) -> bool:
        """Says whether the command was one for the cards."""
        if command in CURSOR_COMMANDS:
            self._steer(command)
        elif command in CANCELS and (self.table.selection or self.is_holding_cards):
            self.table.selection = None
            self.gestures.let_go()
        else:
            return False
        return True

    def on_message(self, message: Message) -> None:
        if isinstance(message, TableEvent):
            self.gestures.let_go()
            if (longest := longest_column([self.position])) > self._longest:
                self._longest = longest
                if self.arrange().style != self.board.layout.style:
                    self.lay_out()
        match message:
            case Refused(_, cards):
                self.board.shake(cards)
            case Played(before, moves):
                self.board.play(before, moves)
            case Jumped(position):
                self.board.jump(position)
            case Dealt(start, opening):
                self.fades_in = False  # the deal's animation replaces the fade
                self.board.deal(start, opening)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.ui.is_player_away:
            self.table.tick(seconds)
        self._ignore_h_for -= seconds
        if self._is_celebrating and not self.board.is_moving:
            if not self._has_celebrated:
                self._has_celebrated = True
                self.celebrate()
            if not self.board.is_lively:
                self.move_on()

    def stamps(self, ahead: float) -> list[Stamp]:
        return [
            *self.backdrop(ahead),
            *self.menu.stamps(show_focus=self.is_on_tools and self.is_on_top),
            *self.board.stamps(ahead, self.emphasis),
        ]

    def spoken(self) -> Iterator[str]:
        position, held = self.position, self.table.selection
        if words := self.standing_words():
            yield words.sentence
        if shown := self.shown_move:
            yield speech.from_and_to(shown.move)
        elif self.is_on_tools:
            yield focus(self.menu)
        elif held:
            yield speech.held(held.cards(position))
            if self._is_steering and (destination := self.cursor.destination):
                yield speech.aim(position, held.move_to(position, destination))
        elif self._is_steering and (at := self.cursor.cards):
            yield speech.cursor(at.pile, at.cards(position))

    def emphasise(self) -> Emphasis:
        table, gestures = self.table, self.gestures
        device, layout = self.ui.device, self.board.layout
        position, has_cursor = table.position, self.shows_cursor
        emphasis = Emphasis(shows_keys=device is Device.KEYBOARD)
        emphasis.names_empty_piles = device in (Device.KEYBOARD, Device.MOUSE)
        if held := gestures.dragged or table.selection:
            emphasis.selected = held.cards(position)
            landing = partial(layout.landing, position, card=emphasis.selected[-1])
            emphasis.targets = [landing(move.destination) for move in held.moves(position)]
            if gestures.aim:
                emphasis.aimed_at = landing(gestures.aim)
            elif has_cursor and (destination := self.cursor.destination):
                emphasis.aimed_at = landing(destination)
        elif self.shown_move:
            emphasis.point_at(layout, self.shown_move)
        elif has_cursor and (cards := self.cursor.cards):
            emphasis.cursor = layout.rect(position, cards.pile, cards.count)
            control = self.ui.control_for(Command.QUICK_MOVE)
            if control and (move := cards.quick_move(position)):
                card = cards.cards(position)[-1]
                emphasis.quick_move = layout.landing(position, move.destination, card), control
        return emphasis

    def _steer(self, command: Command) -> None:
        """A cursor that is out of sight first comes into it, and moves nothing."""
        if self.is_on_tools:
            self._steer_tools(command)
        elif self.shows_cursor and command in _TABS and self.cursor.runs_out(command):
            self.is_on_tools = True
            self.menu.focus = self.menu.control_keys[0 if command is Command.NEXT else -1]
        elif self.shows_cursor:
            self.cursor.obey(command)
        self.ui.shows_focus = self._is_steering = True

    def _steer_tools(self, command: Command) -> None:
        """Tab goes round the cards and then the tools."""
        last = self.menu.control_keys[-1 if command is Command.NEXT else 0]
        if command in _TABS and self.menu.focus == last:
            self.is_on_tools = False
            self.cursor.come_in(command)
        elif command in (Command.QUICK_MOVE, Command.TO_CELL):
            self.is_on_tools = False
        else:
            self.menu.navigate(command)

    def _sign(self, sign: str) -> None:
        table, rules = self.table, self.position.rules
        pile = Pile(sign) if sign in signs_of(rules) + Pile.HOME.value else None
        is_after_a_slip, self._ignore_h_for = self._ignore_h_for > 0, 0.0
        if table.selection and sign == key_to_a_cell(rules):
            send_to_cell(table, table.selection.pile)
        elif table.selection and sign == "9" and not pile:
            table.name_pile(Pile.HOME)
        elif pile is Pile.HOME and not table.selection:
            # Meant as "home", it must not make the game assisted.
            if not is_after_a_slip and self.ui.bindings(is_gamepad=False).command_of(sign):
                self.obey(Command.HINT)
        elif pile:
            was_empty_handed = table.selection is None
            table.name_pile(pile)
            if was_empty_handed and table.selection is None:
                self._ignore_h_for = timings.ONE_MOVE
