import pytest

from freecell.defaults import FORMAT
from freecell.server import rates
from freecell.server.app import ENDPOINTS
from tests.server.club import PASSWORD, TODAY, Device, item, win

PUBLIC = {"GET health", "POST players", "POST tokens", "POST links/redeem", f"GET daily/{TODAY}"}
PUBLIC |= {"POST resets/redeem", f"GET week/{TODAY}"}


def test_no_route_shows_or_changes_another_players_data(visitor):
    ada, eve = visitor.account(), visitor.guest("Eve")
    ada.submit()
    ada.sync(0, item("diary", "secret"))
    ada.link()
    before, aim = ada.ask("GET", "me/export"), {"id": ada.identity["id"], "name": "Ada"}
    own = {"name": "Eve", "password": "eve's password"}
    tries = [
        ("GET health", None, 200),
        ("POST players", aim, 201),
        ("PUT me/account", own | aim, 409),
        ("POST tokens", own | aim, 401),
        ("PUT me/account", own, 200),
        ("PUT me/password", aim | {"old": PASSWORD, "new": "taken over"}, 403),
        ("PUT me/password", aim | {"old": own["password"], "new": "taken over"}, 204),
        ("GET me", None, 200),
        ("POST links", aim, 201),
        ("POST links/redeem", aim | {"code": ""}, 403),
        ("POST resets/redeem", own | aim | {"code": ""}, 403),
        (f"POST daily/{TODAY}/results", aim | win(extra=1), 200),
        (f"GET daily/{TODAY}", None, 200),
        (f"GET week/{TODAY}", None, 200),
        ("POST sync", aim | {"since": 0, "items": [item("diary", 0, 1), item("diary", 0)]}, 200),
        (f"POST sync/{FORMAT}", aim | {"since": 0, "items": [item("slot/daily", 0)]}, 200),
        ("GET me/export", None, 200),
        ("DELETE tokens/current", aim, 204),
        ("DELETE me", aim, 204),
    ]
    routes = {f"{e.method} {e.path[4:]}".format(date=TODAY, format=FORMAT) for e in ENDPOINTS}
    assert {route for route, _, _ in tries} == routes
    for route, body, status in tries:
        if route == "DELETE me":
            eve = visitor.sign_in("Eve", "taken over")
        if route not in PUBLIC:
            for nobody in (visitor, Device(visitor.http, {"token": ada.identity["id"]})):
                nobody.refused(401, *route.split(), body)
        answer = str(eve.ask(*route.split(), body, status, params=aim))
        assert ada.identity["id"] not in answer and "secret" not in answer
        assert "moves" not in answer or route == "GET me/export"
        assert ada.ask("GET", "me/export") == before
    # An account that signs in to another is no guest: it is neither merged nor removed.
    bo = visitor.account("Bo")
    assert bo.sign_in().identity["id"] == ada.identity["id"]
    assert bo.ask("GET", "me")["name"] == "Bo"


def test_odd_requests_get_a_sentence(visitor):
    visitor.refused(404, "GET", "nothing")
    visitor.refused(405, "GET", "players")
    for body in (b"", b"{", b'{"name":"\\ud800"}'):
        visitor.refused(400, "POST", "players", content=body)
    assert "64 KiB" in visitor.refused(413, "POST", "players", content=b" " * 65537)
    visitor.refused(413, "POST", "players", content=iter([b" " * 65536, b" "]))
    assert "2,048 KiB" in visitor.refused(413, "POST", "sync", content=b" " * (2**21 + 1))


@pytest.fixture
def lower(monkeypatch):
    return lambda name: monkeypatch.setattr(rates, name, getattr(rates, name)._replace(most=2))


def test_each_rate_limit_refuses_and_then_lifts(visitor, clock, lower, monkeypatch):
    ada, right = visitor.account(), {"name": "Ada", "password": PASSWORD}
    wrong = right | {"password": "not the one"}
    for limit, route, body, status in [
        ("NEW_PLAYERS", "players", {"name": "Bo"}, 201),
        ("PASSWORD_CALLS", "tokens", right, 201),
        ("WRONG_PASSWORDS_HERE", "tokens", wrong, 401),
        ("WRONG_PASSWORDS", "tokens", wrong, 401),
        ("NEW_CODES", "links", None, 201),
        ("WRONG_CODES_HERE", "links/redeem", {"code": "1"}, 403),
        ("WRONG_CODES", "links/redeem", {"code": "1"}, 403),
        ("PASSWORD_CALLS", "resets/redeem", right | {"code": "1"}, 403),
        ("WRONG_RESETS_HERE", "resets/redeem", right | {"code": "1"}, 403),
        ("WRONG_RESETS", "resets/redeem", right | {"code": "1"}, 403),
    ]:
        clock.now += 600
        lower(limit)
        answers = [ada.call("POST", route, body) for _ in range(3)]
        assert [each.status_code for each in answers] == [status, status, 429], limit
        assert answers[2].headers["Retry-After"] == "600"
        assert answers[2].json()["error"].endswith("try again in 10 minutes.")
        clock.now += 600
        ada.ask("POST", route, body, status)
        monkeypatch.undo()


def test_right_guesses_are_not_counted(visitor, lower):
    ada = visitor.account()
    lower("WRONG_PASSWORDS_HERE")
    lower("WRONG_CODES_HERE")
    for _ in range(3):
        assert visitor.sign_in().identity["id"] == visitor.redeem(ada.link()).identity["id"]


def test_an_ipv6_network_is_one_address():
    assert rates.network_of("2001:db8::1") == rates.network_of("2001:db8::2") == "2001:db8::/64"
    assert rates.network_of("::ffff:192.0.2.1") == rates.network_of("192.0.2.1") == "192.0.2.1"
