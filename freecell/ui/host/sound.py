"""The game's few sounds, made from sine waves and noise."""

import math
import threading
from array import array
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, partial
from random import Random
from typing import Literal

import pygame
from pygame._sdl2 import audio, sdl2

from freecell.messages import Message
from freecell.profile.formats import Settings
from freecell.table.events import Jumped, Refused

Noise = Literal["pick", "place", "refuse", "home", "win", "cleared", "tick"]

_RATE = 22050
# A pentatonic scale, in semitones: any stretch of it sounds well, however a cascade ends.
HOME_STEPS = (0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24)
_C5 = 523.25


@dataclass(frozen=True)
class Sound(Message):
    """For a moment that only the screen knows of, such as a card's landing."""

    noise: Noise
    step: int = 0


def _chime(hertz: float, seconds: float, loudness: float) -> list[float]:
    def sample(time: float) -> float:
        turn, left = math.tau * hertz * time, 1 - time / seconds
        tone = math.sin(turn) + 0.25 * left**4 * math.sin(2 * turn)
        return loudness * min(1, time / 0.004) * left**3 * tone

    return [sample(index / _RATE) for index in range(int(seconds * _RATE))]


def _rustle(seconds: float, brightness: float, loudness: float) -> list[float]:
    random, level, samples, count = Random(0), 0.0, [], int(seconds * _RATE)
    for index in range(count):
        level += brightness * (random.uniform(-1, 1) - level)
        samples.append(loudness * level * min(1, index / 60) * (1 - index / count) ** 3)
    return samples


def _mix(*parts: tuple[float, Iterable[float]]) -> list[float]:
    """Each part with the time at which it starts."""
    total: list[float] = []
    for start, part in parts:
        for index, sample in enumerate(part, int(start * _RATE)):
            total += [0.0] * (index + 1 - len(total))
            total[index] += sample
    return total


def _rising(hertz: float) -> list[float]:
    return _mix(
        *((0.06 * i, _chime(hertz * each, 0.16, 0.24)) for i, each in enumerate((1, 1.5, 2)))
    )


def recipes() -> dict[tuple[Noise, int], Callable[[], list[float]]]:
    def note(step: int) -> float:
        return _C5 * math.pow(2, step / 12)

    fanfare = enumerate((0, 4, 7, 12, 16))
    return {
        ("pick", 0): partial(_rustle, 0.06, 0.55, 0.25),
        ("place", 0): lambda: _mix((0, _rustle(0.07, 0.22, 0.55)), (0, _chime(170, 0.06, 0.2))),
        ("refuse", 0): lambda: _mix((0, _chime(196, 0.11, 0.3)), (0.09, _chime(165, 0.16, 0.3))),
        **{("home", i): partial(_chime, note(s), 0.26, 0.2) for i, s in enumerate(HOME_STEPS)},
        **{("cleared", i): partial(_rising, note(s - 12)) for i, s in enumerate(HOME_STEPS)},
        ("tick", 0): partial(_chime, note(7), 0.07, 0.25),
        ("tick", 1): partial(_chime, note(19), 0.12, 0.25),
        ("win", 0): lambda: _mix(*((0.11 * i, _chime(note(s), 0.8, 0.17)) for i, s in fanfare)),
    }


@cache
def _samples() -> "dict[tuple[Noise, int], array[int]]":
    made = ((name, recipe()) for name, recipe in recipes().items())
    return {name: array("h", (round(32767 * each) for each in samples)) for name, samples in made}


class Sounds:
    """Silent while no device is open."""

    def __init__(self, settings: Callable[[], Settings]) -> None:
        self._settings = settings
        self._sounds: dict[tuple[Noise, int], pygame.mixer.Sound] = {}
        self._opener: threading.Thread | None = None
        self._must_open = True
        self._lacks_a_device = self._has_heard_of_one = False

    def on_device(self, event: pygame.Event) -> None:
        """SDL leaves a device that was unplugged stopped for good, so it is opened anew."""
        if not event.iscapture:
            self._must_open |= event.type == pygame.AUDIODEVICEREMOVED
            self._has_heard_of_one |= event.type == pygame.AUDIODEVICEADDED

    def start(self) -> None:
        """Open a device if one is due. That takes a while, so a thread does it, unless muted."""
        is_due = self._must_open or (self._lacks_a_device and self._has_heard_of_one)
        if is_due and self._settings().sound and not (self._opener and self._opener.is_alive()):
            self._must_open = self._lacks_a_device = self._has_heard_of_one = False
            self._sounds = {}
            self._opener = threading.Thread(target=self._open, name="sound", daemon=True)
            self._opener.start()

    def on_message(self, message: Message) -> None:
        match message:
            case Sound(noise, step):
                self.play(noise, min(step, len(HOME_STEPS) - 1))
            case Refused():
                self.play("refuse")
            case Jumped():
                self.play("place")

    def play(self, noise: Noise, step: int = 0) -> None:
        settings, sound = self._settings(), self._sounds.get((noise, step))
        if sound and settings.sound:
            sound.set_volume((settings.volume / 5) ** 2)
            sound.play()

    def close(self) -> None:
        if self._opener:
            self._opener.join()

    def _open(self) -> None:
        try:
            pygame.mixer.quit()
            sdl2.init_subsystem(sdl2.INIT_AUDIO)
            # `mixer.init` stops every thread, and on Windows waits 8 s for a missing device.
            if not audio.get_audio_device_names():
                self._lacks_a_device = True  # SDL's audio stays up, to tell when one comes.
                return
            pygame.mixer.quit()  # `init` opens nothing while SDL's audio is up.
            pygame.mixer.init(_RATE, -16, 1, 1024, allowedchanges=0)
        except (pygame.error, sdl2.error):
            return
        self._sounds = {name: pygame.mixer.Sound(buffer=each) for name, each in _samples().items()}
