"""Decides what is spoken: each message, and whatever is new in what the top scene has to say."""

from collections.abc import Callable, Iterable

from freecell.actions import Command, Pressed, Read, ReadOut
from freecell.engine import Card, Pile
from freecell.messages import Message, Notice
from freecell.table.events import Cannot, Jumped, Played, Refused, TableEvent
from freecell.text import speech as text
from freecell.text.speech import SpeechNews
from freecell.ui.input.mapper import Action
from freecell.ui.stage.board_scene import BoardScene
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.stage import Stage
from freecell.ui.stage.table_scene import CANCELS, TableScene
from freecell.ui.stage.toast import Words

_MOST_REPEATED = 40
_NEVER_SILENT = (*CANCELS, Command.UNDO, Command.REDO, Command.FIND)
"""If one of these brings nothing else to say, the player hears where they are."""


class Narrator:
    def __init__(self, stage: Stage, say: Callable[[str], object]) -> None:
        self._stage, self._say = stage, say
        self.wants_a_rank = False
        """Whether the next key names the cards to look for."""
        self._scene: Scene | None = None
        self._introduced: list[Scene] = []
        self._standing: list[str] = []
        self._notices: list[Words | None] = []
        self._last: list[str] = []
        self._in_hand: Card | None = None
        self._rank = 0
        self._is_unanswered = self._must_answer = False

    def on_input(self, action: Action) -> bool:
        """Sees each action before the scene does. Says whether it was only for the narrator."""
        self._is_unanswered, self._must_answer = True, action in _NEVER_SILENT
        wanted_a_rank, self.wants_a_rank = self.wants_a_rank, False
        boards = [scene for scene in self._stage.on_show if isinstance(scene, BoardScene)]
        if action == ReadOut(Read.AGAIN):
            for sentence in self._last:
                self._say(sentence)
        elif isinstance(action, ReadOut):
            self._speak(self._read(action.what, boards[-1]) if boards else self._stage.top.spoken())
        elif wanted_a_rank and isinstance(action, Pressed):
            rank = text.rank_of_key(action.name)
            self._speak(text.places(boards[-1].position, rank) if boards and rank else ())
            self._must_answer = True
        else:
            if action is Command.FIND and isinstance(scene := self._stage.top, BoardScene):
                self._speak(text.next_home(scene.position))
            return False
        return True

    def on_message(self, message: Message) -> None:
        if getattr(self._stage.top, "is_silent", False):
            return
        if isinstance(message, TableEvent):
            self._in_hand = None
        match message:
            case Played(before, moves):
                self._speak(text.played(before, moves))
            case Jumped(position, taken_back) if taken_back:
                self._speak(text.undone(position, taken_back))
            case Refused(Cannot.OFF_THE_LESSON):
                self._standing = []  # The step is said again, since its arrow cannot be seen.
            case Notice(SpeechNews.ON | SpeechNews.BACK):
                self._scene = None  # The player may have missed where they are.

    def each_frame(self) -> None:
        scene, notices = self._stage.top, self._stage.ui.notices
        shown = [notices.banner.words, notices.toast.words]
        self._speak(w.sentence for w in shown if w and all(w is not old for old in self._notices))
        self._notices, standing = shown, list(scene.spoken())
        was_in_hand, self._in_hand = self._in_hand, _card_in_hand(scene)
        if was_in_hand and not self._in_hand and scene is self._scene:
            self._speak([text.PUT_BACK(card=was_in_hand)])
        if scene is not self._scene:
            self._scene, self._standing = scene, []
            self._arrive(scene)
        self._speak(each for each in standing if each not in self._standing)
        if self._must_answer and self._is_unanswered:
            self._speak([scene.status()] if isinstance(scene, BoardScene) else standing[:1])
        self._standing, self._must_answer = standing, False

    def _arrive(self, scene: Scene) -> None:
        """A table's cards are read once, and on each return only the bar at its top."""
        self._introduced = [each for each in self._introduced if each in self._stage.scenes]
        if isinstance(scene, BoardScene):
            self._standing = [scene.status()]
            self._speak(self._standing)
        if isinstance(scene, TableScene) and scene not in self._introduced:
            self._introduced.append(scene)
            self._speak(text.table(scene.position))

    def _read(self, what: Read | Pile, scene: BoardScene) -> Iterable[str]:
        position = scene.position
        match what:
            case Pile():
                return [text.column(position, what)]
            case Read.CELLS:
                return [text.cells(position)]
            case Read.FOUNDATIONS:
                return [text.foundations(position)]
            case Read.TABLE:
                return text.table(position)
            case Read.RANK:
                self.wants_a_rank = True
                return [text.which_rank()]
            case Read.LOWER_RANK | Read.HIGHER_RANK:
                self._rank = min(13, max(1, self._rank + (1 if what is Read.HIGHER_RANK else -1)))
                return text.places(position, self._rank)
        return [scene.status()]

    def _speak(self, sentences: Iterable[str]) -> None:
        """What is said from one input to the next is repeated as one."""
        for sentence in filter(None, map(text.aloud, sentences)):
            if self._is_unanswered:
                self._is_unanswered, self._last = False, []
            self._last = [*self._last[-_MOST_REPEATED:], sentence]
            self._say(sentence)


def _card_in_hand(scene: Scene) -> Card | None:
    if isinstance(scene, TableScene) and (held := scene.table.selection):
        return held.cards(scene.position)[0]
    return None
