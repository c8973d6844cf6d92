"""Which language the window speaks."""

import os
import re
from collections.abc import Callable, Iterable
from functools import cache
from gettext import GNUTranslations, NullTranslations

from freecell.asset_files import asset
from freecell.text.phrase import Phrase, _, pgettext, use_catalog

ENGLISH = "en"
_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")

LANGUAGE = _("Language")
OF_THE_SYSTEM = _("As the system")
CARD_LETTERS = _("Letters on the cards")
# Translators: not the word for English, but the name of your own language, in that language.
_OWN_NAME = pgettext("this language's own name", "English")


def use_language(code: str, local_letters: bool = False) -> None:
    use_catalog(_catalog(code), local_letters)


@cache
def codes() -> tuple[str, ...]:
    """One for each compiled catalog, so that a new language needs no code."""
    return ENGLISH, *sorted(path.stem for path in asset("locale").glob("*.mo"))


def own_name(code: str) -> str:
    name = _OWN_NAME.template(_catalog(code))
    return code if code != ENGLISH and name == _OWN_NAME.template(_catalog(ENGLISH)) else name


def in_every_language(phrase: Phrase) -> set[str]:
    """Its templates, in the singular and the plural."""
    return {phrase.template(_catalog(code), count) for code in codes() for count in (1, 2)}


def of_the_system(preferred: Callable[[], Iterable[str]]) -> str:
    """By gettext's variables, installed or not. Windows and macOS set none, and are asked."""
    value = next(filter(None, map(os.environ.get, _VARIABLES)), None)
    for locale in value.split(":") if value else preferred():
        name = re.split("[.@]", locale)[0].replace("-", "_")
        for code in (name, name.partition("_")[0].lower()):
            if code in codes():
                return code
        if name in ("C", "POSIX"):
            break
    return ENGLISH


@cache
def _catalog(code: str) -> NullTranslations:
    if code == ENGLISH:
        return NullTranslations()
    with asset(f"locale/{code}.mo").open("rb") as file:
        return GNUTranslations(file)
