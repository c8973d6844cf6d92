"""Brings up each dialog in turn, and yields while it shows."""

import datetime as dt
from pathlib import Path
from unittest import mock

from freecell.actions import Command
from freecell.engine import daily_deal, read_board, write_code
from freecell.engine.internal import Start
from freecell.games.puzzles import numbered
from freecell.games.synced import MustChoose
from freecell.online.client import Certificate
from freecell.online.session import LinkCode, NeedsInvitation, NewCertificate
from freecell.online.wire import Link
from freecell.profile.formats import Slot
from freecell.solver import puzzle, solve
from freecell.solver.internal import FAILED
from freecell.text import help, share
from freecell.ui.stage import routes
from freecell.ui.stage.routes import Go
from tests.support.boards import BACK_AND_FORTH, NO_MOVES
from tests.support.tour import NAMES, SERVER, as_if_online

PLAIN_SERVER = "http://club.example.org"


def questions_at_the_table(player):
    player.show(player.games.slots.daily)
    player.table._set_facts(on_time=True)
    player.go(Go.DAILY)
    yield
    player.clock[0] += dt.timedelta(days=1)
    for day in (player.today, player.table.start.daily):
        player.deal(daily_deal(day))
        yield
    player.show(player.games.dealer.deal(Start(1)))
    player.key(*"1a1b1c1d")
    for key in ("f2", "h"):
        player.key(key)
        player.think()
        yield
    player.go(routes.Restart(player.table))
    yield
    with mock.patch.object(player.games.knowledge, "answer", return_value=FAILED):
        player.go(routes.GiveUp(player.table))
    yield
    with mock.patch.object(player.games.store, "_write_save", side_effect=OSError(28, "28")):
        player.table.undo()
        player.go(Go.QUIT)
        yield
    player.show(player.games.dealer.deal(Start(1)))
    player.key(*"1a")
    player.go(routes.OpenReview(player.statistics.games[0]))
    yield
    player.go(routes.GiveUp(player.table, then="review"))
    player.go(routes.Close(player.scene))
    yield
    for board in (BACK_AND_FORTH, NO_MOVES):
        last_move_to_come = board.replace("KH KS", "KH -").replace("JH 6S", "JH 6S KS")
        for start, moves in ((board, ""), (last_move_to_come, "8d")):
            player.show(player.games.dealer.deal(Start(1)))
            player.set_up(read_board(start))
            player.play_moves(moves)
            player.wait(2)
            yield
    player.show(player.games.dealer.deal(Start(25, 0)))
    player.go(routes.GiveUp(player.table, then="review"))
    player.think()
    player.go(routes.Close(player.scene))
    yield
    for is_practice in (False, True):
        player.show(player.games.dealer.deal(Start(25, 0, is_practice=is_practice)))
        player.key("h")
        player.think()
        yield
    for text in ("7 7 7", "#1\n1a", "#2\n1a", share.DAILY(date="2026-12-20")):
        with mock.patch("freecell.ui.host.clipboard.pasted_text", return_value=text):
            player.go(Go.PASTE)
        if player.scene.is_overlay:
            yield
    player.go(routes.PlayPuzzle(numbered(3, 1)))
    player.scene.obey(Command.MENU)
    player.frame()
    yield
    player.go(routes.UseCardSet(Path("7")))
    yield
    player.change_settings(patient_touch=True)
    player.go(Go.RUSH)
    player.change_settings(patient_touch=False)
    yield
    player.go(Go.RUSH)
    player.key("escape")
    yield
    player.go(routes.Tutorial())
    player.key("escape")
    yield


def questions_about_a_friend(player):
    start = Start(1).position
    player.go(routes.OpenDropped(write_code(start, solve(start).moves, 1, seconds=5)))
    player.think(until=lambda: player.scene_name == "EntryScene")
    yield


def questions_of_progress(player):
    player.go(Go.STATISTICS)
    player.press("Start afresh")
    yield
    player.go(Go.PUZZLES)
    player.button("By number: Endings").on_press()
    player.frame()
    yield
    for number, is_shown in ((1, True), (1, False), (2, False)):
        player.go(routes.PlayPuzzle(numbered(3, number)))
        player.scene.attempt.was_answered = is_shown
        if is_shown:
            player.games.puzzles.note(player.scene.attempt.task, is_solved=False)
        position = player.table.position
        for move in puzzle(3, number).line:
            if position.cost(move):
                player.type_moves([move])
            position = position.play(move)
        player.wait(10)
        yield


