"""The whole game in this process, on SDL's dummy screen, driven by SDL events."""

import datetime as dt
import os
import socket
import time
from contextlib import contextmanager
from random import Random
from unittest import mock

import pygame

from freecell.engine import Move, Pile
from freecell.solver import solve
from freecell.ui.host.loop import Loop
from freecell.ui.launch import Launch, opened
from freecell.ui.menus.widgets import Button, Text

NOON = dt.datetime(2026, 12, 25, 11, tzinfo=dt.UTC)


def loopback_only(host, *rest, look_up=socket.getaddrinfo, **options):
    """Whatever a test types as the server's address, nothing leaves this machine."""
    if host != "127.0.0.1":
        raise OSError("tests reach only loopback")
    return look_up(host, *rest, **options)


@contextmanager
def playing(folder, size=(640, 480), now=NOON, seed=None, video="dummy", audio="dummy", **launch):
    clock = [now]
    with (
        mock.patch.dict(os.environ, SDL_VIDEODRIVER=video, SDL_AUDIODRIVER=audio),
        mock.patch("socket.getaddrinfo", loopback_only),
        opened(Launch(folder, size=size, **launch), lambda: clock[0], Random(seed)) as app,
    ):
        yield Player(app, clock)


class Player:
    def __init__(self, app, clock):
        self.app, self.flow, self.clock = app, app.flow, clock
        self.loop = Loop(app)
        self.frame()
        while not self.dealer.ledger.statistics:
            time.sleep(0.001)
        self.frame()

    @property
    def dealer(self):
        return self.app.dealer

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
        widgets = self.scene.menu.widgets
        texts = [w.text for w in widgets if isinstance(w, Text)]
        return " | ".join(
            texts + [f"{w.label} {w.detail}".strip() for w in widgets if isinstance(w, Button)]
        )

    def frame(self, seconds=1 / 60):
        self.loop.frame(seconds)

    def wait(self, seconds):
        for _ in range(round(seconds / 0.25 + 0.49)):
            self.frame(0.25)

    def think(self, seconds=30):
        """Let frames pass until the solver has nothing left to answer."""
        deadline = time.monotonic() + seconds
        for _ in range(2):
            self.frame()
            while self.dealer.adviser.is_busy:
                assert time.monotonic() < deadline
                time.sleep(0.002)
                self.frame(0.01)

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
        self.post(kind, pos=tuple(at), button=button, touch=False)
        self.frame()

    def drag(self, start, end):
        self.mouse(pygame.MOUSEBUTTONDOWN, start)
        self.mouse(pygame.MOUSEMOTION, end)
        self.mouse(pygame.MOUSEBUTTONUP, end)

    def tap(self, at, pause=0.5):
        self.wait(pause)
        self.drag(at, at)

    def button(self, key):
        (found,) = (w for w in self.scene.menu.widgets if isinstance(w, Button) and w.key == key)
        return found

    def press(self, key):
        self.tap(self.scene.look.screen.rect(self.button(key).box).center)

    def spot(self, pile, count=1):
        return spot(self.scene.board.layout, self.table.position, Pile(pile), count)

    def type_moves(self, moves):
        for move in moves.split() if isinstance(moves, str) else moves:
            self.key(*keys_for(self.table.position, Move.parse(str(move))))

    def win(self):
        """Type a winning line from where the game stands."""
        table = self.table
        while not table.position.is_won:
            position = table.position
            for move in solve(position).moves:
                if position == table.position:
                    self.type_moves([move])
                position = position.play(move)
        self.key("return")

    def resize(self, size):
        self.app.display.window.size = size
        self.frame()
        self.wait(0.5)

    def screenshot(self, path):
        pygame.image.save(self.app.display.surface, path)


def spot(layout, position, pile, count=1):
    """A point on the part that shows of the card `count` from a pile's end."""
    if pile is Pile.HOME:
        return layout.zone(pile).move(layout.style.size[0] // 2, 0).center
    rect = layout.rect(position, pile, count)
    return rect.centerx, rect.top + layout.style.strip // 2


def keys_for(position, move):
    """The pile keys that make a move."""
    source, destination = str(move.source), str(move.destination)
    if move.destination.is_column and not position.cards(move.destination):
        return source * (1 + len(position.run(move.source)) - move.cards) + destination
    return source + destination
