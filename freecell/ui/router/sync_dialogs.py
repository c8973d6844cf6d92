"""Brings what a server has said before the player, at a moment that suits."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from freecell.games.synced import Exchange
from freecell.profile.formats import Slot
from freecell.profile.stored_games import game_of
from freecell.text import moves as move_words
from freecell.text.statistics import clock_text
from freecell.text.table import plural
from freecell.ui.menus.parts import game_name
from freecell.ui.scenes.dialogs.question import Choice
from freecell.ui.scenes.play.play import PlayScene
from freecell.ui.scenes.title import TitleScene

if TYPE_CHECKING:
    from freecell.ui.router.router import Flow


class OnlineNews:
    def __init__(self, flow: Flow, exchange: Exchange) -> None:
        self._flow = flow
        self._exchange = exchange
        self._heard = -1
        self._asked_about: Slot | None = None

    def tell(self) -> None:
        """Once a frame."""
        stage, exchange, club = self._flow.stage, self._exchange, self._exchange.club
        exchange.hear()
        if club.news:
            stage.banner.say(club.news.pop(0), "globe")
        if link := club.link:
            club.link, half = None, len(link.code) // 2
            words = (
                "On the other device, set the same server and choose Enter a link code. "
                f"It works once, within {plural(link.seconds // 60, 'minute')}."
            )
            self._flow.ask(f"Code {link.code[:half]} {link.code[half:]}", words, Choice("Done"))
        if (heard := exchange.revision + stage.revision) != self._heard:
            self._heard = heard
            self._follow_the_table()
            if isinstance(stage.top, TitleScene | PlayScene):
                self._ask_about_rival()
            elif not stage.top.is_overlay:
                self._asked_about = None  # "later" is on the way back from another scene

    def _follow_the_table(self) -> None:
        """Sync may have replaced or ended the game that is on the screen."""
        flow, play = self._flow, self._flow.stage.scenes[0]
        if not isinstance(play, PlayScene) or not play.table.is_superseded:
            return
        table = flow.dealer.table_in(play.table.slot.name)
        above = [scene for scene in flow.stage.scenes[1:] if not scene.is_overlay]
        flow.stage.reset(PlayScene(flow, table) if table else TitleScene(flow), keeping=above)
        if play.table.is_superseded_by_sync:
            what = "This game is as you left it" if table else "That game ended"
            flow.stage.banner.say(f"{what} on another device.", "globe")

    def _ask_about_rival(self) -> None:
        theirs = self._exchange.rival()
        table = self._flow.dealer.table_in(theirs.name) if theirs else None
        if theirs is None or table is None or theirs == self._asked_about:
            return
        self._asked_about, mine = theirs, table.slot
        fate = (
            "is recorded as given up"
            if self._exchange.is_loss_to_leave(mine, theirs)
            else "is dropped"
        )
        words = (
            f"Here: {_progress(mine)}\nOther device: {_progress(theirs)}\n"
            f"The one that you leave {fate}."
        )
        self._flow.ask(
            "Which game goes on?",
            words,
            Choice("Decide later"),
            Choice("This one", partial(self._exchange.choose, theirs, False)),
            Choice("The other", partial(self._exchange.choose, theirs, True)),
        )


def _progress(slot: Slot) -> str:
    game = game_of(slot)
    words = f"{game_name(slot)}, {plural(game.length, 'move')} in {clock_text(slot.seconds)}"
    if game.undo():
        words += f", last {move_words.what(game.position, game.turns[game.cursor].moves[0])}"
    return f"{words}."