def questions_online(player):
    def answer(*texts):
        for text in texts:
            player.type(text)
            player.key("return")

    synced = player.games.synced
    with as_if_online(player, player.statistics.games[1]) as session:
        player.go(Go.SETTINGS)
        player.press("Online")
        player.press("Delete my data")
        yield
        player.press("Server address")
        answer("/elsewhere")
        yield
        player.press("Enter a link code")
        answer("1", "2345678")
        yield
        player.press("Make an account")
        answer("", "short", " no longer", "another password")
        yield
        player.go(LinkCode(Link("12345678", 600)))
        yield
        player.press("Server address")
        player.scene.menu.set_text("")
        answer(PLAIN_SERVER)
        yield
        with mock.patch.object(session, "games_on_offer", return_value=0):
            player.press("Enter a link code")
            answer("12345678")
        yield
        player.go(NeedsInvitation(print, was_wrong=True))
        yield
        session.certificate_to_check = Certificate(SERVER, "80" * 32, is_trusted=False)
        player.go(NewCertificate())
        yield
        session.change(player=None)
        player.go(NewCertificate())
        yield
        session.change(server=SERVER, player=None, has_password=False)
        player.wait(0.25)
    player.show(player.games.dealer.deal(Start(1)))
    for deal, is_loss in ((2, True), (3, False)):
        theirs = Slot(id="7" * 32, deal=deal, cells=4, turns=("1a",), cursor=1, begun=True)
        with (
            mock.patch.object(synced, "rival", return_value=theirs),
            mock.patch.object(synced, "is_loss_to_leave", return_value=is_loss),
        ):
            player.go(MustChoose())
            yield


def visit_a_kiosk(player):
    """Yields at each of its own scenes."""
    player.go(Go.NEW_DEAL)
    player.type_moves([next(player.table.position.legal_moves())])
    player.go(Go.NEW_DEAL)
    player.wait(0.5)
    yield
    player.press("Cancel")
    player.go(Go.TITLE)
    yield
    player.press("Today's best")
    yield
    player.go(Go.RUSH)
    player.clear_a_table()
    player.scene.stop()
    player.frame()
    yield
    player.app.kiosk.operator.change(venue_line=NAMES[-1])
    player.go(Go.DAILY)
    player.win()
    yield
    player.press("Cancel")
    player.wait(0.25)
    yield
    player.go(Go.HAND_OVER)
    yield
    player.press("Sign the board")
    player.press("Sign")
    player.key(*"ada", "return")
    player.go(Go.BEST_OF_TODAY)
    yield
    player.deal(daily_deal(player.today))
    yield
    player.go(Go.HELP)
    player.scene.page = help.Page.DEALS
    player.scene.refresh()
    yield
    player.go(Go.TITLE)
    player.key(*["escape"] * 5)
    player.frame()
    yield
    player.app.kiosk.operator.change(code="2468")
    player.go(Go.TITLE)
    player.key(*["escape"] * 5)
    player.frame()
    player.frame()
    player.key("0", "return")
    yield
    player.type("2468")
    player.key("return")
    yield
    player.button("Close the game").on_press()
    player.frame()
    yield
    player.key("escape")
    for tab in ("Visits", "Best of today"):
        player.button(tab).on_press()
        player.frame(0.25)
        yield
    player.button("place 1").on_press()
    player.frame()
    yield
    player.go(Go.NEXT_PLAYER)
    player.deal(1)
    player.type_moves("1a")
    for route in (Go.HAND_OVER, routes.Restart(player.table), routes.Play(Start(2))):
        player.go(route)
        player.think()
        yield
        player.key("escape")
    player.wait(3.5)
    yield
    player.wait(10)
    yield


def every_question(player):
    kinds = questions_at_the_table, questions_about_a_friend, questions_of_progress
    for questions in (*kinds, questions_online):
        for _ in questions(player):
            assert player.scene.is_overlay
            yield
            player.key("escape")
