import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
import sqlalchemy as sa

from tests.server.club import PASSWORD

LOOK_ALIKE = "That name differs from another account's only by signs that cannot be seen."
# Fillers, blanks, zero-width signs, selectors, tags, and code points kept for more of them.
INVISIBLE = (
    "\u3164\u2800\u115f\u1160\uffa0\U0001d159\ufffc\u200b\u200c\u200d\u2060\ufeff\xad\u034f"
    "\u180e\u200e\ufe0f\U000e0041\U000e0100\u2065\ufff0\U000e0fff"
)


def wanting(name):
    return {"name": name, "password": PASSWORD}


def test_a_new_name_needs_something_that_can_be_seen(visitor):
    guest = visitor.guest()
    for name in (*INVISIBLE, INVISIBLE, "\u3164 \u2800", "\u2800\u0301"):
        assert "can be seen" in visitor.refused(422, "POST", "players", {"name": name})
        assert "can be seen" in guest.refused(422, "PUT", "me/account", wanting(name))


def test_an_account_cannot_differ_from_another_by_invisible_signs_alone(visitor):
    for name in ("Ada", "Jo Ann", "Zoé", "B\u200bo"):
        visitor.account(name)
    guest = visitor.guest()
    others = ("Jo\u2800Ann", "Jo\u3164Ann", "Jo  Ann", "Ad\u200aa", "Zoe\u034f\u0301", "Bo")
    for name in (*(f"AD{sign}A" for sign in INVISIBLE), "\u200b Ada \u2800", *others):
        assert guest.refused(409, "PUT", "me/account", wanting(name)) == LOOK_ALIKE
    assert guest.refused(409, "PUT", "me/account", wanting("b\u200bo")) == "That name is taken."


def test_names_that_can_be_told_apart_are_free_and_keep_their_joiners(visitor):
    names = ("می\u200cخواهم", "👩\u200d🚀", "❤\ufe0f", "⠁⠙\u2800⠁", "Jo Ann", "JoAnn", "Zoe", "Zoé")
    for name in names:
        visitor.account(name)
        assert visitor.sign_in(name).identity["name"] == name


@pytest.mark.parametrize("rival", ["Ada", "A\u200bda"])
def test_of_two_that_race_for_a_name_one_gets_it(visitor, rival):
    guests, both_checked = [visitor.guest(), visitor.guest()], threading.Barrier(2)

    def hold_back(connection, cursor, statement, *_):
        if statement.startswith("UPDATE players"):
            with suppress(threading.BrokenBarrierError):
                both_checked.wait(0.5)

    def claim(guest, name):
        return guest.call("PUT", "me/account", wanting(name)).status_code

    sa.event.listen(sa.Engine, "before_cursor_execute", hold_back)
    try:
        with ThreadPoolExecutor(2) as pool:
            assert sorted(pool.map(claim, guests, ["Ada", rival])) == [200, 409]
    finally:
        sa.event.remove(sa.Engine, "before_cursor_execute", hold_back)
