"""Charts, in the table's own colours."""

from collections.abc import Sequence

from pygame import Rect, Surface

from freecell.text import daily
from freecell.ui.art.look import Look
from freecell.ui.art.shapes import blank, put
from freecell.ui.art.theme import Ink, Type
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


def histogram(
    counts: Sequence[tuple[int, int]], own: int | None, par: int | None, look: Look, size: Size
) -> Surface:
    """Players by their moves. The last bar also takes the long tail."""
    px, theme, picture = look.screen.px, look.theme, blank(size)
    plot = Rect(px(12), px(16), size[0] - px(24), size[1] - px(33))
    marked = [moves for moves in (own, par) if moves is not None]
    lengths = [length for length, _ in counts] + marked or [0]
    low = min(lengths)
    high = max([low + 11, min(max(lengths), 3 * low), *marked])
    step = -(-(high - low + 1) // 24)
    bars = [0] * ((high - low) // step + 1)

    def bar_of(moves: int) -> int:
        return min(len(bars) - 1, (moves - low) // step)

    def middle(moves: int) -> int:
        return round(plot.x + (bar_of(moves) + 0.5) * plot.w / len(bars))

    def label(text: str, ink: Ink, x: int, y: int) -> Rect:
        words = look.write(text, Type.CAPTION, ink, (px(70), px(16)))
        return picture.blit(words, words.get_rect(midtop=(x, y)).clamp(picture.get_rect()))

    for length, players in counts:
        bars[bar_of(length)] += players
    for index, players in enumerate(bars):
        is_own = own is not None and index == bar_of(own)
        height = max(px(3) * bool(players or is_own), plot.h * players // max(1, *bars))
        bar = Rect(0, plot.bottom - height, max(1, plot.w // len(bars) - px(2)), height)
        bar.centerx = middle(low + index * step)
        picture.fill(theme.accent if is_own else theme.line, bar)
        if is_own:
            picture.fill(theme.accent, (bar.centerx, plot.top, px(0.6), plot.h))
            label(daily.YOU(), "accent", bar.centerx, 0)
    picture.fill(theme.muted, (plot.x, plot.bottom, plot.w, px(1)))
    par_label = Rect(0, 0, 0, 0)
    if par is not None:
        picture.fill(theme.target, (middle(par) - px(1), plot.bottom - px(14), px(2), px(16)))
        par_label = label(daily.PAR_LABEL(par=par), "text", middle(par), plot.bottom + px(1))
    taken = par_label.inflate(px(30), 0) if par_label else par_label
    for moves in (low, high):
        if not taken.left <= middle(moves) < taken.right:
            more = "+" * (moves == high < max(lengths))
            label(f"{moves}{more}", "muted", middle(moves), plot.bottom + px(1))
    name = look.write(daily.PLAYERS_BY_MOVES(), Type.CAPTION, "muted", (plot.w // 2, px(16)))
    if not (place := name.get_rect(midtop=(plot.centerx, plot.bottom + px(1)))).colliderect(
        par_label
    ):
        picture.blit(name, place)
    return picture
