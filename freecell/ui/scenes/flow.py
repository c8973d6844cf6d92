"""The ways from one scene to another."""

from collections.abc import Callable

from freecell.engine import LAST_DEAL, read_deal_number
from freecell.table.dealer import Dealer
from freecell.table.table import Table
from freecell.ui.display import Display
from freecell.ui.scenes.dialog import Choice, Dialog
from freecell.ui.scenes.entry import EntryScene
from freecell.ui.scenes.pause import PauseScene
from freecell.ui.scenes.play import PlayScene
from freecell.ui.scenes.settings import SettingsScene
from freecell.ui.scenes.title import TitleScene
from freecell.ui.scenes.victory import VictoryScene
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

    def pause(self, table: Table) -> None:
        self.dealer.keep_clocks()
        self.stage.push(PauseScene(self, table))

    def settings(self) -> None:
        self.stage.push(SettingsScene(self))

    def victory(self, table: Table) -> None:
        self.stage.push(VictoryScene(self, table))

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
        self.deal(self.dealer.random_deal())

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
            question = (
                f"Deal {old.slot.deal} is under way. Leaving it for another counts as a loss."
            )
            self.ask("Give up this game?", question, "Give up", start)
        else:
            start()
