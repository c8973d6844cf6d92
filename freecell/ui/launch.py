"""Opens the game, and closes it in good order."""

import datetime as dt
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random

from freecell.profile.store import Store
from freecell.solver._worker import Worker
from freecell.table.adviser import Adviser
from freecell.table.dealer import Dealer
from freecell.ui.app import App
from freecell.ui.display import Display
from freecell.ui.geometry import Size
from freecell.ui.loop import Loop


@dataclass(frozen=True)
class Launch:
    folder: Path
    deal: int | None = None
    cells: int | None = None
    daily: bool = False
    size: Size | None = None
    fullscreen: bool = False


def play(launch: Launch) -> None:
    with opened(launch, lambda: dt.datetime.now(dt.UTC), Random()) as app:
        Loop(app).run()


@contextmanager
def opened(launch: Launch, now: Callable[[], dt.datetime], random: Random) -> Iterator[App]:
    with ExitStack() as closing:
        store = Store(launch.folder)
        closing.callback(store.close)
        worker = Worker()
        closing.callback(worker.close)
        dealer = Dealer(store, Adviser(worker), now, random)
        closing.callback(dealer.keep_clocks)
        display = Display(launch.size, launch.fullscreen or dealer.settings.fullscreen)
        closing.callback(display.close)
        app = App(display, dealer)
        app.flow.open_on(launch.deal, launch.cells, launch.daily)
        yield app
