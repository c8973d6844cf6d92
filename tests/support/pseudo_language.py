"""A language that changes each letter and is 40% longer."""

import math
import os
import re
import string
from contextlib import contextmanager
from gettext import NullTranslations
from unittest import mock

from freecell.text import language, pasted
from freecell.text.phrase import use_catalog

_LETTERS = "абцдефгхийклмнопярстувшжыз"
_TRANSLATION = str.maketrans(string.ascii_letters, _LETTERS + _LETTERS.upper())
PLACEHOLDER = re.compile(r"\{[^}]*\}")


def pseudo(english):
    """Each word grows by its share of the whole, so that a list of names stays one."""
    plain = PLACEHOLDER.sub("", english)
    growth = 0.4 * len(plain) / max(1, sum(map(str.isalpha, plain)))

    def changed(match):
        word = match[0]
        if word.startswith("{"):
            return word
        return word.translate(_TRANSLATION) + "ю" * math.ceil(growth * len(word))

    return re.sub(f"{PLACEHOLDER.pattern}|[A-Za-z]+", changed, english)


class PseudoCatalog(NullTranslations):
    def gettext(self, message):
        return pseudo(message)

    def pgettext(self, context, message):
        return message if context == "card letters" else pseudo(message)

    def ngettext(self, singular, plural, count):
        return pseudo(singular if count == 1 else plural)


@contextmanager
def speaking(code):
    """Games that are opened meanwhile take this for the system's language."""
    catalog = (lambda _: PseudoCatalog()) if code == "pseudo" else language._catalog
    with (
        mock.patch.dict(os.environ, LANGUAGE=code),
        mock.patch.object(language, "_catalog", catalog),
    ):
        try:
            pasted._pattern.cache_clear()
            yield
        finally:
            pasted._pattern.cache_clear()
            use_catalog(NullTranslations())
