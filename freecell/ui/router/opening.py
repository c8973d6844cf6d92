"""Opens the scene that a route leads to, and hands it what it uses."""

from collections.abc import Callable
from functools import partial

from freecell.coach.coach import CoachNews
from freecell.coach.lessons import LESSONS
from freecell.coach.loss import LossKind
from freecell.engine.internal import Start
from freecell.games.reviews import Opponent
from freecell.games.win_summary import summary_of
from freecell.games.wiring import Games
from freecell.messages import Notice
from freecell.profile.formats import Record
from freecell.table.table import Table
from freecell.text import kiosk as kiosk_text
from freecell.text import menus
from freecell.text import review as review_text
from freecell.text.notices import sentence
from freecell.text.tutorial import LESSON
from freecell.ui.host.display import Display
from freecell.ui.router.game_texts import GameTexts
from freecell.ui.router.kiosk import Kiosk
from freecell.ui.router.own_art import OwnArt, is_art
from freecell.ui.router.rushing import follow_rush
from freecell.ui.router.sharing import send_out, share
from freecell.ui.router.starting import Starting
from freecell.ui.scenes.daily.calendar import CalendarScene, TopTenScene
from freecell.ui.scenes.dialogs.entry import EntryScene
from freecell.ui.scenes.dialogs.question import QuestionScene
from freecell.ui.scenes.kiosk.attract import AttractScene
from freecell.ui.scenes.kiosk.best_of_today import BestOfTodayScene
from freecell.ui.scenes.learn.help import HelpScene
from freecell.ui.scenes.learn.lessons import LessonsScene
from freecell.ui.scenes.learn.tutorial import TutorialScene
from freecell.ui.scenes.play.new_deal import NewDealScene
from freecell.ui.scenes.play.pause import PauseScene
from freecell.ui.scenes.play.victory import VictoryScene
from freecell.ui.scenes.play.which_cards import WhichCardsScene
from freecell.ui.scenes.progress.classics import ClassicsScene, LostDealsScene
from freecell.ui.scenes.progress.rivals import RivalsScene
from freecell.ui.scenes.progress.statistics import StatisticsScene
from freecell.ui.scenes.puzzles.menu import PuzzlesScene
from freecell.ui.scenes.puzzles.puzzle import PuzzleScene
from freecell.ui.scenes.review.lesson import LessonScene
from freecell.ui.scenes.review.moment import MomentScene
from freecell.ui.scenes.review.review import ReviewScene
from freecell.ui.scenes.settings.bindings import BindingsScene
from freecell.ui.scenes.settings.card_sets import CardSetsScene
from freecell.ui.scenes.settings.language import LanguageScene
from freecell.ui.scenes.settings.online_page import OnlinePage
from freecell.ui.scenes.settings.settings import SettingsScene
from freecell.ui.stage import routes
from freecell.ui.stage.routes import Go, Route
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.stage import Stage

_SHOW_THE_HISTORY: dict[type[Scene], Go] = {
    StatisticsScene: Go.STATISTICS,
    ClassicsScene: Go.CLASSICS,
    LostDealsScene: Go.LOST_DEALS,
    CalendarScene: Go.CALENDAR,
}
# Signing in, under Settings, asks about the games in the history.
_NEED_THE_HISTORY = {*_SHOW_THE_HISTORY.values(), Go.SETTINGS}


