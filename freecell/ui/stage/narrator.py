"""Decides what is spoken: each message, and whatever is new in what the top scene has to say."""

from collections.abc import Callable, Iterable

from freecell.engine import Pile
from freecell.messages import Message
from freecell.table.actions import Command, ReadOut
from freecell.table.events import Jumped, Played
from freecell.text import speech as text
from freecell.ui.input.mapper import Action
from freecell.ui.stage.board_scene import BoardScene
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.stage import Stage
from freecell.ui.stage.toast import Words

_MOST_REPEATED = 40


class Narrator:
    def __init__(self, stage: Stage, say: Callable[[str], object]) -> None:
        self._stage, self._say = stage, say
        self._scene: Scene | None = None
        self._introduced: Scene | None = None
        self._standing: list[str] = []
        self._notices: list[Words | None] = []
        self._last: list[str] = []
        self._has_new_input = False

    def on_input(self, action: Action) -> None:
        """What is said from one input to the next is repeated as one."""
        self._has_new_input = True
        if action is Command.FIND and isinstance(scene := self._stage.top, BoardScene):
            self._speak(text.next_home(scene.position))

    def on_message(self, message: Message) -> None:
        if getattr(self._stage.top, "is_silent", False):
            return
        match message:
            case Played(before, moves):
                self._speak(text.played(before, moves))
            case Jumped(position, taken_back) if taken_back:
                self._speak(text.undone(position, taken_back))

    def read_out(self, wanted: ReadOut) -> None:
        boards = [scene for scene in self._stage.on_show if isinstance(scene, BoardScene)]
        if not wanted.sign:
            for sentence in self._last:
                self._say(sentence)
        elif boards:
            position = boards[-1].position
            rows = {"0": text.cells, "9": text.foundations}
            read = rows.get(wanted.sign, lambda _: text.column(position, Pile(wanted.sign)))
            self._speak([read(position)])

    def each_frame(self) -> None:
        scene, notices = self._stage.top, self._stage.ui.notices
        shown = [notices.banner.words, notices.toast.words]
        self._speak(w.sentence for w in shown if w and all(w is not old for old in self._notices))
        self._notices, standing = shown, list(scene.spoken())
        if scene is not self._scene:
            self._scene, self._standing = scene, []
        if isinstance(scene, BoardScene) and scene is not self._introduced:
            self._introduced = scene
            self._speak(scene.introduction())
        self._speak(each for each in standing if each not in self._standing)
        self._standing = standing

    def _speak(self, sentences: Iterable[str]) -> None:
        for sentence in filter(None, map(text.aloud, sentences)):
            if self._has_new_input:
                self._has_new_input, self._last = False, []
            self._last = [*self._last[-_MOST_REPEATED:], sentence]
            self._say(sentence)
