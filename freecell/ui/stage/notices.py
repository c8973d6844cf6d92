"""News from outside the game, shown over every scene."""

import datetime as dt

from pygame import Rect

from freecell.games.dealer import Dealer
from freecell.ui import timings
from freecell.ui.art.look import Look
from freecell.ui.host.compositor import Stamp
from freecell.ui.stage.toast import Toast


class Banner(Toast):
    def __init__(self) -> None:
        super().__init__()
        self._standing = Toast()
        self._told = {""}
        self._today: dt.date | None = None

    def watch(self, dealer: Dealer) -> None:
        """Tell each piece of news once. While saving is off, a short warning stays."""
        store, today = dealer.store, dealer.today
        told = (store.damage_report, store.warning, dealer.ledger.complaint)
        if not self.sentence and (news := [each for each in told if each not in self._told]):
            self._told.add(news[0])
            self.say(news[0], seconds=timings.LONG_NOTICE)
        if store.warning:
            self._standing.say("Not saving")
        elif self._standing.sentence:
            self._standing.clear()
            self._told &= {"", *told}
            self.say("Saving works again.", "check")
        if self._today and today > self._today:
            kept = " The game under way is kept." if dealer.daily else ""
            self.say(f"A new daily deal is ready.{kept}", "calendar", timings.LONG_NOTICE)
        self._today = today

    def over(self, look: Look, room: Rect | None = None) -> list[Stamp]:
        window = room or Rect((0, 0), look.screen.size)
        if self.sentence:
            return self.stamps(look, window)
        return [s._replace(x=look.screen.px(8)) for s in self._standing.stamps(look, window)]
