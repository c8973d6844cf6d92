"""What follows when a friend's win is pasted: whose it is, and then the race or the comparison."""

import datetime as dt
from functools import partial

from freecell.engine import WrittenGame
from freecell.engine.internal import Start
from freecell.games.game_text import TextNews
from freecell.games.reviews import Opponent
from freecell.games.rivals import start_of
from freecell.games.wiring import Games
from freecell.messages import Notice, Tell
from freecell.profile.rival_games import LONGEST_NAME, RivalGame
from freecell.text import menus
from freecell.text import rivals as text
from freecell.text.figures import game_name
from freecell.text.phrase import verbatim
from freecell.text_files import one_line
from freecell.ui.menus.screen_keys import KEYBOARD
from freecell.ui.stage.routes import Ask, AskForText, Choice, OpenReview, Play

_NAMES_OFFERED = 6
_RECENT_DAYS = 60


def daily_of(game: WrittenGame, named: dt.date | None, today: dt.date) -> dt.date | None:
    """The date that the text names, or for a bare code a recent one, if this is its deal."""
    recent = (today - dt.timedelta(days=back) for back in range(-1, _RECENT_DAYS))
    dates = filter(None, (named, *recent))
    return next((d for d in dates if Start.of_daily(d) == start_of(game, d)), None)


class PastedWin:
    def __init__(self, game: WrittenGame, daily: dt.date | None, games: Games, tell: Tell) -> None:
        self._game, self._daily, self._rivals, self._tell = game, daily, games.rivals, tell

    def open(self) -> None:
        """The history must have been read."""
        game, rivals = self._game, self._rivals
        if known := rivals.known(game):
            self._meet(known)
        elif own := rivals.own(game):
            self._tell(OpenReview(own))
            self._tell(Notice(TextNews.OWN_GAME))
        elif names := rivals.names[:_NAMES_OFFERED]:
            choices = (Choice(verbatim(name), partial(self._take_up, name)) for name in names)
            others = Choice(text.SOMEONE_ELSE, self._ask_for_a_name), Choice(menus.CANCEL)
            self._tell(Ask(text.WHOSE_GAME, *choices, *others, **self._facts))
        else:
            self._ask_for_a_name()

    @property
    def _facts(self) -> dict[str, object]:
        name = game_name(start_of(self._game, self._daily), is_short=True)
        return {"game": name, "count": self._game.reading.length}

    def _ask_for_a_name(self) -> None:
        title, prompt = text.WHOSE_GAME.title, text.WHOSE_GAME.body(**self._facts)
        self._tell(AskForText(title, prompt, menus.OK, self._take_up, KEYBOARD, LONGEST_NAME))

    def _take_up(self, typed: str) -> str | None:
        if not (name := one_line(typed)):
            return text.THEIR_NAME()
        self._meet(self._rivals.take_up(self._game, name[:LONGEST_NAME], self._daily))
        return None

    def _meet(self, rival: RivalGame) -> None:
        if own := self._rivals.results.get(rival):
            self._tell(OpenReview(own, Opponent(rival.name, self._game.code or "")))
        else:
            self._tell(Play(rival.start))
