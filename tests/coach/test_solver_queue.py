"""Forgetting the solver's answers between two questions changes nothing but time."""

from random import Random
from unittest import mock

import pytest

from freecell.coach.coach import Coach
from freecell.coach.review import Ending, Review
from freecell.coach.shown_move import Purpose
from freecell.coach.solver_queue import SolverQueue
from freecell.engine import read_moves
from freecell.engine.internal import Start
from freecell.solver import Verdict
from tests.coach.worker import QuickWorker
from tests.profile.games import dealing

START = Start(3, 2)
LOSING = read_moves("3b 6a 46 15")


class Sitting:
    """A player asks for every kind of help. `seen` notes what each answer was."""

    def __init__(self, games, is_time_to_empty):
        self.games, self.is_time_to_empty = games, is_time_to_empty
        self.worker, self.seen = QuickWorker(), {}
        self.queue = SolverQueue(self.worker)
        self.deal()

        self.ask("first hint", self.coach.ask_hint)
        self.lose()
        self.ask("verdict when lost", self.coach.ask_verdict)
        self.ask("hint when lost", self.coach.ask_hint)
        self.ask("rewind", self.coach.ask_rewind)
        self.ask("verdict after rewind", self.coach.ask_verdict)
        self.ask("later hint", self.coach.ask_hint)
        self.lose()
        given_up = self.table
        self.deal()
        self.review("lost game", given_up.record)

        for press in range(400):
            if not self.table.position.is_won:
                self.ask(f"hint {press}", self.coach.ask_hint)
        self.review("won game", self.table.record)
        self.seen["par"] = games.knowledge.par(START), self.table.record.par
        self.seen["messages"] = [
            (type(each), getattr(each, "__dict__", each)) for each in games.told
        ]

    def deal(self):
        self.table = self.games.dealer.deal(START)
        self.coach = Coach(self.table, self.games.knowledge)

    def lose(self):
        for move in LOSING[self.table.game.cursor :]:
            self.table.play(move)

    def ask(self, name, for_help):
        for_help()
        self.think(self.coach)
        self.seen[name] = self.coach.shown_move, self.coach.verdict, self.table.position

    def review(self, name, record):
        review = Review(record, self.games.knowledge)
        self.think(review)
        review.game.go_to(len(review.game.turns))
        self.seen[name] = review.ending(), review.analysis, review.par
        self.seen[f"{name}, moments"] = review.moments

    def think(self, asker):
        for _ in range(200):
            if self.is_time_to_empty():
                with mock.patch("freecell.coach.knowledge._POSITIONS_KEPT", 2):
                    self.games.knowledge.tidy()
            self.queue.work_on(self.requests(asker))
            self.coach.advise()
            if not any(self.requests(asker)):
                return
        pytest.fail("the questions never end")

    def requests(self, asker):
        return (*asker.requests(), *self.games.knowledge.requests_about(START))


def sit(folder, is_time_to_empty):
    with dealing(folder) as games:
        return Sitting(games, is_time_to_empty)


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory):
    return sit(tmp_path_factory.mktemp("undisturbed"), lambda: False)


def test_the_sitting_gets_every_kind_of_answer(undisturbed):
    seen = undisturbed.seen
    assert seen["first hint"][0].is_hint and seen["later hint"][0].is_hint
    assert seen["verdict when lost"][1] is Verdict.UNWINNABLE
    assert seen["rewind"][0].purpose is Purpose.LOST
    ending, analysis, par = seen["lost game"]
    assert ending is Ending.LOST
    assert [turn.move for turn in analysis.turns if turn.loses] == [seen["rewind"][0].move]
    assert par and seen["par"] == (par, par) and seen["won game"][::2] == (Ending.WON, par)


@pytest.mark.parametrize(("seed", "chance"), [*enumerate([0.1, 0.2, 0.3, 0.5, 0.7, 1])])
def test_forgetting_answers_changes_nothing_but_time(undisturbed, tmp_path, seed, chance):
    random = Random(seed)
    disturbed = sit(tmp_path, lambda: random.random() < chance)
    assert disturbed.seen == undisturbed.seen
    assert disturbed.worker.searches > undisturbed.worker.searches
