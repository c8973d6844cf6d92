"""Keeps what each account has in the save: its puzzles, its levels and its rivals' games."""

from collections.abc import Callable, Container
from functools import reduce
from operator import add, or_
from typing import TypeVar

from msgspec.structs import replace

from freecell.profile.memory_store import AnyStore
from freecell.profile.puzzle_progress import Levels, PuzzleProgress, PuzzleUnderWay
from freecell.profile.rival_games import RivalGames

_Kept = TypeVar("_Kept")


def add_progress(store: AnyStore, account: str, progress: PuzzleProgress) -> None:
    known = store.save.puzzles.get(account, PuzzleProgress())
    if (grown := known | progress) != known:
        store.keep(replace(store.save, puzzles=store.save.puzzles | {account: grown}))


def add_rival_games(store: AnyStore, account: str, games: RivalGames) -> None:
    known = store.save.rivals.get(account, RivalGames())
    if games != known and (grown := known | games) != known:
        store.keep(replace(store.save, rivals=store.save.rivals | {account: grown}))


def keep_levels(store: AnyStore, account: str, levels: Levels) -> None:
    if levels != store.save.levels.get(account, Levels()):
        store.keep(replace(store.save, levels=store.save.levels | {account: levels}))


def keep_under_way(store: AnyStore, account: str, puzzles: tuple[PuzzleUnderWay, ...]) -> None:
    stored = store.save.puzzles_under_way
    if puzzles != stored.get(account, ()):
        store.keep(replace(store.save, puzzles_under_way=stored | {account: puzzles}))


def take_over_unowned(store: AnyStore, account: str, others: Container[str]) -> None:
    """Give this account what belongs to no account, or to one that is gone."""

    def taken(stored: dict[str, _Kept], join: Callable[[_Kept, _Kept], _Kept]) -> dict[str, _Kept]:
        kept = {who: each for who, each in stored.items() if who != account and who in others}
        mine = [each for who, each in stored.items() if who not in kept]
        return kept | {account: reduce(join, mine)} if mine else kept

    save = replace(
        store.save,
        puzzles=taken(store.save.puzzles, or_),
        levels=taken(store.save.levels, or_),
        rivals=taken(store.save.rivals, or_),
        puzzles_under_way=taken(store.save.puzzles_under_way, add),
    )
    if save != store.save:
        store.keep(save)
