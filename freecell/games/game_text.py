"""Games that come into the window as text, and go out of it."""

from enum import Enum, auto
from pathlib import Path

from freecell.engine import WrittenGame
from freecell.engine.internal import Start
from freecell.profile.formats import PracticeRecord
from freecell.text_files import text_of


class TextNews(Enum):
    COPIED = auto()
    NO_CLIPBOARD = auto()
    RULES_ASSUMED = auto()
    CHALLENGE = auto()
    OWN_GAME = auto()


def text_in(path: Path) -> str:
    """A file's text. Raises `OSError` if it is unreadable, or a pipe, which might never end."""
    if not path.is_file():
        raise FileNotFoundError(path)
    with path.open("rb") as file:
        return text_of(file)


def won_record(game: WrittenGame) -> PracticeRecord:
    start = Start.of_practice(game.deal, game.start)
    return PracticeRecord.of_win(start, game.reading.moves, game.seconds or 0, bool(game.assisted))
