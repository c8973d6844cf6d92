"""A walk through every scene and dialog, with long words and large numbers in them."""

import datetime as dt

import pygame

from freecell.engine import LAST_DEAL
from freecell.ui.scenes.options import PAGES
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
    yield from stop("keypad", flow.games.choose_deal)
    yield from stop("review", lambda: flow.review(won))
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
