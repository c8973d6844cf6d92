"""The ways from one scene to another."""

from collections.abc import Callable

from freecell.engine import LAST_DEAL, read_deal_number
from freecell.profile.formats import Record
from freecell.table.adviser import Effort, Question
from freecell.table.coach import NEVER_WINNABLE
from freecell.table.dealer import Dealer
from freecell.table.review import Review
from freecell.table.table import Table
from freecell.ui.display import Display
from freecell.ui.scenes.dialog import Choice, Dialog
from freecell.ui.scenes.entry import EntryScene
from freecell.ui.scenes.pause import PauseScene
from freecell.ui.scenes.play import PlayScene
from freecell.ui.scenes.review import ReviewScene
from freecell.ui.scenes.settings import SettingsScene
from freecell.ui.scenes.title import TitleScene
from freecell.ui.scenes.victory import VictoryScene
from freecell.ui.scenes.waiting import WaitingScene
from freecell.ui.stage import Stage


class Flow:
    def __init__(self, stage: Stage, dealer: Dealer, display: Display) -> None:
        self.stage = stage
        self.dealer = dealer
        self.display = display
        self.has_quit = False

    def open_on(self, deal: int | None, cells: int | None) -> None:
        """The first scene: the title, or the table with the deal that was asked for."""
        under_way = self.dealer.free_play
        if deal is None:
            self.title()
            return
        if under_way:
            self.play(under_way)
            if cells is None and under_way.slot.deal == deal:
                return
        self.deal(deal, cells)

    def quit(self) -> None:
        self.has_quit = True

    def set_fullscreen(self, fullscreen: bool) -> None:
        self.display.set_fullscreen(fullscreen)
        self.dealer.change_settings(fullscreen=fullscreen)
        self.stage.revision += 1

    def title(self) -> None:
        self.stage.reset(TitleScene(self))

    def play(self, table: Table) -> None:
        self.stage.reset(PlayScene(self, table))

    def pause(self, play: PlayScene) -> None:
        self.dealer.keep_clocks()
        self.stage.push(PauseScene(self, play))

    def settings(self) -> None:
        self.stage.push(SettingsScene(self))

    def victory(self, table: Table) -> None:
        self.stage.push(VictoryScene(self, table))

    def review(self, record: Record | None) -> None:
        if record:
            self.stage.push(ReviewScene(self, Review(record, self.dealer.adviser)))

    def offer_rewind(self, play: PlayScene) -> None:
        if self.dealer.is_unwinnable(play.table):
            words, offer = NEVER_WINNABLE, Choice("New deal", self.new_deal)
        else:
            words = "Rewind goes back to the last position that can be won, and shows what lost it."
            offer = Choice("Rewind", play.coach.ask_rewind)
        self.stage.push(Dialog(self, "No win from here", words, offer, Choice("Play on")))

    def once_answered(
        self, doing: str, open_question: Callable[[], Question | None], then: Callable[[], object]
    ) -> None:
        if open_question():
            self.stage.push(WaitingScene(self, doing, open_question, then))
        else:
            then()

    def ask(self, title: str, question: str, yes: str, on_yes: Callable[[], object]) -> None:
        """Before something that cannot be undone. A hasty Enter cancels."""
        self.stage.push(Dialog(self, title, question, Choice("Cancel"), Choice(yes, on_yes)))

    def restart(self, table: Table) -> None:
        def restart() -> None:
            table.restart()
            self.play(table)

        question = "The cards, the moves and the clock go back to the start. It is not a loss."
        self.ask("Restart this deal?", question, "Restart", restart)

    def new_deal(self) -> None:
        dealer = self.dealer
        self.once_answered(
            "Finding a deal that can be won…",
            dealer.open_shuffle,
            lambda: self.deal(dealer.shuffler.take()),
        )

    def choose_deal(self) -> None:
        prompt = f"Any number from 1 to {LAST_DEAL:,}."
        self.stage.push(
            EntryScene(
                self, "Deal number", prompt, "Deal", lambda t: self.deal(read_deal_number(t))
            )
        )

    def deal(self, number: int, cells: int | None = None) -> None:
        """Go to a deal in free play: resume it, or start it once the player lets the other go."""
        dealer, cells = self.dealer, cells or self.dealer.settings.cells

        def start() -> None:
            self.play(dealer.deal(number, cells))

        if dealer.free_play and dealer.is_under_way(number, cells):
            self.play(dealer.free_play)
        elif old := dealer.at_stake:
            self._give_up(old, start)
        else:
            start()

    def _give_up(self, table: Table, then: Callable[[], object]) -> None:
        """Whether it is a loss depends on the deal's verdict, so that comes first."""
        start = table.game.start

        def open_question() -> Question | None:
            return None if self.dealer.adviser.verdict(start) else Question(start, Effort.VERDICT)

        def and_review() -> None:
            then()
            self.review(table.record)

        def ask() -> None:
            words = f"Deal {table.slot.deal} is under way. Leaving it for another counts as a loss."
            if self.dealer.is_unwinnable(table):
                words = NEVER_WINNABLE
            choices = (
                Choice("Cancel"),
                Choice("Give up", then),
                Choice("Give up and review", and_review),
            )
            self.stage.push(Dialog(self, "Give up this game?", words, *choices))

        self.once_answered("Checking this deal…", open_question, ask)
