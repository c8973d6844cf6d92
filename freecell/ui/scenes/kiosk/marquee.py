"""What a tall kiosk shows above the part that is played on."""

from functools import lru_cache

from pygame import Rect, Surface

from freecell.text import menus
from freecell.ui import timings
from freecell.ui.art.fan import Fan
from freecell.ui.art.look import Look
from freecell.ui.art.shapes import put
from freecell.ui.art.theme import Ink, Type
from freecell.ui.board.regions import has_large_index
from freecell.ui.host.compositor import paint


@lru_cache(maxsize=1)
def marquee(look: Look, venue_line: str, best: str) -> Surface:
    width, height = look.screen.size[0], look.screen.above
    picture = Surface((width, height)).convert()
    picture.fill(look.theme.bar)
    fan = Fan(look, Rect(0, height * 0.04, width, height * 0.48), has_large_index(look))
    paint(picture, fan.stamps(timings.TITLE))
    lines: list[tuple[str, Type, Ink, float]] = [
        (menus.GAME_TITLE(), Type.LOGO, "text", 0.2),
        (venue_line, Type.HEADING, "accent", 0.12),
        (best, Type.STRONG, "muted", 0.12),
    ]
    top = height * 0.53
    for words, type_, ink, share in lines:
        room = Rect(width * 0.04, top, width * 0.92, height * share)
        put(picture, look.write(words, type_, ink, room.size, "centre"), center=room.center)
        top = room.bottom
    return picture
