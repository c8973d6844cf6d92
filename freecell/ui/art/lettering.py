"""Text as pictures. It is never read as markup, and suit signs are drawn as pips."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product
from typing import Literal

from pygame import Surface

from freecell.asset_files import asset
from freecell.engine import Suit
from freecell.ui.art.fonts import WIDE_LETTERS, Face, runs
from freecell.ui.art.shapes import blank, from_svg, plate
from freecell.ui.art.theme import Family
from freecell.ui.geometry import Size

Align = Literal["left", "centre", "right"]

_SUITS = {suit.sign: suit for suit in Suit}
_SIGN_WIDTH = 0.9
# A line may break at a space, and round a Japanese letter unless it would end in an opening
# bracket, or the next would start with closing punctuation or a small kana.
_NO_START = (
    "、。，．・：；？！ー々）」』】〉》…ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ,.:;?!)%"
)
_NO_END = "（「『【〈《("
_KATAKANA = "[ァ-ヺー]"
"""Such a word is kept whole, if it can be."""
_AT_A_SPACE = "(?<= )(?![ ·])"
_BREAK = (
    f"{_AT_A_SPACE}|(?<![{_NO_END}])(?![ {_NO_START}])(?!(?<={_KATAKANA}){_KATAKANA})"
    f"(?:(?<=[{WIDE_LETTERS}])|(?=[{WIDE_LETTERS}]))"
)
_LONGEST_TEXT = 600
_WIDTHS_KEPT = 1000
_LEADING = 1.3
_CAP_HEIGHT = 0.7
SMALLEST_LETTERS = 9
"""In design units, which are pixels at 640×480."""


def pip(suit: Suit, side: int, colour: str) -> Surface:
    svg = asset(f"cards/pips/{suit.name.lower()}.svg").read_text(encoding="utf-8")
    return from_svg(svg.replace("#000000", colour), (side, side))


@dataclass(frozen=True)
class Setting:
    """How a text fits its room: in which lines, at what size, and whether some was cut."""

    lines: list[str]
    size: int
    is_cut: bool = False
    is_parted: bool = False

    @property
    def height(self) -> int:
        return round(self.size * _LEADING) * len(self.lines)


class Lettering:
    def __init__(self, scale: float = 1) -> None:
        self._smallest = max(1, round(SMALLEST_LETTERS * scale))
        self.font = cache(Face.open)
        self.width = lru_cache(_WIDTHS_KEPT)(self._width)

    def _width(self, line: str, family: Family, size: int) -> int:
        return sum(self._advance(*piece, size) for piece in _pieces(line, family))

    def fit(self, text: str, family: Family, size: int, room: Size) -> Setting:
        """Wrap, then shrink, then part the words that are too long, and only then cut."""
        text, smallest = text[:_LONGEST_TEXT], min(size, max(self._smallest, size // 2))
        for parts_words, tried in product((False, True), range(size, smallest - 1, -1)):
            words = self._parted(text, family, tried, room[0]) if parts_words else text
            lines = self._wrapped(words, family, tried, room[0])
            most = max(1, int(room[1] / (tried * _LEADING) + 0.2))
            if len(lines) <= most and all(self.width(x, family, tried) <= room[0] for x in lines):
                return Setting(lines, tried, is_parted=parts_words)
        lines = self._wrapped(text, family, smallest, room[0])
        lines[most - 1 :] = [" ".join(lines[most - 1 :])]
        cut = [self._cut(line, family, smallest, room[0]) for line in lines]
        return Setting(cut, smallest, is_cut=True)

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
            for piece, face in _pieces(line, family):
                if not face:
                    sign = _sign(piece, round(size * 0.82), colour)
                    picture.blit(
                        sign, (x + round(size * 0.05), baseline + size // 16 - sign.height)
                    )
                elif self._advance(piece, face, size):
                    font = self.font(face, size)
                    picture.blit(
                        font.render(piece, True, colour), (x, baseline - font.get_ascent())
                    )
                x += self._advance(piece, face, size)
        return picture

    def _advance(self, piece: str, face: Face | None, size: int) -> int:
        return self.font(face, size).size(piece)[0] if face else round(size * _SIGN_WIDTH)

    def _wrapped(self, text: str, family: Family, size: int, width: int) -> list[str]:
        lines: list[str] = []
        for paragraph in text.split("\n"):
            lines.append("")
            # The whole rule takes 5 ms to compile, which a start in English need not pay.
            has_wide_letters = max(paragraph, default="") >= WIDE_LETTERS[0]
            for word in re.split(_BREAK if has_wide_letters else _AT_A_SPACE, paragraph):
                if lines[-1] and self.width((lines[-1] + word).rstrip(" "), family, size) > width:
                    lines.append("")
                lines[-1] += word
        return [line.rstrip(" ") for line in lines]

    def _parted(self, text: str, family: Family, size: int, width: int) -> str:
        """A word that is wider than the room gets a hyphen in its middle."""

        def parted(found: re.Match[str]) -> str:
            word, middle = found[0], (len(found[0]) + 1) // 2
            if self.width(word, family, size) <= width:
                return word
            middle += word[middle:][:1] in _NO_START
            return word[:middle] + ("\n" if re.match(_KATAKANA, word) else "-\n") + word[middle:]

        return re.sub(f"{_KATAKANA}+|[^\\s{WIDE_LETTERS}]+", parted, text)

    def _cut(self, line: str, family: Family, size: int, width: int) -> str:
        while len(line) > 1 and self.width(line, family, size) > width:
            line = line[:-2] + "…"
        return line


def _pieces(line: str, family: Family) -> Iterator[tuple[str, Face | None]]:
    """A piece with no font is drawn as a sign."""
    for piece in re.split("([♣♦♥♠])", line):
        yield from [(piece, None)] if piece in _SUITS else runs(piece, family)


def _sign(piece: str, side: int, colour: str) -> Surface:
    """A suit's pip, or one stand-in for a stretch of letters that no font has."""
    if piece in _SUITS:
        return pip(_SUITS[piece], side, colour)
    return plate((side, side), side / 4, None, colour, max(1, side / 10))
