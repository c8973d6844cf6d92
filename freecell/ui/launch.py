"""Opens the game, and closes it in good order."""

from __future__ import annotations

import datetime as dt
import gc
import os
import signal
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, NamedTuple

import pygame

from freecell.profile.formats import Save, Slot
from freecell.profile.store import Store
from freecell.ui import first_sight
from freecell.ui.art.look import Look, Style
from freecell.ui.display import Display
from freecell.ui.geometry import Screen, Size
from freecell.ui.loop import Loop

if TYPE_CHECKING:
    from freecell.ui.app import App

IDLE_SECONDS = 90
OPERATOR_CODE = "11982"


class Launch(NamedTuple):
    folder: Path
    deal: int | None = None
    cells: int | None = None
    daily: bool = False
    size: Size | None = None
    fullscreen: bool = False
    kiosk: bool = False
    idle: float = IDLE_SECONDS
    operator_code: str = OPERATOR_CODE

    def resumed(self, save: Save) -> Slot | None:
        """The game under way that the window opens on."""
        return save.daily if self.daily else save.free_play if self.deal else None


def play(launch: Launch) -> None:
    # SDL would turn these into the same event as a window's close button, which a kiosk ignores.
    stops: list[int] = []
    for stop in (signal.SIGTERM, signal.SIGINT):
        signal.signal(stop, lambda number, _: stops.append(number))
    with opened(launch, lambda: dt.datetime.now(dt.UTC), Random()) as app:
        # The modules stay for good, so no frame should wait while the collector walks them.
        gc.freeze()
        gc.enable()
        Loop(app).run(until=lambda: bool(stops))


@contextmanager
def opened(launch: Launch, now: Callable[[], dt.datetime], random: Random) -> Iterator[App]:
    with ExitStack() as closing:
        store = None if launch.kiosk else Store(launch.folder)
        if store:
            closing.callback(store.close)
        else:
            os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "0")
        save = store.save if store else Save()
        was_fullscreen = save.settings.fullscreen and not launch.size
        fullscreen = launch.fullscreen or launch.kiosk or was_fullscreen
        display = Display(launch.size, save.settings.window, fullscreen)
        closing.callback(display.close)
        pygame.mouse.set_visible(not launch.kiosk)
        look = Look(Screen(display.surface.size), Style.of(save.settings))
        first_sight.show(display, look, launch.resumed(save))

        # Most of the start goes on these, so they come after the first picture.
        from freecell.profile.guest import BestOfToday, GuestStore
        from freecell.solver._worker import Worker
        from freecell.table.adviser import Adviser
        from freecell.table.dealer import Dealer
        from freecell.ui.app import App
        from freecell.ui.kiosk import Kiosk

        adviser, kiosk, kiosk_folder = Adviser(Worker()), None, launch.folder / "kiosk"
        closing.callback(adviser.worker.close)

        def seat() -> Dealer:
            return Dealer(store or GuestStore(kiosk_folder), adviser, now, random)

        if launch.kiosk:
            kiosk = Kiosk(BestOfToday(kiosk_folder), seat, launch.idle, launch.operator_code)
            closing.callback(kiosk.board.close)
        app = App(display, look, seat(), kiosk)
        del look  # it is large, and must be free to go when the window changes
        closing.callback(lambda: app.dealer.keep_clocks())
        closing.callback(app.stage.sounds.close)
        app.flow.open_on(launch.deal, launch.cells, launch.daily)
        yield app
