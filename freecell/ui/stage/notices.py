"""Shows the messages that are words, over whichever scene is on top."""

from collections import deque
from collections.abc import Callable

from pygame import Rect

from freecell.coach.coach import Advice, CoachNews
from freecell.games.dailies import DailyNews
from freecell.games.game_text import TextNews
from freecell.messages import Message, Notice
from freecell.online.news import Failure, OnlineNews
from freecell.profile.news import FileNews, NotSaving
from freecell.table.events import Dealt, Refused, TableEvent, TableNews
from freecell.text.kiosk import KioskNews
from freecell.text.notices import NOT_SAVING, sentence
from freecell.text.refusals import refusal
from freecell.text.speech import SpeechNews
from freecell.ui import timings
from freecell.ui.art.look import Look
from freecell.ui.host.compositor import Stamp
from freecell.ui.stage.toast import Toast, Words

_ASSISTED = "hint"
_ICONS: dict[object, str] = {
    CoachNews.NOW_ASSISTED: _ASSISTED,
    DailyNews.SHARED: "check",
    TextNews.COPIED: "check",
    TextNews.RULES_ASSUMED: "paste",
    TextNews.CHALLENGE: "podium",
    TextNews.OWN_GAME: "paste",
    SpeechNews.ON: "check",
    SpeechNews.OFF: "check",
    SpeechNews.BACK: "check",
    KioskNews.SIGNED: "podium",
    **dict.fromkeys([*Failure, *OnlineNews], "cloud"),
}


class Notices:
    def __init__(self) -> None:
        self.toast = Toast()
        """About the game on the table."""
        self.banner = Toast()
        """News from elsewhere."""
        self._waiting: deque[Notice] = deque()
        """Trouble with files. Each waits until the banner is free."""
        self._is_saving = True

    def on_message(self, message: Message) -> None:
        match message:
            case Refused():
                self.toast.say(refusal(message))
            case Notice(Advice() | TableNews()):
                self.toast.say(sentence(message), "hint")
            case Notice(DailyNews.NEW_DEAL | DailyNews.NEW_DEAL_GAME_KEPT):
                self.banner.say(sentence(message), "sun", timings.LONG_NOTICE)
            case Notice(FileNews.SAVING_AGAIN):
                self._is_saving = True
                self._waiting = deque(n for n in self._waiting if isinstance(n.topic, FileNews))
                self.banner.say(sentence(message), "check")
            case Notice(NotSaving() | FileNews() as topic):
                self._is_saving &= not isinstance(topic, NotSaving)
                self._waiting.append(message)
                self.update(0)
            case Notice(topic):
                self.banner.say(sentence(message), _ICONS.get(topic, "warning"))
            case Dealt() if self.banner.words and self.banner.words.icon == _ASSISTED:
                self.banner.clear()  # it was about the game before
            case _ if isinstance(message, TableEvent):
                self.toast.clear()

    def update(self, seconds: float) -> None:
        self.toast.update(seconds)
        self.banner.update(seconds)
        if self._waiting and not self.banner.words:
            self.banner.say(sentence(self._waiting.popleft()), seconds=timings.LONG_NOTICE)

    def stamps(
        self, look: Look, keep_clear: Callable[[], list[list[Rect]]], standing: Words | None
    ) -> list[Stamp]:
        """The scene's standing words show whenever no toast does."""
        toast = self.toast.stamps(look, keep_clear, standing)

        def clear_of_the_toast() -> list[list[Rect]]:
            return [[*taken, *(stamp.rect for stamp in toast)] for taken in keep_clear()]

        warning = None if self._is_saving else Words(NOT_SAVING())
        return [*toast, *self.banner.stamps(look, clear_of_the_toast, warning)]
