"""What each widget looks like."""

from collections.abc import Sequence
from typing import Literal

from pygame import BLEND_RGBA_MULT, Rect, Surface

from freecell.ui.art import shapes
from freecell.ui.art.lettering import Align
from freecell.ui.art.look import Look
from freecell.ui.art.theme import Ink, Type
from freecell.ui.geometry import GAP, Size
from freecell.ui.host.compositor import Stamp
from freecell.ui.menus.widgets import Button, Field, Panel, Picture, Text, Widget

RADIUS = 9
State = Literal["normal", "hovered", "pressed"]


def still_picture(look: Look, widget: Widget) -> Stamp:
    """A widget that does not react, in its place."""
    theme, px, rect = look.theme, look.screen.px, look.screen.rect(widget.box)
    match widget:
        case Text():
            picture = look.write(widget.text, widget.type, widget.ink, rect.size, widget.align)
            place = picture.get_rect(center=rect.center)
            place.left = {"left": rect.left, "right": rect.right - place.w}.get(
                widget.align, place.left
            )
            place.top = rect.top if widget.at_top else place.top
            return Stamp(picture, *place.topleft)
        case Picture():
            picture = widget.paint(look, rect.size)
            return Stamp(picture, *picture.get_rect(center=rect.center).topleft)
        case Button():
            return Stamp(button_face(look, widget, "normal"), *rect.topleft)
        case Field():
            return Stamp(
                look.plate(rect.size, px(RADIUS), theme.bar, theme.muted, px(1)), *rect.topleft
            )
        case Panel(kind="bar"):
            return Stamp(look.plate(rect.size, 0, theme.bar + "b0"), *rect.topleft)
        case Panel(kind="well"):
            return Stamp(look.plate(rect.size, px(RADIUS), theme.button + "80"), *rect.topleft)
    radius, blur = px(2 * RADIUS), px(14)
    small = shapes.corners(rect.size, radius + 2 * blur)
    raised = shapes.glow(small, radius, blur, "#00000070")
    edge = (theme.accent, px(3)) if widget.is_gilt else (theme.line, px(1))
    face = raised.blit(shapes.plate(small, radius, theme.panel, *edge), (blur, px(10)))
    place = Rect(rect.x - face.x, rect.y - face.y, rect.w + 2 * blur, rect.h + 2 * blur)
    return Stamp(shapes.stretched(raised, place.size), *place.topleft)


def button_face(look: Look, button: Button, state: State) -> Surface:
    theme, px, size = look.theme, look.screen.px, look.screen.rect(button.box).size
    is_bright = (button.kind in ("primary", "chosen") or button.is_on) and button.enabled
    is_bare = button.kind in ("tool", "tab")
    resting = theme.button_lit if button.kind == "open tab" else theme.button
    fill = {
        "normal": theme.accent if is_bright else None if is_bare else resting,
        "hovered": theme.accent_lit if is_bright else theme.button_lit,
        "pressed": theme.accent if is_bright else theme.bar,
    }[state]
    edge = None if is_bright or is_bare else theme.line
    if button.badge and not is_bright:
        edge = theme.accent
    face = look.plate(size, px(RADIUS), fill, edge, px(1)).copy()
    content = _content(look, button, size, "on_accent" if is_bright else "text")
    face.blit(content, (0, px(1) if state == "pressed" else 0))
    if not button.enabled:
        face.fill("#ffffff60", special_flags=BLEND_RGBA_MULT)
    return face


def captions(look: Look, button: Button) -> list[tuple[str, Type, Rect]]:
    """Each text on a button, with the room that it has there."""
    px, (w, h) = look.screen.px, look.screen.rect(button.box).size
    if not button.label:
        return []
    if button.kind == "tool":
        return [(button.label, Type.CAPTION, _parts_of_a_tool(look, button)[1])]
    left = px(42 if button.icon else 4)
    room = Rect(left, 0, w - left - px(GAP if button.icon else 4), h)
    if button.badge:
        top = _badge_side(look, h)
        room = Rect(room.x, top, room.w, h - top - px(4))
    if not button.detail:  # two lines must stay clear of the mark under a choice
        return [(button.label, Type.STRONG, room.inflate(0, 0 if button.badge else -px(8)))]
    return [
        (button.label, Type.STRONG, Rect(room.x, h // 2 - px(18), room.w, px(20))),
        (button.detail, Type.CAPTION, Rect(room.x, h // 2 + px(2), room.w, px(16))),
    ]


def _parts_of_a_tool(look: Look, tool: Button) -> tuple[Rect, Rect]:
    """Its icon over its label. The label gets two lines if one is too short."""
    px, (w, h) = look.screen.px, look.screen.rect(tool.box).size
    wraps = look.width_of(tool.label, Type.CAPTION) > (tool.box.w - 2) * (
        1 if " " in tool.label else 1.09
    )
    side = px(22 if tool.box.h >= (54 if wraps else 40) else 18)
    lines = min(px(33 if wraps else 16), h - side)
    icon = Rect((w - side) // 2, (h - side - lines) // 2, side, side)
    return icon, Rect(px(1), icon.bottom, w - px(2), lines)


def _badge_side(look: Look, height: int) -> int:
    return min(look.screen.px(22), round(height * 0.38))


def _content(look: Look, button: Button, size: Size, ink: Ink) -> Surface:
    px, (w, h) = look.screen.px, size
    content = shapes.blank(size)
    is_row = bool(button.icon and button.label and button.kind != "tool")
    if button.icon:
        place = Rect(0, 0, px(22), px(22)).move_to(center=(px(23) if is_row else w // 2, h // 2))
        place = _parts_of_a_tool(look, button)[0] if button.kind == "tool" else place
        colour = look.theme.ink(ink)
        sign = look.cap(button.cap) if button.cap else look.icon(button.icon, place.w, colour)
        shapes.put(content, sign, center=place.center)
    if button.badge:
        colour = look.theme.ink("accent" if ink == "text" else ink)
        shapes.put(
            content, look.icon(button.badge, _badge_side(look, h), colour), midtop=(w // 2, px(2))
        )
    align: Align = "left" if is_row else "centre"
    for text, type_, room in captions(look, button):
        shade: Ink = "muted" if ink == "text" and text == button.detail else ink
        words = look.write(text, type_, shade, room.size, align)
        shapes.put(
            content, words, **({"midleft": room.midleft} if is_row else {"center": room.center})
        )
    if button.kind in ("chosen", "open tab"):  # so that the choice does not show by colour alone
        shapes.put(
            content,
            look.plate((px(16), px(3)), px(1.5), look.theme.ink(ink)),
            midbottom=(w // 2, h - px(1 if button.badge else 3)),
        )
    return content


def typed_text(
    look: Look, text: str, caret: int, selected: Sequence[int], size: tuple[float, float]
) -> Surface:
    """What a field holds, moved along so that the caret shows."""
    px, theme, picture = look.screen.px, look.theme, shapes.blank((int(size[0]), int(size[1])))
    start, end, at = (look.lettering.width(text[:n], "sans", px(20)) for n in (*selected, caret))
    left, top = min(0, picture.width - px(2) - at), picture.height // 2 - px(13)
    picture.fill(theme.line, Rect(left + start, top, end - start, px(26)).clip(picture.get_rect()))
    words = look.lettering.write(text, "sans", px(20), theme.text, (10**6, px(26)))
    picture.blit(words, (left, top))
    picture.fill(theme.accent, (left + at, top, px(2), px(26)))
    return picture
