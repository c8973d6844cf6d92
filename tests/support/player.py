"""The whole game in this process, on SDL's dummy screen, driven by SDL events."""

import datetime as dt
import io
import os
import socket
import time
from contextlib import ExitStack, contextmanager
from functools import lru_cache
from random import Random
from unittest import mock

import pygame

from freecell.actions import Command
from freecell.engine import Game, Move, Pile, Suit, read_moves
from freecell.engine.internal import Start
from freecell.solver.internal import Effort, Worker
from freecell.text import language
from freecell.text.controls import TOOLS
from freecell.text.phrase import Phrase
from freecell.ui import timings
from freecell.ui.host.loop import Loop
from freecell.ui.host.sound import Sounds
from freecell.ui.launch import Launch, opened
from freecell.ui.menus.widgets import Button, Text
from freecell.ui.stage.routes import Play
from tests.support.solver import LocalWorker, answer

NOON = dt.datetime(2026, 12, 25, 11, tzinfo=dt.UTC)


def loopback_only(host, *rest, look_up=socket.getaddrinfo, **options):
    """Whatever a test types as the server's address, nothing leaves this machine."""
    if host != "127.0.0.1":
        raise OSError("tests reach only loopback")
    return look_up(host, *rest, **options)


@lru_cache(maxsize=2000)
def _drawn(svg, size, draw=pygame.image.load_sized_svg):
    return draw(io.BytesIO(svg), size)


def drawn_once(file, size, draw=pygame.image.load_sized_svg):
    """Every test would draw the same small cards again."""
    is_small = isinstance(file, io.BytesIO) and size[0] * size[1] < 20_000
    return _drawn(file.getvalue(), tuple(size)) if is_small else draw(file, size)


@contextmanager
def playing(
    folder,
    size=(640, 480),
    now=NOON,
    seed=None,
    video="dummy",
    audio=None,
    real_solver=False,
    **launch,
):
    """Sounds are made only with an `audio` driver. The local solver works only in `think`."""
    clock, worker = [now], Worker() if real_solver else LocalWorker()
    drivers = {"SDL_VIDEODRIVER": video, "SDL_AUDIODRIVER": audio or "dummy"}
    with ExitStack() as stack:
        # A proxy on loopback would carry a call past `loopback_only`.
        stack.enter_context(mock.patch.dict(os.environ, drivers, no_proxy="*"))
        stack.enter_context(mock.patch("socket.getaddrinfo", loopback_only))
        stack.enter_context(mock.patch.object(timings, "READING_AT_ONCE", 60))  # or tests race
        if video == "dummy":
            stack.enter_context(mock.patch("sys.setswitchinterval"))  # It would slow later tests.
            stack.enter_context(mock.patch("pygame.image.load_sized_svg", drawn_once))
        stack.callback(language.use_language, "en", False)  # for the tests that follow
        if not audio:
            stack.enter_context(mock.patch.object(Sounds, "start", lambda _: None))
        with mock.patch("freecell.solver.internal.Worker", lambda: worker):
            game = opened(Launch(folder, size=size, **launch), lambda: clock[0], Random(seed))
            app = stack.enter_context(game)
        yield Player(app, clock, worker)


def name_of(key):
    """A control's name in English, whatever the language: "Resume", "Clock: Hide", "2026-12-24"."""
    match key:
        case Phrase():
            return key._singular
        case Command():
            return name_of(TOOLS[key])
        case tuple():
            return ": ".join(map(name_of, key))
    return str(key)


def words_of(scene):
    """All that a scene's widgets say."""
    widgets = scene.menu.widgets
    texts = [w.text for w in widgets if isinstance(w, Text)]
    return " | ".join(
        texts + [f"{w.label} {w.detail}".strip() for w in widgets if isinstance(w, Button)]
    )


def button_of(scene, name):
    buttons = [w for w in scene.menu.widgets if isinstance(w, Button)]
    found = [button for button in buttons if name_of(button.key) == name]
    assert len(found) == 1, f"{name!r} among {[name_of(button.key) for button in buttons]}"
    return found[0]


