"""Events from every device at once, in no sensible order."""

import socket
from contextlib import ExitStack
from random import Random
from unittest import mock

import pygame
import pytest

from freecell.engine import deal, replay
from freecell.engine.internal import Start
from freecell.messages import Mailbox
from freecell.solver.internal import Effort
from freecell.ui.stage.routes import Go, PickDeal
from tests.support.boards import every_card
from tests.support.devices import Gamepad, controls
from tests.support.player import playing

SEEDS, EVENTS = (1, 2), 25_000
SIZES = ((640, 480), (480, 800), (720, 720), (320, 320), (900, 330))
KEYS = (*"12345678abcdhuwzy0", "tab", "return", "space", "up", "down", "left", "right", "backspace")
KEYS += ("9", "f", "f10", "home", "end", "left shift")
RARE_KEYS = ("escape", "f2", "f3", "f4", "f5", "f11", "n", "v")
BUTTONS = ("A", "B", "X", "Y", "LEFTSHOULDER", "RIGHTSHOULDER")
BUTTONS += ("DPAD_UP", "DPAD_DOWN", "DPAD_LEFT", "DPAD_RIGHT")
QUICK = (Effort.GLANCE, Effort.VERDICT, Effort.HINT)
DECK = every_card(deal(1))


class Monkey:
    """Each method sends one event."""

    def __init__(self, player, pads, random):
        self.player, self.pads, self.random = player, pads, random
        self.at = (0, 0)

    def point(self):
        random, scene = self.random, self.player.scene
        width, height = self.player.app.display.surface.size
        if random.random() < 0.05 and (found := list(controls(scene).values())):
            self.at = scene.look.screen.rect(random.choice(found).box).center
        elif random.random() < 0.5:
            self.at = random.uniform(-20, width + 20), random.uniform(-20, height + 20)
        return self.at[0] / width, self.at[1] / height

    def key(self):
        random = self.random
        name = random.choice(KEYS if random.random() < 0.99 else RARE_KEYS)
        mod = random.choices((0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL), (8, 1, 1))[0]
        kind = random.choice((pygame.KEYDOWN, pygame.KEYDOWN, pygame.KEYUP))
        self.player.post(kind, key=pygame.key.key_code(name), mod=mod, scancode=0, unicode="")

    def text(self):
        self.player.post(pygame.TEXTINPUT, text=self.random.choice("0123456789 ,aé♠"))

    def mouse(self):
        kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)
        self.point()
        button = self.random.choice((1, 1, 1, 1, 2, 3))
        if button == 2:
            self.player.post(pygame.MOUSEWHEEL, x=0, y=self.random.randint(-3, 3))
            return
        self.player.post(self.random.choice(kinds), pos=self.at, button=button, touch=False)

    def finger(self):
        kind = self.random.choice((pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP))
        x, y = self.point()
        self.player.post(kind, touch_id=1, finger_id=self.random.randrange(3), x=x, y=y)

    def pad(self):
        random, pad = self.random, self.random.choice(self.pads)
        if not pad.is_plugged:
            pad.plug()
        elif random.random() < 0.3:
            axis = random.choice(("LEFTX", "LEFTY") * 5 + ("TRIGGERRIGHT",))
            pad.tilt(axis, random.randint(-32768, 32767))
        else:
            name = random.choice(BUTTONS if random.random() < 0.98 else ("START", "BACK"))
            pad.set(name, name not in pad.held)
        pygame.event.pump()

    def unplug(self):
        pad = self.random.choice(self.pads)
        pad.unplug() if pad.is_plugged else pad.plug()

    def resize(self):
        self.player.app.display.window.size = self.random.choice(SIZES)

    def lose_focus(self):
        self.player.post(pygame.WINDOWFOCUSLOST)

    def burst(self):
        """A frame's worth. A pad's press would silence the keys beside it, so some have none."""
        weights = {self.key: 30, self.text: 3, self.mouse: 25, self.finger: 25}
        weights[self.pad] = self.random.choice((0, 50))
        sends = self.random.choices(list(weights), list(weights.values()), k=10)
        sends = [send for send in sends for _ in range(self.random.randint(1, 19))]
        for upset, odds in ((self.unplug, 0.1), (self.resize, 0.03), (self.lose_focus, 0.1)):
            if self.random.random() < odds:
                sends.insert(self.random.randrange(len(sends)), upset)
        return sends


def run(folder, seed, events):
    """The scenes that were seen, and the positions."""
    random, scenes, positions = Random(seed), set(), set()
    with ExitStack() as stack:
        player = stack.enter_context(playing(folder, seed=seed, deal=1))
        slots, take = player.games.slots, Mailbox.take
        stack.enter_context(
            mock.patch.object(
                Mailbox, "take", lambda box: (m for m in take(box) if m is not Go.QUIT)
            )
        )
        for name in ("connect", "connect_ex", "bind", "sendto"):
            stack.enter_context(mock.patch.object(socket.socket, name, side_effect=OSError))
        monkey = Monkey(player, [stack.enter_context(Gamepad(player)) for _ in range(2)], random)
        while events > 0:
            for send in monkey.burst():
                send()
                events -= 1
            # The solver takes its time, so that events also arrive while the coach thinks.
            player.worker.efforts = QUICK if random.random() < 0.3 else ()
            player.frame(random.choice((0.01, 0.07, 0.25)))
            scenes.add(player.scene_name)
            for table in filter(None, (slots.free_play, slots.daily)):
                if table.position not in positions:
                    positions.add(table.position)
                    assert every_card(table.position) == DECK
                    assert replay(table.game.start, table.game.line).position == table.position
            if player.scene_name != "PlayScene" and random.random() < 0.3:
                player.show(slots.free_play or player.games.dealer.deal(Start(1)))
            elif random.random() < 0.04:
                player.go(random.choice((Go.TITLE, Go.SETTINGS, Go.CALENDAR, PickDeal())))
        assert player.app.is_running
    return scenes, positions


@pytest.mark.parametrize("seed", SEEDS)
def test_random_events_cause_no_crash_and_no_illegal_position(tmp_path, seed):
    scenes, positions = run(tmp_path, seed, EVENTS)
    assert {"PlayScene", "PauseScene", "SettingsScene", "QuestionScene", "EntryScene"} <= scenes
    assert len(positions) > 50
