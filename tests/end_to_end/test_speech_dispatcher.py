"""Speech through a real speech-dispatcher."""

import tempfile
from contextlib import ExitStack
from subprocess import PIPE

import pytest

from tests.support.desktop import lines_of, until, window
from tests.support.speech import dispatcher

pytestmark = pytest.mark.needs("Xvfb", "xdotool", "speech-dispatcher")
FLAGS = ("--speak", "--deal", "1")


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "own three of diamonds to cell a"), ("de", "german Karo")],
)
def test_a_move_is_heard_in_the_players_own_voice_if_that_has_the_language(
    screen, tmp_path, language, words
):
    env = screen | {"LANGUAGE": language}
    with dispatcher() as (speech, heard), window(env | speech, tmp_path / "data", *FLAGS) as game:
        until(heard)
        game.type("6a")
        until(lambda: words in heard())


def test_a_key_ends_all_that_a_slow_voice_has_waiting(screen, tmp_path):
    """The voice would take a minute over each sentence, and the hint is sent behind another."""
    with (
        dispatcher(seconds=60) as (speech, heard),
        window(screen | speech, tmp_path / "data", *FLAGS, "--transcript", stdout=PIPE) as game,
    ):
        said = lines_of(game.process)
        until(heard)
        game.type("1ah")
        until(lambda: "From column" in " ".join(said))
        until(lambda: "Thinking" in heard())
        game.xdotool("key", "ctrl+9")
        until(lambda: "Foundations" in heard())
        assert "From column" not in heard() and "column 8" not in heard()


def test_speech_comes_back_when_its_engine_does(screen, tmp_path):
    with tempfile.TemporaryDirectory() as folder, ExitStack() as engine:
        speech, heard = engine.enter_context(dispatcher(folder))
        flags = (*FLAGS, "--transcript")
        # With no such program to start, the library cannot bring the engine back by itself.
        env = screen | speech | {"SPEECHD_CMD": "/bin/false"}
        with window(env, tmp_path / "data", *flags, stdout=PIPE) as game:
            said = lines_of(game.process)
            until(heard)
            engine.close()
            game.type("6a")
            until(lambda: "There is no speech: no screen reader or voice answers." in said)
            with dispatcher(folder) as (_, heard):
                until(lambda: "Speech is back" in heard() and "Deal 1, Moves 1" in heard())
