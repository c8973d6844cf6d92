"""The scene stack."""

from collections.abc import Sequence

from freecell.table.actions import Command, Drag, Hover, LetGo, Press, Tap
from freecell.ui.art.look import Look
from freecell.ui.host import memory
from freecell.ui.host.compositor import Stamp
from freecell.ui.host.sound import Sounds
from freecell.ui.input.mapper import Action, Device
from freecell.ui.menus.focus import NAVIGATION
from freecell.ui.menus.toolkit import Toolkit
from freecell.ui.stage.notices import Banner
from freecell.ui.stage.scene import Scene


class Stage:
    def __init__(self, look: Look, sounds: Sounds) -> None:
        self.look = look
        self.toolkit = Toolkit(look)
        self.scenes: list[Scene] = []
        self.banner = Banner()
        self.sounds = sounds
        self.device = Device.MOUSE
        self.shows_focus = False
        self.is_player_away = False
        """Whether the player has gone to another window, so that the clock stands."""
        self.revision = 0
        """Grows with everything that may change what a scene shows."""
        self._last_tapped: Scene | None = None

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
        self.scenes.append(scene)
        self.revision += 1

    def pop(self) -> None:
        self.remove(self.top)

    def remove(self, scene: Scene) -> None:
        self.scenes.remove(scene)
        scene.menu.close()
        self.revision += 1

    def reset(self, scene: Scene, keeping: Sequence[Scene] = ()) -> None:
        """Make a scene the only one, but for those that are to stay over it."""
        had_scenes = bool(self.scenes)
        for old in [each for each in self.scenes if each not in keeping]:
            self.remove(old)
        self.scenes.insert(0, scene)
        if had_scenes:
            memory.give_back()
        self.revision += 1

    def handle(self, action: Action) -> None:
        scene = self.top
        if not isinstance(action, Drag):  # the press that began it has done so
            scene.refresh()
        if isinstance(action, Tap):
            last, self._last_tapped = self._last_tapped, scene
            if action.double and last is not scene:
                action = LetGo()  # half a double tap must not press what has just appeared
        scene.handle(action)
        if isinstance(action, Press):
            self.shows_focus = False
            self.banner.clear()
        elif isinstance(action, Command) and (action in NAVIGATION or action is Command.CONFIRM):
            self.shows_focus = True
        if not isinstance(action, Hover | Drag):
            self.revision += 1

    def stamps(self, ahead: float) -> list[Stamp]:
        stamps = []
        for scene in self.on_show:
            scene.refresh()
            stamps += scene.stamps(ahead)
        return stamps + self.banner.over(self.look, self.top.room_for_news)
