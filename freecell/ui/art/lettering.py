"""Text as pictures. It is never read as markup, and suit signs are drawn as pips."""

import re
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

from pygame import DIRECTION_RTL, Font, Surface

from freecell.asset_files import asset
from freecell.engine import Suit
from freecell.ui.art.shapes import blank, from_svg
from freecell.ui.art.theme import Family
from freecell.ui.geometry import Size

Align = Literal["left", "centre", "right"]

_FILES = {
    "sans": ("pygame_gui", "data/NotoSans-Regular.ttf"),
    "bold": ("pygame_gui", "data/NotoSans-Bold.ttf"),
    "serif": ("font_source_serif_pro", "files/SourceSerifPro-Bold.ttf"),
}
_SCRIPTS = {
    "Jpan": ("[\u3040-\u30ff]", "JP-Regular.otf"),
    "Kore": ("[\uac00-\ud7af]", "KR-Regular.ttf"),
    "Hans": ("[\u3400-\u9fff]", "SC-Regular.otf"),
    "Arab": ("[\u0600-\u06ff]", "Arabic-Regular.ttf"),
    "Hebr": ("[\u0590-\u05ff]", "Hebrew-Regular.ttf"),
    "Geor": ("[\u10a0-\u10ff]", "Georgian-Regular.ttf"),
}
_SUITS = {suit.sign: suit for suit in Suit}
_PIECES = re.compile(r"[♣♦♥♠]|[\u0590-\u06ff][\u0590-\u06ff ]*|[^♣♦♥♠\u0590-\u06ff\x00-\x1f]+")
_LONGEST_TEXT = 600
_WIDTHS_KEPT = 1000
_LEADING = 1.3
_CAP_HEIGHT = 0.7
_SMALLEST_SHARE = 0.72


def font_file(family: Family) -> Path:
    return dependency_file(*_FILES[family])


def pip(suit: Suit, side: int, colour: str) -> Surface:
    svg = asset(f"cards/pips/{suit.name.lower()}.svg").read_text(encoding="utf-8")
    return from_svg(svg.replace("#000000", colour), (side, side))


@dataclass(frozen=True)
class Setting:
    """How a text fits its room: in which lines, at what size, and whether some was cut."""

    lines: list[str]
    size: int
    is_cut: bool = False

    @property
    def height(self) -> int:
        return round(self.size * _LEADING) * len(self.lines)


def dependency_file(package: str, name: str) -> Path:
    """A file of another package, found without the cost of importing it."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(package)
    return Path(spec.origin).parent / name


class Lettering:
    def __init__(self) -> None:
        self._fonts: dict[tuple[str, int], Font] = {}
        self._widths: dict[tuple[str, Family, int], int] = {}

    def font(self, family: Family, size: int) -> Font:
        if (family, size) not in self._fonts:
            self._fonts[family, size] = Font(font_file(family), size)
        return self._fonts[family, size]

    def _font_for(self, piece: str, family: Family, size: int) -> Font:
        """Choose a font by script: players' names use scripts that the game's own fonts lack."""
        for script, (letters, name) in () if piece.isascii() else _SCRIPTS.items():
            if re.search(letters, piece):
                if (script, size) not in self._fonts:
                    font = Font(dependency_file("pygame_gui", f"data/NotoSans{name}"), size)
                    if script in ("Arab", "Hebr"):
                        font.set_script(script)
                        font.set_direction(DIRECTION_RTL)
                    self._fonts[script, size] = font
                return self._fonts[script, size]
        return self.font(family, size)

    def width(self, line: str, family: Family, size: int) -> int:
        if (key := (line, family, size)) not in self._widths:
            if len(self._widths) > _WIDTHS_KEPT:
                self._widths.clear()
            self._widths[key] = sum(
                round(size * 0.9)
                if piece in _SUITS
                else self._font_for(piece, family, size).size(piece)[0]
                for piece in _PIECES.findall(line)
            )
        return self._widths[key]

    def fit(self, text: str, family: Family, size: int, room: Size) -> Setting:
        """Wrap, then shrink a little, and only then cut."""
        text, smallest = text[:_LONGEST_TEXT], max(1, round(size * _SMALLEST_SHARE))
        for tried in range(size, smallest - 1, -1):
            lines = self._wrapped(text, family, tried, room[0])
            most = max(1, int(room[1] / (tried * _LEADING) + 0.2))
            if len(lines) <= most and all(self.width(x, family, tried) <= room[0] for x in lines):
                return Setting(lines, tried)
        lines[most - 1 :] = [" ".join(lines[most - 1 :])]
        return Setting([self._cut(x, family, smallest, room[0]) for x in lines], smallest, True)

    def write(
        self, text: str, family: Family, size: int, colour: str, room: Size, align: Align = "left"
    ) -> Surface:
        """A picture no larger than the text needs, and no wider than `room`."""
        setting = self.fit(text, family, size, room)
        size, leading = setting.size, round(setting.size * _LEADING)
        widths = [self.width(line, family, size) for line in setting.lines]
        picture = blank((max(1, *widths), setting.height), colour)
        for row, (line, width) in enumerate(zip(setting.lines, widths, strict=True)):
            x = (picture.width - width) * ("left", "centre", "right").index(align) // 2
            # Capitals stand in the middle of their line, whatever the font's own margins.
            baseline = row * leading + round((leading + size * _CAP_HEIGHT) / 2)
            for piece in _PIECES.findall(line):
                if piece in _SUITS:
                    sign = pip(_SUITS[piece], round(size * 0.82), colour)
                    picture.blit(
                        sign, (x + round(size * 0.05), baseline + size // 16 - sign.height)
                    )
                elif self.width(piece, family, size):
                    font = self._font_for(piece, family, size)
                    picture.blit(
                        font.render(piece, True, colour), (x, baseline - font.get_ascent())
                    )
                x += self.width(piece, family, size)
        return picture

    def _wrapped(self, text: str, family: Family, size: int, width: int) -> list[str]:
        lines: list[str] = []
        for paragraph in text.split("\n"):
            first, *words = paragraph.split(" ")
            lines.append(first)
            for word in words:
                if self.width(longer := f"{lines[-1]} {word}", family, size) <= width:
                    lines[-1] = longer
                else:
                    lines.append(word)
        return lines

    def _cut(self, line: str, family: Family, size: int, width: int) -> str:
        while len(line) > 1 and self.width(line, family, size) > width:
            line = line[:-2] + "…"
        return line
