"""Which font draws each part of a text. A font is opened when it is first needed."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from pygame import DIRECTION_RTL, Font

from freecell.ui.art.theme import Family


class Face(NamedTuple):
    package: str
    file: str
    script: str = ""
    """For one that must be shaped."""

    @property
    def path(self) -> Path:
        """Found without the cost of importing its package."""
        spec = find_spec(self.package)
        if spec is None or spec.origin is None:
            raise ModuleNotFoundError(self.package)
        return Path(spec.origin).parent / self.file

    def open(self, size: int) -> Font:
        font = Font(self.path, size)
        if self.script:
            font.set_script(self.script)
        if self.script in ("Arab", "Hebr"):
            font.set_direction(DIRECTION_RTL)
        return font


FACES = {
    "sans": Face("pygame_gui", "data/NotoSans-Regular.ttf"),
    "bold": Face("pygame_gui", "data/NotoSans-Bold.ttf"),
    "serif": Face("font_source_serif_pro", "files/SourceSerifPro-Bold.ttf"),
}
WIDE_LETTERS = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"
"""Those of Japanese and Chinese."""
_ARABIC_DIGITS = "\u0660-\u0669\u06f0-\u06f9"
_RIGHT_TO_LEFT = "\u0590-\u065f\u066a-\u06ef\u06fa-\u08ff"
# The first that has a letter draws it, so Chinese is used only for what Japanese lacks.
_OTHER_SCRIPTS = (
    (WIDE_LETTERS, "JP-{}.otf", ""),
    (WIDE_LETTERS, "SC-{}.otf", ""),
    ("\uac00-\ud7af", "KR-{}.ttf", ""),
    (_ARABIC_DIGITS, "Arabic-{}.ttf", ""),
    ("\u0600-\u08ff", "Arabic-{}.ttf", "Arab"),
    ("\u0590-\u05ff", "Hebrew-{}.ttf", "Hebr"),
    ("\u0900-\u097f", "-{}.ttf", "Deva"),
    ("\u10a0-\u10ff", "Georgian-{}.ttf", ""),
)
_IN_EVERY_FONT = re.compile("[ -~\xa0-\u017f\u2013\u2014\u2018-\u201e\u2026]*")


def runs(text: str, family: Family) -> Iterator[tuple[str, Face | None]]:
    """The stretches that share a font. None is for those that no font at hand can draw."""
    if _IN_EVERY_FONT.fullmatch(text):
        yield text, FACES[family]
        return
    # Words that read from the right keep the spaces between them, so that they change places.
    pattern = f"[{_RIGHT_TO_LEFT}][{_RIGHT_TO_LEFT} \u200c]*(?<! )|."
    letters = re.findall(pattern, unicodedata.normalize("NFC", text), re.DOTALL)
    seen = (each for each in letters if not _is_invisible(each[0]))
    for face, run in groupby(seen, lambda each: _face_for(each[0], family)):
        yield "".join(run), face


def _is_invisible(letter: str) -> bool:
    return unicodedata.category(letter) in ("Cc", "Cf", "Cs") or "\ufe00" <= letter <= "\ufe0f"


@cache
def _face_for(letter: str, family: Family) -> Face | None:
    weight = "Regular" if family == "sans" else "Bold"
    faces = [
        Face("pygame_gui", f"data/NotoSans{name.format(weight)}", script)
        for letters, name, script in _OTHER_SCRIPTS
        if re.match(f"[{letters}]", letter)
    ]
    # The Japanese font also has rare kanji, stars, notes and arrows.
    faces = faces or [
        FACES[family],
        FACES["bold"],
        Face("pygame_gui", f"data/NotoSansJP-{weight}.otf"),
    ]
    return next((face for face in faces if _metrics(face)(letter)[0]), None)


@cache
def _metrics(face: Face) -> Callable[[str], Sequence[object]]:
    """Only pygame's other font module can tell that a font lacks a letter."""
    import pygame.freetype

    pygame.freetype.init()
    pygame.register_quit(_metrics.cache_clear)
    return pygame.freetype.Font(face.path, 12).get_metrics
