"""Which key or button does what, for the device that was used last."""

from collections.abc import Sequence

from pygame import Surface

from freecell.ui.art.look import Look
from freecell.ui.art.shapes import blank, put
from freecell.ui.art.theme import Type


def prompt_line(look: Look, prompts: Sequence[tuple[str, str]], width: int) -> Surface:
    """As many of the prompts as fit, each as its control and what that does."""
    px, x = look.screen.px, 0
    line = blank((width, px(20)))
    for name, does in prompts:
        control, words = look.cap(name), look.write(does, Type.CAPTION, "text", (width, px(18)))
        if x + control.width + px(4) + words.width > width:
            break
        x = put(line, control, midleft=(x, px(10))).right + px(4)
        x = put(line, words, midleft=(x, px(10))).right + px(10)
    return line.subsurface(0, 0, min(width, max(1, x - px(10))), line.height)