class Opening:
    def __init__(
        self,
        stage: Stage,
        games: Games,
        display: Display,
        kiosk: Kiosk | None,
        starting: Starting,
        texts: GameTexts,
        show: Callable[[Table | None], object],
    ) -> None:
        self._stage, self._ui, self._games = stage, stage.ui, games
        self._display, self._kiosk, self._show = display, kiosk, show
        self._starting, self._texts = starting, texts
        self._art = OwnArt(stage.ui, games.preferences, starting)
        self._came_from: dict[Start, Record] = {}
        """The reviewed game that each "Play from here" was taken from."""

    def each_frame(self) -> None:
        if not self._games.ledger.is_read and (way := _SHOW_THE_HISTORY.get(type(self._stage.top))):
            self._stage.top.back()  # The player has changed, so it opens again with their games.
            self._ui.tell(way)

    def follow(self, route: Route) -> None:
        if isinstance(route, Go) and route in _NEED_THE_HISTORY:
            self._starting.after_the_history(partial(self._follow, route))
        else:
            self._follow(route)

    def _follow(self, route: Route) -> None:
        if isinstance(route, routes.OpenDropped) and is_art(route.dropped):
            self._art.take_in(route.dropped)
            return
        self._starting.follow(route)
        self._texts.follow(route)
        ui, games, stage, kiosk = self._ui, self._games, self._stage, self._kiosk
        follow_rush(route, stage, games, kiosk.signing if kiosk else None)
        match route:
            case Go.TITLE | Go.NEXT_PLAYER:
                self._show(None)
            case Go.QUIT:
                self._quit()
            case Go.SIGN if kiosk:
                kiosk.signing.ask_for_initials(ui)
            case Go.HAND_OVER if ui.has_unsigned_result:
                sign = routes.Choice(kiosk_text.SIGN_THE_BOARD, Go.SIGN)
                go_on = routes.Choice(kiosk_text.NEXT_PLAYER, Go.NEXT_PLAYER)
                ui.tell(routes.Ask(kiosk_text.UNSIGNED, sign, go_on))
            case Go.HAND_OVER if any(table.facts.begun for table in games.slots.tables.values()):
                go_on = routes.Choice(kiosk_text.NEXT_PLAYER, Go.NEXT_PLAYER)
                ui.tell(routes.Ask(kiosk_text.START_AFRESH, routes.Choice(menus.CANCEL), go_on))
            case Go.HAND_OVER:
                ui.tell(Go.NEXT_PLAYER)
            case Go.BINDINGS:
                stage.push(BindingsScene(ui, games.preferences))
            case Go.NEXT_VISITOR if kiosk:
                shows_initials = kiosk.operator.current.attract_shows_initials
                stage.reset(AttractScene(ui, games.rushes.draw, kiosk.boards.rush, shows_initials))
            case routes.Tutorial(lesson):
                games.slots.keep_clocks()
                stage.reset(TutorialScene(ui, lesson, games.preferences))
            case routes.Pause():
                games.slots.keep_clocks()
                came_from = self._came_from.get(route.table.start)
                stage.push(PauseScene(ui, route, games.clock.today, games.preferences, came_from))
            case routes.Victory(win, dealt):
                self._victory(win, dealt or win.start)
            case routes.OpenReview(game, opponent) if self._costs_a_game(game.start):
                review = routes.Choice(menus.REVIEW, partial(self._review, game, opponent))
                ui.tell(routes.Ask(review_text.WOULD_HELP, routes.Choice(menus.CANCEL), review))
            case routes.OpenReview(game, opponent):
                self._review(game, opponent)
            case routes.OpenGuide():
                stage.push(MomentScene(ui, route, games.knowledge))
            case routes.OpenLesson(kind) if self._costs_a_game(Start(LESSONS[kind].deal)):
                go_on = routes.Choice(LESSON, partial(self._lesson, kind))
                ui.tell(routes.Ask(review_text.WOULD_HELP, routes.Choice(menus.CANCEL), go_on))
            case routes.OpenLesson(kind):
                self._lesson(kind)
            case Go.LESSONS:
                stage.push(LessonsScene(ui))
            case routes.PlayFromHere(start, game):
                self._came_from[start] = game
            case Go.CHOOSE_DEAL:
                is_at_it = getattr(stage.scenes[0], "table", None) is games.slots.practice
                practice = None if is_at_it else games.slots.practice
                stage.push(
                    NewDealScene(
                        ui, self._starting.rules, games.shuffler, games.preferences, practice
                    )
                )
            case Go.PUZZLES:
                stage.push(PuzzlesScene(ui, games.puzzles))
            case routes.PlayPuzzle(task):
                for scene in stage.scenes:
                    if isinstance(scene, PuzzleScene):
                        scene.back()
                origin = games.reviews.origin_of(task, games.ledger.statistics.games)
                stage.push(PuzzleScene(ui, task, origin, games.puzzles, games.knowledge))
            case Go.CLASSICS:
                stage.push(ClassicsScene(ui, games.ledger, games.knowledge))
            case Go.LOST_DEALS:
                stage.push(LostDealsScene(ui, games.ledger, games.dailies, games.knowledge))
            case Go.CALENDAR:
                stage.push(CalendarScene(ui, games.dailies, games.leaderboard))
            case routes.TopTen(date):
                stage.push(TopTenScene(ui, date, games.dailies, games.leaderboard, games.week))
            case Go.STATISTICS:
                figures = games.ledger, games.dailies, games.knowledge, games.habits
                rest = games.preferences, games.recorder, bool(games.rivals.names)
                stage.push(StatisticsScene(ui, self._starting.rules, *figures, *rest))
            case Go.BEST_OF_TODAY if kiosk:
                stage.push(BestOfTodayScene(ui, kiosk.boards))
            case Go.SETTINGS:
                online = OnlinePage(ui, games.synced) if games.synced else None
                display = self._display
                stage.push(SettingsScene(ui, games.preferences, lambda: display.fullscreen, online))
            case routes.ShowCardSets(first):
                if isinstance(stage.top, CardSetsScene):
                    stage.top.back()
                stage.push(CardSetsScene(ui, first))
            case routes.UseCardSet(folder):
                self._art.use(folder)
            case routes.AskWhichCards(find):
                stage.push(WhichCardsScene(ui, find))
            case Go.LANGUAGE:
                stage.push(LanguageScene(ui, games.preferences))
            case Go.HELP if not isinstance(stage.top, HelpScene):
                stage.push(HelpScene(ui))
            case routes.Ask():
                stage.push(QuestionScene(ui, route))
            case routes.AskForText():
                stage.push(EntryScene(ui, route))
            case routes.Share(win):
                share(win, games, self._starting, ui)
            case routes.ShareText(text):
                send_out(text, stage)
            case Go.RIVALS:
                stage.push(RivalsScene(ui, games.rivals))
            case routes.Fullscreen(is_on):
                self._display.set_fullscreen(is_on)
                games.preferences.change(fullscreen=is_on)

    def _quit(self) -> None:
        store, top = self._games.store, self._stage.top
        store.flush()
        if not store.has_unsaved_play:
            self._ui.tell(Go.SHUT_DOWN)
        elif not (isinstance(top, QuestionScene) and top.ask.title == menus.UNSAVED.title()):
            quit_anyway = routes.Choice(menus.QUIT_ANYWAY, Go.SHUT_DOWN)
            why = sentence(store.warning)
            ask = routes.Ask(menus.UNSAVED, routes.Choice(menus.CANCEL), quit_anyway, why=why)
            self._stage.push(QuestionScene(self._ui, ask))

    def _costs_a_game(self, reviewed: Start) -> bool:
        assistance = self._games.assistance
        return bool(assistance.at_stake(reviewed)) and not assistance.is_barred(reviewed)

    def _victory(self, win: Record, start: Start) -> None:
        games, kiosk = self._games, self._kiosk
        review = games.reviews.of(win)
        summary = partial(summary_of, win, start, review, games)
        self._stage.push(VictoryScene(self._ui, summary, review, self._came_from.get(win.start)))
        is_todays = games.ledger.daily_win(games.clock.today) is win
        if kiosk and is_todays and kiosk.signing.to_sign is kiosk.boards.daily:
            kiosk.signing.ask_for_initials(self._ui)

    def _lesson(self, kind: LossKind) -> None:
        games = self._games
        self._stage.push(LessonScene(self._ui, kind, games.knowledge, games.preferences))

    def _review(self, game: Record, opponent: Opponent | None) -> None:
        if found := self._games.reviews.compared(game, opponent):
            review, comparison = found
            score = self._games.rivals.score_with(game, opponent and opponent.code)
            self._stage.push(ReviewScene(self._ui, review, comparison, score))
        else:
            self._ui.tell(Notice(CoachNews.CANNOT_REVIEW))
