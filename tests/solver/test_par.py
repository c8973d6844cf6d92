"""Players compare their scores with par, so it should never change by accident.

A release may give another par. If a change to the search means to, put the new values here, and
run the benchmark of par again.
"""

import datetime as dt
from random import Random

import pytest

from freecell.engine import Position, Rules, daily_deal, deal, read_moves, read_published, replay
from freecell.solver import analyse, analyse_together, par, solve
from freecell.solver._budget import Budget
from freecell.solver._layout import layout_of
from freecell.solver._line import key_of, turns_of, with_safe_cards_home
from freecell.solver._par_table import Row, file_for
from freecell.solver._prove import shortest
from freecell.solver._solve import par_from_the_table, search_for_par
from freecell.solver.internal import Effort, Question
from tests.support.boards import DEAL_1_TURNS


@pytest.mark.parametrize(
    ("start", "length"), [(deal(1, 3), 43), (deal(5, 2), 40), (deal(3, rules=Rules.FORECELL), 29)]
)
def test_a_par_that_is_searched_for_stays_as_it_is_and_is_the_windows_too(start, length):
    found = par(start)
    end = replay(start, found.moves)
    assert end.position.is_won and (found.length, end.length) == (length, length)
    assert found == Question(start, Effort.PAR).answer()


def rows_of_a_sample(size):
    files = sorted(file_for(layout_of(deal(1))).parent.glob("*.txt"))
    lines = [line for file in files for line in file.read_text().splitlines()[1:]]
    return [(line, Row.parse(line)) for line in Random(35).sample(lines, size)]


def test_the_engine_wins_with_a_sample_of_the_table():
    for line, row in rows_of_a_sample(200):
        found = par(start := deal(row.deal))
        end = replay(start, found.moves)
        assert end.position.is_won and end.length == found.length == len(row.plays)
        assert (found.states, found.proved, str(row)) == (0, row.is_proved, line)


def test_a_search_of_every_move_finds_nothing_under_a_proved_par():
    rows = [row for _, row in rows_of_a_sample(200) if row.is_proved]
    for row in sorted(rows, key=lambda row: len(row.plays))[:3]:
        assert shortest(layout_of(deal(row.deal)), len(row.plays) - 1, Budget(0)) is None


def test_the_daily_of_2_january_2027_is_won_in_35():
    start = deal(daily_deal(dt.date(2027, 1, 2)))
    assert solve(start, short=True).length == par_from_the_table(start).length == 35
    assert analyse(start, [], states=100).best == 35


def test_a_board_that_only_begins_like_a_deal_is_not_taken_for_it():
    start = deal(1)
    *same, seventh, eighth = start.columns
    assert par_from_the_table(start)
    assert not par_from_the_table(Position((*same, eighth, seventh), start.cells, (0,) * 4))
    assert not par_from_the_table(deal(1, 3))
    assert not par_from_the_table(deal(1, rules=Rules.BAKERS))


def test_a_budget_is_searched_and_not_looked_up():
    assert 0 < solve(deal(1), short=True, states=5000).states <= 5000


def long_win():
    return read_published(deal(1), DEAL_1_TURNS).moves


def test_the_position_after_a_named_move_has_had_pars_search():
    analysis = analyse(deal(1), long_win(), states=6000)
    _, positions = turns_of(deal(1), long_win())
    unproved = [i for i in analysis.costliest[:3] if not analysis.turns[i + 1].proved]
    assert unproved
    for index in unproved:
        searched = search_for_par(positions[index + 1], states=6000)
        assert analysis.turns[index].checked
        assert analysis.turns[index + 1].to_win <= searched.length


def test_a_loss_is_explained_though_the_win_before_it_is_found_late():
    turn = analyse(deal(569955), read_moves("8a 7b"), states=1000).turns[-1]
    assert turn.loses and turn.needed


def test_games_that_are_analysed_together_agree_on_what_they_share():
    start, line = deal(1), long_win()
    lines = [line, line[:9] + solve(replay(start, line[:9]).position).moves, line[:4]]

    def disagreements(analyses):
        known = {}
        for each, analysis in zip(lines, analyses, strict=True):
            lengths = [turn.to_win for turn in analysis.turns] + [analysis.to_win]
            for position, length in zip(turns_of(start, each)[1], lengths, strict=True):
                known.setdefault(key_of(with_safe_cards_home(position)), set()).add(length)
        return sum(len(lengths) > 1 for lengths in known.values())

    assert disagreements([analyse(start, each, states=1000) for each in lines])
    assert not disagreements(analyse_together(start, lines, states=1000))
