"""What the bars round the cards show."""

from collections.abc import Iterator, Sequence
from typing import Literal

from freecell.ui.art.theme import Type
from freecell.ui.board.regions import TOOL, Regions
from freecell.ui.geometry import GAP
from freecell.ui.menus.widgets import Button, Panel, Text, Widget

_SMALLEST_TOOL = 54


class TableFrame(Regions):
    @property
    def tools_run(self) -> Literal["downward", "leftward", "rightward"]:
        if self.tools.h > self.tools.w:
            return "downward"
        return "leftward" if self.left_handed else "rightward"

    @property
    def is_roomy(self) -> bool:
        """Whether the status bar has room for longer names."""
        return self.status.w > 700

    def status_bar(self, title: str, facts: Sequence[tuple[str, str]]) -> Iterator[Widget]:
        """A title, then each fact as its name and its value."""
        yield Panel(self.status, "bar")
        room = self.status.inset(1.5 * GAP, 0)
        is_tall = room.h > 34
        # A fact's room goes by its name and not its value, so that nothing shifts during play.
        names = [7 * len(caption) + GAP for caption, _ in facts]
        values = [66 if len(value) > 5 else 44 for _, value in facts]
        widths = [max(n, v) + GAP if is_tall else n + v for n, v in zip(names, values, strict=True)]
        name, room = room.cut_left(max(room.w * 0.35, room.w - 1.25 * sum(widths)), GAP / 2)
        shown = title.replace(" · ", "\n", 1) if is_tall else title
        yield Text(name, shown, Type.STRONG, "accent", spoken=title)
        boxes = room.shares(widths, 0) if facts else []
        for box, (caption, value), width in zip(boxes, facts, names, strict=True):
            if not value:  # Its place is kept, so that nothing shifts when it comes.
                continue
            if is_tall:
                over, under = box.cut_left(0, GAP / 2)[1].centred(h=36).cut_top(16, 0)
            else:
                over, under = box.cut_left(width * room.w / sum(widths), 0.75 * GAP)
            yield Text(over, caption, Type.CAPTION, "muted", "right", spoken="")
            yield Text(
                under,
                value,
                Type.STRONG,
                align="right" if is_tall else "left",
                spoken=f"{caption} {value}",
            )

    @property
    def most_tools(self) -> int:
        return int(max(self.tools.w, self.tools.h) / _SMALLEST_TOOL)

    def toolbar(self, first: Sequence[Button], last: Sequence[Button]) -> Iterator[Widget]:
        """Two groups at the two ends, so that a slip in one cannot hit the other."""
        yield Panel(self.tools, "bar")
        is_upright = self.tools_run == "downward"
        room = self.tools.inset(1, 3) if is_upright else self.tools.inset(3)
        count = max(len(first) + len(last), int(max(room.w, room.h) / (TOOL + GAP)))
        boxes = room.rows(count, 2) if is_upright else room.columns(count, 2)
        if self.tools_run == "leftward":
            boxes.reverse()
        places = [*boxes[: len(first)], *boxes[count - len(last) :]]
        for box, item in zip(places, [*first, *last], strict=True):
            yield item.at(box, "tool")
