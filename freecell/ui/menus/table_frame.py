"""What the bars round the cards show."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from freecell.ui.art.theme import Type
from freecell.ui.board.regions import TOOL, Regions
from freecell.ui.geometry import GAP
from freecell.ui.menus.parts import Item
from freecell.ui.menus.widgets import Panel, Text, Widget


class TableFrame(Regions):
    @property
    def tools_run(self) -> Literal["downward", "leftward", "rightward"]:
        if self.tools.h > self.tools.w:
            return "downward"
        return "leftward" if self.left_handed else "rightward"

    def status_bar(self, title: str, facts: Sequence[tuple[str, str]]) -> Iterator[Widget]:
        """A title, then each fact as its name and its value."""
        yield Panel(self.status, "bar")
        room = self.status.inset(1.5 * GAP, 0)
        is_tall = room.h > 40
        name, room = room.cut_left(max(room.w * 0.34, room.w - 130 * len(facts)), 0)
        yield Text(name, title.replace(" · ", "\n", 1) if is_tall else title, Type.STRONG, "accent")
        for box, (caption, value) in zip(room.columns(max(1, len(facts)), 0), facts, strict=False):
            if is_tall:
                over, under = box.inset(0, GAP / 2).cut_top(18, 0)
                yield Text(over, caption, Type.CAPTION, "muted", "right")
                yield Text(under, value, Type.STRONG, align="right")
            else:
                over, under = box.cut_left(box.w * 0.5, 0.75 * GAP)
                yield Text(over, caption, Type.CAPTION, "muted", "right")
                yield Text(under, value, Type.STRONG)

    def toolbar(self, first: Sequence[Item], last: Sequence[Item]) -> Iterator[Widget]:
        """Two groups at the two ends, so that a slip in one cannot hit the other."""
        yield Panel(self.tools, "bar")
        room = self.tools.inset(3)
        is_upright = self.tools_run == "downward"
        count = max(len(first) + len(last), int(max(room.w, room.h) / (TOOL + GAP)))
        boxes = room.rows(count, 2) if is_upright else room.columns(count, 2)
        if self.tools_run == "leftward":
            boxes.reverse()
        places = [*boxes[: len(first)], *boxes[count - len(last) :]]
        for box, item in zip(places, [*first, *last], strict=True):
            yield replace(item.at(box), kind="tool")
