"""Share: a win as a few lines and its code, on the clipboard or as a QR code."""

from collections.abc import Iterator
from functools import partial

from freecell.coach.review import Review
from freecell.coach.solver_queue import Request
from freecell.games.dailies import DailyNews
from freecell.games.rivals import code_of
from freecell.games.wiring import Games
from freecell.messages import Notice
from freecell.profile.formats import Record
from freecell.solver import Analysis
from freecell.text import menus, rivals
from freecell.text.share import result, squares
from freecell.ui import timings
from freecell.ui.host import clipboard
from freecell.ui.router.starting import Starting
from freecell.ui.scenes.dialogs.qr import QrScene
from freecell.ui.scenes.dialogs.waiting import Wait
from freecell.ui.stage.routes import ShareText
from freecell.ui.stage.stage import Stage
from freecell.ui.stage.ui import Ui


def share(win: Record, games: Games, starting: Starting, ui: Ui) -> None:
    """With as much as the solver can tell of the win in a moment."""
    review = games.reviews.of(win)

    def requests() -> Iterator[Request]:
        yield from games.knowledge.requests_about(win.start)
        yield from review.requests() if review else ()

    def send() -> None:
        ui.tell(ShareText("\n".join(filter(None, _lines(win, review, games)))))

    def is_done() -> bool:
        return not any(requests())

    rough = Wait(
        menus.ANALYSING, lambda: bool(_graded(review)) or is_done(), requests, timings.SHARE_WAIT
    )
    final = Wait(menus.ANALYSING, is_done, requests, timings.UNNOTICED_WAIT)
    starting.after(rough, partial(starting.after, final, send))


def _graded(review: Review | None) -> Analysis | None:
    """Its analysis, once that has looked at every move."""
    analysis = review.analysis if review else None
    return analysis if analysis and analysis.graded == analysis.length else None


def send_out(text: str, stage: Stage) -> None:
    ui = stage.ui
    if ui.policy.has_a_desk and clipboard.copy(text) and ui.can_paste_elsewhere:
        ui.tell(Notice(DailyNews.SHARED, text="\n".join(text.splitlines()[:2])))
    else:
        stage.push(QrScene(ui, text))


def _lines(win: Record, review: Review | None, games: Games) -> Iterator[str]:
    knowledge = games.knowledge
    level, par = knowledge.difficulty(win.deal, win.rules), knowledge.par_of(win)
    is_proved, is_perfect = knowledge.is_proved(win.start, par), bool(review and review.is_perfect)
    yield result(win, level, par, is_proved, games.dailies.marks(win), is_perfect)
    if analysis := _graded(review):
        yield squares(analysis)
    if rival := games.rivals.answered_by(win):
        yield rivals.answer(win, rival, games.rivals.score(rival.name))
    # Practice is no challenge, and a kiosk's visitors must not pass round the answer.
    if not (win.start.is_practice or games.dailies.is_contest(win.start)):
        yield code_of(win)
