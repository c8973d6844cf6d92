"""A menu's widgets in words, for a player who cannot see them."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from freecell.text import speech as text
from freecell.text.figures import listed
from freecell.text.phrase import Phrase
from freecell.ui.menus.menu import Menu
from freecell.ui.menus.widgets import Button, Field, Text, Widget


def lines(widgets: Iterable[Widget]) -> Iterator[str]:
    """Texts that stand side by side, as in a table's row, are one line."""
    texts = (widget for widget in widgets if isinstance(widget, Text))
    for _, row in groupby(texts, lambda each: round(each.box.y)):
        yield listed(each.words for each in row)


def focus(menu: Menu) -> str:
    control = next((w for w in menu.widgets if getattr(w, "key", ()) == menu.focus), None)
    if isinstance(control, Field):
        typed = menu.entry.get_text() if menu.entry else ""
        return listed([text.FIELD(), str(len(typed)) if control.is_secret else typed])
    if not isinstance(control, Button):
        return ""
    label: Phrase | None = text.ICONS.get(control.icon)
    is_chosen = control.is_on or control.kind in ("chosen", "open tab")
    return listed(
        [
            control.about,
            control.spoken or control.label or (label() if label else ""),
            control.detail,
            text.TAB() if "tab" in control.kind else "",
            text.CHOSEN() if is_chosen else text.NOT_CHOSEN() * control.is_choice,
        ]
    )
