import pytest

from freecell.online import wire
from freecell.server import sync
from tests.server.club import item


def pull(cursor, accepted=(), items=(), more=False):
    return {"cursor": cursor, "more": more, "accepted": dict(accepted), "items": list(items)}


def test_only_an_item_that_is_up_to_date_is_stored(visitor):
    ada = visitor.account()
    assert ada.sync() == pull(0)
    assert ada.sync(0, item("a", 1), item("b", "é"), item("a", 9)) == pull(2, {"a": 1, "b": 2})
    stale, unknown = item("b", "lost"), item("c", "lost", 2)
    assert ada.sync(0, stale, unknown, item("a", None, 1)) == pull(3, {"a": 3}, [item("b", "é", 2)])
    assert ada.sync(2) == pull(3, items=[item("a", None, 3)])
    assert ada.sync(3) == pull(3)
    ada.refused(409, "POST", "sync", {"since": 4, "items": [item("d", 1)]})
    assert ada.sync(3) == pull(3)
    visitor.guest().refused(403, "POST", "sync", {"since": 0})


def test_pages_end_at_the_count_and_skip_nothing(visitor):
    ada, sent = visitor.account(), [item(f"k{n}", n) for n in range(1, 502)]
    stored = [each | {"revision": each["value"]} for each in sent]
    ada.sync(0, *sent[:500])
    assert ada.sync() == pull(500, items=stored[:500])
    ada.sync(500, sent[500])
    assert ada.sync(0, item("new", 0)) == pull(500, {"new": 502}, stored[:500], more=True)
    assert ada.sync(500) == pull(502, items=[stored[500], item("new", 0, 502)])


def test_pages_end_at_the_size(visitor):
    ada, largest = visitor.account(), "x" * (wire.MAX_ITEM_BYTES - 2)
    for n in range(9):
        ada.sync(n, item(f"k{n}", largest))
    first = ada.call("POST", "sync", {"since": 0})
    assert len(first.content) <= wire.MAX_SYNC_BYTES
    assert (first.json()["cursor"], first.json()["more"]) == (7, True)
    assert ada.sync(7) == pull(9, items=[item("k7", largest, 8), item("k8", largest, 9)])


def test_a_refused_push_stores_nothing(visitor, monkeypatch):
    ada = visitor.account()
    for status, items in [
        (413, [item("a", 1), item("b", "x" * (wire.MAX_ITEM_BYTES - 1))]),
        (413, [item(f"k{n}", n) for n in range(501)]),
        (422, [item("No Key", 1)]),
        (422, [item("a", 1, -1)]),
    ]:
        ada.refused(status, "POST", "sync", {"since": 0, "items": items})
    for value in (b'"\xff"', b"[" * 100_000 + b"]" * 100_000):
        body = b'{"since":0,"items":[{"key":"a","revision":0,"value":%s}]}' % value
        ada.refused(400, "POST", "sync", content=body)

    monkeypatch.setattr(sync, "QUOTA_ITEMS", 2)
    monkeypatch.setattr(sync, "QUOTA_BYTES", 6)
    assert ada.sync(0, item("a", 111), item("b", 22)) == pull(2, {"a": 1, "b": 2})
    for over in (item("c", 3), item("b", 2222, 2)):
        assert "full" in ada.refused(413, "POST", "sync", {"since": 2, "items": [over]})
    assert ada.sync(2, item("b", 222, 2)) == pull(3, {"b": 3})


def test_a_token_that_claims_more_than_it_was_told_has_seen_a_lost_database(visitor):
    ada = visitor.account()
    ada.sync(0, item("a", 1))
    visitor.sign_in().sync(0, item("b", 2), item("c", 3))
    ada.refused(409, "POST", "sync", {"since": 2, "latest": 2})
    assert ada.ask("POST", "sync", {"since": 1, "latest": 1})["cursor"] == 3
    assert ada.ask("POST", "sync", {"since": 3, "latest": 3}) == pull(3)


@pytest.mark.parametrize("route", ["sync", "sync/3"])
@pytest.mark.parametrize("key", ["slot/free_play", "game_3/1", "setting/cell_limit"])
def test_an_older_device_is_told_to_update_and_neither_writes_nor_reads(visitor, route, key):
    ada = visitor.account()
    told = ada.ask("POST", route, {"since": 0, "items": [item(key, 1)]}, status=422)
    assert told["code"] == "update_device" and ada.sync() == pull(0)
    ada.sync(0, item("setting/cells", 2))
    assert "Update the game" in ada.refused(422, "POST", route, {"since": 0})


def test_a_newer_device_writes_nothing(visitor):
    ada, push = visitor.account(), {"since": 0, "items": [item("slot/daily", 1)]}
    assert "Update it" in ada.refused(404, "POST", "sync/99", push)
    assert ada.sync() == pull(0)