class Player:
    def __init__(self, app, clock, worker):
        self.app, self.clock, self.worker = app, clock, worker
        self.loop = Loop(app)
        self.frame()
        while not self.games.ledger.is_read:
            time.sleep(0.001)
        self.scene.refresh()  # in the midst of motion that would take a tenth of a second
        self.frame()

    @property
    def games(self):
        return self.app.games

    @property
    def ui(self):
        return self.app.ui

    @property
    def settings(self):
        return self.games.preferences.current

    @property
    def statistics(self):
        return self.games.ledger.statistics

    @property
    def today(self):
        return self.games.clock.today

    @property
    def scene(self):
        return self.app.stage.top

    @property
    def scene_name(self):
        return type(self.scene).__name__

    @property
    def table(self):
        return self.scene.table

    @property
    def words(self):
        """All that the top scene's widgets say."""
        return words_of(self.scene)

    @property
    def focus(self):
        """The name of the control that has it."""
        return name_of(self.scene.menu.focus)

    @property
    def toast(self):
        """The sentence over the table, or ""."""
        words = self.ui.notices.toast.words or self.scene.standing_words()
        return words.sentence if words else ""

    @property
    def banner(self):
        """The news from elsewhere, or ""."""
        words = self.ui.notices.banner.words
        return words.sentence if words else ""

    def go(self, route):
        """Follow a route, as a button would."""
        self.ui.tell(route)
        self.app.deliver_messages()
        self.frame()

    def deal(self, number, cells=None):
        """As if the number were typed."""
        self.go(Play(Start(number, self.settings.cells if cells is None else cells)))

    def show(self, table):
        self.app.router.show(table)
        self.frame()

    def set_up(self, position):
        """Put any position on the table."""
        self.table.game = Game(position, auto_home=False)
        self.show(self.table)

    def change_settings(self, **changes):
        self.games.preferences.change(**changes)

    def frame(self, seconds=1 / 60):
        self.loop.frame(seconds)

    def wait(self, seconds):
        for _ in range(round(seconds / 0.25 + 0.49)):
            self.frame(0.25)

    def think(self, until=lambda: False, seconds=30):
        """Let frames pass until the solver has nothing left to answer, or `until` holds."""
        deadline = time.monotonic() + seconds
        with mock.patch.object(self.worker, "efforts", tuple(Effort), create=True):
            for _ in range(2):
                self.frame()
                while self.app.solver.is_busy and not until():
                    assert time.monotonic() < deadline
                    if isinstance(self.worker, Worker):
                        time.sleep(0.002)
                    self.frame(0.01)
                if until():
                    break
        self.scene.refresh()

    def post(self, kind, **facts):
        pygame.event.post(pygame.Event(kind, **facts))

    def key(self, *names, mod=0):
        """Press keys, all within one frame."""
        for name in names:
            key = pygame.key.key_code(name)
            self.post(pygame.KEYDOWN, key=key, mod=mod, scancode=0, unicode="")
            if (len(name) == 1 or name == "space") and not mod:
                self.post(pygame.TEXTINPUT, text=chr(key))
            self.post(pygame.KEYUP, key=key, mod=mod, scancode=0)
        self.frame()

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.frame()

    def mouse(self, kind, at, button=1):
        at = at[0], at[1] + self.ui.look.screen.above
        self.post(kind, pos=at, button=button, touch=False)
        self.frame()

    def drag(self, start, end):
        self.mouse(pygame.MOUSEBUTTONDOWN, start)
        self.mouse(pygame.MOUSEMOTION, end)
        self.mouse(pygame.MOUSEBUTTONUP, end)

    def tap(self, at, pause=0.5):
        self.wait(pause)
        self.drag(at, at)

    def button(self, name):
        return button_of(self.scene, name)

    def press(self, name):
        box, scroll = self.button(name).box, self.scene.menu.scroll
        scroll.by(scroll.distance_to(box))
        self.tap(self.scene.look.screen.rect(box).move(0, -scroll.offset).center)

    def spot(self, pile, count=1):
        return spot(self.scene.board.layout, self.table.position, Pile(pile), count)

    def type_moves(self, moves):
        for move in moves.split() if isinstance(moves, str) else moves:
            self.key(*keys_for(self.table.position, Move.parse(str(move), self.table.start.rules)))

    def play_moves(self, moves):
        """Far quicker than typing them, where the typing is not what is tested."""
        for move in read_moves(moves, rules=self.table.start.rules):
            self.table.play(move)
        self.frame()

    def win(self):
        """Play a winning line from where the game stands."""
        table = self.table
        while not table.position.is_won:
            position = table.position
            assert answer(position).moves
            for move in answer(position).moves:
                if position == table.position:
                    table.play(move)
                    self.app.update(timings.STEP)
                position = position.play(move)
        self.frame()
        self.key("return")

    def clear_a_table(self):
        """Of a Rush, by its line."""
        table = self.table
        table.game.go_to(0)
        for move in self.scene.rush.drawn.moves:
            table.play(move)
        self.frame()

    def resize(self, size):
        self.app.display.window.size = size
        self.frame()
        self.wait(0.5)

    def screenshot(self, path):
        pygame.image.save(self.app.display.surface, path)


def spot(layout, position, pile, count=1):
    """A point on the part that shows of the card `count` from a pile's end."""
    if pile is Pile.HOME:
        return layout.foundation(Suit.CLUBS).center
    rect = layout.rect(position, pile, count)
    return rect.centerx, rect.top + layout.style.strip // 2


def keys_for(position, move):
    """The pile keys that make a move."""
    source, destination = str(move.source), str(move.destination)
    if move.destination.is_column and not position.cards(move.destination):
        return source * (1 + len(position.run(move.source)) - move.cards) + destination
    return source + destination
