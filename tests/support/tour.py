"""A walk through every scene and dialog, with long words and large numbers in them."""

import datetime as dt
from unittest import mock

import pygame
from freecell.ui.scenes.settings.options import PAGES

from freecell.engine import LAST_DEAL
from freecell.online.wire import DailyBoard, Identity, Leader, Standing
from freecell.ui.scenes.play.victory import VictoryScene
from tests.support.boards import DEAL_1_TURNS


def furnish(player):
    """A history, and a game under way in each slot."""
    dealer = player.dealer
    player.flow.games.deal(1)
    player.type_moves(DEAL_1_TURNS)
    player.flow.games.daily()
    player.table.assist()
    player.win()
    for table in (dealer.deal(LAST_DEAL, 3), dealer.deal_daily(dealer.today - dt.timedelta(1))):
        table.play(next(table.position.legal_moves()))
        table.seconds = 36_000
    dealer.free_play.assist()


def tour(player):
    """Stops at each scene, and yields its name."""
    flow, stage = player.flow, player.app.stage
    won, daily = player.dealer.ledger.statistics.games[:2]

    def stop(name, opening=None, then_back=False):
        if opening:
            opening()
        stage.revision += 1
        player.frame()
        yield name
        if then_back:
            stage.pop()

    yield from stop("title", flow.title)
    yield from stop("calendar", flow.calendar, then_back=True)
    yield from stop("statistics", flow.statistics)
    for stage.top.page in ("Against par", "Games"):
        yield from stop(f"statistics {stage.top.page}")
    flow.settings()
    for stage.top.page in PAGES:
        yield from stop(f"settings {stage.top.page}")
    flow.help()
    for index in range(len(stage.top.help.pages)):
        stage.top.index = index
        yield from stop(f"help {index}")
    yield from stop("keypad", flow.games.choose_deal)
    yield from stop("review", lambda: flow.review(won))
    yield from stop("tutorial", flow.tutorial)
    flow.play(player.dealer.free_play)
    player.post(pygame.KEYDOWN, key=pygame.K_RIGHT)
    player.post(pygame.KEYUP, key=pygame.K_RIGHT)
    stage.top.board.finish()
    yield from stop("table")
    flow.play(player.dealer.daily)
    play = stage.top
    yield from stop("pause", lambda: flow.pause(play), then_back=True)
    yield from stop("restart", lambda: flow.games.restart(play.table), then_back=True)
    yield from stop("other daily", flow.games.daily, then_back=True)
    yield from stop("help on a daily", lambda: play.ask_coach(None), then_back=True)
    for name, play.table.record in (("victory", won), ("daily victory", daily)):
        yield from stop(name, lambda: flow.victory(play.table), then_back=True)
    play.table.record = None
    yield from tour_online(player, stop, daily)


def tour_online(player, stop, daily):
    """With a server's answers put in place, and no server."""
    flow, stage, exchange = player.flow, player.app.stage, player.flow.exchange
    names = ["Zoë", "花子", "<b>Bob</b>", "Александра", "مريم", "Maximiliane Mustermann"] * 2
    top = [Leader(1 + n // 2, name, 34 + n // 2, n > 8) for n, name in enumerate(names[:10])]
    counts = {length: 400 // (4 + abs(length - 48)) for length in range(34, 160)}
    exchange.boards[daily.daily] = DailyBoard(
        1, 2400, counts, top, Standing(daily.moves, 731, 2400)
    )
    with mock.patch.multiple(exchange, hear=mock.DEFAULT, work=mock.DEFAULT):
        exchange.club.change(server="https://club.example.org", player=Identity("1", "1", "Zoë"))
        yield from stop("online victory", lambda: stage.push(VictoryScene(flow, daily)))
        yield from stop("online calendar", flow.calendar)
        yield from stop("top ten", lambda: flow.everyone(daily.daily))
        flow.settings()
        stage.top.page = "Online"
        yield from stop("online settings")
        yield from stop("keyboard", player.button("Server address").on_press)
        exchange.club.set_server("")
