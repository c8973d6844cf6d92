"""Opens the game, and closes it in good order."""

from __future__ import annotations

import datetime as dt
import gc
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from freecell.clock import Clock
from freecell.engine import Rules
from freecell.engine.internal import Start
from freecell.games.kiosk_policy import AT_HOME, ON_A_KIOSK
from freecell.messages import Mailbox
from freecell.profile.formats import Save, Slot
from freecell.profile.save_file import NewerSave, read_save
from freecell.ui import first_frame
from freecell.ui.art.look import Look, Style
from freecell.ui.geometry import Screen, Size
from freecell.ui.host import language
from freecell.ui.host.display import Display
from freecell.ui.host.loop import Loop

if TYPE_CHECKING:
    from freecell.ui.app import App


class Launch(NamedTuple):
    folder: Path
    deal: int | None = None
    cells: int | None = None
    daily: bool = False
    size: Size | None = None
    fullscreen: bool = False
    kiosk: bool = False
    idle: float | None = None
    operator_code: str | None = None
    game_text: str | None = None
    speak: bool = False
    transcript: bool = False
    rules: Rules = Rules.FREECELL

    def is_its_deal(self, start: Start) -> bool:
        return (start.deal, start.rules) == (self.deal, self.rules)

    def resumed(self, save: Save) -> Slot | None:
        """The game under way that the window opens on."""
        slot = save.daily if self.daily else save.free_play if self.deal else None
        return slot if slot and (slot.begun or self.is_its_deal(slot.start)) else None


def play(launch: Launch) -> None:
    # SDL would turn these into the same event as a window's close button, which a kiosk ignores.
    stops: list[int] = []
    with ExitStack() as closing:
        for stop in (signal.SIGTERM, signal.SIGINT):
            before = signal.signal(stop, lambda number, _: stops.append(number))
            closing.callback(signal.signal, stop, before)
        app = closing.enter_context(opened(launch, lambda: dt.datetime.now(dt.UTC), Random()))
        # The modules stay for good, so no frame should wait while the collector walks them.
        gc.freeze()
        app.on_loaded = gc.freeze
        gc.enable()
        Loop(app).run(until=lambda: bool(stops))
        if app.games.synced:
            app.display.window.hide()
            app.games.synced.send_the_win()


@contextmanager
def opened(launch: Launch, now: Callable[[], dt.datetime], random: Random) -> Iterator[App]:
    with ExitStack() as closing:
        # The frame gets the interpreter back from the saves and the network within this time.
        sys.setswitchinterval(0.0005)
        save, policy = _glance(launch), ON_A_KIOSK if launch.kiosk else AT_HOME
        was_fullscreen = save.settings.fullscreen and not launch.size
        fullscreen = launch.fullscreen or policy.owns_the_screen or was_fullscreen
        display = Display(launch.size, save.settings.window, fullscreen)
        closing.callback(display.close)
        language.follow.cache_clear()
        language.follow(save.settings.language, save.settings.local_letters)
        screen = Screen.of(display.surface.size, save.settings.text_size, policy.is_for_passers_by)
        # A picture is slow to read, so it takes the cloth's place after the first frame.
        look = Look(screen, Style.of(save.settings)._replace(cloth=0), launch.folder)
        first_frame.show(display, look, launch.resumed(save))

        # Most of the start goes on these, so they come after the first picture.
        from freecell.coach.knowledge import Knowledge
        from freecell.coach.solver_queue import SolverQueue
        from freecell.games.wiring import Games
        from freecell.online.account import save_from_account
        from freecell.profile.kiosk_folder import KioskFolder
        from freecell.profile.memory_store import MemoryStore
        from freecell.profile.store import Store
        from freecell.profile.window_turns import WindowTurns
        from freecell.solver.internal import Worker
        from freecell.ui.app import App
        from freecell.ui.host.speech import Speech

        mailbox, clock = Mailbox(), Clock(now)
        last_resort = partial(save_from_account, launch.folder)
        worker, kiosk_folder = Worker(), launch.folder / "kiosk"
        solver = SolverQueue(worker)
        kiosk = turns = known = None
        if launch.kiosk:
            from freecell.ui.router.kiosk import Kiosk

            closing.callback((files := KioskFolder(kiosk_folder, mailbox.post)).close)
            kiosk = Kiosk(files, clock, launch.idle, launch.operator_code)
            # It serves one visitor after another.
            known = Knowledge(MemoryStore(kiosk_folder), solver.failed)
        else:
            turns = WindowTurns(
                launch.folder, partial(Store, launch.folder, mailbox.post, last_resort)
            )
            closing.callback(turns.make_way)
        closing.callback(worker.close)

        def open_store() -> Store | MemoryStore:
            if kiosk:
                return MemoryStore(kiosk_folder, kiosk.operator.current.visitors)
            return (turns and turns.store) or MemoryStore(kiosk_folder, _glance(launch).settings)

        def new_games() -> Games:
            store = open_store()
            knowledge = known or Knowledge(store, solver.failed)
            games = Games(store, clock, random, mailbox.post, knowledge, policy)
            if launch.speak:
                games.preferences.change(speech=True)
            return games

        speech = Speech(mailbox.post, launch.transcript)
        closing.callback(speech.close)
        first_scene = partial(_show_first_scene, launch=launch)
        app = App(
            display, look, mailbox, solver, new_games, policy, kiosk, speech, turns, first_scene
        )
        del look  # it is large, and must be free to go when the window changes
        closing.callback(lambda: app.games.slots.keep_clocks())
        closing.callback(app.sounds.close)
        yield app


def _glance(launch: Launch) -> Save:
    """For a window that has no store yet. That reads the save under its lock, and reports."""
    with suppress(NewerSave, OSError):
        if not launch.kiosk:
            return read_save(launch.folder).save
    return Save()


def _show_first_scene(app: App, launch: Launch) -> None:
    """The title, or the table with the game that was asked for."""
    games, router, resumed = app.games, app.router, launch.resumed(app.games.store.save)
    table = games.slots.in_slot_of(resumed.start) if resumed else None
    if table and not games.dailies.reserved_for(table.start):
        router.show(table)
    is_resumed = app.stage.scenes and table and launch.is_its_deal(table.start)
    if launch.daily:
        router.starting.play(Start.of_daily(games.clock.today))
    elif launch.deal and (launch.cells is not None or not is_resumed):
        cells = games.preferences.current.cells if launch.cells is None else launch.cells
        router.starting.play(Start.of_deal(launch.deal, launch.rules, cells))
    elif launch.game_text:
        router.texts.open(launch.game_text, launch.cells, launch.rules)
    if all(scene.is_overlay for scene in app.stage.scenes):
        router.show(None, keeping=app.stage.scenes)
