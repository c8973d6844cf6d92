"""Every scene, in each language, at each size of window and of text.

A seeded sample runs unless EVERY_SIZE is set. With SHOTS set to a folder, pictures are kept there.
"""

import os
from collections import defaultdict
from itertools import product
from random import Random
from unittest import mock

import pytest
from msgspec.structs import replace

from freecell.coach.coach import CoachNews
from freecell.engine import Card, DoesNotFit
from freecell.table.events import Refused
from freecell.text import controls, notices, refusals
from freecell.text.language import codes
from freecell.text.speech import ICONS
from freecell.text.tutorial import LESSONS
from freecell.ui.geometry import Screen
from freecell.ui.input.mapper import Device
from freecell.ui.menus.widgets import Button
from freecell.ui.stage.routes import Tutorial
from freecell.ui.stage.table_scene import TableScene
from tests.support import fit
from tests.support.player import name_of, playing
from tests.support.pseudo_language import speaking
from tests.support.questions import every_question, visit_a_kiosk
from tests.support.tour import furnish, tour

SIZES = [(640, 480), (1280, 800), (1080, 1920)]
CASES = [*product(codes(), SIZES, (100, 150))]
# Every language meets the smallest window, where a label has the least room.
SAMPLE = [
    *product(codes(), SIZES[:1], (100, 150)),
    *(
        Random(code).choice([c for c in CASES if c[0] == code and c[1] != SIZES[0]])
        for code in codes()
    ),
]
ODD_ONES = [
    ("de", (480, 800), 100),
    ("fr", (480, 800), 150),
    ("es", (640, 480), 125),
    ("pseudo", (640, 480), 100),
]
"""Their labels may be as small as 9 px."""


def everywhere(folder, size, text_size):
    with playing(folder / "home", size=size, seed=1) as player:
        player.change_settings(text_size=text_size)
        player.wait(0.5)
        yield "first title", player
        furnish(player)
        yield from ((name, player) for name in tour(player))
        yield from ((f"question {n}", player) for n, _ in enumerate(every_question(player)))
        for lesson in range(len(LESSONS)):
            player.go(Tutorial(lesson))
            yield f"lesson {lesson}", player
    with playing(folder / "kiosk", size=size, kiosk=True, idle=3, seed=1) as player:
        player.app.display.set_fullscreen(False)
        player.app.kiosk.operator.change(visitors=replace(player.settings, text_size=text_size))
        player.change_settings(text_size=text_size)
        player.resize(size)
        assert player.ui.look.screen == Screen.of(size, text_size, keeps_low=True)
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


def faults_for_a_gamepad(scene, is_pseudo):
    with mock.patch.object(scene.ui, "device", Device.GAMEPAD):
        scene.refresh()
        yield from fit.faults(scene, is_pseudo)
        if scene.is_menu and scene.has_way_back and not scene._pad_prompts():
            yield "a gamepad has no prompts"
    scene.refresh()


def all_faults(player, is_pseudo):
    scene = player.scene
    refusal = refusals.refusal(Refused(DoesNotFit(Card.parse("TD"), Card.parse("KS"))))
    yield from fit.faults(scene, is_pseudo)
    yield from fit.faults_of_the_opening(scene)
    yield from fit.faults_of_the_cards(scene)
    yield from fit.faults_of_notices(scene, refusal, notices.SENTENCES[CoachNews.NOW_ASSISTED]())
    yield from faults_for_a_gamepad(scene, is_pseudo)
    yield from namesakes(player.app.stage)


@pytest.mark.parametrize(
    ("code", "size", "text_size"),
    (CASES if os.environ.get("EVERY_SIZE") else SAMPLE) + ODD_ONES,
    ids=lambda value: str(value[0] if isinstance(value, tuple) else value),
)
def test_everything_fits_and_can_be_read(code, size, text_size, tmp_path):
    found = {}
    with speaking(code), fit.faults_of_all_lettering() as of_lettering:
        for name, player in everywhere(tmp_path, size, text_size):
            if folder := os.environ.get("SHOTS"):
                player.frame(0.25)
                player.screenshot(
                    f"{folder}/{code}-{size[0]}-{text_size}-{name.replace(' ', '-')}.png"
                )
            faults = [*all_faults(player, code == "pseudo")]
            faults += of_lettering * ((code, size, text_size) in CASES)
            found = dict.fromkeys(faults, name) | found
            of_lettering.clear()
    assert not found, "\n".join(f"{name}: {fault}" for fault, name in found.items())
