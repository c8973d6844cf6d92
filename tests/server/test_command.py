"""The real command, in processes of its own."""

import datetime as dt
import os
import socket
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import httpx
import pytest
import uvicorn
from starlette.responses import Response

from freecell.cli import main
from freecell.engine import daily_date
from freecell.server.rates import network_of
from tests.server.club import Device, item, length, standing
from tests.support.server import COMMAND, ROOT, server_process


@pytest.fixture
def refusal(capsys):
    def run(*flags):
        assert main(["server", "--port", "0", *map(str, flags)]) == 2
        out, error = capsys.readouterr()
        assert (out, error.count("\n")) == ("", 1)
        return error

    return run


def test_bad_input_gets_one_line(refusal, tmp_path):
    for url in ("", "club.db", "mysql://me:hush@127.0.0.1/x", "postgresql://127.0.0.1:x/y"):
        assert "takes a URL such as" in refusal("--database", url)
    for url in ("sqlite://", "sqlite://club.db", "sqlite:///:memory:"):
        assert "three slashes" in refusal("--database", url)
    assert "No such file" in refusal("--database", f"sqlite:///{tmp_path}/no/club.db")
    (tmp_path / "text").write_text("Not a database, and long enough to tell.")
    assert "not a database" in refusal("--database", f"sqlite:///{tmp_path}/text")
    absent = refusal("--database", f"postgresql://me:hush@/club?host={tmp_path}")
    assert "cannot use postgresql" in absent and "hush" not in absent
    assert "not a port" in refusal("--port", 65536)
    assert "number of workers" in refusal("--workers", 0)
    assert "not an address" in refusal("--proxy", "*")
    assert "number of MiB" in refusal("--storage", "lots")
    assert "needs --certificate" in refusal("--key", tmp_path / "text")
    assert "no such file" in refusal("--data-dir", tmp_path, "--certificate", tmp_path / "none")
    assert "its own key" in refusal("--data-dir", tmp_path, "--certificate", tmp_path / "text")
    with socket.create_server(("127.0.0.1", 0)) as busy:
        flags = ("--port", busy.getsockname()[1], "--database", f"sqlite:///{tmp_path}/club.db")
        assert "already in use" in refusal(*flags)


def test_a_url_that_would_be_misread_is_refused(refusal, tmp_path):
    assert "%3F" in refusal("--database", f"sqlite:///{tmp_path}/who?.db")
    for name in ("100%fair.db", "a%00.db"):
        assert "%25" in refusal("--database", f"sqlite:///{tmp_path}/{name}")
    assert "three slashes" in refusal("--database", f"sqlite://me@/{tmp_path}/club.db")
    assert "not UTF-8" in refusal("--database", f"postgresql:///caf\udce9?host={tmp_path}")
    assert "takes a URL" in refusal("--database", f"postgresql:///club?host={tmp_path}&port=x")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
@pytest.mark.parametrize(
    ("flag", "value", "folder"),
    [
        ("--data-dir", "{}/caf\udce9 ?a=b %41 %ff #1", "caf\udce9 ?a=b %41 %ff #1"),
        ("--database", "sqlite:///{}/caf\udce9 %3F %2541 5% #1/server.db", "caf\udce9 ? %41 5% #1"),
    ],
    ids=["data-dir", "database"],
)
def test_the_database_is_in_the_folder_that_was_named(tmp_path, flag, value, folder):
    (tmp_path / folder).mkdir()
    with (
        server_process(flag, value.format(tmp_path)) as (_, url),
        httpx.Client(base_url=url, trust_env=False) as http,
    ):
        Device(http).guest("Bo")
    assert [path.name for path in tmp_path.iterdir()] == [folder]
    with closing(sqlite3.connect(tmp_path / folder / "server.db")) as connection:
        assert connection.execute("SELECT name FROM players").fetchall() == [("Bo",)]


