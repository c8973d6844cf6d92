"""A walk through every scene and dialog, with long words and large numbers in them."""

import datetime as dt
import importlib
import pkgutil
from contextlib import contextmanager
from dataclasses import replace
from types import SimpleNamespace
from unittest import mock

import pygame
from msgspec import structs

from freecell.actions import Command
from freecell.coach.lessons import LESSONS
from freecell.coach.loss import LossKind
from freecell.coach.moment import Guide
from freecell.engine import LAST_DEAL, Rules, daily_deal, read_board, read_games, write_code
from freecell.engine.internal import Start
from freecell.games.puzzles import numbered
from freecell.games.rivals import code_of
from freecell.online.wire import DailyBoard, Identity, Leader, Standing, WeekBoard, WeekRow
from freecell.profile.puzzle_progress import RESCUES
from freecell.profile.statistics import Statistics
from freecell.solver import solve
from freecell.table.table import Table
from freecell.text import help, menus, settings, statistics
from freecell.text.review import advice, what_happened
from freecell.ui import scenes
from freecell.ui.scenes.dialogs.waiting import Wait
from freecell.ui.stage import routes
from freecell.ui.stage.routes import Go
from freecell.ui.stage.scene import Scene
from tests.profile.games import record
from tests.support.boards import DEAL_1_TURNS, LONGEST_COLUMN
from tests.support.card_sets import make_set
from tests.support.player import name_of
from tests.support.solver import losing_move

NAMES = ("Zoë", "花子", "<b>Bob</b>", "Александра", "مريم", "Maximiliane Mustermann")
SERVER = "https://club.example.org"


def defined_in(package):
    """The name and value of everything at the top level of a package's modules."""
    for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        yield from vars(importlib.import_module(found.name)).items()


def scene_names():
    return {
        name
        for name, value in defined_in(scenes)
        if isinstance(value, type)
        and issubclass(value, Scene)
        and value.__module__.startswith(scenes.__name__)
    }


def furnish(player):
    """A history, and a game under way in each slot."""
    player.deal(1)
    player.play_moves(DEAL_1_TURNS)
    player.go(Go.DAILY)
    player.table.assist()
    player.win()
    for start in (Start(LAST_DEAL, 3), Start.of_daily(player.today - dt.timedelta(1))):
        table = player.games.dealer.deal(start)
        table.play(next(table.position.legal_moves()))
        table._set_facts(seconds=36_000)
    player.games.slots.free_play.assist()
    player.games.dealer.deal(Start(LAST_DEAL, 1, is_practice=True)).assist()
    player.go(Go.TITLE)


