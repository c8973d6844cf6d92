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
    # The name is a subquery so that the plan is a walk of the index, whatever the statistics say.
    name = sa.select(players.c.name).where(players.c.id == results.c.player_id).scalar_subquery()
    rows = connection.execute(
        sa.select(name, results.c.assisted, results.c.length, results.c.player_id == caller_id)
        .where(results.c.date == date)
        .order_by(results.c.assisted, results.c.length, results.c.submitted)
        .limit(TOP)
    )
    return [
        wire.Leader(standing(Score(assisted, length), counts).rank, who, length, assisted, you)
        for who, assisted, length, you in rows
    ]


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
