"""Speech through a real speech-dispatcher."""

import pytest

from tests.support.desktop import until, window
from tests.support.speech import dispatcher

pytestmark = pytest.mark.needs("Xvfb", "xdotool", "speech-dispatcher")


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "english three of diamonds to a free cell"), ("de", "german Karo")],
)
def test_a_move_is_heard_in_the_games_language(screen, tmp_path, language, words):
    env, flags = screen | {"LANGUAGE": language}, ("--speak", "--deal", "1")
    with dispatcher() as (speech, heard), window(env | speech, tmp_path / "data", *flags) as game:
        until(heard)
        game.type("6a")
        until(lambda: words in heard())
