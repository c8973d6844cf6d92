"""The fixed-timestep loop."""

import time
from collections.abc import Callable
from typing import Protocol

from freecell.ui import timings


class Looped(Protocol):
    @property
    def is_running(self) -> bool: ...

    @property
    def is_lively(self) -> bool:
        """Whether the next frame may differ from this one."""

    def rest(self) -> None:
        """Until there is input, or the picture is due to change."""

    def take_input(self) -> None: ...

    def update(self, seconds: float) -> None: ...

    def draw(self, ahead: float) -> None: ...

    def start_background_work(self) -> None:
        """Start what other threads do, now that they cannot hold up the picture."""


class Loop:
    def __init__(self, game: Looped) -> None:
        self._game = game
        self._owed = 0.0

    def frame(self, elapsed: float) -> None:
        """Catch up with the time that has passed, then act on input and show it at once."""
        # After a stall or a suspend most of the lost time is dropped, and the clock skips it.
        self._owed += min(elapsed, timings.LONGEST_CATCH_UP)
        while self._owed >= timings.STEP:
            self._owed -= timings.STEP
            self._game.update(timings.STEP)
        self._game.take_input()
        self._game.draw(self._owed)
        self._game.start_background_work()

    def run(self, until: Callable[[], bool]) -> None:
        last = time.perf_counter()
        while self._game.is_running and not until():
            now = time.perf_counter()
            self.frame(now - last)
            last = now
            if self._game.is_lively:
                time.sleep(max(0.0, now + timings.FRAME - time.perf_counter()))
            else:
                self._game.rest()
