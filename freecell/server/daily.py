"""The routes of the daily leaderboard."""

import datetime as dt
import re
from collections import Counter
from contextlib import suppress

from msgspec.structs import replace

from freecell import engine
from freecell.online import wire
from freecell.online.wire import MAX_SECONDS, Code
from freecell.server import Refusal, ranking, tokens
from freecell.server.call import Call
from freecell.server.schema import results


def submit(call: Call) -> wire.Standing:
    player, date = tokens.caller(call), _date(call)
    if _days_ago(call, date) not in (0, 1):
        raise Refusal(
            422, Code.DATE_CLOSED, "Only today's and yesterday's daily deals take results."
        )
    result = call.read(wire.Result)
    if not 0 <= result.seconds <= MAX_SECONDS:
        raise Refusal(422, Code.BAD_REQUEST, f"A game lasts from 0 to {MAX_SECONDS:,} seconds.")
    line, length = _win(date, result.moves)
    moves, code, deal = engine.write_moves(line), None, engine.daily_deal(date)
    if result.shows_moves:
        seconds, assisted = result.seconds, result.assisted
        code = engine.write_code(engine.deal(deal), line, deal, seconds=seconds, assisted=assisted)
    with call.database.writing() as connection:
        tokens.lock_caller(connection, call, player)
        score = ranking.score_of(connection, player.id, date)
        if score is None:
            call.check_room(connection)
            score = ranking.Score(result.assisted, length)
            row = {"player_id": player.id, "date": date, "moves": moves, **score._asdict()}
            connection.execute(
                results.insert(),
                row | {"seconds": result.seconds, "submitted": call.now, "code": code},
            )
            ranking.tally(connection, {(date, score): 1})
        return ranking.standing(score, ranking.counts_on(connection, date))


def board(call: Call) -> wire.DailyBoard:
    date = _date(call)
    with call.database.reading() as connection:
        counts = ranking.counts_on(connection, date)
        player = tokens.holder(connection, call.token)
        top = ranking.leaders(connection, date, counts, player.id if player else "")
        own = ranking.score_of(connection, player.id, date) if player else None
    if not own and _days_ago(call, date) <= 1:  # A win could still be copied, and then ranked.
        top = [replace(leader, code=None) for leader in top]
    histogram = Counter[int]()
    for score, count in counts.items():
        histogram[score.length] += count
    return wire.DailyBoard(
        deal=engine.daily_deal(date),
        players=histogram.total(),
        histogram=dict(sorted(histogram.items())),
        top=top,
        you=ranking.standing(own, counts) if own else None,
    )


def week(call: Call) -> wire.WeekBoard:
    monday = (date := _date(call)) - dt.timedelta(days=date.weekday())
    with call.database.reading() as connection:
        player = tokens.holder(connection, call.token)
        return wire.WeekBoard(
            monday, ranking.of_week(connection, monday, player.id if player else "")
        )


def _days_ago(call: Call, date: dt.date) -> int:
    return (engine.daily_date(dt.datetime.fromtimestamp(call.now, dt.UTC)) - date).days


def _date(call: Call) -> dt.date:
    if re.fullmatch(r"\d{4}-\d\d-\d\d", call.path["date"]):
        with suppress(ValueError):
            return dt.date.fromisoformat(call.path["date"])
    raise Refusal(422, Code.BAD_REQUEST, "A date is written like 2027-01-31.")


def _win(date: dt.date, written: list[str]) -> tuple[list[engine.Move], int]:
    """The line and its length, if it wins the date's deal."""
    if len(written) > wire.MAX_MOVES:
        raise Refusal(422, Code.NO_WIN, f"A result has at most {wire.MAX_MOVES:,} moves.")
    try:
        moves = [engine.Move.parse(move) for move in written]
        end = engine.replay(engine.deal(engine.daily_deal(date)), moves)
    except (engine.NotationError, engine.BadLine) as error:
        raise Refusal(422, Code.NO_WIN, f"The moves do not win: {error}.") from None
    if not end.position.is_won:
        left = 52 - sum(end.position.foundations)
        raise Refusal(
            422, Code.NO_WIN, f"The moves do not win: they end with {left} of 52 cards not home."
        )
    return moves, end.length
