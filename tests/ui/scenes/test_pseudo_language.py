"""The whole game in a language that changes each letter and is 40% longer.

Whether the longer text fits is not checked here.
"""

import datetime as dt
import math
import re
import string
from gettext import NullTranslations
from unittest import mock

import pytest

import freecell.text
from freecell.engine import daily_deal
from freecell.engine.start import Start
from freecell.games.synced import MustChoose
from freecell.messages import Notice
from freecell.online.session import LinkCode
from freecell.online.wire import Link
from freecell.profile.formats import Slot
from freecell.solver import puzzle
from freecell.text import help
from freecell.text.notices import NOT_SAVING, SENTENCES
from freecell.text.phrase import Dialog, use_catalog
from freecell.text.tutorial import LESSONS
from freecell.ui.art.lettering import Lettering
from freecell.ui.stage import routes
from freecell.ui.stage.routes import Go
from tests.support.boards import DEAL_1_TURNS
from tests.support.devices import Finger, Gamepad, Keys, Mouse
from tests.support.player import name_of, playing
from tests.support.tour import NAMES, SERVER, as_if_online, defined_in, furnish, scene_names, tour

PLAIN_SERVER = "http://club.example.org"
_LETTERS = "абцдефгхийклмнопярстувшжыз"
_TRANSLATION = str.maketrans(string.ascii_letters, _LETTERS + _LETTERS.upper())
_PLACEHOLDER = re.compile(r"\{[^}]*\}")
# Players' names, addresses, card indices, keys that stand alone, and the gamepad's A and B.
_PROPER_NAMES = "|".join(map(re.escape, (*NAMES, "ADA", SERVER, PLAIN_SERVER)))
_NO_LANGUAGE = re.compile(rf"{_PROPER_NAMES}|[AJQK][♣♦♥♠]|^[a-zA-Z]$|^a–[b-d]$|\b[AB]\b")


def pseudo(english):
    """Each word grows by its share of the whole, so that a list of names stays one."""
    plain = _PLACEHOLDER.sub("", english)
    growth = 0.4 * len(plain) / max(1, sum(map(str.isalpha, plain)))

    def changed(match):
        word = match[0]
        if word.startswith("{"):
            return word
        return word.translate(_TRANSLATION) + "ю" * math.ceil(growth * len(word))

    return re.sub(f"{_PLACEHOLDER.pattern}|[A-Za-z]+", changed, english)


class PseudoCatalog(NullTranslations):
    def gettext(self, message):
        return pseudo(message)

    def pgettext(self, context, message):
        return pseudo(message)

    def ngettext(self, singular, plural, count):
        return pseudo(singular if count == 1 else plural)


class Drawn(set):
    """Every text that has been drawn."""

    def english(self):
        return sorted(text for text in self if re.search("[A-Za-z]", _NO_LANGUAGE.sub("", text)))

    def has(self, english):
        """Whether the translation was drawn, with any facts in it."""
        pattern = ".*".join(map(re.escape, _PLACEHOLDER.split(pseudo(english))))
        return any(re.search(pattern, text, re.DOTALL) for text in self)


@pytest.fixture
def drawn(monkeypatch):
    drawn, write = Drawn(), Lettering.write

    def record(lettering, text, *rest):
        drawn.add(text)
        return write(lettering, text, *rest)

    monkeypatch.setattr(Lettering, "write", record)
    use_catalog(PseudoCatalog())
    yield drawn
    use_catalog(NullTranslations())


def questions_at_the_table(player):
    player.show(player.games.slots.daily)
    player.table.on_time = True
    player.go(Go.DAILY)
    yield
    player.clock[0] += dt.timedelta(days=1)
    player.deal(daily_deal(player.today))
    yield
    player.show(player.games.dealer.deal(Start(1)))
    player.key(*"1a1b1c1d")
    for key in ("f2", "h"):
        player.key(key)
        player.think()
        yield
    player.go(routes.Restart(player.table))
    yield
    for is_practice in (False, True):
        player.show(player.games.dealer.deal(Start(25, 0, is_practice=is_practice)))
        player.key("h")
        player.think()
        yield
    for text in ("no game", "#1\n1a", "#2\n1a"):
        with mock.patch("freecell.ui.host.clipboard.pasted_text", return_value=text):
            player.go(Go.PASTE)
        if player.scene.is_overlay:
            yield
    player.go(routes.Tutorial())
    player.key("escape")
    yield


