"""The daily deal: the same for everyone, with no network."""

import datetime as dt

_UNWINNABLE = frozenset({11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948})


def daily_deal(date: dt.date) -> int:
    """The number of a date's deal, which is played with four cells."""
    import hashlib

    digest = hashlib.sha256(f"freecell-daily:{date.isoformat()[:10]}".encode("ascii")).digest()
    number = int.from_bytes(digest[:8], "big") % 1_000_000 + 1
    return number + (number in _UNWINNABLE)


def daily_date(moment: dt.datetime) -> dt.date:
    """The date whose deal is on at a moment: the date in Berlin."""
    return moment.astimezone(_berlin()).date()


def daily_start(date: dt.date) -> dt.datetime:
    """The moment, in UTC, at which a date's deal comes on."""
    return dt.datetime.combine(date, dt.time(), _berlin()).astimezone(dt.UTC)


def _berlin() -> dt.tzinfo:
    from zoneinfo import ZoneInfo

    return ZoneInfo("Europe/Berlin")