def tour(player):
    """Stops at each scene, and yields its name."""
    slots, (won, daily) = player.games.slots, player.statistics.games[:2]

    def stop(name, route=None, then_back=False):
        if route:
            player.go(route)
        else:
            player.scene.refresh()
            player.frame()
        yield name
        if then_back:
            player.go(routes.Close(player.scene))

    yield from stop("title", Go.TITLE)
    player.app.router.wait_for(SimpleNamespace(is_asking=False, ask=print))
    yield from stop("other window")
    player.go(Go.TITLE)
    player.app.router.starting.after(Wait(menus.CHECKING_THE_DEAL, lambda: False), print)
    yield from stop("waiting", then_back=True)
    yield from stop("calendar", Go.CALENDAR, then_back=True)
    player.go(Go.STATISTICS)
    for player.scene.page, name in statistics.PAGE_NAMES.items():
        yield from stop(f"statistics {name_of(name)}")
    (player.ui.look.saves / "cloth.jpg").touch()
    player.go(Go.SETTINGS)
    for player.scene.page, name in settings.PAGE_NAMES.items():
        yield from stop(f"settings {name_of(name)}")
    player.go(Go.HELP)
    for player.scene.page, name in help.PAGE_NAMES.items():
        yield from stop(f"help {name_of(name)}")
    yield from stop("bindings", Go.BINDINGS, then_back=True)
    yield from stop("no card sets", routes.ShowCardSets(), then_back=True)
    folder = make_set(player.ui.look.saves / "cardset", NAMES[-1])
    yield from stop("card sets", routes.ShowCardSets(folder), then_back=True)
    yield from stop("which cards", routes.AskWhichCards(print), then_back=True)
    yield from stop("language", Go.LANGUAGE, then_back=True)
    yield from stop("new deal", Go.CHOOSE_DEAL, then_back=True)
    yield from stop("the 32,000", Go.CLASSICS)
    yield from stop("lost deals", Go.LOST_DEALS)
    yield from stop("puzzles", Go.PUZZLES)
    yield from stop("puzzle", routes.PlayPuzzle(numbered(7, 1000)), then_back=True)
    player.go(routes.PlayPuzzle(numbered(RESCUES, 1000)))
    yield from stop("rescue")
    player.table.play(losing_move(player.table.position))
    player.think()
    yield from stop("lost rescue", then_back=True)
    yield from stop("first rush", Go.RUSH)
    player.clear_a_table()
    player.scene.board.finish()
    yield from stop("rush")
    player.scene.stop()
    player.frame()
    player.scene.update(1)
    yield from stop("rush result")
    yield from stop("untimed rush", routes.StartRush(is_timed=False))
    player.go(Go.TITLE)
    yield from stop("keypad", routes.PickDeal())
    yield from stop("review", routes.OpenReview(won))
    player.think()
    review = player.scene.review
    yield from stop("analysed review")
    moments = [*filter(None, map(review.moment, review.costly))]
    wordiest = max(moments, key=lambda each: len(what_happened(each) + advice(each)))
    player.scene._go_to(wordiest.turn)
    yield from stop("reviewed move")
    yield from stop("mistake", routes.OpenGuide(Guide((wordiest, wordiest))))
    player.scene.attempt.go_on()
    yield from stop("better move", then_back=True)
    yield from _losing(player, stop)
    player.go(Go.STATISTICS)
    player.scene.page = statistics.Page.HABITS
    yield from stop("habits")
    with with_a_long_past(player) as last_win:
        player.go(Go.STATISTICS)
        for player.scene.page, name in list(statistics.PAGE_NAMES.items())[:3]:
            yield from stop(f"full statistics {name_of(name)}")
        player.go(Go.CALENDAR)
        player.scene.handle(Command.UNDO)
        yield from stop("full month", then_back=True)
        yield from stop("special victory", routes.Victory(last_win), then_back=True)
    player.show(Table(Start.of_board(read_board(LONGEST_COLUMN)), player.ui.tell))
    yield from stop("longest column")
    yield from stop("tutorial", routes.Tutorial())
    player.show(slots.free_play)
    player.post(pygame.KEYDOWN, key=pygame.K_RIGHT)
    player.post(pygame.KEYUP, key=pygame.K_RIGHT)
    player.scene.board.finish()
    yield from stop("table")
    player.show(slots.daily)
    player.scene.obey(Command.MENU)
    yield from stop("pause")
    player.button("More").on_press()
    yield from stop("more", then_back=True)
    yield from stop("restart", routes.Restart(slots.daily), then_back=True)
    yield from stop("other daily", Go.DAILY, then_back=True)
    player.scene.obey(Command.HINT)
    yield from stop("help on a daily", then_back=True)
    yield from stop("victory", routes.Victory(won), then_back=True)
    yield from stop("daily victory", routes.Victory(daily), then_back=True)
    with as_if_online(player, daily):
        yield from stop("online victory", routes.Victory(daily))
        yield from stop("online calendar", Go.CALENDAR)
        yield from stop("top ten", routes.TopTen(daily.daily))
        player.scene.shows_the_week = True
        yield from stop("week")
        player.go(Go.SETTINGS)
        player.scene.page = settings.Page.ONLINE
        yield from stop("online settings")
        player.button("Server address").on_press()
        yield from stop("keyboard")
    yield from _rivals(player, stop, won)
    yield from _sisters(player, stop)


def _rivals(player, stop, won):
    """It leaves no rival behind."""
    games, save = player.games, player.games.store.save
    start, name = won.start.position, NAMES[3]
    code = write_code(start, solve(start).moves, won.deal, seconds=4000, assisted=True)
    games.rivals.take_up(next(read_games(code)), name, None)
    yield from stop("rivals", Go.RIVALS, then_back=True)
    yield from stop("rival victory", routes.Victory(won), then_back=True)
    player.go(routes.OpenReview(won))
    player.think()
    yield from stop("comparison", then_back=True)
    yield from stop("qr", routes.ShareText(code), then_back=True)
    games.store.keep(structs.replace(games.store.save, rivals=save.rivals))


