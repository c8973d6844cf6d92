"""The ways from one scene to another."""

import datetime as dt

import pygame

from freecell.coach.review import Review
from freecell.games.dealer import Dealer
from freecell.games.synced import Exchange
from freecell.online.session import Session
from freecell.profile.formats import Record, Slot
from freecell.profile.store import Store
from freecell.table.table import Table
from freecell.text import daily as daily_words
from freecell.ui.host.display import Display
from freecell.ui.input.mapper import Device, EventMapper
from freecell.ui.menus.parts import Item
from freecell.ui.router.kiosk import Kiosk
from freecell.ui.router.starting import Games
from freecell.ui.scenes.daily.calendar import CalendarScene
from freecell.ui.scenes.daily.leaderboard import LeaderboardScene
from freecell.ui.scenes.dialogs.question import Choice, Dialog
from freecell.ui.scenes.kiosk.best_of_today import BestOfTodayScene, ask_for_initials
from freecell.ui.scenes.learn.help import HelpScene
from freecell.ui.scenes.learn.tutorial import TutorialScene
from freecell.ui.scenes.play.pause import PauseScene
from freecell.ui.scenes.play.play import PlayScene
from freecell.ui.scenes.play.review import ReviewScene
from freecell.ui.scenes.play.victory import VictoryScene
from freecell.ui.scenes.settings.settings import SettingsScene
from freecell.ui.scenes.statistics import StatisticsScene
from freecell.ui.scenes.title import TitleScene
from freecell.ui.stage.stage import Stage


class Flow:
    def __init__(
        self,
        stage: Stage,
        dealer: Dealer,
        display: Display,
        mapper: EventMapper,
        kiosk: Kiosk | None,
    ) -> None:
        self.stage = stage
        self.dealer = dealer
        self.display = display
        self.kiosk = kiosk
        self.exchange: Exchange | None = None
        if isinstance(dealer.store, Store):
            self.exchange = Exchange(Session(dealer.store, dealer.games_on_device), dealer)
        self._mapper = mapper
        self.games = Games(self)
        self.has_quit = False

    @property
    def is_online(self) -> bool:
        return self.exchange is not None and self.exchange.club.is_open

    def open_on(
        self, resumed: Slot | None, deal: int | None, cells: int | None, daily: bool
    ) -> None:
        """The first scene: the title, or the table with the game that was asked for."""
        under_way = self.dealer.table_in(resumed.name) if resumed else None
        if not daily and under_way and self.dealer.is_kept_for_the_daily(under_way.slot.deal):
            under_way = None
        if under_way:
            self.play(under_way)
        if daily:
            self.games.daily()
        elif deal is None:
            self.title()
        elif cells or not under_way or under_way.slot.deal != deal:
            self.games.deal(deal, cells)
        if self.stage.scenes[0].is_overlay:
            self.stage.scenes.insert(0, TitleScene(self))

    def quit(self) -> None:
        """A kiosk leaves only for its operator."""
        self.has_quit |= not self.kiosk

    def ways_out(self) -> list[Item]:
        return [] if self.kiosk else [Item("Quit", self.quit, "quit")]

    def records(self) -> dict[str, Item]:
        """A kiosk's visitor has no past, so both lead to the best of today there."""
        if self.kiosk:
            best = Item("Today's best", self.best_of_today, "trophy")
            return {"calendar": best, "statistics": best}
        return {
            "calendar": Item("Calendar", self.calendar, "calendar"),
            "statistics": Item("Statistics", self.statistics, "chart"),
        }

    def rumble(self) -> None:
        if self.dealer.settings.rumble and self.stage.device is Device.GAMEPAD:
            self._mapper.gamepads.rumble()

    def set_fullscreen(self, fullscreen: bool) -> None:
        if self.kiosk:
            return
        self.display.set_fullscreen(fullscreen)
        self.dealer.change_settings(fullscreen=fullscreen)
        self.stage.revision += 1

    def title(self) -> None:
        self.stage.reset(TitleScene(self))

    def play(self, table: Table) -> None:
        self.dealer.keep_clocks()
        self.stage.reset(PlayScene(self, table))

    def pause(self, play: PlayScene) -> None:
        self.dealer.keep_clocks()
        self.stage.push(PauseScene(self, play))

    def settings(self) -> None:
        self.stage.push(SettingsScene(self))

    def help(self) -> None:
        if not isinstance(self.stage.top, HelpScene):
            self.stage.push(HelpScene(self))

    def tutorial(self) -> None:
        self.dealer.keep_clocks()
        self.stage.reset(TutorialScene(self))

    def statistics(self) -> None:
        self.stage.push(StatisticsScene(self))

    def calendar(self) -> None:
        self.stage.push(CalendarScene(self))

    def victory(self, table: Table) -> None:
        if not (win := table.record):
            return
        self.stage.push(VictoryScene(self, win))
        is_first = "replay" not in daily_words.marks(self.dealer, win)
        if self.kiosk and is_first and self.kiosk.board.has_room_for(win, self.dealer.today):
            ask_for_initials(self, self.kiosk.board, win)

    def everyone(self, date: dt.date) -> None:
        self.stage.push(LeaderboardScene(self, date))

    def best_of_today(self) -> None:
        if self.kiosk:
            self.stage.push(BestOfTodayScene(self, self.kiosk.board))

    def review(self, record: Record | None) -> None:
        try:
            if record:
                is_still_to_win = self.dealer.is_kept_for_the_daily(record.deal) or (
                    bool(record.daily) and not self.dealer.daily_win(record.daily)
                )
                review = Review(record, self.dealer.adviser, is_still_to_win)
                self.stage.push(ReviewScene(self, review))
        except ValueError:
            self.stage.banner.say("That game's moves are damaged, so it cannot be reviewed.")

    def ask(self, title: str, question: str, *choices: Choice) -> None:
        """A hasty Enter takes the first choice, so that one never destroys anything."""
        self.stage.push(Dialog(self, title, question, *choices))

    def share(self, record: Record) -> None:
        text = daily_words.shared(self.dealer, record)
        try:
            pygame.scrap.put_text(text)
        except pygame.error:
            self.stage.banner.say(f"There is no clipboard here. {text}")
        else:
            self.stage.banner.say(f"Copied: {text}", "check")
