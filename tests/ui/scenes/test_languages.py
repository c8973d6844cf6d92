"""The window in each language. With SHOTS set to a folder, it keeps a picture of each scene."""

import os
from collections import defaultdict

import pytest

from freecell.text import controls
from freecell.text.language import codes
from freecell.text.speech import ICONS
from freecell.text.tutorial import LESSONS
from freecell.ui.art.fonts import runs
from freecell.ui.menus.widgets import Button
from freecell.ui.stage.routes import Go, Tutorial
from freecell.ui.stage.table_scene import TableScene
from tests.support.fit import faults
from tests.support.player import name_of, playing
from tests.support.pseudo_language import speaking
from tests.support.questions import every_question, visit_a_kiosk
from tests.support.tour import furnish, tour

IN_EVERY_LANGUAGE = {"small": (640, 480), "large": (1280, 800), "tall": (480, 800)}


def everywhere(folder, size):
    with playing(folder / "home", size=size, seed=1) as player:
        furnish(player)
        yield from ((name, player) for name in tour(player))
        yield from ((f"question {n}", player) for n, _ in enumerate(every_question(player)))
        for lesson in range(len(LESSONS)):
            player.go(Tutorial(lesson))
            yield f"lesson {lesson}", player
    with playing(folder / "kiosk", size=size, kiosk=True, idle=3, seed=1) as player:
        player.app.display.set_fullscreen(False)
        player.resize(size)
        assert player.ui.look.screen.size == size
        yield from ((f"kiosk {n}", player) for n, _ in enumerate(visit_a_kiosk(player)))


def prompts_shown_together(scene):
    """For the keyboard or the gamepad, whichever device is in use."""
    if isinstance(scene, TableScene):
        places = [controls.COLUMN, controls.CELL, controls.HOME]
        states = (controls.EMPTY_HANDED | controls.TOOLS, controls.HOLDING, controls.ON_TOOLS)
        return [[*places, *state.values()] for state in states]
    return [[controls.PICK, controls.GO_BACK, scene.shoulder_prompt] * scene.is_menu]


def namesakes(stage):
    """Different commands with one name. A choice is known by its setting's name as well."""
    buttons, widgets = [], [widget for scene in stage.on_show for widget in scene.menu.widgets]
    for button in (widget for widget in widgets if isinstance(widget, Button)):
        is_in_a_list = isinstance(button.key, tuple) and not button.about
        command = button.key[0] if is_in_a_list else controls.TOOLS.get(button.key, button.key)
        if button.label:
            buttons.append((button.about, button.label, command))
        elif spoken := ICONS.get(button.icon):
            buttons.append((button.about, spoken(), spoken))
    for prompts in prompts_shown_together(stage.top):
        commands = defaultdict(set)
        for row, name, command in [*buttons, *(("", does(), does) for does in prompts)]:
            commands[row, name].add(command)
        for (_, name), found in commands.items():
            if len(found) > 1:
                yield f"{name!r} names each of {sorted(map(name_of, found))}"


@pytest.mark.parametrize("size", IN_EVERY_LANGUAGE.values(), ids=IN_EVERY_LANGUAGE)
@pytest.mark.parametrize("code", [*codes(), "pseudo"])
def test_everything_fits_and_each_command_has_its_own_name(code, size, tmp_path):
    found = {}
    with speaking(code):
        for name, player in everywhere(tmp_path, size):
            found |= dict.fromkeys(faults(player.scene, code == "pseudo"), name)
            found |= dict.fromkeys(namesakes(player.app.stage), name)
            if folder := os.environ.get("SHOTS"):
                player.frame(0.25)
                player.screenshot(f"{folder}/{code}-{size[0]}-{name.replace(' ', '-')}.png")
    assert not found, "\n".join(f"{name}: {fault}" for fault, name in found.items())


def test_the_choice_takes_effect_at_once_and_is_kept(tmp_path):
    with speaking("en"):
        with playing(tmp_path) as player:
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
