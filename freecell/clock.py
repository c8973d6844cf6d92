"""The time of day. It is passed in, so that a test can set it."""

import datetime as dt
from collections.abc import Callable

from freecell.engine import daily_date


class Clock:
    def __init__(self, now: Callable[[], dt.datetime]) -> None:
        self.now = now

    @property
    def today(self) -> dt.date:
        """The date of the daily deal that is on."""
        return daily_date(self.now())

    @property
    def local_date(self) -> dt.date:
        """The date where the device stands."""
        return self.now().astimezone().date()
