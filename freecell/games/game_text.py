"""Games that come into the window as text, and go out of it."""

import datetime as dt
from enum import Enum, auto
from pathlib import Path

from freecell.engine import WrittenGame, write_moves
from freecell.engine.internal import Start
from freecell.profile.formats import PracticeRecord
from freecell.text_files import text_of


class TextNews(Enum):
    COPIED = auto()
    NO_CLIPBOARD = auto()
    RULES_ASSUMED = auto()


def text_in(path: Path) -> str:
    """A file's text. Raises `OSError` if it is unreadable, or a pipe, which might never end."""
    if not path.is_file():
        raise FileNotFoundError(path)
    with path.open("rb") as file:
        return text_of(file)


def won_record(game: WrittenGame, now: dt.datetime) -> PracticeRecord:
    """A record of a win that was read from a text, so that it can be reviewed."""
    start = Start.of_practice(game.deal, game.start)
    return PracticeRecord(
        id="",
        ended=now,
        order=0,
        deal=start.deal,
        cells=start.cells,
        won=True,
        moves=game.reading.length,
        seconds=0,
        line=write_moves(game.reading.moves),
        rules=start.rules,
        practised=start,
    )
