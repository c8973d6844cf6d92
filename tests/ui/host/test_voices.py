"""Speech through a stand-in for Windows' own voice, which cannot be had here."""

import sys
import time
from types import SimpleNamespace

import pytest

from freecell.games.dailies import DailyNews
from freecell.messages import Notice
from tests.support.desktop import until
from tests.support.player import playing
from tests.support.pseudo_language import speaking


class PrismError(Exception):
    pass


class OneCore:
    """Each utterance takes time, and replaces the one before, as prism's source has it."""

    name, languages, voices_count = "OneCore", ("de-DE", "en-029", "en-US"), 3

    def __init__(self):
        self.voice, self.is_broken = 2, False
        self._finished, self._saying, self._ends = [], None, 0.0

    @property
    def speaking(self):
        return time.monotonic() < self._ends

    @property
    def heard(self):
        """The utterances that were spoken to their end, each after its voice."""
        return " ".join(self._finished + [self._saying or ""] * (not self.speaking))

    def get_voice_language(self, voice):
        return self.languages[voice]

    def output(self, text, interrupt=False):
        if self.is_broken:
            raise PrismError("Backend entered an undefined state")
        self.stop()
        self._saying = f"{self.languages[self.voice]} {text}"
        self._ends = time.monotonic() + 0.3

    def stop(self):
        self._finished += [self._saying] if self._saying and not self.speaking else []
        self._saying, self._ends = None, 0.0


@pytest.fixture
def engines(monkeypatch):
    made = []
    context = SimpleNamespace(create_best=lambda: made.append(OneCore()) or made[-1])
    prism = SimpleNamespace(Context=lambda: context, PrismError=PrismError)
    monkeypatch.setitem(sys.modules, "prism", prism)
    return made


def hears(player, engines, words):
    return until(lambda: player.frame(0) or (engines and words in engines[-1].heard))


def test_every_sentence_of_a_deal_is_heard_and_later_news_waits_its_turn(tmp_path, engines):
    with playing(tmp_path, deal=1, speak=True) as player:
        until(lambda: engines and engines[0].speaking)
        player.go(Notice(DailyNews.NEW_DEAL))
        hears(player, engines, "A new daily deal is ready.")
        assert all(f"column {number}: " in engines[0].heard for number in range(1, 9))


def test_the_players_own_voice_is_kept_and_comes_back_after_another_language(tmp_path, engines):
    with speaking("en"), playing(tmp_path, deal=1, speak=True) as player:
        hears(player, engines, "en-US Speech is on")
        for language, words in (("de", "de-DE In der Hand"), ("en", "en-US three of diamonds is")):
            player.change_settings(language=language)
            player.key("6")
            hears(player, engines, words)


def test_an_engine_that_fails_is_made_anew_and_no_words_are_lost(tmp_path, engines):
    with playing(tmp_path, deal=1, speak=True) as player:
        hears(player, engines, "column 8")
        engines[0].is_broken = True
        player.key("6")
        hears(player, engines, "Holding three of diamonds.")
        assert len(engines) == 2 and "no speech" not in player.banner
