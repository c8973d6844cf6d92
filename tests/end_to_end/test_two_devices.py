import datetime as dt
from contextlib import ExitStack

import msgspec
import pytest

from freecell.engine import Game, daily_date, daily_deal, deal
from freecell.online import wire
from freecell.online.account import Account
from freecell.online.client import Client
from freecell.solver import solve
from tests.support.desktop import until, window, x_screen
from tests.support.player import keys_for
from tests.support.server import serving


def sign_in(folder, address, player):
    folder.mkdir()
    account = Account(server=address, player=player, has_password=True)
    (folder / "account.json").write_bytes(msgspec.json.encode(account))


@pytest.mark.needs("Xvfb", "xdotool")
def test_a_daily_begun_on_one_device_is_won_on_another_and_ranked(tmp_path):
    today = daily_date(dt.datetime.now(dt.UTC))
    mirror, keys = Game(deal(daily_deal(today))), []
    position = mirror.position
    for move in solve(position).moves:
        if position == mirror.position:  # else auto-home has made the move already
            keys.append(keys_for(position, move))
            mirror.play(move)
        position = position.play(move)
    with ExitStack() as stack:
        address = stack.enter_context(serving(f"sqlite:///{tmp_path}/club.db"))
        ada = Client(address).join("Ada")
        Client(address, ada.token).make_account("Ada", "a long enough one")
        sign_in(tmp_path / "desk", address, ada)
        sign_in(tmp_path / "handheld", address, Client(address).sign_in("Ada", "a long enough one"))

        def opened(name):
            screen = stack.enter_context(x_screen())
            return stack.enter_context(window(screen, tmp_path / name, "--daily"))

        def on_the_server():
            items = Client(address, ada.token).sync(wire.Push(0)).items
            return b" ".join(bytes(item.value) for item in items)

        desk = opened("desk")
        desk.type("".join(keys[:5]))
        until(lambda: b'"cursor":5' in on_the_server())
        handheld = opened("handheld")
        until(lambda: (handheld.saved("daily") or {}).get("cursor") == 5)
        handheld.type("".join(keys[5:]))
        (leader,) = until(lambda: Client(address).board(today).top)
        assert (leader.rank, leader.name, leader.length) == (1, "Ada", mirror.length)
        until(lambda: b'"won":true' in on_the_server())
        desk.process.terminate()
        desk.process.wait(30)
        desk = opened("desk")
        assert until(lambda: desk.stats()["daily_streak"]) == 1
        assert desk.stats()["games"] == handheld.stats()["games"]
