"""The victory scene."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from freecell.coach.review import Review
from freecell.coach.solver_queue import Request
from freecell.engine.internal import Start
from freecell.games.feats import FeatKind
from freecell.games.win_summary import WinSummary
from freecell.profile.formats import Record
from freecell.text import daily, difficulty, menus, review, rivals, table
from freecell.text import victory as text
from freecell.text.figures import DEAL, clock_time, dotted, game_name
from freecell.text.phrase import Phrase
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, stacked
from freecell.ui.menus.leaderboard import leaderboard
from freecell.ui.menus.parts import card, figures, grid, medal
from freecell.ui.menus.widgets import Button, Text, Widget
from freecell.ui.stage.routes import Copy, DealAnother, Go, OpenReview, Play, Share
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.ui import Ui

_WIDTH = 420
_ICONS = {
    FeatKind.FULL_MONTH: "rosette",
    FeatKind.PERFECT: "crown",
    FeatKind.UNDER_PAR: "star",
    FeatKind.AT_PAR: "star",
    FeatKind.FIRST_EXPERT: "peak",
    FeatKind.FIRST_HARD: "peak",
    FeatKind.FEWEST_MOVES: "up",
    FeatKind.BEST_TIME: "up",
    FeatKind.BEST_ON_THE_DEAL: "up",
    FeatKind.DAILY_STREAK: "flame",
}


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
        self._can_paste = ui.can_paste_elsewhere
        """Asked once, since the buttons must not change places under a click."""

    def requests(self) -> Iterable[Request]:
        """The analysis is then in by the time that the player reviews or shares."""
        return self._review.requests() if self._review else ()

    def compose(self) -> Iterator[Widget]:
        win, screen = self._summary(), self.look.screen
        feats = [] if win.start.challenge else win.feats
        is_special, items = any(feat.is_special for feat in feats), self._items(win)
        words, numbers = self._words(win), 84 if screen.box.h > 400 else 60
        width = min(_WIDTH, screen.box.w - 7 * GAP)
        lines = max(44, self.look.height_of(words, Type.STRONG, width) + 4)
        height = 48 + lines + numbers + 36 + stacked((len(items) + 1) // 2, 44) + 2 * GAP
        if not win.leaderboard:
            room = yield from card(screen, _WIDTH, height, is_special)
        elif screen.box.w >= 640:
            room = yield from card(
                screen, 740, min(height + 60, screen.box.h - 11 * GAP), is_special
            )
            others, room = room.cut_right(room.w * 0.44, 2 * GAP)
            room = room.centred(h=height)
        else:
            room = yield from card(screen, 420, height + 330, is_special)
            room, others = room.cut_top(height, 2 * GAP)
        title, room = room.cut_top(48, 0)
        sentences, room = room.cut_top(lines, GAP)
        wells, room = room.cut_top(numbers, 0)
        name, room = room.cut_top(36, GAP)
        left, title, right = title.shares([1, 7, 1], GAP / 2)
        icon = _ICONS.get(feats[0].kind, "trophy") if feats else "trophy"
        yield from (medal(side, icon, is_special) for side in (left, right))
        cheer = text.headline(feats[0]) if feats else text.YOU_WON()
        yield Text(title, cheer, Type.FIGURE, "accent", "centre")
        yield Text(sentences, words, Type.STRONG, align="centre")
        yield from figures(wells, *_figures(win))
        yield Text(name, _about(win), Type.CAPTION, "muted", "centre")
        yield from grid(room, items)
        if win.day and win.leaderboard:
            yield from leaderboard(
                win.leaderboard, win.day, others, self.ui.open_their_game, others.h > 290
            )

    def _words(self, win: WinSummary) -> str:
        record, challenge = win.record, win.start.challenge
        if challenge and challenge.to_beat:
            return review.how_it_went(record.moves, challenge)
        sentences = [text.sentence(feat, record) for feat in win.feats[:2]]
        if win.rival:
            return "\n".join([rivals.result(record, win.rival, win.rival.name), *sentences[:1]])
        if win.best and win.par and win.best < win.par:
            is_said = win.best == record.moves and not record.assisted
            sentences[1:] = sentences[1:] if is_said else [text.par_beaten(win.best)]
        if not sentences and win.par and not record.assisted:
            return text.against_par(record.moves, win.par)
        return "\n".join(sentences)

    def _items(self, win: WinSummary) -> list[Button]:
        ui, record = self.ui, win.record
        label = review.REVIEW_THIS_TRY if self._came_from else menus.REVIEW
        to_review = Button(label, ui.link(OpenReview(record)), "review")
        if win.rival:
            to_review = replace(to_review, words=rivals.COMPARE, name=menus.REVIEW)
        return [
            *[to_review] * bool(win.rival),
            *self._onward(win),
            *([to_review] if win.may_review and not win.rival else []),
            Button(text.PLAY_AGAIN, ui.link(Play(win.start)), "restart"),
            *ui.ways_to(Go.HAND_OVER if ui.policy.players_take_turns else Go.TITLE),
        ]

    def _onward(self, win: WinSummary) -> list[Button]:
        """The first is the default, and is what the player most likely wants."""
        ui, record = self.ui, win.record
        share = Share(record)
        if record.daily and not record.on_time:  # The player is catching up.
            return ui.ways_to(Go.CALENDAR, Go.FREE_PLAY, share)
        if record.daily and self._can_paste:
            return ui.ways_to(share, Go.FREE_PLAY, Go.CALENDAR)
        if record.daily:
            return ui.ways_to(Go.SIGN, Go.FREE_PLAY, Go.CALENDAR, share)
        if self._came_from:
            back = Button(review.BACK_TO_THE_REVIEW, ui.link(OpenReview(self._came_from)), "back")
            return [back, *ui.ways_to(Go.FREE_PLAY, Copy(record))]
        if record.start.is_practice:
            return ui.ways_to(Go.FREE_PLAY, Copy(record), Share(record))
        if win.was_random or record.cells < 2:  # With so few cells the next could seldom be won.
            level = win.next_difficulty
            another = ui.link(DealAnother(level, record.rules))
            return [
                Button(text.ANOTHER[level], another, "play"),
                *ui.ways_to(Go.CHOOSE_DEAL, share),
            ]
        following = ui.link(Play(Start(win.next_deal, record.cells, rules=record.rules)))
        by_number = Button(text.NEXT_DEAL, following, "play", DEAL(number=win.next_deal))
        return [by_number, *ui.ways_to(Go.NEW_DEAL, share)]

    def back(self) -> None:
        self.ui.tell(Go.TITLE)


def _figures(win: WinSummary) -> list[tuple[str, str]]:
    record, challenge = win.record, win.start.challenge
    facts: list[tuple[object, Phrase]] = [
        (win.par, table.PROVED_PAR if win.is_par_proved else table.PAR),
        (clock_time(record.seconds), table.TIME),
    ]
    if challenge and challenge.to_beat:
        facts = [(challenge.own, review.YOUR_GAME), (challenge.best_found, review.BEST_FOUND)]
    return [(str(value), name()) for value, name in [(record.moves, table.MOVES), *facts] if value]


def _about(win: WinSummary) -> str:
    name = game_name(win.start, is_short=True)
    return dotted([name, difficulty.name(win.difficulty), *daily.marks(win.marks)])
