"""Whether what a scene shows fits."""

from itertools import combinations

from freecell.engine import Pile
from freecell.ui.menus.skins import captions
from freecell.ui.menus.widgets import Button, Field, Panel, Text


def faults(scene, is_pseudo=False):
    """A real language has no word parted, and is not shrunk below 70%."""
    look = scene.look
    window = look.screen.rect(look.screen.box)
    window.h += scene.menu.scroll._most * (look.screen.zoom > 1)
    placed = [(w, look.screen.rect(w.box)) for w in scene.menu.widgets if not isinstance(w, Panel)]
    for widget, rect in placed:
        if not window.contains(rect):
            yield f"off the screen: {widget}"
        if isinstance(widget, Button | Field) and min(rect.size) < round(
            33 * look.screen.usual_scale
        ):
            yield f"too small to press: {widget}"
        texts = captions(look, widget) if isinstance(widget, Button) else []
        if isinstance(widget, Text):
            texts = [(widget.text, widget.type, rect)]
        for text, type_, room in texts:
            fit = look.lettering.fit(text, type_.family, look.screen.px(type_.size), room.size)
            if fit.is_cut or (text and fit.size * 0.9 > room.h):
                yield f"cut: {text!r}"
            elif fit.is_parted and not is_pseudo:
                yield f"a word is too long: {text!r}"
            elif fit.size < round(
                look.screen.usual_scale * max(9, 0 if is_pseudo else 0.7 * type_.size)
            ):
                yield f"too small: {text!r}"
    for (a, a_rect), (b, b_rect) in combinations(placed, 2):
        if a_rect.colliderect(b_rect):
            yield f"overlap: {a} and {b}"
    if board := getattr(scene, "board", None):
        piles = [board.layout.base(pile) for pile in Pile if pile is not Pile.HOME]
        buttons = [rect for widget, rect in placed if isinstance(widget, Button)]
        for rect, other in combinations([*piles, *buttons], 2):
            if rect.colliderect(other) or not window.contains(rect):
                yield f"a pile is in the way: {rect} and {other}"
