import pygame
import pytest

from freecell.engine import Card
from freecell.text.settings import OPTIONS, Page
from freecell.ui.art.deck import PAPER, SUIT_COLOURS
from freecell.ui.art.theme import load_theme

THEMES = list(OPTIONS[Page.LOOK][0].choices)


def luminance(colour):
    def linear(part):
        return part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4

    red, green, blue, _ = map(linear, pygame.Color(colour).normalized)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(a, b):
    dark, light = sorted((luminance(a), luminance(b)))
    return (light + 0.05) / (dark + 0.05)


def test_the_measure_of_contrast():
    assert (contrast("#000000", "#ffffff"), round(contrast("#777777", "#ffffff"), 2)) == (21, 4.48)


@pytest.mark.parametrize("name", THEMES)
def test_text_has_a_contrast_of_4_5_on_everything_that_it_stands_on(name):
    theme = load_theme(name)
    grounds = {
        "text": ("table", "table_edge", "bar", "panel", "button", "button_lit"),
        "muted": ("table", "table_edge", "bar", "panel", "button", "button_lit"),
        "accent": ("table_edge", "bar", "panel", "button"),
        "warning": ("bar", "panel"),
        "on_accent": ("accent", "accent_lit", "text"),
    }
    ratios = {
        (ink, ground): contrast(getattr(theme, ink), getattr(theme, ground))
        for ink in grounds
        for ground in grounds[ink]
    }
    assert {pair: ratio for pair, ratio in ratios.items() if ratio < 4.5} == {}


def test_every_suit_has_that_contrast_on_the_card():
    assert min(contrast(ink, PAPER) for deck in SUIT_COLOURS.values() for ink, *_ in deck) >= 4.5


def test_the_banded_deck_tells_red_from_black_without_hue(player):
    player.change_settings(colours="banded")
    player.frame()
    style = player.scene.board.layout.style
    spot = style.size[0] - 6, style.margin + style.strip // 2
    red, black = (
        player.scene.look.deck(style).face(Card.parse(c)).get_at(spot) for c in ("7H", "7S")
    )
    assert contrast(red, black) > 4.5


def test_the_large_index_is_chosen_on_a_small_screen_unless_the_player_says_otherwise(player):
    found = []
    for size, deck in (((640, 480), "auto"), ((1280, 800), "auto"), ((1280, 800), "large")):
        player.change_settings(deck=deck)
        player.resize(size)
        found.append(player.scene.board.layout.style.large_index)
    assert found == [True, False, True]
