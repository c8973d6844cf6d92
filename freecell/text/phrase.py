"""Marks sentences for gettext, and looks each one up only when it is shown.

    RESUME = _("Resume")                               RESUME() gives "Resume"
    MOVES = ngettext("{count} move", "{count} moves")  MOVES(count=3) gives "3 moves"

A sentence is always whole, with its facts as named placeholders, so that a translator can put
them in any order.
"""

from gettext import NullTranslations
from typing import Any, NamedTuple

from freecell.engine import Card

_catalog = NullTranslations()


def use_catalog(catalog: NullTranslations) -> None:
    """Until this is called, everything is in English."""
    global _catalog
    _catalog = catalog


class Phrase:
    def __init__(self, singular: str, plural: str = "", context: str = "") -> None:
        self._singular, self._plural, self._context = singular, plural, context

    def __call__(self, **facts: Any) -> str:
        if self._plural:
            template = _catalog.ngettext(self._singular, self._plural, facts["count"])
        elif self._context:
            template = _catalog.pgettext(self._context, self._singular)
        else:
            template = _catalog.gettext(self._singular)
        return template.format_map({name: _shown(name, fact) for name, fact in facts.items()})


def _(text: str) -> Phrase:
    return Phrase(text)


def pgettext(context: str, text: str) -> Phrase:
    """For an English word with two meanings."""
    return Phrase(text, context=context)


def ngettext(singular: str, plural: str) -> Phrase:
    """The fact named `count` chooses the form."""
    return Phrase(singular, plural)


class Dialog(NamedTuple):
    title: Phrase
    body: Phrase


def _shown(name: str, fact: object) -> object:
    if isinstance(fact, Card):
        return fact.label
    return f"{fact:,}" if name == "count" else fact
