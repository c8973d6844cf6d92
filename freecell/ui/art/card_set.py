"""A PySolFC card set: a folder with config.txt, and a picture for each card."""

import re
import shutil
import zlib
from pathlib import Path
from typing import NamedTuple

from pygame import Surface

from freecell.engine import DECK, Card
from freecell.profile.formats import CARD_SET_PATTERN
from freecell.text import own_art as text
from freecell.text_files import one_line
from freecell.ui.art.own_picture import Limits, Unusable, name_of, read_picture

CONFIG = "config.txt"
LIMITS = Limits(mebibytes=2, side=1024)
_HEAD = re.compile(r"PySol(?:FC)? solitaire cardset;(\d+)(?:;(\.\w{1,5});(\d+))?.*\n[^;\n]*;?(.*)")
_FRENCH = "1"


class CardSet(NamedTuple):
    folder: Path
    name: str
    suffix: str

    @classmethod
    def at(cls, folder: Path) -> "CardSet":
        """Raises `Unusable` unless it is whole. No picture is read."""
        try:
            return cls._at(folder)
        except OSError as error:
            raise Unusable(text.UNREADABLE(name=name_of(folder), cause=error.strerror)) from None

    @classmethod
    def _at(cls, folder: Path) -> "CardSet":
        name, head = name_of(folder), None
        if (config := folder / CONFIG).is_file() and re.match(CARD_SET_PATTERN, folder.name):
            with config.open(encoding="utf-8-sig", errors="replace") as file:
                head = _HEAD.match(file.read(1000))
        if not head:
            raise Unusable(text.NO_SET(name=name))
        if (head[3] or _FRENCH) != _FRENCH:
            raise Unusable(text.NOT_FRENCH(name=name))
        found = cls(folder, one_line(head[4])[:40] or name, head[2] or ".gif")
        if lacking := next((each for each in map(found._file, DECK) if not each.is_file()), None):
            raise Unusable(text.MISSING(name=f"{name}/{lacking.name}"))
        return found

    def picture(self, card: Card) -> Surface:
        file = self._file(card)
        return read_picture(file, LIMITS, f"{name_of(self.folder)}/{file.name}")

    def check(self) -> None:
        """Raises `Unusable` for the first picture that is damaged or too large."""
        for card in DECK:
            self.picture(card)

    def copied_to(self, saves: Path) -> "CardSet":
        """Its name there tells its pictures apart, so that no other set is written over."""
        if self.folder.resolve().parent == saves.resolve():
            return self
        files, digest = [*map(self._file, DECK), self.folder / CONFIG], 0
        for file in files[:-1]:
            digest = zlib.crc32(file.read_bytes(), digest)
        words = re.sub(r"[^A-Za-z0-9-]", "", self.folder.name)[:40] or "cardset"
        (folder := saves / f"{words}-{digest:08x}").mkdir(parents=True, exist_ok=True)
        for file in files:  # With its config last, half a copy is no set.
            shutil.copyfile(file, folder / file.name)
        return self._replace(folder=folder)

    def _file(self, card: Card) -> Path:
        return self.folder / f"{card.rank:02}{card.suit.letter.lower()}{self.suffix}"


def folders_of_sets(saves: Path) -> list[Path]:
    return sorted(each.parent for each in saves.glob(f"*/{CONFIG}"))
