"""Each scene is made from a `Ui` and its own few arguments, with no app and no router."""

from contextlib import closing
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pygame
import pytest

from freecell.actions import Command
from freecell.clock import Clock
from freecell.coach.knowledge import Knowledge
from freecell.coach.loss import LossKind
from freecell.coach.moment import Guide, moment_of
from freecell.coach.review import Review
from freecell.engine import Game, Rules, read_moves
from freecell.engine.internal import Start
from freecell.games import rush_tables
from freecell.games.dailies import Dailies
from freecell.games.kiosk_policy import AT_HOME
from freecell.games.puzzles import Puzzles, numbered
from freecell.games.recorder import Recorder
from freecell.games.rush import Rush
from freecell.games.shuffler import Shuffler
from freecell.games.slots import Slots
from freecell.games.win_summary import WinSummary
from freecell.online.account import Account
from freecell.profile.best_of_today import Boards
from freecell.profile.formats import Settings
from freecell.profile.kiosk_folder import KioskFolder
from freecell.profile.ledger import Ledger
from freecell.profile.memory_store import MemoryStore
from freecell.profile.operator_file import OperatorFile
from freecell.profile.preferences import Preferences
from freecell.profile.puzzle_progress import RushScore
from freecell.table.table import Table
from freecell.text import menus
from freecell.ui.art.look import Look, Style
from freecell.ui.geometry import Screen
from freecell.ui.host.compositor import paint
from freecell.ui.host.display import Display
from freecell.ui.scenes.daily.calendar import CalendarScene, TopTenScene
from freecell.ui.scenes.dialogs.entry import EntryScene
from freecell.ui.scenes.dialogs.qr import QrScene
from freecell.ui.scenes.dialogs.question import QuestionScene
from freecell.ui.scenes.dialogs.waiting import Wait, WaitingScene
from freecell.ui.scenes.kiosk.attract import AttractScene
from freecell.ui.scenes.kiosk.best_of_today import BestOfTodayScene
from freecell.ui.scenes.kiosk.countdown import CountdownScene
from freecell.ui.scenes.kiosk.operator import OperatorScene
from freecell.ui.scenes.learn.help import HelpScene
from freecell.ui.scenes.learn.lessons import LessonsScene
from freecell.ui.scenes.learn.tutorial import TutorialScene
from freecell.ui.scenes.other_window import OtherWindowScene
from freecell.ui.scenes.play.new_deal import NewDealScene
from freecell.ui.scenes.play.pause import PauseScene
from freecell.ui.scenes.play.play import PlayScene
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
from freecell.ui.scenes.rush.result import RushResultScene
from freecell.ui.scenes.rush.rush import RushScene
from freecell.ui.scenes.settings.bindings import BindingsScene
from freecell.ui.scenes.settings.card_sets import CardSetsScene
from freecell.ui.scenes.settings.language import LanguageScene
from freecell.ui.scenes.settings.settings import SettingsScene
from freecell.ui.scenes.title import TitleScene
from freecell.ui.stage.routes import (
    Ask,
    AskForText,
    Choice,
    Close,
    DealAnother,
    Go,
    NextTable,
    OpenGuide,
    Pause,
    Tutorial,
)
from freecell.ui.stage.ui import Ui
from tests.support.boards import DEAL_1_TURNS
from tests.support.player import NOON, button_of, words_of
from tests.support.tour import scene_names

SIZE = (640, 480)
TODAY = NOON.date()
CLOCK = Clock(lambda: NOON)


def ignore(*_):
    pass


def given_up_at_once(win):
    return moment_of(win.start, Game(win.start.position), 0, tuple(read_moves(win.line)))


# A scene's arguments after the `Ui`, something that it says, and a button with its route.
def a_rush_table(distance, used, teaches=False):
    return rush_tables.draw(distance, Random(1), CLOCK.today, used)


RUSH = Rush(a_rush_table, ignore, RushScore())


