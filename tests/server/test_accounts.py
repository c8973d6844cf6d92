import pytest

from freecell.server.schema import metadata
from tests.server.club import PASSWORD, TODAY, YESTERDAY, Device, item, length, win


def rows(database):
    with database.reading() as connection:
        return {name: connection.execute(t.select()).all() for name, t in metadata.tables.items()}


def test_names_stay_text_and_bad_ones_are_refused(visitor):
    for name in ("李小龙", "می\u200cخواهم", "👩\u200d🚀", "<b>&amp;</b>", "'; DROP--", "ß" * 24):
        assert visitor.guest(f" {name} ").ask("GET", "me")["name"] == name
    for name in ("", "  ", "\u200b", "a" * 25, "a\0", "a\nb", "a\x1b[0m", "\u202eabc", 7):
        visitor.refused(422, "POST", "players", {"name": name})


def test_a_guest_becomes_an_account_under_a_free_name(visitor):
    owner, guest = visitor.account("Straße"), visitor.guest("Bo")
    for name in ("STRASSE", "Ｓｔｒａｓｓｅ"):
        wanted = {"name": name, "password": PASSWORD}
        assert guest.refused(409, "PUT", "me/account", wanted) == "That name is taken."
    for password in ("x" * 7, "x" * 129):
        guest.refused(422, "PUT", "me/account", {"name": "Bo", "password": password})
    owner.refused(409, "PUT", "me/account", {"name": "Other", "password": "a new password"})
    assert guest.ask("GET", "me") == {
        "id": guest.identity["id"],
        "name": "Bo",
        "has_password": False,
    }
    me = {"id": owner.identity["id"], "name": "Straße", "has_password": True}
    assert visitor.sign_in("strasse").ask("GET", "me") == me


def test_signing_out_and_a_new_password_revoke_tokens(visitor):
    first, second, third = visitor.account(), visitor.sign_in(), visitor.sign_in()
    third.ask("DELETE", "tokens/current", status=204)
    third.refused(401, "GET", "me")
    first.refused(403, "PUT", "me/password", {"old": "not the one", "new": "caf\xe9 noir"})
    code = second.link()
    first.ask("PUT", "me/password", {"old": PASSWORD, "new": "caf\xe9 noir"}, 204)
    second.refused(401, "GET", "me")
    visitor.refused(403, "POST", "links/redeem", {"code": code})
    wrong = visitor.refused(401, "POST", "tokens", {"name": "Ada", "password": PASSWORD})
    assert visitor.refused(401, "POST", "tokens", {"name": "Eve", "password": PASSWORD}) == wrong
    assert visitor.sign_in("Ada", "cafe\u0301 noir").ask("GET", "me") == first.ask("GET", "me")


def test_a_link_code_works_once_and_for_five_minutes(visitor, clock):
    ada = visitor.account()
    visitor.guest().refused(403, "POST", "links")
    replaced, link = ada.link(), ada.ask("POST", "links", status=201)
    code = link["code"]
    assert (len(code), code.isdigit(), link["seconds"]) == (8, True, 300)
    visitor.refused(403, "POST", "links/redeem", {"code": replaced})
    clock.now += 299
    assert visitor.redeem(f" {code[:4]} {code[4:]}").ask("GET", "me") == ada.ask("GET", "me")
    visitor.refused(403, "POST", "links/redeem", {"code": code})
    code = ada.link()
    clock.now += 300
    visitor.refused(403, "POST", "links/redeem", {"code": code})


@pytest.mark.parametrize("way", ["password", "code"])
def test_a_guest_brings_its_wins_and_the_earlier_one_stands(visitor, clock, way):
    ada, guest = visitor.account(), visitor.guest()
    ada.submit(YESTERDAY, extra=1)
    guest.submit(YESTERDAY)
    guest.submit(extra=2)
    ada.submit()
    guest.refused(401, "POST", "tokens", {"name": "Ada", "password": "not the one"})
    assert visitor.board()["players"] == 2

    def enter(device):
        return device.sign_in() if way == "password" else device.redeem(ada.link())

    entered = enter(guest)
    for date, n in ((YESTERDAY, length(YESTERDAY) + 1), (TODAY, length() + 2)):
        board = entered.board(date)
        assert (board["histogram"], board["you"]["length"]) == ({str(n): 1}, n)
        assert [each["name"] for each in board["top"]] == ["Ada"]
    guest.refused(401, "GET", "me")
    assert enter(Device(visitor.http, {"token": "stale"})).identity["id"] == ada.identity["id"]


def test_export_has_everything_and_deleting_leaves_nothing(visitor, database):
    ada = visitor.account()
    ada.submit()
    code = ada.link()
    games = [item(f"game/{n}", {"n": n}) for n in range(501)]
    ada.sync(0, *games[:500])
    ada.sync(500, games[500])
    export = ada.ask("GET", "me/export")
    assert (export["name"], len(export["tokens"]), len(export["links"])) == ("Ada", 1, 1)
    assert export["created"].startswith("2026-12-25T11:00:00")
    assert export["items"] == [game | {"revision": n} for n, game in enumerate(games, 1)]
    del export["results"][0]["submitted"]
    assert export["results"] == [win() | {"date": str(TODAY), "length": length(), "code": None}]

    stored = str(rows(database))
    assert "$argon2id$" in stored
    assert [word for word in (PASSWORD, ada.identity["token"], f"'{code}'") if word in stored] == []

    ada.ask("DELETE", "me", status=204)
    assert {name for name, found in rows(database).items() if found} == {
        "attempts",
        "tallies",
        "deleted_tokens",
    }
    assert (visitor.board()["players"], visitor.board()["histogram"]) == (0, {})
    assert visitor.account().ask("GET", "me/export")["items"] == []
