"""Finished games a page at a time, the latest first, each with what can be done with it."""

from collections.abc import Iterator, Sequence
from functools import partial

from freecell.coach.knowledge import Knowledge
from freecell.games.dailies import Dailies
from freecell.profile.formats import Record
from freecell.text import daily, game_text, menus
from freecell.text import statistics as text
from freecell.text.figures import MOVES, PAR, clock_time, dotted
from freecell.text.phrase import number
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, ROW, Box
from freecell.ui.menus.widgets import Button, Panel, Text, Widget
from freecell.ui.stage.routes import Copy, OpenReview, Play, Share
from freecell.ui.stage.ui import Ui

_NARROW = 400
_FEWEST = 4
"""So many games are on a page, even if it must scroll."""


class GameList:
    def __init__(self, ui: Ui, dailies: Dailies, knowledge: Knowledge) -> None:
        self._ui, self._dailies, self._knowledge = ui, dailies, knowledge
        self._first = 0

    def compose(self, room: Box, games: Sequence[Record]) -> Iterator[Widget]:
        total, first = len(games), self._first
        height = (ROW + 8) * (2 if room.w < _NARROW else 1)
        foot, room = room.at_least(min(total, _FEWEST) * height + ROW + GAP).cut_bottom(ROW)
        count = int((room.h + 4) // height)
        shown = games[max(0, total - first - count) : total - first]
        for row, game in zip(room.rows(count, 4), reversed(shown), strict=False):
            yield Panel(row, "well")
            yield from self._game(row.inset(GAP, 0), game)
        if total <= count:
            return
        newer, middle, older = foot.shares([1, 2, 1])
        turn = partial(setattr, self, "_first")
        span = text.RANGE(first=number(first + 1), last=number(first + len(shown)), count=total)
        yield Button(text.NEWER, partial(turn, max(0, first - count))).needing(first > 0).at(newer)
        yield Text(middle, span, align="centre")
        has_older = first + count < total
        yield Button(text.OLDER, partial(turn, first + count)).needing(has_older).at(older)

    def _game(self, row: Box, game: Record) -> Iterator[Widget]:
        ways = [
            *([(menus.SHARE, Share(game), "share")] if game.won else []),
            (game_text.COPY, Copy(game), "copy"),
            (menus.REVIEW, OpenReview(game), ""),
            (text.AGAIN, Play(game.start), ""),
        ]
        # With large text the buttons go under the words.
        is_narrow = row.w < _NARROW - 2 * GAP
        words, rest = row.rows(2, 0) if is_narrow else (row, row)
        buttons = []
        for label, route, icon in reversed(ways):
            is_icon = bool(icon) and row.w < 540
            box, rest = rest.cut_right(ROW if is_icon else 68, 4)
            shown, sign = ("", icon) if is_icon else (label, "")
            button = Button(shown, self._ui.link(route), sign, name=(label, game.id))
            buttons.append(button.at(box.centred(h=ROW)))
        over, under = (words if is_narrow else rest).centred(h=ROW + 4).cut_top(20, 0)
        par = self._knowledge.par_of(game) if game.won else None
        facts = [
            "" if game.on_time else text.day_ended(game),  # a daily of its own day is named by it
            MOVES(count=game.moves),
            PAR(par=par) if par else "",
            clock_time(game.seconds),
            *daily.marks(self._dailies.marks(game)),
        ]
        yield Text(over, text.result(game), Type.STRONG, "accent" if game.won else "text")
        yield Text(under, dotted(facts), Type.CAPTION, "muted", at_top=True)
        yield from reversed(buttons)
