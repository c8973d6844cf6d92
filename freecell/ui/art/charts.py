"""Charts, in the table's own colours."""

import math
from collections.abc import Sequence

from pygame import Rect, Surface

from freecell.profile.trend import Trend
from freecell.text import daily, statistics, table
from freecell.ui.art.look import Look
from freecell.ui.art.shapes import blank, drawing, put
from freecell.ui.art.theme import Ink, Type
from freecell.ui.geometry import Size


def over_par(trend: Trend, look: Look, size: Size) -> Surface:
    """Moves over par as dots, from the earliest wins to the latest, and their running mean."""
    px, theme, picture = look.screen.px, look.theme, blank(size)
    plot = Rect(px(44), px(10), size[0] - px(52), size[1] - px(34))
    least, most = min(0, *trend.points), max(5, *trend.points)
    steps = (s * 10**e for e in range(10) for s in (1, 2, 5))
    step: int = next(step for step in steps if 6 * step >= most - least)
    low, high = step * math.floor(least / step), step * math.ceil(most / step)

    def at(index: int, moves: float) -> tuple[float, float]:
        x = plot.x + plot.w * (index + 0.5) / len(trend.points)
        return x, plot.bottom - plot.h * (moves - low) / (high - low)

    def label(words: str, width: int, **place: object) -> None:
        put(picture, look.write(words, Type.CAPTION, "muted", (width, px(16))), **place)

    for level in range(low, high + 1, step):
        y = round(at(0, level)[1])
        picture.fill(theme.line if level else theme.target, (plot.x, y, plot.w, px(1)))
        label(f"{level:+}" if level else table.PAR(), px(40), midright=(plot.x - px(6), y))
    label(statistics.day_ended(trend.first), plot.w // 2, bottomleft=(plot.x, size[1]))
    label(statistics.day_ended(trend.last), plot.w // 2, bottomright=(plot.right, size[1]))
    dot = look.plate((px(8), px(8)), px(4), theme.muted)
    for index, moves in enumerate(trend.points):
        put(picture, dot, center=at(index, moves))
    corners = " ".join("{},{}".format(*at(*point)) for point in enumerate(trend.running_mean))
    pen = f'stroke="{theme.accent}" stroke-width="{px(3)}" stroke-linejoin="round"'
    picture.blit(drawing(size, f'<polyline points="{corners}" fill="none" {pen}/>'))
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
    name = look.write(daily.PLAYERS_BY_MOVES(), Type.CAPTION, "muted", (plot.w, px(16)))
    if name.width <= plot.w - px(60) and not (
        place := name.get_rect(midtop=(plot.centerx, plot.bottom + px(1)))
    ).colliderect(par_label):
        picture.blit(name, place)
    return picture