@pytest.mark.skipif(sys.platform != "linux", reason="needs sh")
def test_it_serves_with_every_standard_stream_closed(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    flags = ["--port", str(port), "--data-dir", tmp_path, "--workers", "2"]
    command = ["sh", "-c", 'exec "$@" <&- >&- 2>&-', "sh", *COMMAND, *flags]
    patient = httpx.HTTPTransport(retries=6)
    with subprocess.Popen(command, cwd=ROOT) as process:
        try:
            with httpx.Client(transport=patient, trust_env=False, timeout=30) as http:
                assert http.get(f"http://127.0.0.1:{port}/v1/health").json() == {"status": "ok"}
        finally:
            process.terminate()


def test_an_old_sqlite_is_refused_before_a_file_is_made(refusal, monkeypatch, tmp_path):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    assert "SQLite 3.35 or later, and this Python has 3.34.1" in refusal("--data-dir", tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_without_the_extra_it_says_how_to_install_it(refusal, monkeypatch):
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    assert "pip install '.[server]'" in refusal()


@pytest.mark.skipif(sys.platform != "linux", reason="moves the data folder by XDG_DATA_HOME")
def test_by_default_it_keeps_a_private_file_and_listens_on_loopback(tmp_path):
    with server_process(env=os.environ | {"XDG_DATA_HOME": str(tmp_path)}) as (process, url):
        assert url.startswith("http://127.0.0.1:")
        with httpx.Client(base_url=url, trust_env=False) as http:
            Device(http).guest("Bo")
        process.terminate()
        process.wait(30)
    file = tmp_path / "freecell" / "server.db"
    assert file.stat().st_mode & 0o777 == 0o600
    with closing(sqlite3.connect(file)) as connection:
        assert connection.execute("SELECT name FROM players").fetchall() == [("Bo",)]


def test_two_servers_that_start_at_once_act_as_one(url):
    today = daily_date(dt.datetime.now(dt.UTC))
    with ExitStack() as stack, ThreadPoolExecutor(8) as pool:
        # On PostgreSQL the first has two workers.
        workers = ("1" if url.startswith("sqlite") else "2", "1")
        starts = [server_process("--database", url, "--workers", n) for n in workers]
        servers = list(pool.map(stack.enter_context, starts))
        clients = [httpx.Client(base_url=at, trust_env=False, timeout=60) for _, at in servers]
        ada = Device(stack.enter_context(clients[0])).account()
        devices = [ada, Device(stack.enter_context(clients[1]), ada.identity)] * 4

        first = standing(length(today), 1, 1)
        assert list(pool.map(lambda device: device.submit(today), devices)) == [first] * 8

        def push(number):
            cursor, seen = 0, []
            for step in range(5):
                pull = devices[number].sync(cursor, item(f"k{number}/{step}", 0), item("one", 0))
                seen += [each["revision"] for each in pull["items"]] + [*pull["accepted"].values()]
                cursor = pull["cursor"]
                assert seen == list(range(1, cursor + 1))
            return cursor

        assert max(pool.map(push, range(8))) == 41

        def guess(device, address="192.0.2.1"):
            body, proxy = {"name": "Ada", "password": "wrong"}, {"X-Forwarded-For": address}
            return device.call("POST", "tokens", body, proxy).status_code

        assert sorted(pool.map(guess, devices * 3)) == [401] * 20 + [429] * 4
        assert guess(ada, "192.0.2.2, 192.0.2.1") == 429
        assert guess(ada, "192.0.2.2") == 401

        # The workers share this pipe, so it ends only when they have followed their parent.
        servers[0][0].kill()
        servers[0][0].communicate(timeout=60)


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="needs IPv6")
@pytest.mark.parametrize(
    ("flags", "counted"),
    [((), {"192.0.2.4", "192.0.2.6"}), (("--proxy", "127.0.0.0/8"), {"192.0.2.4", "::/64"})],
    ids=["loopback is trusted", "a network is trusted"],
)
def test_on_every_ipv6_address_it_takes_ipv4_and_knows_its_proxies(
    monkeypatch, tmp_path, flags, counted
):
    seen = set()

    async def app(scope, receive, send):
        seen.add(network_of(scope["client"][0]))
        await Response()(scope, receive, send)

    def ask_then_stop(server, listeners, run=uvicorn.Server.run):
        port = listeners[0].getsockname()[1]
        with ThreadPoolExecutor() as pool, httpx.Client(trust_env=False, verify=False) as http:
            pool.submit(run, server, listeners)
            try:
                for host, client in (("127.0.0.1", "192.0.2.4"), ("[::1]", "192.0.2.6")):
                    scheme = "http" if flags else "https"
                    http.get(f"{scheme}://{host}:{port}", headers={"X-Forwarded-For": client})
            finally:
                server.should_exit = True

    monkeypatch.setattr("freecell.server.serve.make_app", lambda *_: app)
    monkeypatch.setattr(uvicorn.Server, "run", ask_then_stop)
    assert main(["server", "--host", "::", "--port", "0", "--data-dir", str(tmp_path), *flags]) == 0
    assert seen == counted
