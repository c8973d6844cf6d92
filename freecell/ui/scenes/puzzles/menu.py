"""The way in to Rush and the puzzles: rescues, endings and the player's own mistakes."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from freecell.games.ladders import Ladder
from freecell.games.puzzles import Puzzles, numbered
from freecell.profile.puzzle_progress import RESCUES
from freecell.solver.internal import PUZZLE_LENGTHS, PUZZLES_IN_A_TABLE
from freecell.text import puzzles as text
from freecell.text import rush
from freecell.text.phrase import Phrase
from freecell.ui.geometry import GAP, ROW, Box
from freecell.ui.menus.widgets import Button, Panel, Text, Widget
from freecell.ui.stage.numbers import ask_for_number
from freecell.ui.stage.routes import Ask, Choice, Go, PlayPuzzle
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.ui import Ui

_ICONS = {Ladder.RESCUES: "buoy", Ladder.ENDINGS: "target"}


class PuzzlesScene(Scene):
    def __init__(self, ui: Ui, puzzles: Puzzles) -> None:
        super().__init__(ui)
        self._puzzles = puzzles
        self.menu.focus = rush.RUSH

    def compose(self) -> Iterator[Widget]:
        height = 464 if self.look.screen.is_wide else 320
        room = yield from self.framed(rush.RUSH_AND_PUZZLES(), 560, height)
        is_narrow = room.w < 420  # so that what each is about takes two lines
        first, *rows, last = room._replace(h=440 if is_narrow else 390).rows(len(Ladder) + 2, 6)
        best = rush.best(self._puzzles.progress.rush)
        yield from _row(first, rush.ABOUT(), replace(self.ui.ways_to(Go.RUSH)[0], detail=best))
        for row, ladder in zip(rows, Ladder, strict=True):
            name, about = text.LADDERS[ladder]
            play, level = partial(self._play_next, ladder), self._puzzles.level(ladder)
            pick = self._ask_length if ladder is Ladder.ENDINGS else partial(self._ask, RESCUES)
            by_number = Button(text.BY_NUMBER, pick, name=(text.BY_NUMBER, name), about=name())
            way_in = Button(name, play, _ICONS[ladder], text.level_reached(ladder, level))
            yield from _row(row, about(), way_in, by_number)
        waiting = self._puzzles.mistakes_waiting
        detail = text.WAITING(count=waiting) if waiting else ""
        way_in = Button(text.OWN_MISTAKES, self._play_own, "mistake", detail)
        yield from _row(last, text.NO_MISTAKES(), way_in.needing(waiting, text.NO_MISTAKES))

    def _play_next(self, ladder: Ladder) -> None:
        puzzles = self._puzzles
        self.ui.tell(PlayPuzzle(puzzles.under_way_on(ladder) or puzzles.next_on(ladder)))

    def _play_own(self) -> None:
        for task in self._puzzles.own_mistakes()[:1]:
            self.ui.tell(PlayPuzzle(task))

    def _ask_length(self) -> None:
        lengths = (Choice(Phrase(str(n)), partial(self._ask, n)) for n in PUZZLE_LENGTHS)
        self.ui.tell(Ask(text.WHICH_LENGTH, *lengths))

    def _ask(self, moves: int) -> None:
        def play(number: int) -> None:
            self.ui.tell(PlayPuzzle(numbered(moves, number)))

        self.ui.tell(ask_for_number(text.PUZZLE_NUMBER, text.RANGE, PUZZLES_IN_A_TABLE, play))


def _row(row: Box, about: str, way_in: Button, by_number: Button | None = None) -> Iterator[Widget]:
    yield Panel(row, "well")
    top, note = row.inset(GAP, 6).cut_top(ROW + 10, 0)
    if by_number:
        aside, top = top.cut_right(min(130, top.w * 0.33))
    yield way_in.at(top)
    if by_number:
        yield by_number.at(aside)
    yield Text(note, about, ink="muted")
