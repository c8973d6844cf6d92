"""Puts a win on the clipboard, with as much as the solver can tell of it in a moment."""

from collections.abc import Iterator

from freecell.coach.solver_queue import Request
from freecell.games.dailies import DailyNews
from freecell.games.wiring import Games
from freecell.messages import Notice, Tell
from freecell.profile.formats import Record
from freecell.text import menus
from freecell.text.share import result, squares
from freecell.ui import timings
from freecell.ui.host import clipboard
from freecell.ui.router.starting import Starting
from freecell.ui.scenes.dialogs.waiting import Wait


def share(win: Record, games: Games, starting: Starting, tell: Tell) -> None:
    review = games.reviews.of(win)

    def requests() -> Iterator[Request]:
        yield from games.knowledge.requests_about(win.start)
        yield from review.requests() if review else ()

    def copy() -> None:
        level, par = games.knowledge.difficulty(win.deal, win.rules), games.knowledge.par_of(win)
        is_perfect = bool(review and review.is_perfect)
        lines = [text := result(win, level, par, games.dailies.marks(win), is_perfect)]
        if review and review.analysis and review.analysis.graded == review.analysis.length:
            lines.append(squares(review.analysis))
        topic = DailyNews.SHARED if clipboard.copy("\n".join(lines)) else DailyNews.NO_CLIPBOARD
        tell(Notice(topic, text=text))

    wait = Wait(menus.ANALYSING, lambda: not any(requests()), requests, timings.SHARE_WAIT)
    starting.after(wait, copy)
