"""Puzzle progress, and the mark of a win with no undo, between devices."""

import datetime as dt

from hypothesis import given
from hypothesis import strategies as st

from freecell.games.account_store import take_over_unowned
from freecell.games.ladders import Ladder
from freecell.games.puzzles import numbered
from freecell.profile.puzzle_progress import (
    RESCUES,
    Level,
    Levels,
    Mistake,
    Outcome,
    PuzzleProgress,
)
from tests.online.device import win

MISTAKES = st.builds(
    Mistake,
    st.sampled_from("abc"),
    st.just(3),
    st.just(1),
    st.integers(0, 2),
    st.sampled_from(Outcome),
)
PROGRESS = st.builds(
    PuzzleProgress,
    st.dictionaries(st.integers(3, 4), st.text("0123", max_size=3)),
    st.lists(MISTAKES, max_size=3).map(tuple),
)


def solve_next(device, moves=3):
    device.games.puzzles.note(numbered(moves, 1), is_solved=True)


@given(PROGRESS, PROGRESS, PROGRESS)
def test_progress_merges_the_same_in_any_order(one, other, third):
    assert (one | other) | third == third | (other | one) == (third | one) | other | one


def test_two_devices_pool_their_puzzles_and_a_lost_save_gets_them_back(world, pair):
    one, other = pair
    solve_next(one, 3)
    solve_next(other, 4)
    world.sync(one, other, other, one)
    both = PuzzleProgress({3: "3", 4: "3"})
    assert one.games.puzzles.progress == other.games.puzzles.progress == both
    one.restart(saves=None)
    one.sync()
    assert one.games.puzzles.progress == both


def test_what_was_solved_with_no_account_goes_into_the_next(world, pair):
    one, other = pair
    name = one.session.account.player.name
    one.sign_out()
    solve_next(one)
    one.sign_in(name)
    world.sync(one, other)
    assert other.games.puzzles.outcomes(3) == [Outcome.FIRST_TRY]
    assert list(one.store.save.puzzles) == [one.session.account.id]


def test_an_undo_on_one_device_clears_the_mark_on_both(world, pair):
    one, other = pair
    assert other.slots.free_play.facts.no_undo
    one.slots.free_play.undo()
    one.slots.free_play.redo()
    world.sync(one, other)
    assert not other.slots.free_play.facts.no_undo
    assert not win(other.slots.free_play).no_undo


def test_progress_outlives_an_account_that_is_deleted(world, pair):
    one, _ = pair
    solve_next(one)
    take_over_unowned(one.store, "the next account", others=())
    assert one.store.save.puzzles == {"the next account": PuzzleProgress({3: "3"})}


@given(*[st.builds(Levels, st.builds(Level, *[st.integers(0, 2)] * 2))] * 3)
def test_levels_merge_the_same_in_any_order(one, other, third):
    assert (one | other) | third == third | (other | one) == (third | one) | other | one
    assert one.merged(other, agreed=third) == other.merged(one, agreed=third)


def test_the_later_level_stands_though_it_is_lower_and_its_clock_is_behind(world, pair):
    def try_one(device, is_solved):
        puzzles = device.games.puzzles
        puzzles.note(puzzles.next_on(Ladder.RESCUES), is_solved)

    one, other = pair
    for _ in range(3):
        try_one(one, is_solved=True)
    world.sync(one, other)
    other.slow_by += dt.timedelta(days=1)
    try_one(other, is_solved=False)
    world.sync(other, one)
    one.restart(saves=None)
    one.sync()
    for device in pair:
        level = device.games.puzzles.level(Ladder.RESCUES)
        assert (level.now, level.best) == (15, 17)


def test_a_try_that_leaves_the_level_alone_outdates_no_other_device(world, pair):
    one, other = pair
    one.games.puzzles.note(numbered(RESCUES, 1), is_solved=True)
    other.games.puzzles.note(numbered(RESCUES, 900), is_solved=False)
    world.sync(one, other, other, one)
    assert {each.games.puzzles.level(Ladder.RESCUES).now for each in pair} == {8}


def test_a_level_leaves_with_its_account(pair):
    one, _ = pair
    one.games.puzzles.note(numbered(RESCUES, 1), is_solved=True)
    one.sign_out()
    assert one.games.puzzles.level(Ladder.RESCUES).best == 1
