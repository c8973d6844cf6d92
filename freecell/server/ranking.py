"""Daily results and their tallies, which always change together."""

import datetime as dt
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

import sqlalchemy as sa

from freecell.online import wire
from freecell.server.database import upsert
from freecell.server.schema import players, results, tallies

TOP = 10
# A subquery, so that the plan is a walk of the index, whatever the statistics say.
_NAME = sa.select(players.c.name).where(players.c.id == results.c.player_id).scalar_subquery()


class Score(NamedTuple):
    """A result's score. Scores sort best first."""

    assisted: bool
    length: int


Counts = Mapping[Score, int]


def score_of(connection: sa.Connection, player_id: str, date: dt.date) -> Score | None:
    row = connection.execute(
        sa.select(results.c.assisted, results.c.length).filter_by(player_id=player_id, date=date)
    ).first()
    return Score(*row) if row else None


def counts_on(connection: sa.Connection, date: dt.date) -> Counts:
    rows = connection.execute(
        sa.select(tallies.c.assisted, tallies.c.length, tallies.c.players).filter_by(date=date)
    )
    return {Score(assisted, length): count for assisted, length, count in rows.all() if count}


def standing(score: Score, counts: Counts) -> wire.Standing:
    ahead = sum(count for other, count in counts.items() if other < score)
    return wire.Standing(score.length, ahead + 1, sum(counts.values()), score.assisted)


def leaders(
    connection: sa.Connection, date: dt.date, counts: Counts, caller_id: str
) -> list[wire.Leader]:
    score = results.c.assisted, results.c.length
    rows = connection.execute(
        sa.select(
            _NAME, *score, results.c.player_id == caller_id, results.c.seconds, results.c.code
        )
        .where(results.c.date == date)
        .order_by(*score, results.c.submitted)
        .limit(TOP)
    )
    found = []
    for who, assisted, length, you, seconds, code in rows:
        rank = standing(Score(assisted, length), counts).rank
        found.append(wire.Leader(rank, who, length, assisted, you, seconds, code))
    return found


def of_week(connection: sa.Connection, monday: dt.date, caller_id: str) -> list[wire.WeekRow]:
    """The most unassisted wins first, and then the fewest moves. The caller's row is always in."""
    sunday = min(monday, dt.date.max - dt.timedelta(days=6)) + dt.timedelta(days=6)
    wins, length = sa.func.count(), sa.func.sum(results.c.length)
    order = wins.desc(), length
    table = (
        sa.select(
            sa.func.rank().over(order_by=order).label("rank"),
            results.c.player_id,
            wins.label("wins"),
            length.label("length"),
            sa.func.row_number().over(order_by=(*order, results.c.player_id)).label("place"),
        )
        .where(results.c.date.between(monday, sunday), ~results.c.assisted)
        .group_by(results.c.player_id)
        .subquery()
    )
    is_caller = table.c.player_id == caller_id
    rows = connection.execute(
        sa.select(table.c.rank, players.c.name, table.c.wins, table.c.length, is_caller)
        .join(players, players.c.id == table.c.player_id)
        .where((table.c.place <= TOP) | is_caller)
        .order_by(table.c.place)
    )
    return [wire.WeekRow(*row) for row in rows]


def tally(connection: sa.Connection, changes: Mapping[tuple[dt.date, Score], int]) -> None:
    # Rows are written in sorted order, so that two writers cannot deadlock.
    for (date, score), change in sorted(changes.items()):
        connection.execute(
            upsert(connection, tallies)
            .values(date=date, **score._asdict(), players=change)
            .on_conflict_do_update(
                index_elements=tallies.primary_key, set_={"players": tallies.c.players + change}
            )
        )


def hand_over(connection: sa.Connection, guest_id: str, account_id: str) -> None:
    """Give a guest's results to an account. Where both won a date, the earlier win stands."""
    both, rival = (guest_id, account_id), results.alias()
    is_beaten = sa.exists().where(
        rival.c.player_id.in_(both),
        rival.c.date == results.c.date,
        sa.tuple_(rival.c.submitted, rival.c.player_id)
        < sa.tuple_(results.c.submitted, results.c.player_id),
    )
    withdraw(connection, results.c.player_id.in_(both) & is_beaten)
    connection.execute(results.update().filter_by(player_id=guest_id).values(player_id=account_id))


def withdraw(connection: sa.Connection, which: sa.ColumnElement[bool]) -> None:
    """Take these results off the boards."""
    rows = connection.execute(
        results.delete()
        .where(which)
        .returning(results.c.date, results.c.assisted, results.c.length)
    )
    changes = Counter[tuple[dt.date, Score]]()
    changes.subtract((date, Score(assisted, length)) for date, assisted, length in rows)
    tally(connection, changes)
