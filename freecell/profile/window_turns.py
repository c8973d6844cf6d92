"""Windows take turns at the saves' folder, so that there is only ever one copy of a game."""

import math
import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from freecell.profile.lock import FolderInUse
from freecell.profile.store import Store

_TIME_TO_TAKE_OVER = 1.0
"""A window that has made way waits this long before it takes a free folder back."""


class WindowTurns:
    def __init__(self, folder: Path, open_store: Callable[[], Store]) -> None:
        self._request, self._open_store = folder / "wanted", open_store
        self.store: Store | None = None
        """None while another window has the folder."""
        self.is_asking = True
        self._made_way_at = -math.inf
        self._can_be_asked = True
        self.take()

    @property
    def must_make_way(self) -> bool:
        """Whether another window has asked for the folder, and nothing would be lost by that."""
        is_wanted = self._can_be_asked and self._has_request()
        return bool(self.store and is_wanted and not self.store.has_unsaved_play)

    def ask(self) -> None:
        self.is_asking = True

    def take(self) -> bool:
        """Says whether this window has just got the folder."""
        if self.store or time.monotonic() - self._made_way_at < _TIME_TO_TAKE_OVER:
            return False
        with suppress(FolderInUse):
            self.store, self.is_asking = self._open_store(), False
        try:
            if self.store:
                self._request.unlink(missing_ok=True)
            elif self.is_asking:
                self._request.touch()
        except OSError:  # A request that cannot be removed must not be obeyed for ever.
            self._can_be_asked = not (self.store and self._has_request())
        return bool(self.store)

    def _has_request(self) -> bool:
        return os.path.exists(self._request)  # noqa: PTH110 (Path's raises if it may not look)

    def make_way(self) -> None:
        if self.store:
            self.store.close()
        self.store, self._made_way_at = None, time.monotonic()
