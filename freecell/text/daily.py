"""The daily deal, the calendar and the leaderboard."""

import datetime as dt
from collections.abc import Iterable

from freecell.engine import daily_date, daily_start
from freecell.games.dailies import Day, Mark
from freecell.online.wire import DailyBoard, Leader, WeekRow
from freecell.text.figures import MOVES, PAR, clock_time, dotted, listed
from freecell.text.phrase import Dialog, _, ngettext, number

ASSISTED = _("assisted")
MARKS = {
    Mark.REPLAY: _("replay"),
    Mark.PLAYED_LATER: _("played later"),
    Mark.ASSISTED: ASSISTED,
    Mark.NO_UNDO: _("no undo"),
}
CALENDAR = _("Daily deals")
LEGEND = {"flame": _("Won on its day"), "check": _("Won later"), "play": _("Under way")}
FULL_MONTH = _("Every daily of this month is won.")
REPLAY = _("Replay")
TIME = _("Time {time}")
TOO_LATE = _("Winning a past day does not extend your streak.")
_STREAK = ngettext("Streak: {count} day", "Streak: {count} days")
_NEW = _("New")
_NOT_WON = _("Not won")
_WON = ngettext("Won in {count} move", "Won in {count} moves")
_UNDER_WAY = ngettext("Under way, {count} move", "Under way, {count} moves")
_REPLAY_UNDER_WAY = _("Won in {count} moves, and now replaying")
_NEXT_IN_MINUTES = _("Next daily in {minutes} min")
_NEXT_IN_HOURS = _("Next daily in {hours} h {minutes} min")

OTHER_DAILY = Dialog(
    _("Another daily is under way"), _("You began the daily of {day}. Leaving it is a loss.")
)
OTHER_DAILY_ON_TIME = OTHER_DAILY._replace(
    body=_(
        "You began the daily of {day}. If you finish it now, it still counts for that day. "
        "Leaving it is a loss."
    )
)
FINISH_IT = _("Finish it")
GIVE_IT_UP = _("Give it up")
RESERVED = Dialog(
    _("That is today's daily"),
    _("Deal {deal} can be played only as the daily until you have won it."),
)
RESERVED_EARLIER = RESERVED._replace(title=_("That is the daily of {day}"))
PLAY_THE_DAILY = _("Play the daily")

TOP_TEN = _("Top ten")
LEADERBOARD_TITLE = _("Leaderboard, {day}")
DAY, WEEK = _("Day"), _("Week")
WEEK_TITLE = _("Week of {day}")
NO_WINS_THIS_WEEK = _("Nobody has won a daily of this week without help.")
_WINS = ngettext("{count} win", "{count} wins")
NO_WINS = _("Nobody has won this daily yet.")
_ASSISTED_LENGTH = _("{count} assisted")
YOU = _("You")
PAR_LABEL = _("Par {par}")
PLAYERS_BY_MOVES = _("Players by moves")
_RANK = _("Rank {rank} of {count}")
_PLAYERS_WON = ngettext("{count} player won", "{count} players won")
_OF_TWO = _("First of two"), _("Second of two")
_BETTER_THAN = _("Fewer moves than {percent}% of the others")
_ENOUGH_FOR_A_SHARE = 10


def marks(found: Iterable[Mark]) -> list[str]:
    return [MARKS[mark]() for mark in found]


def status(day: Day) -> str:
    if day.win and day.is_under_way:
        return _REPLAY_UNDER_WAY(count=day.win.moves)
    if day.win:
        assisted = marks([Mark.ASSISTED] * day.win.assisted)
        return listed([_WON(count=day.win.moves), PAR(par=day.par) if day.par else "", *assisted])
    if day.table and day.is_under_way:
        return _UNDER_WAY(count=day.table.game.length)
    return _NEW() if day.is_today else _NOT_WON()


def streak(days: int | None) -> str:
    return _STREAK(count=days) if days else ""


def countdown(now: dt.datetime) -> str:
    left = daily_start(daily_date(now) + dt.timedelta(days=1)) - now
    hours, minutes = divmod(-(-left // dt.timedelta(minutes=1)), 60)
    return (_NEXT_IN_HOURS if hours else _NEXT_IN_MINUTES)(hours=hours, minutes=minutes)


def name(leader: Leader | WeekRow) -> str:
    return YOU() if leader.you else leader.name


def length(leader: Leader) -> str:
    moves = _ASSISTED_LENGTH(count=leader.length) if leader.assisted else str(leader.length)
    return dotted([moves, clock_time(leader.seconds) if leader.seconds else ""])


def week_result(row: WeekRow) -> str:
    return dotted([_WINS(count=row.wins), MOVES(count=row.length)])


def standing(board: DailyBoard) -> str:
    if not (you := board.you):
        return _PLAYERS_WON(count=board.players)
    if board.players == 2 and [each.rank for each in board.top] == [1, 2]:
        return _OF_TWO[you.rank > 1]()
    rank = _RANK(rank=number(you.rank), count=board.players)
    if you.assisted or board.players < _ENOUGH_FOR_A_SHARE:
        return rank
    beaten = sum(players for length, players in board.histogram.items() if length > you.length)
    percent = 100 * beaten // (board.players - 1)
    return f"{rank}\n{_BETTER_THAN(percent=percent)}" if percent else rank
