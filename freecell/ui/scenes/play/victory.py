"""The victory scene."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from freecell.coach.review import Review
from freecell.coach.solver_queue import Request
from freecell.engine.internal import Start
from freecell.games.win_summary import WinSummary
from freecell.profile.formats import Record
from freecell.text import daily, difficulty, menus, review
from freecell.text import table as text
from freecell.text.figures import DEAL, clock_time, dotted, game_name
from freecell.text.phrase import Phrase
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, stacked
from freecell.ui.menus.leaderboard import leaderboard
from freecell.ui.menus.parts import card, figures, grid, medal
from freecell.ui.menus.widgets import Button, Text, Widget
from freecell.ui.stage.routes import Copy, Go, OpenReview, Play, Share
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.ui import Ui


class VictoryScene(Scene):
    is_overlay = True
    follows_shortcuts = True

    def __init__(
        self,
        ui: Ui,
        summary: Callable[[], WinSummary],
        review: Review | None,
        came_from: Record | None,
    ) -> None:
        super().__init__(ui)
        self._summary, self._review, self._came_from = summary, review, came_from
        self.game_to_copy = summary().record

    def requests(self) -> Iterable[Request]:
        """The analysis is then in by the time that the player reviews or shares."""
        return self._review.requests() if self._review else ()

    def compose(self) -> Iterator[Widget]:
        win = self._summary()
        record, par, old_best, board = win.record, win.par, win.old_best, win.leaderboard
        is_perfect = self._review and self._review.is_perfect
        about = [game_name(record.start, with_number=False), difficulty.name(win.difficulty)]
        about += daily.marks(win.marks)
        if win.streak is not None and not self.ui.is_kiosk:
            about.append(daily.STREAK_AFTER_A_WIN(count=win.streak))
        screen, height = self.look.screen, 48 + 22 + 84 + 40 + stacked(3, 44) + 4 * GAP
        if not board:
            room = yield from card(screen, 400, height)
        elif screen.box.w >= 640:
            room = yield from card(screen, 740, height + 60)
            others, room = room.cut_right(room.w * 0.44, 2 * GAP)
            room = room.centred(h=height)
        else:
            room = yield from card(screen, 420, 2 * height + 80)
            room, others = room.cut_top(height, 2 * GAP)
        title, room = room.cut_top(48, 0)
        name, room = room.cut_top(30, GAP)
        numbers, room = room.cut_top(84)
        comparison, room = room.cut_top(40, GAP)
        left, title, right = title.centred(360).shares([1, 5.6, 1])
        cheer, icon = (text.PERFECT, "crown") if is_perfect else _cheer(record, par, old_best)
        yield medal(left, "up" if old_best else "trophy")
        yield medal(right, icon)
        yield Text(title, cheer(), Type.FIGURE, "accent", "centre")
        yield Text(name, dotted(about), ink="muted", align="centre")
        if (challenge := record.start.challenge) and challenge.to_beat:
            lengths = zip(challenge, (review.YOUR_GAME, review.BEST_FOUND), strict=True)
            facts = [(str(length), name()) for length, name in lengths if length]
            words = review.how_it_went(record.moves, challenge)
        else:
            facts = [(str(par or "–"), text.PAR()), (clock_time(record.seconds), text.TIME())]
            words = text.against_par(record.moves, par) if par else ""
            words = text.NO_WIN_IS_SHORTER() if is_perfect else words
            words += f"\n{text.BETTERED(count=old_best)}" if old_best else ""
        yield from figures(numbers, (str(record.moves), text.MOVES()), *facts)
        yield Text(comparison, words, Type.STRONG, align="centre")
        yield from grid(room, self._items(win))
        if win.day and board:
            yield from leaderboard(board, win.day, others, others.h > 300)

    def _items(self, win: WinSummary) -> list[Button]:
        ui, record = self.ui, win.record
        if record.daily:
            onward = [
                *ui.ways_to(Go.SIGN, Share(record)),
                Button(menus.FREE_PLAY, ui.link(Go.FREE_PLAY), "play"),
                *ui.ways_to(Go.CALENDAR),
            ]
        elif self._came_from:
            back = Button(review.BACK_TO_THE_REVIEW, ui.link(OpenReview(self._came_from)), "back")
            onward = [back, *ui.ways_to(Go.FREE_PLAY, Copy(record))]
        elif record.start.is_practice:
            onward = ui.ways_to(Go.FREE_PLAY, Copy(record), Share(record))
        elif record.cells < 2:  # the next deal could seldom be won
            onward = ui.ways_to(Go.NEW_DEAL, Go.STATISTICS, Share(record))
        else:
            following = ui.link(Play(Start(win.next_deal, record.cells)))
            new_deal, share = ui.ways_to(
                Go.NEW_DEAL, Go.BEST_OF_TODAY if ui.is_kiosk else Share(record)
            )
            onward = [
                Button(text.NEXT_DEAL, following, "play", DEAL(number=win.next_deal)),
                replace(new_deal, detail=text.AT_RANDOM()),
                share,
            ]
        label = review.REVIEW_THIS_TRY if self._came_from else menus.REVIEW
        to_review = Button(label, ui.link(OpenReview(record)), "review")
        return [
            *onward,
            *([to_review] if win.may_review else []),
            Button(text.PLAY_AGAIN, ui.link(Play(record.start)), "restart"),
            *ui.ways_to(Go.HAND_OVER if ui.is_kiosk else Go.TITLE),
        ]

    def back(self) -> None:
        self.ui.tell(Go.TITLE)


def _cheer(win: Record, par: int | None, old_best: int | None) -> tuple[Phrase, str]:
    """The heading, and the icon of the medal on its right."""
    if par and win.moves <= par and not win.start.challenge:
        return (text.UNDER_PAR, "crown") if win.moves < par else (text.AT_PAR, "star")
    return text.A_NEW_BEST if old_best else text.YOU_WON, "trophy"
