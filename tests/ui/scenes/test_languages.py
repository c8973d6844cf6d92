"""The window in each language."""

import pytest

from freecell.ui.art.fonts import runs
from freecell.ui.stage.routes import Go
from tests.support.player import playing
from tests.support.pseudo_language import speaking


def test_the_choice_takes_effect_at_once_and_is_kept(tmp_path):
    with speaking("en"):
        with playing(tmp_path) as player:
            player.press("Settings")
            player.press("globe")
            assert "English | Deutsch | Español | Français | 日本語" in player.words
            player.press("de")
            assert "Sprache" in player.words
        with playing(tmp_path) as player:
            assert "Optionen" in player.words


def test_a_kiosk_goes_back_to_the_operators_language(tmp_path):
    with speaking("de"), playing(tmp_path, kiosk=True) as player:
        player.go(Go.LANGUAGE)
        player.press("en")
        assert "Language" in player.words
        player.go(Go.NEXT_VISITOR)
        player.go(Go.TITLE)
        assert "Optionen" in player.words


def test_japanese_lines_break_by_its_rules(player):
    text = "カードを「ホーム」へ、ちょっと9♥ずつ。" * 3
    for width in range(70, 200, 7):
        lines = player.ui.look.lettering.fit(text, "sans", 15, (width, 999)).lines
        assert "".join(lines) == text and len(lines) > 3
        assert not [line for line in lines if line[0] in "、。」ーょっ♥" or line[-1] == "「"]


@pytest.mark.parametrize(
    ("name", "files"),
    [
        ("Łukasz Ωμέγα Жан", ["NotoSans-Regular"]),
        ("花子 A", ["NotoSansJP-Regular", "NotoSans-Regular"]),
        ("مريم علي", ["NotoSansArabic-Regular"]),
        ("𠮷田★", ["NotoSansJP-Regular"]),
        ("สมชาย", [None]),
        ("A👩\u200d👩\u200d👧😀\ufe0f", ["NotoSans-Regular", None]),
    ],
)
def test_a_name_is_drawn_by_a_font_that_has_it_or_as_one_stand_in(player, name, files):
    assert [face and face.path.stem for _, face in runs(name, "sans")] == files
