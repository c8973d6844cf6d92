"""Rivals' games reach every device, and the leaderboard's rows carry theirs."""

from random import Random

import msgspec

from freecell.engine import Rules, deal, read_games, write_code
from freecell.online.wire import MAX_ITEM_BYTES
from freecell.profile.rival_games import MOST_GAMES, RivalGame, RivalGames
from freecell.solver import solve


def take_up(device, number, name):
    (game,) = read_games(write_code(deal(number), solve(deal(number)).moves, number))
    device.games.rivals.take_up(game, name, None)


def test_challenges_sync_and_one_code_counts_once(world, pair):
    one, other = pair
    take_up(one, 1, "Ann")
    take_up(other, 1, "Ann")
    take_up(other, 2, "Bob")
    world.sync(one, other, other, one)
    assert list(one.games.rivals.results) == list(other.games.rivals.results)
    assert sorted(each.name for each in one.games.rivals.results) == ["Ann", "Bob"]


def test_they_merge_the_same_in_any_order_and_stay_small_enough_to_sync():
    chance = Random(1)

    def some(count):
        ids = chance.sample(range(2 * count), count)
        facts = 2**33 - 1, 8, Rules.EIGHT_OFF, None, 99, True, "c" * 2000
        games = (RivalGame(f"{n:012}", "é" * 16, chance.randrange(2**41), *facts) for n in ids)
        return RivalGames(tuple(games))

    one, other = some(30), some(30)
    assert one | other == other | one == one | other | one
    many = some(3000) | some(10)
    assert len(many.games) == MOST_GAMES and len(msgspec.json.encode(many)) < MAX_ITEM_BYTES
