"""Everything that is drawn for one theme on one screen. It is thrown away when either changes."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import msgspec
from pygame import Surface

from freecell.asset_files import asset
from freecell.engine import Card
from freecell.profile.formats import Settings
from freecell.text.phrase import rank_names
from freecell.ui import timings
from freecell.ui.art import shapes
from freecell.ui.art.card_set import CardSet
from freecell.ui.art.deck import CardStyle, Deck
from freecell.ui.art.felt import felt
from freecell.ui.art.lettering import Align, Lettering
from freecell.ui.art.own_cloth import own_cloth
from freecell.ui.art.own_picture import Unusable
from freecell.ui.art.theme import Ink, Type, load_theme
from freecell.ui.geometry import Screen, Size


class Style(NamedTuple):
    """The settings that change how things are drawn."""

    theme: str
    deck: str
    colours: str
    left_handed: bool
    pace: float
    is_calm: bool
    ranks: tuple[str, ...]
    card_set: str
    cloth: int

    @classmethod
    def of(cls, settings: Settings) -> "Style":
        return cls(
            settings.theme,
            settings.deck,
            settings.colours,
            settings.left_handed,
            timings.PACES[settings.speed],
            settings.reduced_motion,
            rank_names(),
            settings.card_set,
            settings.cloth,
        )


class Look:
    def __init__(
        self, screen: Screen, style: Style, saves: Path, cloth: Surface | None = None
    ) -> None:
        """A card set or a cloth that is not in the folder of the `saves` gives way to ours."""
        self.screen = screen
        self.style = style
        self.theme = load_theme(style.theme)
        self.saves, self.card_set = saves, None
        with suppress(Unusable):
            self.card_set = CardSet.at(saves / style.card_set) if style.card_set else None
        with suppress(Unusable):
            cloth = cloth or (own_cloth(saves, screen.size) if style.cloth else None)
        self.lacks_its_cloth = bool(style.cloth and not cloth)
        self.felt = cloth or felt(screen.size, self.theme)
        self.lettering = Lettering(screen.usual_scale)
        self._icons = msgspec.json.decode(asset("icons.json").read_bytes(), type=dict[str, str])
        self._decks: dict[CardStyle, Deck] = {}
        self.plate = lru_cache(maxsize=48)(shapes.plate)
        self._figures: dict[Card, Surface] = {}
        self._caps: dict[str, Surface] = {}
        self.glow = lru_cache(maxsize=16)(shapes.glow)
        self._drawn = lru_cache(maxsize=64)(shapes.from_svg)

    @property
    def lacks_its_set(self) -> bool:
        is_damaged = any(deck.has_met_damage for deck in self._decks.values())
        return bool(self.style.card_set) and (is_damaged or not self.card_set)

    def changed(self, screen: Screen, style: Style) -> "Look":
        """A look for another screen or style, which reuses this one's pictures where it can."""
        if screen != self.screen:
            return Look(screen, style, self.saves)
        is_same_cloth = (style.theme, style.cloth) == (self.style.theme, self.style.cloth)
        look = Look(screen, style, self.saves, self.felt if is_same_cloth else None)
        look.lettering, look.plate, look.glow = self.lettering, self.plate, self.glow
        return look

    def deck(self, style: CardStyle) -> Deck:
        if style not in self._decks:
            colours, ranks = self.style.colours, self.style.ranks
            self._decks[style] = Deck(
                style, self.lettering, colours, ranks, self._figures, self.card_set
            )
        return self._decks[style]

    def write(self, text: str, type_: Type, ink: Ink, room: Size, align: Align = "left") -> Surface:
        size = self.screen.px(type_.size)
        return self.lettering.write(text, type_.family, size, self.theme.ink(ink), room, align)

    def height_of(self, text: str, type_: Type, width: float) -> float:
        """In design units, when it is wrapped to this width."""
        size, room = self.screen.px(type_.size), (self.screen.px(width), 10**4)
        return self.lettering.fit(text, type_.family, size, room).height / self.screen.scale

    def width_of(self, text: str, type_: Type) -> float:
        """In design units, on one line."""
        size = self.screen.px(type_.size)
        return self.lettering.width(text, type_.family, size) / self.screen.scale

    def cap(self, name: str) -> Surface:
        """A key or a gamepad's button, as a small picture of itself."""
        if name in self._caps:
            return self._caps[name]
        px = self.screen.px
        words = self.write(name, Type.SMALL_STRONG, "on_accent", (px(60), px(18)))
        size = max(px(18), words.width + px(9)), px(18)
        picture = shapes.plate(size, px(9), self.theme.text, self.theme.bar, px(0.7))
        shapes.put(picture, words, center=picture.get_rect().center)
        self._caps[name] = picture
        return picture

    def icon(self, name: str, side: int, colour: str) -> Surface:
        return self._drawn(
            f'<svg width="24" height="24"><path d="{self._icons[name]}" fill="none" '
            f'stroke="{colour}" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/>'
            "</svg>",
            (side, side),
        )
