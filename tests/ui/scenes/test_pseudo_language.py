"""The whole game in a language that changes each letter and is 40% longer."""

import re

import pytest

import freecell.text
from freecell.engine import Rules
from freecell.messages import Notice
from freecell.text import help
from freecell.text.notices import NOT_SAVING, SENTENCES
from freecell.text.phrase import Dialog
from freecell.text.tutorial import LESSONS
from freecell.ui.art.lettering import Lettering
from freecell.ui.stage import routes
from tests.support.boards import DEAL_1_TURNS
from tests.support.devices import Finger, Gamepad, Keys, Mouse
from tests.support.player import name_of, playing
from tests.support.pseudo_language import PLACEHOLDER, pseudo, speaking
from tests.support.questions import PLAIN_SERVER, every_question, visit_a_kiosk
from tests.support.tour import NAMES, SERVER, defined_in, furnish, scene_names, tour

# Players' names, addresses, card indices, keys that stand alone, and the gamepad's A and B.
_PROPER_NAMES = "|".join(
    map(
        re.escape,
        (
            *(*NAMES, "A J Q K", f"{SERVER}/elsewhere", "F2", "F11", "U,", "ADA"),
            *(SERVER, PLAIN_SERVER, *(rules.label for rules in Rules)),
        ),
    )
)
_NO_LANGUAGE = re.compile(
    rf"{_PROPER_NAMES}|[AJQK][♣♦♥♠]|^([a-zA-Z]|ada?|de|es|fr|ja)$|a–[b-d]|j–m|\b[AB]\b|\b[LR][12]\b"
    rf"|(Тыпе|тхен)ю+ [a-dh]\b|, [eh] | h "
)


class Drawn(set):
    """Every text that has been drawn."""

    def english(self):
        return sorted(text for text in self if re.search("[A-Za-z]", _NO_LANGUAGE.sub("", text)))

    def has(self, english):
        """Whether the translation was drawn, with any facts in it."""
        pattern = ".*".join(map(re.escape, PLACEHOLDER.split(pseudo(english))))
        return any(re.search(pattern, text, re.DOTALL) for text in self)


@pytest.fixture
def drawn(monkeypatch):
    drawn, write = Drawn(), Lettering.write

    def record(lettering, text, *rest):
        drawn.add(text)
        return write(lettering, text, *rest)

    monkeypatch.setattr(Lettering, "write", record)
    with speaking("pseudo"):
        yield drawn


def test_the_pseudo_language_is_longer_and_keeps_what_is_not_words():
    changed = pseudo("Move {card} to 9♥,now")
    assert re.fullmatch(r"[^A-Za-z,]+\{card\}[^A-Za-z,]+9♥,[^A-Za-z,]+", changed)
    assert len(changed.replace("{card}", "")) >= 1.4 * len("Move  to 9♥,now")
    assert Drawn({changed.format(card="K♠"), "Zoë", "q", "12 h"}).english() == ["12 h"]


def test_no_scene_and_no_dialog_has_english_left(drawn, tmp_path):
    with playing(tmp_path / "home", seed=1) as player:
        furnish(player)
        seen = {player.scene_name for _ in tour(player)}
        list(every_question(player))
        player.go(routes.Tutorial(len(LESSONS) - 1))
        while not player.table.position.is_won:
            player.type_moves([player.scene.step.move(player.table.position)])
        player.wait(10)
    with playing(tmp_path / "kiosk", kiosk=True, idle=3, seed=1) as player:
        seen |= {player.scene_name for _ in visit_a_kiosk(player)}
    dialogs = {value for _, value in defined_in(freecell.text) if isinstance(value, Dialog)}
    forms = [{body._singular, body._plural} - {""} for _, body in dialogs]
    forms += [{title._singular} for title, _ in dialogs]
    assert drawn.english() == []
    assert seen == scene_names()
    assert [each for each in forms if not any(map(drawn.has, each))] == []


def test_no_notice_has_english_left(drawn, player):
    """The system's and the server's own words are passed on as they come, so these are numbers."""
    facts = dict.fromkeys(("text", "cause", "name", "sentence", "number", "path", "why"), "7")
    facts |= {"game": "7", "initials": "7", "place": 7}
    for topic in SENTENCES:
        player.go(Notice(topic, count=2, version="2.34", parts=["settings", "daily"], **facts))
        player.ui.notices.banner.clear()
        player.frame()
    assert drawn.english() == []
    assert [
        each for each in map(name_of, [*SENTENCES.values(), NOT_SAVING]) if not drawn.has(each)
    ] == []


@pytest.mark.parametrize(
    ("driver", "controls"),
    [(Mouse, help.MOUSE), (Finger, help.TOUCH), (Keys, help.KEYBOARD), (Gamepad, help.GAMEPAD)],
    ids=["mouse", "finger", "keys", "gamepad"],
)
def test_each_device_learns_and_wins_with_no_english(drawn, tmp_path, driver, controls):
    with playing(tmp_path) as player, driver(player) as device:
        for name in ("How to play", "Controls", "Lessons", "Tutorial"):
            device.press(name)
        while player.scene_name == "TutorialScene":
            if step := player.scene.step:
                device.move(step.move(player.table.position))
            player.wait(1.5)
        for name in ("Later", "New deal", "Pick a deal", "0", "Deal", "backspace", "1", "Deal"):
            device.press(name)
        player.wait(1.5)
        player.key("6", "1")
        assert player.toast in drawn and player.toast.startswith("3♦")
        player.wait(0.25)
        device.press("Hint")
        player.think(until=lambda: player.scene.shown_move)
        assert player.scene.shown_move and player.toast in drawn
        player.scene.coach.dismiss()
        device.play(DEAL_1_TURNS)
        player.wait(10)
        assert player.scene_name == "VictoryScene" and pseudo("Your first win!") in player.words
        assert [(game.deal, game.won) for game in player.statistics.games] == [(1, True)]
    assert drawn.english() == []
    assert drawn.has(name_of(controls))
