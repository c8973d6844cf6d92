"""The scene stack."""

from collections.abc import Sequence

from freecell.actions import Command, Drag, Hover, LetGo, Press, Tap
from freecell.engine import Rules
from freecell.messages import Message
from freecell.table.events import TableEvent
from freecell.ui import timings
from freecell.ui.host.compositor import Stamp
from freecell.ui.input.mapper import Action
from freecell.ui.menus.focus import NAVIGATION
from freecell.ui.stage.board_scene import BoardScene
from freecell.ui.stage.routes import Close
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.ui import Ui


class Stage:
    """Composes scenes each frame at rest; in motion, after input or a message and at 10 Hz."""

    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.scenes: list[Scene] = []
        self.has_old_pictures = False
        """Of closed scenes or an earlier look, whose memory is given back at the next rest."""
        self._last_tapped: Scene | None = None
        self._composed_for: object = None
        self._compose_in = 0.0

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def on_show(self) -> list[Scene]:
        first = max(i for i, scene in enumerate(self.scenes) if i == 0 or not scene.is_overlay)
        return self.scenes[first:]

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.top.cover()
        self._stack([*self.scenes, scene])

    def reset(self, scene: Scene, keeping: Sequence[Scene] = ()) -> None:
        """Make a scene the only one, but for those that are to stay over it."""
        self._stack([scene, *keeping])

    def clear(self) -> None:
        self._stack([])

    def on_message(self, message: Message) -> None:
        self._compose_in = 0.0
        if isinstance(message, Close):
            self._stack([scene for scene in self.scenes if scene is not message.scene])
        self.ui.notices.on_message(message)
        # A table that lies under another one must not show that one's moves.
        boards = [n for n, scene in enumerate(self.scenes) if isinstance(scene, BoardScene)]
        first = boards[-1] if boards and isinstance(message, TableEvent) else 0
        for scene in self.scenes[first:]:
            scene.on_message(message)

    def handle(self, action: Action) -> None:
        scene = self.top
        self.compose()  # an earlier action of this frame may have changed it
        if not isinstance(action, Hover) and not (
            isinstance(action, Drag) and scene.is_holding_cards
        ):
            self._compose_in = 0.0
        if isinstance(action, Tap):
            last, self._last_tapped = self._last_tapped, scene
            if action.double and last is not scene:
                action = LetGo()  # half a double tap must not press what has just appeared
        scene.handle(action := scene.menu.scroll.follow(action))
        if isinstance(action, Tap) and (why := scene.menu.why_greyed(action.at)):
            self.ui.notices.toast.say(why)
        if isinstance(action, Press):
            self.ui.shows_focus = False
            self.ui.notices.banner.clear()
        elif isinstance(action, Command) and (action in NAVIGATION or action is Command.CONFIRM):
            self.ui.shows_focus = True

    def update(self, seconds: float) -> None:
        self._compose_in -= seconds
        self.top.update(seconds)
        self.ui.notices.update(seconds)

    def stamps(self, ahead: float, is_lively: bool) -> list[Stamp]:
        self.compose(is_lively)
        top, stamps = self.top, [stamp for scene in self.on_show for stamp in scene.stamps(ahead)]
        return stamps + self.ui.notices.stamps(top.look, top.keep_clear, top.standing_words())

    def compose(self, is_lively: bool = True) -> None:
        """In motion, only if anything has happened since the last time."""
        wanted = self.ui.look, self.ui.device
        if not is_lively or self._compose_in <= 0 or wanted != self._composed_for:
            self._composed_for, self._compose_in = wanted, timings.COMPOSE_IN_MOTION
            for scene in self.on_show:
                scene.refresh()

    def _stack(self, scenes: list[Scene]) -> None:
        if scenes[-1:] != self.scenes[-1:]:
            self.ui.notices.toast.clear()
        for scene in self.scenes:
            if scene not in scenes:
                scene.menu.close()
                self.has_old_pictures = True
        for scene in scenes:
            scene.is_on_top = scene is scenes[-1]
        self.scenes, self._compose_in = scenes, 0.0
        tables = [scene for scene in scenes if isinstance(scene, BoardScene)]
        self.ui.rules = tables[-1].position.rules if tables else Rules.FREECELL
