from concurrent.futures import ThreadPoolExecutor

import pytest

from freecell.server import roster
from freecell.server.schema import resets
from tests.server.club import PASSWORD, Device, item

ROUTE, NEW = ("POST", "resets/redeem"), "a new password"


@pytest.fixture
def ada(visitor):
    return visitor.account()


@pytest.fixture
def issue(ada, database, clock):
    """Gives the body of a request with a fresh code of Ada's."""

    def body():
        _, code = roster.reset(database, ada.identity["id"], clock.now)
        return {"name": "ada", "code": code, "password": NEW}

    return body


def test_a_code_sets_the_password_and_closes_every_other_way_in(visitor, ada, issue):
    body = issue()
    ada.sync(0, item("diary", 1))
    link, other = ada.link(), visitor.sign_in()
    spaced = body | {"code": " ".join(body["code"])}
    back = Device(visitor.http, visitor.ask(*ROUTE, spaced, 201))
    assert back.sync()["items"] == [item("diary", 1, 1)]
    assert visitor.sign_in("Ada", NEW).identity["id"] == ada.identity["id"]
    for device in (ada, other):
        device.refused(401, "GET", "me")
    visitor.refused(401, "POST", "tokens", {"name": "Ada", "password": PASSWORD})
    visitor.refused(403, "POST", "links/redeem", {"code": link})
    visitor.refused(403, *ROUTE, body)


def test_a_code_is_good_for_nothing_else_and_outlasts_mistakes(visitor, ada, issue):
    body = issue()
    visitor.account("Bo")
    visitor.refused(403, "POST", "links/redeem", body)
    visitor.refused(401, "POST", "tokens", body | {"password": body["code"]})
    mistakes = [{"name": "Bo"}, {"name": "Nobody"}, {"code": ada.link()}, {"code": PASSWORD}]
    assert len({visitor.refused(403, *ROUTE, body | each) for each in mistakes}) == 1
    visitor.refused(422, *ROUTE, body | {"password": "short"})
    visitor.ask(*ROUTE, body, 201)


def test_a_code_ends_with_a_newer_one_a_new_password_or_its_day(visitor, ada, issue, clock):
    replaced, outdated = issue(), issue()
    visitor.refused(403, *ROUTE, replaced)
    ada.ask("PUT", "me/password", {"old": PASSWORD, "new": "remembered"}, 204)
    visitor.refused(403, *ROUTE, outdated)
    for seconds, status in ((24 * 3600, 403), (24 * 3600 - 1, 201)):
        body = issue()
        clock.now += seconds
        visitor.ask(*ROUTE, body, status)


def test_a_code_is_stored_hashed_and_exported_as_its_expiry(ada, issue, database):
    issue()
    with database.reading() as connection:
        assert connection.execute(resets.select()).one().hash.startswith("$argon2id$")
    [exported] = ada.ask("GET", "me/export")["resets"]
    assert list(exported) == ["expires"] and exported["expires"].startswith("2026-12-26")


def test_a_code_sent_several_times_at_once_works_once(visitor, issue):
    with ThreadPoolExecutor(4) as pool:
        answers = pool.map(lambda body: visitor.call(*ROUTE, body).status_code, [issue()] * 4)
    assert sorted(answers) == [201, 403, 403, 403]


def test_too_many_wrong_passwords_do_not_hold_up_a_code(visitor, issue):
    for status in [401] * 20 + [429]:
        visitor.refused(status, "POST", "tokens", {"name": "Ada", "password": "was it this?"})
    visitor.ask(*ROUTE, issue(), 201)


def test_a_guest_brings_its_win(visitor, issue):
    guest = visitor.guest()
    guest.submit()
    guest.ask(*ROUTE, issue(), 201)
    assert [each["name"] for each in visitor.board()["top"]] == ["Ada"]
