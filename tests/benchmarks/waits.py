"""The waits after a game, in the window: python -m tests.benchmarks.waits WINS

WINS is a game text of wins that people played. The solver is the real process, started cold.
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path
from unittest import mock

from freecell.engine import Game, read_games
from freecell.engine.internal import Start
from freecell.solver.internal import DEFAULT_STATES
from freecell.text import statistics as statistics_text
from freecell.ui.host import clipboard
from freecell.ui.stage import routes
from tests.benchmarks.from_inside import timed
from tests.benchmarks.solver import qsi_seconds
from tests.support.player import playing

GAMES = 20


def seconds_until(player, condition):
    began = time.perf_counter()
    while not condition():
        timed(player)
    return time.perf_counter() - began


def won(player, game):
    """With no frame, so that the solver has not seen it."""
    table = player.games.dealer.deal(Start(game.deal))
    table.game = Game(game.start, auto_home=False)
    for move in game.reading.moves:
        table.game.play(move)
    return player.games.slots.end(table)


def first_moment(player, game):
    player.ui.tell(routes.OpenReview(won(player, game)))
    player.app.deliver_messages()
    review = player.scene.review
    return seconds_until(player, lambda: review.moments or not review.is_analysing)


def share(player, game):
    sent, win = [], won(player, game)
    with mock.patch.object(clipboard, "copy", sent.append):
        player.ui.tell(routes.Victory(win))
        player.ui.tell(routes.Share(win))
        return seconds_until(player, lambda: sent), any(each in sent[0] for each in "🟩🟨🟧🟥")


def habits(player, games):
    for game in games:
        won(player, game)
    player.go(routes.Go.STATISTICS)
    player.scene.page = statistics_text.Page.HABITS
    history = player.statistics.games
    return seconds_until(player, lambda: not player.games.habits.findings(history).waiting)


def afresh(measure, *arguments):
    with tempfile.TemporaryDirectory() as folder, playing(Path(folder), real_solver=True) as player:
        return measure(player, *arguments)


if __name__ == "__main__":
    wins = [each for each in read_games(Path(sys.argv[1]).read_text()) if each.reading.wins]
    wins = [each for each in wins if len(each.start.cells) == 4][2::5][:GAMES]
    ours = [afresh(first_moment, each) for each in wins]
    theirs = statistics.mean(qsi_seconds(each.start) for each in wins)
    ratios = (f"{pick(ours) / theirs:.2f}x" for pick in (statistics.mean, statistics.median, max))
    print("A Review's first moment, against qsi: mean {}, median {}, worst {}".format(*ratios))
    times, squares = zip(*(afresh(share, each) for each in wins), strict=True)
    print(f"Share: worst {max(times):.2f} s, with squares in {sum(squares)} of {len(wins)}")
    brief = afresh(habits, wins)
    with mock.patch("freecell.games.reviews.BRIEF_STATES", DEFAULT_STATES):
        print(f"Habits: {brief:.0f} s, {brief / afresh(habits, wins):.2f}x whole Reviews")
