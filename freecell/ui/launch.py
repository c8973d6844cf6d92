"""Opens the game, and closes it in good order."""

import datetime as dt
import os
import signal
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

import pygame

from freecell.profile.guest import BestOfToday, GuestStore
from freecell.profile.store import Store
from freecell.solver._worker import Worker
from freecell.table.adviser import Adviser
from freecell.table.dealer import Dealer
from freecell.ui.app import App
from freecell.ui.display import Display
from freecell.ui.geometry import Size
from freecell.ui.kiosk import Kiosk
from freecell.ui.loop import Loop


@dataclass(frozen=True)
class Launch:
    folder: Path
    deal: int | None = None
    cells: int | None = None
    daily: bool = False
    size: Size | None = None
    fullscreen: bool = False
    kiosk: bool = False
    idle: float = 90
    operator_code: str = "11982"


def play(launch: Launch) -> None:
    # SDL would turn these into the same event as a window's close button, which a kiosk ignores.
    stops: list[int] = []
    for stop in (signal.SIGTERM, signal.SIGINT):
        signal.signal(stop, lambda number, _: stops.append(number))
    with opened(launch, lambda: dt.datetime.now(dt.UTC), Random()) as app:
        Loop(app).run(until=lambda: bool(stops))


@contextmanager
def opened(launch: Launch, now: Callable[[], dt.datetime], random: Random) -> Iterator[App]:
    with ExitStack() as closing:
        worker = Worker()
        closing.callback(worker.close)
        seat = partial(Dealer, adviser=Adviser(worker), now=now, random=random)
        if launch.kiosk:
            folder = launch.folder / "kiosk"
            board = BestOfToday(folder)
            closing.callback(board.close)
            kiosk = Kiosk(
                board, lambda: seat(GuestStore(folder)), launch.idle, launch.operator_code
            )
            dealer = kiosk.new_visitor()
        else:
            store = Store(launch.folder)
            closing.callback(store.close)
            kiosk, dealer = None, seat(store)
            closing.callback(dealer.keep_clocks)
        if launch.kiosk:
            os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "0")
        settings = dealer.settings
        fullscreen = launch.fullscreen or launch.kiosk or (settings.fullscreen and not launch.size)
        display = Display(launch.size, settings.window, fullscreen)
        closing.callback(display.close)
        pygame.mouse.set_visible(not launch.kiosk)
        app = App(display, dealer, kiosk)
        closing.callback(app.stage.sounds.close)
        app.flow.open_on(launch.deal, launch.cells, launch.daily)
        yield app
