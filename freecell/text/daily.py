"""The daily deal, in words for the player."""

import datetime as dt

from freecell.engine import daily_date, daily_start
from freecell.games.dealer import Dealer
from freecell.profile.formats import Record
from freecell.text.statistics import clock_text
from freecell.text.table import plural


def day_name(date: dt.date) -> str:
    return f"{date.day} {date:%b}"


def status(dealer: Dealer, date: dt.date) -> str:
    statistics, table = dealer.ledger.statistics, dealer.daily
    is_under_way = table is not None and table.slot.daily == date and table.slot.begun
    if (win := dealer.daily_win(date)) and is_under_way:
        return f"Won in {win.moves}, replay under way"
    if win:
        par = dealer.par(win)
        return (
            f"Won in {plural(win.moves, 'move')}"
            + (f", par {par}" if par else "")
            + ", assisted" * win.assisted
        )
    if table and is_under_way:
        return f"Under way, {plural(table.game.length, 'move')}"
    if statistics is None:
        return "…"
    return "New" if date == dealer.today else "Not won"


def streak(dealer: Dealer) -> str:
    statistics = dealer.ledger.statistics
    return f"Streak: {plural(statistics.daily_streak(dealer.today), 'day') if statistics else '…'}"


def countdown(now: dt.datetime) -> str:
    left = daily_start(daily_date(now) + dt.timedelta(days=1)) - now
    hours, minutes = divmod(-(-left // dt.timedelta(minutes=1)), 60)
    return f"Next deal in {f'{hours} h ' if hours else ''}{minutes} min"


def marks(dealer: Dealer, record: Record) -> list[str]:
    """What sets a result apart from a plain one."""
    statistics = dealer.ledger.statistics
    is_replay = statistics is not None and statistics.is_replay(record)
    is_late = record.daily is not None and not record.on_time and not is_replay
    flags = {"replay": is_replay, "played later": is_late, "assisted": record.assisted}
    return [word for word, is_so in flags.items() if is_so]


def shared(dealer: Dealer, record: Record) -> str:
    """A result that gives nothing of the deal away."""
    par = dealer.par(record)
    moves = plural(record.moves, "move") + (f" (par {par})" if par else "")
    result = f"FreeCell daily {record.daily}: {moves} in {clock_text(record.seconds)}"
    return ", ".join([result, *marks(dealer, record)])
