"""Whether what a scene shows fits."""

from contextlib import contextmanager
from functools import lru_cache
from itertools import combinations
from pathlib import Path
from unittest import mock

from pygame import Rect

from freecell.engine import Suit
from freecell.ui.art.lettering import Lettering
from freecell.ui.art.look import Look
from freecell.ui.geometry import Screen
from freecell.ui.menus.skins import captions
from freecell.ui.menus.widgets import Button, Field, Panel, Text
from freecell.ui.stage.notices import Notices
from freecell.ui.stage.toast import Words

SMALLEST_PIXELS = 11


def faults(scene, is_pseudo=False):
    """A real language has no word parted, and is not shrunk below 70%."""
    look = scene.look
    window = look.screen.rect(look.screen.box)
    may_scroll = look.screen.zoom > 1 or type(scene).__name__ in ("HelpScene", "StatisticsScene")
    window.h += scene.menu.scroll._most * may_scroll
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
        piles = [board.layout.base(pile) for pile in scene.position.piles]
        piles += map(board.layout.foundation, Suit)
        buttons = [rect for widget, rect in placed if isinstance(widget, Button)]
        for rect, other in combinations([*piles, *buttons], 2):
            if rect.colliderect(other) or not window.contains(rect):
                yield f"a pile is in the way: {rect} and {other}"


@contextmanager
def faults_of_all_lettering():
    """Of every text that is drawn meanwhile, in charts and notices too."""
    found, write = [], Lettering.write

    def checked(lettering, text, family, size, colour, room, *rest):
        fit = lettering.fit(text, family, size, room)
        if text and (fit.size < SMALLEST_PIXELS or fit.is_cut or fit.is_parted):
            found.append(f"cut, parted or at {fit.size} px: {text!r}")
        return write(lettering, text, family, size, colour, room, *rest)

    with mock.patch.object(Lettering, "write", checked):
        yield found


def faults_of_the_opening(scene):
    """What shows before any scrolling begins with the page's content, and has no long gap."""
    look, scroll = scene.look, scene.menu.scroll
    if not scroll.can_move:
        return
    view = Rect((0, scroll.offset), look.screen.size)
    inked = [
        (widget, stamp.rect)
        for widget, built in scene.menu._built.items()
        for stamp in built.stamps
        if not isinstance(widget, Panel) and (not isinstance(widget, Text) or widget.text)
    ]
    reached, gaps = view.top, []
    for rect in sorted((r for _, r in inked if r.colliderect(view)), key=lambda r: r.top):
        gaps.append(rect.top - reached)
        reached = max(reached, rect.bottom)
    if max([*gaps, view.bottom - reached]) > view.h * 0.3:
        yield "it opens on a blank"
    if scroll.offset > view.h * 0.3:
        yield "it opens far down the page"


@lru_cache(maxsize=1)
def _with_usual_text(size, above, style):
    return Look(Screen(size, above=above), style, Path())


def faults_of_the_cards(scene):
    """Larger text leaves the cards at nine tenths of their size, or more."""
    look = scene.look
    if not hasattr(scene, "board") or look.screen.zoom == 1:
        return
    usual = _with_usual_text(look.screen.size, look.screen.above, look.style)
    frame = scene.kind_of_frame.of(usual.screen, look.style.left_handed)
    with mock.patch.object(scene.ui, "look", usual), mock.patch.object(scene, "frame", frame):
        before, now = scene.arrange().style, scene.board.layout.style
    sizes = zip((*now.size, now.index), (*before.size, before.index), strict=True)
    if any(shrunk < 0.9 * full for shrunk, full in sizes):
        yield f"the cards shrink from {before} to {now}"


def indices(layout, position):
    """The strip of each card in sight that holds its rank and suit."""
    size = layout.style.size[0], layout.style.strip
    corners = [place[:2] for place in layout.places(position).values()]
    return [Rect(corner, size) for corner in corners]


def faults_of_notices(scene, toast, banner):
    """With both showing, over whatever the scene itself has to say."""
    if not hasattr(scene, "board"):
        return
    notices = Notices()
    notices.banner.say(banner)
    standing = scene.standing_words() or Words(toast)
    first, second = (s.rect for s in notices.stamps(scene.look, scene.keep_clear, standing))
    tools = [scene.look.screen.rect(w.box) for w in scene.menu.widgets if isinstance(w, Button)]
    for rect in (first, second):
        if rect.collidelist(indices(scene.board.layout, scene.position)) >= 0:
            yield "a notice hides an index"
        if rect.collidelist(tools) >= 0:
            yield "a notice hides a button"
    if first.colliderect(second):
        yield "one notice hides the other"
