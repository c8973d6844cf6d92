"""What the server's operator does, as a player's devices meet it."""

from freecell.server import roster


def test_a_renamed_players_devices_go_on_syncing(world, pair):
    one, other = pair
    roster.rename(world.database, one.session.account.id, "Joan")
    one.move()
    world.sync(one, other)
    assert len(other.slots.free_play.slot.turns) == 2
    other.sign_out()
    assert other.sign_in("Joan").session.account.player.name == "Joan"
    assert len(other.slots.free_play.slot.turns) == 2


def test_a_removed_players_device_is_signed_out_and_keeps_its_game(world, pair):
    one, _ = pair
    roster.remove(world.database, one.session.account.id)
    one.sync()
    assert one.session.account.player is None and not one.store.save.parked
    assert len(one.slots.free_play.slot.turns) == 1
