"""Measure what a crowded board costs and what a kill loses, and say whether each target holds.

    python tests/benchmarks/server.py [sqlite] [postgresql]

Starts its own servers on loopback and its own PostgreSQL, with fsync on. The counts are fixed, and
it gives up after five minutes. Not for Windows.
"""

import datetime as dt
import os
import signal
import sys
import tempfile
import threading
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random
from statistics import median

import httpx
import psycopg

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from freecell.engine import daily_date
from freecell.server import ranking, schema
from freecell.server.database import Database, read_url
from freecell.server.tokens import digest
from tests.server.club import Device, length, win
from tests.support.server import postgres, server_process, serving

SIZES, ROUNDS, MOST_RATIO = (10_000, 100_000), 300, 2
CLIENTS, RESULTS = 50, 2000
DATE = daily_date(dt.datetime.now(dt.UTC))


def seed(url, winners, newcomers):
    """Write players straight into the database. Player n has the token "n"; the last have won."""
    random, ids = Random(1), [digest(f"id {n}")[:32] for n in range(newcomers + winners)]
    scores = [
        ranking.Score(random.random() < 0.2, 36 + int(random.gammavariate(4, 12)))
        for _ in range(winners)
    ]
    line = {"date": DATE, "moves": " ".join(win(DATE)["moves"]), "seconds": 300}
    rows = {
        schema.players: [{"id": id, "name": id[:12], "created": 0} for id in ids],
        schema.tokens: [
            {"hash": digest(str(n)), "player_id": id, "created": 0} for n, id in enumerate(ids)
        ],
        schema.results: [
            {"player_id": ids[newcomers + n], "submitted": n, **line, **score._asdict()}
            for n, score in enumerate(scores)
        ],
    }
    with closing(Database(read_url(url))) as database:
        database.migrate()
        with database.writing() as connection:
            for table in filter(rows.get, rows):
                connection.execute(table.insert(), rows[table])
            ranking.tally(connection, Counter((DATE, score) for score in scores))
    return ids


def client(address):
    return httpx.Client(base_url=address, trust_env=False, timeout=30)


def growth(url_of):
    times = defaultdict(list)
    with ExitStack() as stack:
        clients = {}
        for size in SIZES:
            seed(url := url_of(f"size_{size}"), size, ROUNDS)
            clients[size] = stack.enter_context(client(stack.enter_context(serving(url))))
        # The sizes take turns, so that other load on the machine falls on both alike.
        for n in range(ROUNDS):
            for size, http in clients.items():
                device = Device(http, {"token": str(n)})
                for name, call in (("submit", device.submit), ("board", device.board)):
                    start = time.perf_counter()
                    answer = call(DATE)
                    times[name, size].append(time.perf_counter() - start)
                    assert answer["players"] == size + n + 1
    holds = True
    for name in ("board", "submit"):
        few, many = (median(times[name, size]) * 1000 for size in SIZES)
        print(f"  {name}: {few:.1f} ms at 10,000, {many:.1f} ms at 100,000: {many / few:.2f}x")
        holds &= many / few <= MOST_RATIO
    return holds


def crowd(address, extra, halfway=None):
    """Every client submits for its share of the players. Returns the acknowledged lengths."""
    acknowledged, cut_off, lock = {}, [], threading.Lock()

    def play(first):
        with client(address) as http:
            for n in range(first, RESULTS, CLIENTS):
                try:
                    standing = Device(http, {"token": str(n)}).submit(DATE, extra=extra + n % 7)
                except httpx.TransportError:
                    cut_off.append(n)
                    return
                with lock:
                    acknowledged[n] = standing["length"]
                    if halfway and len(acknowledged) == RESULTS // 2:
                        halfway()

    with ThreadPoolExecutor(CLIENTS) as pool:
        list(pool.map(play, range(CLIENTS)))
    return acknowledged, len(cut_off)


def kill(url):
    ids = seed(url, 0, RESULTS)
    with server_process("--database", url) as (process, address):
        before, cut_off = crowd(address, 0, lambda: os.killpg(process.pid, signal.SIGKILL))
    # Everyone sends again, and a longer win, so that a lost result shows as a changed length.
    with serving(url) as address, client(address) as http:
        start = time.perf_counter()
        after, _ = crowd(address, 10)
        rate, board = RESULTS / (time.perf_counter() - start), Device(http).board(DATE)
    with closing(Database(read_url(url))) as database, database.reading() as connection:
        rows = connection.execute(schema.results.select()).all()
    stored = {row.player_id: row.length for row in rows}
    lost = sum(stored.get(ids[n]) != got for n, got in [*before.items(), *after.items()])
    doubled = max(board["players"], len(rows)) - len(stored)
    unanswered = sum(got < length(DATE) + 10 for n, got in after.items() if n not in before)
    agrees = board["histogram"] == Counter(str(row.length) for row in rows)
    print(
        f"  kill: {len(before)} acknowledged, {cut_off} clients cut off, {unanswered} stored but "
        f"unanswered; {lost} lost, {doubled} doubled, {len(rows)} in the end; the histogram "
        f"{'agrees' if agrees else 'DISAGREES'}; {rate:.0f} submissions a second after the restart"
    )
    return agrees and cut_off > 0 and (lost, doubled, len(after)) == (0, 0, RESULTS)


def measure(kind):
    print(kind)
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        cluster = stack.enter_context(postgres(durable=True)) if kind == "postgresql" else None

        def url_of(name):
            if not cluster:
                return f"sqlite:///{folder}/{name}.db"
            with psycopg.connect(cluster("postgres"), autocommit=True) as connection:
                connection.execute(f"CREATE DATABASE {name}")
            return cluster(name)

        return growth(url_of) & kill(url_of("killed"))


if __name__ == "__main__":
    kinds = sys.argv[1:] or ["sqlite", "postgresql"]
    if not set(kinds) <= {"sqlite", "postgresql"}:
        sys.exit(__doc__)
    signal.signal(signal.SIGALRM, lambda *_: sys.exit("Gave up after five minutes."))
    signal.alarm(300)
    missed = [kind for kind in kinds if not measure(kind)]
    print(f"A target is missed on {' and '.join(missed)}." if missed else "Every target holds.")
    sys.exit(bool(missed))
