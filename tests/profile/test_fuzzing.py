"""Any input gives a result or a clear error. tests/conftest.py fixes the seed."""

import datetime as dt
import io
import json
from contextlib import redirect_stdout, suppress
from pathlib import Path

import msgspec
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from freecell.cli import main
from freecell.engine import DECK, LAST_DEAL, NotationError, read_board, read_moves, write_moves
from freecell.profile.history_file import HISTORY, read_history
from freecell.profile.save_file import COPIES, NewerSave, encode_save, read_save
from freecell.profile.statistics import Statistics
from tests.profile.games import record
from tests.support.boards import DEAL_1_SOLVED, DEAL_1_UNDER_WAY, every_card
from tests.support.tables import resumed

VERSION_1 = Path(__file__).parent / "formats" / "1"
SAVE = (VERSION_1 / COPIES[0]).read_bytes()
FIRST, SECOND = (VERSION_1 / HISTORY).read_bytes().splitlines()


def words(letters):
    return st.lists(st.sampled_from(letters), max_size=5).map("".join)


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | words("18ahv 0-#"),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=4,
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzzing")


@st.composite
def spliced(draw, data, insertions):
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(data)))
        data = data[:at] + draw(insertions) + data[at + draw(st.integers(0, 6)) :]
    return data


@st.composite
def with_a_value_changed(draw, data):
    part = whole = json.loads(data)
    key = draw(st.sampled_from(sorted(part)))
    if isinstance(part[key], dict):
        part, key = part[key], draw(st.sampled_from(sorted(part[key])))
    part[key] = draw(VALUES)
    return json.dumps(whole).encode()


def damaged(data):
    return spliced(data, st.binary(max_size=4)) | with_a_value_changed(data)


def mistyped(text):
    noise = st.binary(max_size=20).map(lambda data: data.decode(errors="replace"))
    return spliced(text, words("0129ATKahvSH♠²٣:-#, \n\0")) | noise


@given(damaged(SAVE))
def test_any_save_gives_games_that_can_be_played_and_saved(folder, data):
    (folder / COPIES[0]).write_bytes(data)
    with suppress(NewerSave):
        loaded = read_save(folder)
        assert list(loaded.damaged.values()) in ([], [data])
        assert bool(loaded.report) == bool(loaded.lost)
        for slot in filter(None, (loaded.save.free_play, loaded.save.daily)):
            assert every_card(resumed(slot).position) == sorted(DECK)
        (folder / COPIES[0]).write_bytes(encode_save(loaded.save))
        assert read_save(folder).save == loaded.save


@given(damaged(FIRST))
def test_any_history_line_leaves_the_next_whole(folder, line):
    (folder / HISTORY).write_bytes(line + b"\n" + SECOND)
    history = read_history(folder)
    assert history.games[json.loads(SECOND)["id"]] == [*read_history(VERSION_1).games.values()][1]
    assert len(history.games) == 2 or history.unreadable_lines


@given(mistyped(DEAL_1_UNDER_WAY))
def test_any_text_is_a_whole_board_or_a_notation_error(text):
    with suppress(NotationError):
        assert every_card(read_board(text)) == sorted(DECK)


@given(mistyped(DEAL_1_SOLVED))
def test_any_text_is_moves_or_a_notation_error(text):
    try:
        moves = read_moves(text)
    except NotationError as error:
        assert "line " in str(error)
    else:
        assert read_moves(write_moves(moves)) == moves


def ends(low, high):
    return st.sampled_from([low, high])


EARLIEST = dt.datetime.min.replace(tzinfo=dt.timezone(dt.timedelta(hours=14)))
LATEST = dt.datetime.max.replace(tzinfo=dt.timezone(dt.timedelta(hours=-12)))
ODD_FACTS = st.fixed_dictionaries(
    {
        "ended": ends(EARLIEST, LATEST),
        "daily": st.none() | ends(dt.date.min, dt.date.max),
        "order": ends(0, 2**62),
        "deal": ends(1, LAST_DEAL),
        "cells": ends(2, 4),
        "moves": ends(0, 10**9),
        "seconds": ends(0.0, 1e12),
        "par": st.none() | ends(0, 10**9),
        **dict.fromkeys(("won", "on_time", "assisted", "unwinnable"), st.booleans()),
    }
)


@given(st.lists(ODD_FACTS, max_size=4))
@example([{"daily": dt.date.min, "on_time": True}])
def test_odd_records_are_counted(folder, facts):
    records = [record(number, **changes) for number, changes in enumerate(facts)]
    played, won = len(records), sum(game.won for game in records)
    statistics = Statistics(records)
    assert (statistics.all.played, statistics.all.won) == (played, won)
    for date in (dt.date.min, dt.date.max):
        first_win = statistics.daily_wins.get(date)
        assert statistics.daily_streak(date) == bool(first_win and first_win.on_time)
    (folder / HISTORY).write_bytes(msgspec.json.Encoder().encode_lines(records))
    with redirect_stdout(io.StringIO()) as output:
        assert main(["stats", "--json", "--data-dir", str(folder)]) == 0
        assert main(["stats", "--data-dir", str(folder)]) == 0
    answer, _, played_row, won_row, *_ = output.getvalue().splitlines()
    assert [json.loads(answer)[key] for key in ("played", "won")] == [played, won]
    assert [played_row.split()[:2], won_row.split()[:2]] == [
        ["Played", str(played)],
        ["Won", str(won)],
    ]
