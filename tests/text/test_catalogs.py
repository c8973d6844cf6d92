import os
import runpy
import subprocess
import sys
from pathlib import Path
from string import Formatter
from unittest import mock

import pytest

from freecell.engine import Card, NotationError, read_moves
from freecell.online.wire import Code, Problem
from freecell.text import language
from freecell.text.figures import MOVES
from freecell.text.phrase import Phrase, rank_names, use_catalog
from freecell.text.review import CLOSE
from freecell.text.server_refusals import BY_CODE, refusal

TOOL = runpy.run_path(str(Path(__file__).parents[2] / "build/catalogs.py"))
FOLDER = TOOL["ROOT"] / TOOL["FOLDER"]
SOURCES = sorted(FOLDER.glob("*.po"))
MEND = "run: python build/catalogs.py"


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    language.use_language("en")


def sentences(catalog):
    return {(message.context, message.id) for message in catalog if message.id}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return {part[1:] for part in Formatter().parse(text) if part[1] is not None}


def test_the_template_is_not_stale():
    assert sentences(TOOL["read"](FOLDER / "freecell.pot")) == sentences(TOOL["template"]()), MEND


def test_each_language_is_compiled():
    assert {"de", "es", "fr", "ja"} <= {path.stem for path in SOURCES} == {*language.codes()[1:]}


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: path.stem)
def test_a_catalog_is_whole_and_keeps_the_placeholders(path):
    catalog = TOOL["read"](path)
    assert sentences(catalog) == sentences(TOOL["read"](FOLDER / "freecell.pot")), MEND
    for message in filter(lambda message: message.id, catalog):
        english = forms(message.id)[-1]
        assert not message.fuzzy and all(forms(message.string)), f"untranslated: {english}"
        translations = forms(message.string)
        for index, translation in enumerate(translations):
            is_singular = index == 0 and len(translations) > 1
            assert placeholders(translation) == placeholders(
                forms(message.id)[0 if is_singular else -1]
            )
            if english.count(",") > 2 and " " not in english:  # a list of names
                assert translation.count(",") == english.count(","), english
    assert len(catalog.get("A J Q K", "card letters").string.split()) == 4


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "de_AT.UTF-8@euro"}, "de"),
        ({"LANG": "de_DE", "LC_MESSAGES": "fr_CA"}, "fr"),
        ({"LC_MESSAGES": "fr_CA", "LC_ALL": "es_MX"}, "es"),
        ({"LC_ALL": "es_MX", "LANGUAGE": "sv:ja:de"}, "ja"),
        ({"LANGUAGE": "en_GB:de"}, "en"),
        ({"LANGUAGE": "", "LANG": "ja_JP.eucJP"}, "ja"),
        ({"LANG": "de_DE", "LC_ALL": "C.UTF-8"}, "en"),
        ({"LANG": "../../de"}, "en"),
        ({}, "fr"),
    ],
)
def test_the_language_follows_the_system(monkeypatch, variables, code):
    monkeypatch.setattr("os.environ", variables)
    assert language.of_the_system(lambda: ["sv_SE", "fr_"]) == code


def test_numbers_and_card_letters_are_the_languages_own():
    card = Phrase("{card}")
    language.use_language("de")
    assert MOVES(count=1234).startswith("1.234 ") and card(card=Card.parse("QH")) == "Q♥"
    language.use_language("de", local_letters=True)
    assert card(card=Card.parse("QH")) == Phrase("Q♥")() == "D♥"


def test_a_sentence_names_a_button_in_the_language_of_the_moment():
    sentence = Phrase("{button}: {count}").naming(button=CLOSE)
    assert sentence(count=2) == "Close: 2"
    language.use_language("de")
    assert sentence(count=2) == "Schließen: 2"


def test_a_refusal_goes_by_its_code_and_else_keeps_the_servers_words():
    known = Problem("Slow down.", Code.TOO_MANY_TRIES, {"count": 7})
    assert set(BY_CODE) == set(Code) and refusal(known, 429) == "Slow down."
    language.use_language("de")
    assert "7" in refusal(known, 429) and "Slow" not in refusal(known, 429)
    for odd in (Problem("x", "newer_code"), Problem("x", Code.TOO_MANY_TRIES, {"count": []})):
        assert refusal(odd, 429).endswith(". (x)") and refusal(odd, 429) != refusal(odd, 500)


def test_an_error_of_the_notation_has_a_code_and_its_facts():
    with pytest.raises(NotationError) as caught:
        read_moves("1a\nzz")
    error = caught.value
    assert (error.code, error.line, error.facts) == ("not_a_move", 2, {"word": "'zz'"})


def test_a_code_stands_in_for_a_missing_name_and_english_for_a_slip(monkeypatch, tmp_path):
    (tmp_path / "xx.mo").write_bytes(b"\xde\x12\x04\x95" + bytes(24))  # an empty catalog
    monkeypatch.setattr(language, "asset", lambda name: tmp_path / Path(name).name)
    assert language.own_name("xx") == "xx"
    slipped = mock.Mock(ngettext=lambda *_: "{anzahl} Züge", pgettext=lambda _, text: "ABDK")
    use_catalog(slipped, local_letters=True)
    assert MOVES(count=2) == "2 moves" and rank_names()[10] == "J"


def test_a_command_prints_english_in_any_locale():
    command = [sys.executable, "-m", "freecell", "stats", "--data-dir", "no-such-folder"]
    env = os.environ | {"LANGUAGE": "de"}
    assert "Win rate" in subprocess.run(command, env=env, capture_output=True, text=True).stdout
