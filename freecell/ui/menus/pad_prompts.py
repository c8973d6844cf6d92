"""The line that tells a gamepad's player how to work a menu, and the free place for it."""

from collections.abc import Sequence

from pygame import Rect

from freecell.ui.art.look import Look
from freecell.ui.art.shapes import put
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, ROW
from freecell.ui.host.compositor import Stamp
from freecell.ui.menus.prompt_line import prompt_line
from freecell.ui.menus.widgets import Panel, Text, Widget


def menu_prompts(
    look: Look, prompts: Sequence[tuple[str, str]], widgets: Sequence[Widget], scrolls: bool
) -> list[Stamp]:
    """Under the menu, or else at its top. With no free place, it is the window's foot."""
    screen, px = look.screen, look.screen.px
    window = Rect((0, 0), screen.size)
    line = prompt_line(look, prompts, window.w)
    picture = look.plate(
        (line.width + px(14), line.height + px(4)), px(12), look.theme.panel
    ).copy()
    put(picture, line, center=picture.get_rect().center)
    places = [
        picture.get_rect(midbottom=(window.centerx, window.bottom - px(GAP / 2))),
        picture.get_rect(topright=(window.right - px(GAP), px(GAP))),
        picture.get_rect(topleft=(px(GAP), px(GAP))),
    ]
    for card in (screen.rect(w.box) for w in widgets if isinstance(w, Panel) and w.kind == "card"):
        places = [
            picture.get_rect(midtop=(card.centerx, card.bottom + px(GAP / 2))),
            *(
                picture.get_rect(topright=(card.right - px(tools), card.top + px(2 * GAP)))
                for tools in (1.5 * GAP, ROW + 4 * GAP, 2 * ROW + 6 * GAP)
            ),
            picture.get_rect(midbottom=(window.centerx, window.bottom)),
        ]
    taken = [_extent(look, widget) for widget in widgets if not isinstance(widget, Panel)]
    free = [place for place in places if window.contains(place) and place.collidelist(taken) < 0]
    if free and not scrolls:
        return [Stamp(picture, *free[0].topleft)]
    if len(prompts) == 1:  # the button with the focus shows what presses it
        return []
    foot = look.plate((window.w, picture.height), 0, look.theme.bar).copy()
    put(foot, line, center=foot.get_rect().center)
    return [Stamp(foot, 0, window.bottom - foot.height)]


def _extent(look: Look, widget: Widget) -> Rect:
    """A heading leaves most of its box empty."""
    rect = look.screen.rect(widget.box)
    if isinstance(widget, Text) and widget.type is Type.HEADING and widget.align == "left":
        rect.w = min(rect.w, look.screen.px(look.width_of(widget.text, widget.type)))
    return rect
