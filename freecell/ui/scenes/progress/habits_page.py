"""The statistics' page of habits, each with a button to drill it."""

from collections.abc import Iterator, Sequence
from functools import partial

from freecell.games.habits import Habit, Habits
from freecell.profile.formats import Record
from freecell.solver import Cause
from freecell.text import habits as text
from freecell.text import menus
from freecell.text.causes import CAUSES
from freecell.text.figures import tenths
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, ROW, Box
from freecell.ui.menus.widgets import Button, Panel, Text, Widget
from freecell.ui.stage.routes import OpenGuide
from freecell.ui.stage.ui import Ui

_SHOWN = 3
_NARROW = 400
_TALLEST = 170


class HabitsPage:
    def __init__(self, ui: Ui, habits: Habits) -> None:
        self._ui, self._habits = ui, habits
        habits.try_again()

    def compose(self, room: Box, games: Sequence[Record]) -> Iterator[Widget]:
        found = self._habits.findings(games)
        unfinished = text.WAITING(count=found.waiting) if found.waiting else ""
        unfinished = unfinished or (text.FAILED(count=found.failed) if found.failed else "")
        if found.habits and unfinished:
            progress, room = room.cut_top(20, 0)
            yield Text(progress, unfinished, Type.CAPTION, "muted", "centre", spoken="")
        if not found.habits:
            words = unfinished or (text.NONE_FOUND if found.games else text.NONE_YET)()
            spoken = menus.ANALYSING() if found.waiting else words  # not each step of the count
            yield Text(room, words, ink="muted", align="centre", spoken=spoken)
            return
        head, room = room.cut_top(ROW if room.w >= 360 else 1.5 * ROW, 0)
        earlier = text.EARLIER(count=found.games_before) if found.games_before else ""
        headings = text.HEADING(), text.LATEST(count=found.games), earlier
        for box, heading in zip(_columns(head.inset(GAP, 0)), headings, strict=False):
            is_first = heading is headings[0]
            yield Text(
                box, heading, Type.CAPTION, "muted", "left" if is_first else "centre", spoken=""
            )
        least = 92 if room.w >= _NARROW else 140
        room = room._replace(h=min(max(room.h, _SHOWN * least), _SHOWN * _TALLEST))
        for row, habit in zip(room.rows(_SHOWN, 6), found.habits, strict=False):
            yield Panel(row, "well")
            yield from self._habit(row.inset(GAP, GAP / 2), habit, games)

    def _habit(self, row: Box, habit: Habit, games: Sequence[Record]) -> Iterator[Widget]:
        words = CAUSES[habit.cause]
        top, note = row.cut_top(max(ROW, row.h * 0.45), 0)
        name, now, before, place = _columns(top)
        if row.w < _NARROW:
            place, note = note.cut_bottom(ROW, 0)
        losses = text.LOSSES(count=habit.losses) if habit.losses else ""
        yield Text(name, words.habit(), Type.STRONG, spoken=text.aloud(habit))
        yield Text(now, tenths(habit.moves), Type.STRONG, "accent", "centre", spoken="")
        yield Text(before, tenths(habit.moves_before), align="centre", spoken="")
        yield Text(note, f"{losses} {words.advice()}".strip(), ink="muted")
        drill = partial(self._drill, games, habit.cause)
        button = Button(text.DRILL, drill, name=(text.DRILL, habit.cause), about=words.habit())
        yield button.at(place.centred(h=ROW))

    def _drill(self, games: Sequence[Record], cause: Cause) -> None:
        if guide := self._habits.drill(games, cause):
            self._ui.tell(OpenGuide(guide))


def _columns(row: Box) -> list[Box]:
    """For the name, the two figures and the button. A narrow page has the button below."""
    return row.shares([3, 1, 1, 1.1] if row.w >= _NARROW else [2.2, 1, 1, 0], GAP / 2)
