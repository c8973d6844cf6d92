"""The ladder of puzzles, from a win in 3 to a win in 7, and the player's own mistakes."""

from collections.abc import Iterator
from functools import partial

from pygame import Surface

from freecell.games.puzzles import Puzzles
from freecell.profile.puzzle_progress import Outcome
from freecell.solver.internal import PUZZLE_LENGTHS
from freecell.text import puzzles as text
from freecell.text.figures import listed
from freecell.ui.art.look import Look
from freecell.ui.art.shapes import blank, put
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, Box, Size
from freecell.ui.menus.widgets import Button, Panel, Picture, Text, Widget
from freecell.ui.stage.routes import PlayPuzzle
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.ui import Ui

_ICONS = {Outcome.TRIED: "dots", Outcome.SOLVED: "check", Outcome.FIRST_TRY: "star"}
_SHOWN = 10


class LadderScene(Scene):
    def __init__(self, ui: Ui, puzzles: Puzzles) -> None:
        super().__init__(ui)
        self._puzzles = puzzles
        self.menu.focus = PUZZLE_LENGTHS[0]

    def compose(self) -> Iterator[Widget]:
        room = yield from self.framed(text.PUZZLES(), 560, 460)
        legend, room = room.cut_bottom(24, 0)
        *rungs, last = room.rows(len(PUZZLE_LENGTHS) + 1, 6)
        for row, moves in zip(rungs, PUZZLE_LENGTHS, strict=True):
            yield from self._rung(row, moves)
        yield from self._own(last)
        yield Text(legend, text.LEGEND(), Type.CAPTION, "muted", "centre", spoken="")

    def _rung(self, row: Box, moves: int) -> Iterator[Widget]:
        task, outcomes = self._puzzles.next_of(moves), self._puzzles.outcomes(moves)
        button, rest = _parts(row)
        tally, marks = rest.centred(h=44).cut_bottom(18, 2)
        label, detail = text.WIN_IN(count=moves), text.NUMBER(number=task.number)
        yield Panel(row, "well")
        yield Button(label, self.ui.link(PlayPuzzle(task)), "play", detail, name=moves).at(button)
        first = max(0, task.number - _SHOWN)
        latest = tuple([*outcomes[first:], *[Outcome.UNTRIED] * _SHOWN][:_SHOWN])
        yield Picture(marks, partial(_marks, latest), latest)
        at_once = outcomes.count(Outcome.FIRST_TRY)
        words = text.TALLY(count=at_once + outcomes.count(Outcome.SOLVED), first=at_once)
        yield Text(
            tally,
            words if outcomes else text.NOT_BEGUN(),
            Type.CAPTION,
            "muted",
            spoken=listed([label, words]) if outcomes else "",
        )

    def _own(self, row: Box) -> Iterator[Widget]:
        waiting = self._puzzles.mistakes_waiting
        button, rest = _parts(row)

        def play() -> None:
            for task in self._puzzles.own_mistakes()[:1]:
                self.ui.tell(PlayPuzzle(task))

        yield Panel(row, "well")
        detail = text.WAITING(count=waiting)
        yield Button(text.OWN_MISTAKES, play, "review", detail, bool(waiting)).at(button)
        yield Text(rest.inset(0, 2), text.NO_MISTAKES(), Type.CAPTION, "muted", spoken="")


def _parts(row: Box) -> tuple[Box, Box]:
    """For the button, and for the rest. With large text they are one over the other."""
    if row.w >= 400:
        return row.cut_left(220, 1.5 * GAP)
    button, rest = row.cut_top(48, 0)
    return button, rest.inset(GAP, 0)


def _marks(outcomes: tuple[Outcome, ...], look: Look, size: Size) -> Surface:
    theme, picture = look.theme, blank(size)
    pitch = min(size[0] // len(outcomes), size[1] + look.screen.px(4))
    side = pitch - look.screen.px(4)
    for index, outcome in enumerate(outcomes):
        is_gilt = outcome is Outcome.FIRST_TRY
        disc = look.plate((side, side), side, theme.accent if is_gilt else theme.button, theme.line)
        place = put(picture, disc, midleft=(index * pitch, size[1] // 2))
        if outcome:
            ink = theme.on_accent if is_gilt else theme.text
            put(picture, look.icon(_ICONS[outcome], side * 3 // 4, ink), center=place.center)
    return picture
