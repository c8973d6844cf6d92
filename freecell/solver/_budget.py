"""How many positions a search may still look at."""

from collections.abc import Callable
from dataclasses import dataclass


class Cancelled(Exception):
    """The caller no longer wants the answer."""


@dataclass
class Budget:
    limit: int
    cancelled: Callable[[], bool] | None = None
    spent: int = 0

    @property
    def left(self) -> int:
        return self.limit - self.spent

    def spend(self, positions: int) -> None:
        # The last board's steps may run over the limit, and those beyond it are never taken.
        self.spent = min(self.limit, self.spent + positions)

    def poll(self) -> None:
        if self.cancelled and self.cancelled():
            raise Cancelled
