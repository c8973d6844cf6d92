"""Shows the table or the title, and passes routes on. Only this package makes scenes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from freecell.coach.coach import CoachNews
from freecell.games.game_text import TextNews
from freecell.games.wiring import Games
from freecell.messages import Message, Notice
from freecell.profile.window_turns import WindowTurns
from freecell.table.table import Table
from freecell.ui.host.display import Display
from freecell.ui.router.game_texts import GameTexts
from freecell.ui.router.starting import Starting
from freecell.ui.router.sync_dialogs import SyncDialogs
from freecell.ui.scenes.other_window import OtherWindowScene
from freecell.ui.scenes.play.play import PlayScene
from freecell.ui.scenes.title import TitleScene
from freecell.ui.stage.routes import Route
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.stage import Stage

if TYPE_CHECKING:
    from freecell.ui.router.kiosk import Kiosk
    from freecell.ui.router.opening import Opening


class Router:
    def __init__(self, stage: Stage, games: Games, display: Display, kiosk: Kiosk | None) -> None:
        self._stage, self._ui, self._games = stage, stage.ui, games
        self._display, self._kiosk = display, kiosk
        self.starting = Starting(stage, games, self.show)
        self.texts = GameTexts(games, self.starting, stage.ui)
        self._sync = SyncDialogs(stage, games.synced, games.slots, self.starting, self.show)
        self._opening: Opening | None = None

    def show(self, table: Table | None, keeping: Sequence[Scene] = ()) -> None:
        """Start afresh from a table, or from the title."""
        games, scene = self._games, None
        games.slots.keep_clocks()
        games.knowledge.tidy()
        if table:
            parts = games.dailies, games.knowledge, games.feats, games.rivals.to_beat
            scene = PlayScene(self._ui, table, *parts, games.reviews.of)
            before = (each for each in self._stage.scenes if isinstance(each, PlayScene))
            scene.is_finding = any(each.is_finding for each in before)  # as after a Restart
        self._stage.reset(scene or self._title(), keeping)
        if table and not table.game.cursor and (rival := games.rivals.to_beat(table.start)):
            self._ui.tell(Notice(TextNews.CHALLENGE, name=rival.name, count=rival.moves))

    def wait_for(self, turns: WindowTurns) -> None:
        self._stage.reset(OtherWindowScene(self._ui, turns))

    def note_help(self) -> None:
        """Call it before each picture, so that no answer is seen unmarked."""
        for start in filter(None, (scene.helps_with for scene in self._stage.on_show)):
            if self._games.assistance.give(start):
                self._ui.tell(Notice(CoachNews.OTHER_GAME_ASSISTED))

    def each_frame(self) -> None:
        self._sync.each_frame()
        self.starting.each_frame()
        if self._opening:
            self._opening.each_frame()

    def on_message(self, message: Message) -> None:
        self._sync.on_message(message)
        if isinstance(message, Route) and (route := self._ui.allowed(message)):
            self.load_the_other_scenes().follow(route)

    def load_the_other_scenes(self) -> Opening:
        """The first move need not wait for them."""
        from freecell.ui.router.opening import Opening

        parts = self._stage, self._games, self._display, self._kiosk, self.starting, self.texts
        self._opening = self._opening or Opening(*parts, self.show)
        return self._opening

    def _title(self) -> TitleScene:
        games, synced = self._games, self._games.synced

        def is_out_of_touch() -> bool:
            return bool(synced and synced.schedule.trouble)

        parts = games.slots, games.dailies, games.ledger, games.clock
        return TitleScene(self._ui, *parts, is_out_of_touch)
