"""Keeps each account's progress and levels in the save."""

from collections.abc import Container
from functools import reduce
from operator import or_
from typing import TypeVar

from msgspec.structs import replace

from freecell.profile.memory_store import AnyStore
from freecell.profile.puzzle_progress import Levels, PuzzleProgress

_Kept = TypeVar("_Kept", PuzzleProgress, Levels)


def add_progress(store: AnyStore, account: str, progress: PuzzleProgress) -> None:
    known = store.save.puzzles.get(account, PuzzleProgress())
    if (grown := known | progress) != known:
        store.keep(replace(store.save, puzzles=store.save.puzzles | {account: grown}))


def add_levels(store: AnyStore, account: str, levels: Levels) -> None:
    known = store.save.levels.get(account, Levels())
    if (later := known | levels) != known:
        store.keep(replace(store.save, levels=store.save.levels | {account: later}))


def take_over(store: AnyStore, account: str, others: Container[str]) -> None:
    """Give this account what belongs to no account, or to one that is gone."""

    def taken(stored: dict[str, _Kept]) -> dict[str, _Kept]:
        kept = {who: each for who, each in stored.items() if who != account and who in others}
        mine = [each for who, each in stored.items() if who not in kept]
        return kept | {account: reduce(or_, mine)} if mine else kept

    save = replace(store.save, puzzles=taken(store.save.puzzles), levels=taken(store.save.levels))
    if save != store.save:
        store.keep(save)
