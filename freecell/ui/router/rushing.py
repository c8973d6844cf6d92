"""The way through a Rush: its start, each table, and its result."""

from freecell.games.wiring import Games
from freecell.text import menus
from freecell.text import rush as text
from freecell.ui.router.signing import Signing
from freecell.ui.scenes.rush.result import RushResultScene
from freecell.ui.scenes.rush.rush import RushScene
from freecell.ui.stage.routes import Ask, Choice, Go, NextTable, Route, StartRush
from freecell.ui.stage.stage import Stage


def follow_rush(route: Route, stage: Stage, games: Games, signing: Signing | None) -> None:
    ui, rushes = stage.ui, games.rushes
    match route:
        case Go.RUSH if ui.settings.speech or ui.settings.patient_touch:
            untimed = Choice(text.NO_CLOCK, StartRush(is_timed=False))
            timed = Choice(text.WITH_THE_CLOCK, StartRush())
            ui.tell(Ask(text.WHICH, untimed, timed, Choice(menus.CANCEL)))
        case Go.RUSH:
            ui.tell(StartRush())
        case StartRush(is_timed):
            games.slots.keep_clocks()
            ui.tell(NextTable(rushes.begin(ui.tell, is_timed)))
        case NextTable(rush):
            rushes.keep(rush)  # at each table, so that a player who just leaves loses nothing
            place = signing.enter_rush(rush) if signing else None
            if rush.is_over:
                stage.push(RushResultScene(ui, rush, place))
            else:
                stage.reset(RushScene(ui, route, games.clock))
