"""Charts, in the table's own colours."""

from collections.abc import Sequence

from pygame import Rect, Surface

from freecell.ui.art.look import Look
from freecell.ui.art.shapes import blank, put
from freecell.ui.art.theme import Type
from freecell.ui.geometry import Size


def moves_against_par(games: Sequence[tuple[int, int | None]], look: Look, size: Size) -> Surface:
    """Each game's moves as a dot, on a stem that rises from a dash at its par."""
    px, theme, picture = look.screen.px, look.theme, blank(size)
    plot = Rect(px(44), px(10), size[0] - px(48), size[1] - px(20))
    most = max(max(moves, par or 0) for moves, par in games)
    step: int = next(s * 10**e for e in range(1, 10) for s in (1, 2, 5) if s * 10**e * 6 >= most)
    top = max(step, -(-most // step) * step)

    def y(moves: int) -> int:
        return plot.bottom - plot.h * moves // top

    for level in range(0, top + 1, step):
        picture.fill(theme.line, (plot.x, y(level), plot.w, px(0.6)))
        label = look.write(str(level), Type.CAPTION, "muted", (px(40), px(16)))
        put(picture, label, midright=(plot.x - px(6), y(level)))
    pitch = plot.w / max(8, len(games))
    side = max(4, round(min(px(12), pitch * 0.8)))
    dot = look.plate((side, side), side, theme.accent)
    for index, (moves, par) in enumerate(games):
        x = round(plot.x + (index + 0.5) * pitch)
        if par:
            low, high = sorted((y(moves), y(par)))
            picture.fill(theme.muted, (x - px(1) // 2, low, px(1), high - low))
            put(picture, look.plate((side + px(2), px(3)), px(1), theme.target), center=(x, y(par)))
        put(picture, dot, center=(x, y(moves)))
    return picture
