import datetime as dt
from unittest import mock

import pytest

from freecell.engine import daily_date, daily_deal, daily_start


@pytest.mark.parametrize(("date", "number"), [("2026-12-25", 998471), ("2027-01-01", 854725)])
def test_a_date_has_its_deal(date, number):
    assert daily_deal(dt.date.fromisoformat(date)) == number


def test_an_unwinnable_deal_is_stepped_over():
    with mock.patch("hashlib.sha256") as sha256:
        sha256().digest.return_value = (11981).to_bytes(8, "big")
        assert daily_deal(dt.date(2026, 1, 1)) == 11983


@pytest.mark.parametrize(
    ("date", "start", "hours"),
    [
        ("2026-12-25", "2026-12-24T23:00Z", 24),
        ("2027-03-28", "2027-03-27T23:00Z", 23),
        ("2027-10-31", "2027-10-30T22:00Z", 25),
    ],
)
def test_a_day_runs_from_midnight_to_midnight_in_berlin(date, start, hours):
    date, start = dt.date.fromisoformat(date), dt.datetime.fromisoformat(start)
    end, second = start + dt.timedelta(hours=hours), dt.timedelta(seconds=1)
    assert daily_start(date) == start
    days = [(daily_date(at) - date).days for at in (start - second, start, end - second, end)]
    assert days == [-1, 0, 0, 1]
