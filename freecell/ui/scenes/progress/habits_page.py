"""The statistics' page of habits, each with a button to drill it."""

from collections.abc import Iterator, Sequence
from functools import partial

from freecell.games.habits import Findings, Habit, Habits
from freecell.profile.formats import Record
from freecell.text import habits as text
from freecell.text import menus
from freecell.text.causes import habit as name_of
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, ROW, Box
from freecell.ui.menus.widgets import Button, Panel, Text, Widget
from freecell.ui.stage.routes import OpenGuide
from freecell.ui.stage.ui import Ui

_MOST_ROWS = 5
_MOST_WASTE = 3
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
        if (found.losses or found.waste) and unfinished:
            progress, room = room.cut_top(20, 0)
            yield Text(progress, unfinished, Type.CAPTION, "muted", "centre", spoken="")
        if not (found.losses or found.waste):
            words = unfinished or (text.NONE_FOUND if found.games else text.NONE_YET)()
            spoken = menus.ANALYSING() if found.waiting else words  # not each step of the count
            yield Text(room, words, ink="muted", align="centre", spoken=spoken)
            return
        losses = found.losses[: _MOST_ROWS - bool(found.waste)]
        waste = found.waste[: min(_MOST_WASTE, _MOST_ROWS - len(losses))]
        parts = [
            each for each in ((text.HOW_YOU_LOSE, losses), (text.MOVES_WASTED, waste)) if each[1]
        ]
        head, least = ROW if room.w >= 360 else 1.5 * ROW, 86 if room.w >= _NARROW else 134
        even = (room.h - head * len(parts)) / max(_MOST_WASTE, len(losses + waste)) - 6
        for heading, habits in parts:
            row, room = room.cut_top(head, 0)
            yield from _headings(row, heading(), found)
            for habit in habits:
                row, room = room.cut_top(min(max(least, even), _TALLEST), 6)
                yield Panel(row, "well")
                yield from self._habit(row.inset(GAP, GAP / 2), habit, games)

    def _habit(self, row: Box, habit: Habit, games: Sequence[Record]) -> Iterator[Widget]:
        top, note = row.cut_top(max(ROW, row.h * 0.45), 0)
        name, now, before, place = _columns(top)
        if row.w < _NARROW:
            place, note = note.cut_bottom(ROW, 0)
        words, figure = name_of(habit.kind), partial(text.figure, habit)
        yield Text(name, words, Type.STRONG, spoken=text.aloud(habit))
        yield Text(now, figure(habit.now), Type.STRONG, "accent", "centre", spoken="")
        yield Text(before, figure(habit.before), align="centre", spoken="")
        yield Text(note, text.advice(habit), ink="muted")
        drill = partial(self._drill, games, habit)
        button = Button(text.DRILL, drill, name=(text.DRILL, habit.kind), about=words)
        yield button.at(place.centred(h=ROW))

    def _drill(self, games: Sequence[Record], habit: Habit) -> None:
        if guide := self._habits.drill(games, habit.kind):
            self._ui.tell(OpenGuide(guide))


def _headings(row: Box, heading: str, found: Findings) -> Iterator[Widget]:
    earlier = text.EARLIER(count=found.games_before) if found.games_before else ""
    first, *boxes = _columns(row.inset(GAP, 0))
    yield Text(first, heading, Type.STRONG, "accent")
    for box, words in zip(boxes, (text.LATEST(count=found.games), earlier), strict=False):
        yield Text(box, words, Type.CAPTION, "muted", "centre", spoken="")


def _columns(row: Box) -> list[Box]:
    """For the name, the two figures and the button. A narrow page has the button below."""
    return row.shares([3, 1, 1, 1.1] if row.w >= _NARROW else [2.2, 1, 1, 0], GAP / 2)
