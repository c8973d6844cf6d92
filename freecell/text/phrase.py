"""Marks sentences for gettext, and looks each one up only when it is shown.

    RESUME = _("Resume")                               RESUME() gives "Resume"
    MOVES = ngettext("{count} move", "{count} moves")  MOVES(count=3) gives "3 moves"

A sentence is always whole, with its facts as named placeholders, so that a translator can put
them in any order. It takes the name of a button or a page from that phrase itself:

    _("Press {resume}.").naming(resume=RESUME)
"""

import re
from collections.abc import Callable
from gettext import NullTranslations
from typing import Any, NamedTuple

from freecell.engine import Card

_catalog = NullTranslations()
_has_local_letters = False


def use_catalog(catalog: NullTranslations, local_letters: bool = False) -> None:
    """Until this is called, everything is in English."""
    global _catalog, _has_local_letters
    _catalog, _has_local_letters = catalog, local_letters


def language_code() -> str:
    return _catalog.info().get("language", "en")


def is_english() -> bool:
    return type(_catalog) is NullTranslations


class Phrase:
    def __init__(self, singular: str, plural: str = "", context: str = "") -> None:
        self._singular, self._plural, self._context = singular, plural, context
        self._names: dict[str, Callable[[], str]] = {}

    def naming(self, **names: Callable[[], str]) -> "Phrase":
        """The same sentence, with these placeholders filled by other phrases when it is shown."""
        named = Phrase(self._singular, self._plural, self._context)
        named._names = names
        return named

    def __call__(self, **facts: Any) -> str:
        facts |= {placeholder: name() for placeholder, name in self._names.items()}
        try:
            return self._filled(_catalog, facts)
        except (KeyError, IndexError, ValueError):  # a translator's slip in a placeholder
            return self._filled(NullTranslations(), facts)

    def _filled(self, catalog: NullTranslations, facts: dict[str, Any]) -> str:
        template = self.template(catalog, facts["count"] if self._plural else 0)
        if _has_local_letters:  # the lessons name their cards in the sentence itself
            letters = dict(zip("AJQK", _letters(), strict=True))
            template = re.sub("[AJQK](?=[♣♦♥♠])", lambda found: letters[found[0]], template)
        return template.format_map({name: _shown(name, fact) for name, fact in facts.items()})

    def template(self, catalog: NullTranslations, count: int = 0) -> str:
        if self._plural:
            return catalog.ngettext(self._singular, self._plural, count)
        if self._context:
            return catalog.pgettext(self._context, self._singular)
        return catalog.gettext(self._singular)


def _(text: str) -> Phrase:
    return Phrase(text)


def pgettext(context: str, text: str) -> Phrase:
    """For an English word with two meanings."""
    return Phrase(text, context=context)


def ngettext(singular: str, plural: str) -> Phrase:
    """The fact named `count` chooses the form."""
    return Phrase(singular, plural)


def verbatim(text: str) -> Phrase:
    """A player's own text, such as a name, where a phrase is wanted."""
    return Phrase("{text}").naming(text=lambda: text)


class Dialog(NamedTuple):
    title: Phrase
    body: Phrase


USUAL_LETTERS = Phrase("A J Q K")
# Translators: the letters on your country's Ace, Jack, Queen and King, for players who choose them.
LOCAL_LETTERS = pgettext("card letters", "A J Q K")
# Translators: what parts the thousands of a large number.
_THOUSANDS = pgettext("thousands", ",")


def rank_names() -> tuple[str, ...]:
    """As they are on the cards, from the Ace up."""
    ace, *courts = _letters()
    return ace, *map(str, range(2, 11)), *courts


def _letters() -> list[str]:
    local = LOCAL_LETTERS.template(_catalog).split()
    return local if _has_local_letters and len(local) == 4 else list("AJQK")


def number(value: int) -> str:
    return f"{value:,}".replace(",", _THOUSANDS())


def _shown(name: str, fact: object) -> object:
    if isinstance(fact, Card):
        return rank_names()[fact.rank - 1] + fact.suit.sign
    return number(fact) if name == "count" and isinstance(fact, int) else fact
