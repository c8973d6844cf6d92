"""What is behind the operator's code."""

import datetime as dt
import re
from collections.abc import Iterator
from functools import partial

from freecell.clock import Clock
from freecell.defaults import PUBLIC_CODE
from freecell.profile.best_of_today import Boards
from freecell.profile.kiosk_folder import OPERATOR
from freecell.profile.operator_file import (
    CODE_PATTERN,
    IDLE_RANGE,
    LONGEST_VENUE_LINE,
    OperatorFile,
)
from freecell.text import kiosk as text
from freecell.text import menus
from freecell.text.figures import dotted, weekday_and_day
from freecell.text.notices import sentence
from freecell.text.settings import ON_OFF
from freecell.text_files import one_line
from freecell.ui.geometry import GAP, ROW, Box, stacked
from freecell.ui.menus.parts import grid, ranking, tabs
from freecell.ui.menus.screen_keys import INITIALS, KEYBOARD
from freecell.ui.menus.widgets import Button, Text, Widget
from freecell.ui.stage.routes import Ask, AskForText, Choice, Go
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.ui import Ui

_DAYS_A_PAGE = 10


class OperatorScene(Scene):
    def __init__(
        self,
        ui: Ui,
        file: OperatorFile,
        boards: Boards,
        clock: Clock,
        idle_flag: float | None,
        code_flag: str | None,
    ) -> None:
        super().__init__(ui)
        self._file, self._boards, self._clock = file, boards, clock
        self._idle_flag, self._code_flag = idle_flag, code_flag
        self.tab = text.Tab.SETTINGS
        self._days_back, self._is_daily = 0, False

    def compose(self) -> Iterator[Widget]:
        room = yield from self.framed(text.OPERATOR(), 600, 470)
        room = yield from tabs(
            self.look, room, text.TAB_NAMES, self.tab, partial(setattr, self, "tab")
        )
        pages = self._settings, self._board, self._games
        yield from dict(zip(text.Tab, pages, strict=True))[self.tab](room)

    def back(self) -> None:
        self.ui.tell(Go.NEXT_PLAYER)

    def _settings(self, room: Box) -> Iterator[Widget]:
        now, link = self._file.current, self.ui.link
        buttons, note = room.at_least(300).cut_top(stacked(4, 54))
        idle = text.SECONDS(count=now.idle_seconds)
        quieter = partial(self._file.change, loudest=(now.loudest - 1) % 6)
        level = text.LEVEL(level=now.loudest) if now.loudest else text.SILENT()
        closing = Ask(text.CLOSING, Choice(menus.CANCEL), Choice(text.CLOSE_THE_GAME, Go.SHUT_DOWN))
        flagged, code_flag = text.SET_BY_A_FLAG if self._idle_flag else None, self._code_flag
        items = [
            Button(text.VISITORS_SETTINGS, link(Go.SETTINGS), "", text.VISITORS_SETTINGS_ABOUT()),
            Button(text.LOUDEST, quieter, "", level),
            Button(text.IDLE, self._ask_idle, "", flagged() if flagged else idle, flagged),
            Button(text.CODE, self._ask_code, "", text.FLAG_GOES_FIRST() * bool(code_flag)),
            Button(text.REFUSED, self._ask_initials, "", " ".join(now.refused_initials[-8:])),
            Button(text.VENUE_LINE, self._ask_venue_line, "", now.venue_line[:24]),
            Button(text.CLOSE_THE_GAME, link(closing)),
        ]
        yield from grid(buttons, items)
        warning = sentence(self.ui.kiosk_troubles.get(OPERATOR))
        yield Text(note.inset(0, GAP), warning, ink="warning", at_top=True)

    def _board(self, room: Box) -> Iterator[Widget]:
        note, room = room.cut_top(20)
        board = self._boards.chosen(self._is_daily)
        entries, is_on = board.entries, self._file.current.attract_shows_initials
        rows = max(1, (len(entries) + 1) // 2)
        switch, room = room.at_least(stacked(rows) + 50 + GAP).cut_bottom(50)
        yield Text(note, text.PRESS_TO_REMOVE() if entries else text.NO_RESULTS(), ink="muted")
        toggle = partial(self._file.change, attract_shows_initials=not is_on)
        which, switch = switch.shares([1, 2])
        other = partial(setattr, self, "_is_daily", not self._is_daily)
        yield Button(text.BOARD_NAMES[self._is_daily], other, "swap", name="board").at(which)
        yield Button(text.INITIALS_AT_REST, toggle, detail=ON_OFF[is_on]()).at(switch)
        boxes = (box for row in room._replace(h=stacked(rows)).rows(rows) for box in row.columns(2))
        for place, (box, entry) in enumerate(zip(boxes, entries, strict=False), 1):
            remove = Choice(text.REMOVE, partial(board.remove, entry))
            ask = Ask(text.REMOVE_ENTRY, Choice(menus.CANCEL), remove, initials=entry.initials)
            label = dotted([str(place), entry.initials, text.result(entry)])
            yield Button(label, self.ui.link(ask), name=f"place {place}").at(box)

    def _games(self, room: Box) -> Iterator[Widget]:
        now, back = self._file.current, self._days_back
        foot, room = room.at_least(290).cut_bottom(ROW)
        days = [self._clock.local_date - dt.timedelta(back + n) for n in range(_DAYS_A_PAGE)]
        counts = (text.VISITS, now.visits_by_day), (text.GAMES, now.games_by_day)
        rows = [
            ("", weekday_and_day(day), dotted(of(count=by.get(day, 0)) for of, by in counts))
            for day in days
        ]
        yield from ranking(room, rows, _DAYS_A_PAGE)
        turn = partial(setattr, self, "_days_back")
        has_older = any(day < days[-1] for day in (*now.games_by_day, *now.visits_by_day))
        newer = Button(text.NEWER, partial(turn, back - _DAYS_A_PAGE)).needing(back > 0)
        older = Button(text.OLDER, partial(turn, back + _DAYS_A_PAGE)).needing(has_older)
        yield from grid(foot, [newer, older], "plain")

    def _ask_venue_line(self) -> None:
        def accept(typed: str) -> None:
            self._file.change(venue_line=one_line(typed)[:LONGEST_VENUE_LINE])

        words = text.VENUE_LINE, text.VENUE_LINE_PROMPT(), menus.OK
        line = self._file.current.venue_line
        self.ui.tell(AskForText(*words, accept, KEYBOARD, LONGEST_VENUE_LINE, line))

    def _ask_idle(self) -> None:
        prompt = text.IDLE_PROMPT(least=IDLE_RANGE[0], most=IDLE_RANGE[-1])

        def accept(typed: str) -> str | None:
            if not typed.strip().isdecimal() or int(typed) not in IDLE_RANGE:
                return prompt
            self._file.change(idle_seconds=int(typed))
            return None

        self.ui.tell(AskForText(text.IDLE, prompt, menus.OK, accept))

    def _ask_code(self) -> None:
        """Twice, since a mistyped code would lock the operator out."""

        def confirm(first: str, second: str) -> str | None:
            if second.strip() != first:
                return text.OTHER_CODE()
            self._file.change(code=first)
            return None

        def accept(typed: str) -> str | None:
            if not re.match(CODE_PATTERN, code := typed.strip()):
                return text.NEW_CODE_PROMPT()
            if code == PUBLIC_CODE:
                return text.CODE_IS_PUBLIC()
            again = partial(confirm, code)
            self.ui.tell(AskForText(text.CODE, text.ONCE_MORE(), menus.OK, again, is_secret=True))
            return None

        self.ui.tell(
            AskForText(text.CODE, text.NEW_CODE_PROMPT(), menus.OK, accept, is_secret=True)
        )

    def _ask_initials(self) -> None:
        def accept(typed: str) -> str | None:
            initials, refused = typed.strip().upper()[:3], self._file.current.refused_initials
            if not initials.isalnum():
                return text.BAD_INITIALS()
            others = tuple(each for each in refused if each != initials)
            self._file.change(
                refused_initials=others if initials in refused else (*others, initials)
            )
            return None

        prompt = text.REFUSED_PROMPT()
        self.ui.tell(AskForText(text.REFUSED, prompt, menus.OK, accept, INITIALS, limit=3))