def questions_of_progress(player):
    player.go(Go.STATISTICS)
    player.press("Start afresh")
    yield
    for number, is_shown in ((1, True), (1, False), (2, False)):
        player.go(routes.PlayPuzzle(player.games.puzzles.next_of(3, number - 1)))
        player.scene.attempt.shows_answer = is_shown
        if is_shown:
            player.games.puzzles.note(player.scene.attempt.task, is_solved=False)
        position = player.table.position
        for move in puzzle(3, number).line:
            if position.cost(move):
                player.type_moves([move])
            position = position.play(move)
        player.wait(10)
        yield


def questions_online(player):
    def answer(*texts):
        for text in texts:
            player.type(text)
            player.key("return")

    synced = player.games.synced
    with as_if_online(player, player.statistics.games[1]) as session:
        player.go(Go.SETTINGS)
        player.press("Online")
        player.press("Delete my data")
        yield
        player.press("Server address")
        answer("/elsewhere")
        yield
        player.press("Enter a link code")
        answer("1", "2345678")
        yield
        player.press("Make an account")
        answer("", "short", " no longer", "another password")
        yield
        player.go(LinkCode(Link("12345678", 600)))
        yield
        session.change(server=PLAIN_SERVER, has_password=True)
        player.wait(0.25)
        player.press("Change password")
        yield
        session.change(server=SERVER, player=None, has_password=False)
        player.wait(0.25)
    player.show(player.games.dealer.deal(Start(1)))
    for deal, is_loss in ((2, True), (3, False)):
        theirs = Slot(id="7" * 32, deal=deal, cells=4, turns=("1a",), cursor=1, begun=True)
        with (
            mock.patch.object(synced, "rival", return_value=theirs),
            mock.patch.object(synced, "is_loss_to_leave", return_value=is_loss),
        ):
            player.go(MustChoose())
            yield


def visit_a_kiosk(player):
    """Yields at each of its own scenes."""
    player.go(Go.NEW_DEAL)
    player.type_moves([next(player.table.position.legal_moves())])
    player.go(Go.NEW_DEAL)
    player.wait(0.5)
    yield
    player.press("Cancel")
    player.go(Go.TITLE)
    player.press("Today's best")
    yield
    player.go(Go.DAILY)
    player.win()
    player.press("Sign")
    player.key(*"ada", "return")
    yield
    player.go(Go.TITLE)
    player.key(*["escape"] * 5)
    player.frame()
    player.key("0", "return")
    player.wait(3.5)
    yield
    player.wait(10)
    yield


def test_the_pseudo_language_is_longer_and_keeps_what_is_not_words():
    changed = pseudo("Move {card} to 9♥,now")
    assert re.fullmatch(r"[^A-Za-z,]+\{card\}[^A-Za-z,]+9♥,[^A-Za-z,]+", changed)
    assert len(changed.replace("{card}", "")) >= 1.4 * len("Move  to 9♥,now")
    assert Drawn({changed.format(card="K♠"), "Zoë", "q", "12 h"}).english() == ["12 h"]


def test_no_scene_and_no_dialog_has_english_left(drawn, tmp_path):
    with playing(tmp_path / "home", seed=1) as player:
        furnish(player)
        seen = {player.scene_name for _ in tour(player)}
        for questions in (questions_at_the_table, questions_of_progress, questions_online):
            for _ in questions(player):
                assert player.scene.is_overlay
                player.key("escape")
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
    for topic in SENTENCES:
        player.go(Notice(topic, count=2, parts=["settings", "daily"], **facts))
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
        for name in ("How to play", "Controls", "Tutorial"):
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
        assert player.scene_name == "VictoryScene" and pseudo("You won!") in player.words
        assert [(game.deal, game.won) for game in player.statistics.games] == [(1, True)]
    assert drawn.english() == []
    assert drawn.has(name_of(controls))
