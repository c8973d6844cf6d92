"""The window in each language. With SHOTS set to a folder, it keeps a picture of each scene."""

import os

import pytest

from freecell.text.language import codes
from freecell.text.tutorial import LESSONS
from freecell.ui.stage.routes import Tutorial
from tests.support.fit import faults
from tests.support.player import playing
from tests.support.pseudo_language import speaking
from tests.support.questions import every_question, visit_a_kiosk
from tests.support.tour import furnish, tour


def everywhere(folder, size):
    with playing(folder / "home", size=size, seed=1) as player:
        furnish(player)
        yield from ((name, player) for name in tour(player))
        yield from ((f"question {n}", player) for n, _ in enumerate(every_question(player)))
        for lesson in range(len(LESSONS)):
            player.go(Tutorial(lesson))
            yield f"lesson {lesson}", player
    with playing(folder / "kiosk", size=size, kiosk=True, idle=3, seed=1) as player:
        yield from ((f"kiosk {n}", player) for n, _ in enumerate(visit_a_kiosk(player)))


@pytest.mark.parametrize(
    "size", [(640, 480), (1280, 800), (480, 800)], ids=["small", "large", "tall"]
)
@pytest.mark.parametrize("code", [*codes(), "pseudo"])
def test_everything_fits(code, size, tmp_path):
    found = {}
    with speaking(code):
        for name, player in everywhere(tmp_path, size):
            found |= dict.fromkeys(faults(player.scene, code == "pseudo"), name)
            if folder := os.environ.get("SHOTS"):
                player.frame(0.25)
                player.screenshot(f"{folder}/{code}-{size[0]}-{name.replace(' ', '-')}.png")
    assert not found, "\n".join(f"{name}: {fault}" for fault, name in found.items())