def _losing(player, stop):
    lesson = LESSONS[LossKind.COLUMN]
    yield from stop("lessons", Go.LESSONS, then_back=True)
    yield from stop("lesson", routes.OpenLesson(LossKind.COLUMN))
    player.scene._finish()
    yield from stop("lesson done")
    player.show(Table(Start(lesson.deal, is_practice=True), player.ui.tell))
    player.play_moves(f"{lesson.before} {lesson.natural}")
    player.scene.coach.ask_rewind()
    player.think()
    player.scene.board.finish()
    yield from stop("rewind")
    player.play_moves(lesson.natural)
    player.go(routes.GiveUp(player.table, "review"))
    player.think()
    moment = player.scene.review.moments[0]
    player.scene._go_to(moment.turn)
    yield from stop("reviewed loss")
    yield from stop("loss", routes.OpenGuide(Guide((moment,) * 3, 1)), then_back=True)


def _sisters(player, stop):
    """The two whose tables differ. It leaves free play as it found it."""
    slots = player.games.slots
    free_play, practice = slots.free_play, slots.practice
    player.show(free_play)
    player.go(Go.CHOOSE_DEAL)
    player.button("Other games").on_press()
    yield from stop("other games")
    for rules in Rules.EIGHT_OFF, Rules.SEAHAVEN:
        start, name = Start(LAST_DEAL - 2, rules.cells, is_winnable=True, rules=rules), rules.value
        slots.replace("free_play", None)
        yield from stop(f"{name} first deal", routes.Play(start))
        player.show(slots.free_play)
        player.key("right")
        player.think()
        yield from stop(f"{name} table")
        yield from stop(f"{name} new deal", Go.CHOOSE_DEAL, then_back=True)
        player.go(Go.HELP)
        for player.scene.page, page in list(help.PAGE_NAMES.items())[:3]:
            yield from stop(f"{name} help {name_of(page)}")
        player.go(routes.Close(player.scene))
        player.win()
        yield from stop(f"{name} victory")
        player.go(routes.OpenReview(player.statistics.latest))
        player.think()
        yield from stop(f"{name} review")
    yield from stop("sister keypad", routes.PickDeal(rules=rules), then_back=True)
    yield from stop("sister statistics", Go.STATISTICS)
    player.scene.page = statistics.Page.GAMES
    yield from stop("sister games")
    player.go(routes.Play(start))
    player.table.play(next(player.table.position.legal_moves()))
    yield from stop("sister given up", routes.GiveUp(player.table))
    yield from stop("sister title", Go.TITLE)
    player.show(player.games.dealer.deal(replace(start, is_practice=True)))
    player.scene.board.finish()
    yield from stop("sister practice")
    slots.put(free_play)
    slots.put(practice)


@contextmanager
def with_a_long_past(player):
    """Wins with each number of cells, and every daily of November, which ends on a record."""
    line = player.statistics.games[0].line
    games = [
        record(n, deal=n, cells=n % 5, moves=120, seconds=4000.0, par=40) for n in range(1, 70)
    ]
    for day in (dt.date(2026, 11, n) for n in range(1, 31)):
        facts = {"deal": daily_deal(day), "daily": day, "on_time": day.day > 2, "line": line}
        games.append(record(100 + day.day, moves=100 - day.day, **facts))
    with mock.patch.object(player.games.ledger, "statistics", Statistics(games)):
        player.games.ledger.revision += 1
        yield games[-1]
    player.games.ledger.revision += 1


@contextmanager
def as_if_online(player, daily):
    """As a guest, with a server's answers put in place, and no server."""
    synced, names = player.games.synced, (NAMES * 2)[:10]
    top = [
        Leader(1 + n // 2, name, 34 + n // 2, n > 8, n == 5, 4000, code_of(daily))
        for n, name in enumerate(names)
    ]
    counts = {length: 400 // (4 + abs(length - 48)) for length in range(34, 160)}
    synced.leaderboard.boards[daily.daily] = DailyBoard(
        1, 2400, counts, top, Standing(daily.moves, 731, 2400, False)
    )
    week = [WeekRow(n, name, 7, 300, n == 5) for n, name in enumerate(names, 1)]
    synced.leaderboard.weeks[daily.daily] = WeekBoard(daily.daily, week)
    with mock.patch.multiple(synced, receive=mock.DEFAULT, send=mock.DEFAULT):
        synced.session.change(server=SERVER, player=Identity("1", "1", NAMES[0]))
        yield synced.session
        synced.session.set_server("")
