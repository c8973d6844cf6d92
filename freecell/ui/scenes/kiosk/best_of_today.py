"""A kiosk's own board for today's daily deal, and signing it."""

from collections.abc import Callable, Iterator

from freecell.clock import Clock
from freecell.profile.best_of_today import PLACES, BestOfToday
from freecell.profile.formats import Record
from freecell.text import kiosk
from freecell.text.figures import MOVES, clock_time, dotted
from freecell.text.notices import sentence
from freecell.ui.art.theme import Type
from freecell.ui.menus.parts import ranking
from freecell.ui.menus.screen_keys import INITIALS
from freecell.ui.menus.widgets import Text, Widget
from freecell.ui.stage.routes import AskForText, Go
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.ui import Ui


class BestOfTodayScene(Scene):
    def __init__(self, ui: Ui, best: BestOfToday, clock: Clock) -> None:
        super().__init__(ui)
        self._best, self._clock = best, clock

    def compose(self) -> Iterator[Widget]:
        frame, room = self.framed(kiosk.BEST_OF_TODAY(), 480, 440)
        yield from frame
        note, room = room.cut_bottom(18)
        words = sentence(self._best.trouble) or kiosk.ASSISTED_RANK_LAST()
        yield Text(note, words, Type.CAPTION, "muted")
        rows = [
            (
                str(place),
                kiosk.ASSISTED_ENTRY(initials=entry.initials) if entry.assisted else entry.initials,
                dotted([MOVES(count=entry.moves), clock_time(entry.seconds)]),
            )
            for place, entry in enumerate(self._best.entries(self._clock.today), 1)
        ]
        if rows:
            yield from ranking(room, rows, PLACES)
        else:
            yield Text(room, kiosk.NO_WINS(), ink="muted", align="centre")


def ask_for_initials(
    ui: Ui, best: BestOfToday, win: Record, clock: Clock, refuses: Callable[[str], bool]
) -> AskForText:
    def accept(text: str) -> str | None:
        initials = text.strip().upper()[:3]
        if not initials.isalnum():
            return kiosk.BAD_INITIALS()
        if refuses(initials):
            return kiosk.OFFENSIVE()
        best.add(win, initials, clock.today)
        ui.tell(Go.BEST_OF_TODAY)
        return None

    prompt = kiosk.AMONG_THE_BEST(count=win.moves)
    return AskForText(kiosk.YOUR_INITIALS, prompt, kiosk.SIGN, accept, INITIALS, limit=3)