SCENES = {
    TitleScene: (
        lambda p: (p.slots, p.dailies, p.ledger, CLOCK, lambda: False),
        "Next daily in 12 h",
        ("Settings", Go.SETTINGS),
    ),
    PlayScene: (
        lambda p: (p.table, p.dailies, p.knowledge, None),
        "Deal 617",
        ("New", Go.CHOOSE_DEAL),
    ),
    NewDealScene: (
        lambda p: (Rules.FREECELL, p.shuffler, p.preferences, None),
        "Expert",
        ("Hard", DealAnother()),
    ),
    LanguageScene: (lambda p: (p.preferences,), "Deutsch", ("back", Close)),
    BindingsScene: (lambda p: (p.preferences,), "Undo U", ("back", Close)),
    OperatorScene: (
        lambda p: (p.operator, p.best, CLOCK, None, None),
        "Idle time",
        ("Visitors' settings", Go.SETTINGS),
    ),
    PuzzlesScene: (lambda p: (p.puzzles,), "Level 1 of 20", ("back", Close)),
    PuzzleScene: (
        lambda p: (numbered(3, 1), None, p.puzzles, p.knowledge),
        "Puzzle 1",
        ("Close", Close),
    ),
    ClassicsScene: (
        lambda p: (p.ledger, p.knowledge),
        "Deals 1 to 100",
        ("Lost deals", Go.LOST_DEALS),
    ),
    LostDealsScene: (lambda p: (p.ledger, p.dailies, p.knowledge), "waits here", ("back", Close)),
    PauseScene: (
        lambda p: (Pause(p.table, ignore), TODAY, p.preferences),
        "Paused",
        ("Title screen", Go.TITLE),
    ),
    VictoryScene: (
        lambda p: (
            lambda: WinSummary(
                p.win,
                p.win.start,
                None,
                False,
                None,
                None,
                [],
                [],
                False,
                2,
                None,
                True,
                None,
                None,
            ),
            None,
            None,
        ),
        "You won!",
        ("New deal", Go.NEW_DEAL),
    ),
    ReviewScene: (lambda p: (Review(p.win, p.knowledge),), "Moves | 59", ("Close", Close)),
    MomentScene: (
        lambda p: (OpenGuide(Guide((given_up_at_once(p.win),))), p.knowledge),
        "Find a move",
        ("Close", Close),
    ),
    CalendarScene: (lambda p: (p.dailies, ignore), "December 2026", ("back", Close)),
    TopTenScene: (
        lambda p: (TODAY, p.dailies, ignore, ignore),
        "Leaderboard, 25 Dec",
        ("back", Close),
    ),
    StatisticsScene: (
        lambda p: (
            Rules.FREECELL,
            p.ledger,
            p.dailies,
            p.knowledge,
            SimpleNamespace(try_again=ignore),
            p.preferences,
            p.recorder,
        ),
        "Against par",
        ("back", Close),
    ),
    SettingsScene: (lambda p: (p.preferences, lambda: False, None), "Free cells", ("back", Close)),
    HelpScene: (lambda p: (), "How to play", ("Lessons", Go.LESSONS)),
    QrScene: (lambda p: ("FreeCell",), "Scan this", ("OK", Close)),
    RivalsScene: (lambda p: (SimpleNamespace(names=[]),), "Rivals", ("back", Close)),
    LessonsScene: (lambda p: (), "Keeping a cell", ("Tutorial", Tutorial())),
    LessonScene: (
        lambda p: (LossKind.CELL, p.knowledge, p.preferences),
        "One cell is left",
        ("Close", Close),
    ),
    TutorialScene: (lambda p: (0, p.preferences), "Lesson", ("Leave", Go.TITLE)),
    QuestionScene: (
        lambda p: (Ask(menus.RESTART_GAME, Choice(menus.OK, Go.HELP)),),
        "Restart this deal?",
        ("OK", Go.HELP),
    ),
    EntryScene: (
        lambda p: (AskForText(menus.DEAL_NUMBER, "Which?", menus.OK, ignore),),
        "Which?",
        ("OK", Close),
    ),
    WaitingScene: (
        lambda p: (Wait(menus.CHECKING_THE_DEAL, lambda: False), ignore),
        "Checking this deal",
        ("Cancel", Close),
    ),
    BestOfTodayScene: (lambda p: (p.best,), "Nobody is on", ("back", Close)),
    AttractScene: (
        lambda p: (a_rush_table, p.best.rush, True),
        "Touch to play",
        (None, Go.TITLE),
    ),
    OtherWindowScene: (
        lambda p: (SimpleNamespace(is_asking=False, ask=ignore),),
        "one window at a time",
        ("Quit", Go.QUIT),
    ),
    RushScene: (lambda p: (NextTable(RUSH), CLOCK), "Cleared", ("Skip", NextTable(RUSH))),
    CardSetsScene: (lambda p: (None,), "Drop the folder", ("back", Close)),
    WhichCardsScene: (lambda p: (lambda *_: None,), "Find which", ("Stop finding", Close)),
    RushResultScene: (lambda p: (RUSH, None), "0 tables", ("Title screen", Go.TITLE)),
    CountdownScene: (lambda p: (), "Still playing?", (None, Close)),
}


@pytest.fixture
def parts(tmp_path):
    store, ledger = MemoryStore(tmp_path), Ledger(tmp_path, ignore)
    preferences, knowledge = Preferences(store), Knowledge(store)
    recorder = Recorder(store, ledger, knowledge, preferences, CLOCK)
    slots, won = Slots(store, recorder, ignore), Table(Start(1), ignore)
    for move in read_moves(DEAL_1_TURNS):
        won.play(move)
    return SimpleNamespace(
        preferences=preferences,
        recorder=recorder,
        ledger=ledger,
        knowledge=knowledge,
        slots=slots,
        dailies=Dailies(slots, ledger, knowledge, CLOCK, ignore, AT_HOME),
        shuffler=Shuffler(preferences, ledger, CLOCK, Random(1)),
        puzzles=Puzzles(store, Account, bool),
        operator=OperatorFile(KioskFolder(tmp_path, ignore)),
        best=Boards.of(KioskFolder(tmp_path, ignore), CLOCK),
        table=Table(Start(617), ignore),
        win=recorder.record(won),
    )


@pytest.fixture
def window(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    with closing(Display(SIZE, None, fullscreen=False)) as display:
        yield display.surface


def test_no_scene_is_left_out():
    assert {scene.__name__ for scene in SCENES} == scene_names()


@pytest.mark.parametrize("kind", SCENES)
def test_a_scene_alone_is_drawn_and_says_where_it_wants_to_go(kind, parts, window):
    arguments, says, (button, route) = SCENES[kind]
    told = []
    ui = Ui(Look(Screen(SIZE), Style.of(Settings()), Path()), told.append)
    scene = kind(ui, *arguments(parts))
    scene.refresh()
    assert says in words_of(scene)

    scene.update(0.5)
    paint(window, scene.stamps(0))
    assert any(pygame.image.tobytes(window, "RGB"))

    if button:
        scene.menu.focus = button_of(scene, button).key
        scene.menu.navigate(Command.CONFIRM)
    else:
        scene.handle(Command.CONFIRM)
    assert told[-1] == (Close(scene) if route is Close else route)
