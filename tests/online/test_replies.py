"""The client against a server on loopback that sends exactly the bytes a test gives it."""

import datetime as dt
import os
import re
import socket
import ssl
import sys
import threading
import time
import tracemalloc
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import trustme

from freecell.online import wire
from freecell.online.client import Client
from freecell.online.news import Trouble
from freecell.text.notices import sentence
from tests.profile.games import dealing
from tests.support.player import loopback_only

BODY = b'{"name":"Ada","items":[{"key":"a","value":{}},{"key":"b","value":"}"}]}'
OK = b"HTTP/1.1 200 OK\r\n"


def with_length(body):
    return OK + b"Content-Length: %d\r\n\r\n%b" % (len(body), body)


def in_chunks(body):
    pieces = [body[at : at + 20] for at in range(0, len(body), 20)]
    chunks = b"".join(b"%x\r\n%b\r\n" % (len(piece), piece) for piece in pieces)
    return OK + b"Transfer-Encoding: chunked\r\n\r\n" + chunks + b"0"


def until_closed(body):
    return OK + b"\r\n" + body


@contextmanager
def replying(reply, certificate=None):
    """Yields the server, with its `address`, the tokens it has `heard`, and a `reply` to change."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.heard.append(self.headers["Authorization"])
            server.asked.append(f"{self.command} {self.path}")
            with suppress(ConnectionError):
                self.wfile.write(server.reply)

        do_DELETE = do_POST = do_GET

        def log_message(self, *_):
            pass

        def do_CONNECT(self):
            self.do_GET()
            if server.behind_tunnel:
                with (
                    suppress(OSError),
                    server.behind_tunnel.wrap_socket(self.connection, server_side=True) as inside,
                ):
                    inside.recv(2**16)
                    inside.sendall(with_length(BODY))

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            certificate.configure_cert(context)
            server.socket = context.wrap_socket(server.socket, server_side=True)
        server.address = f"{'https' if certificate else 'http'}://127.0.0.1:{server.server_port}"
        server.reply, server.heard, server.asked, server.behind_tunnel = reply, [], [], None
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def failing(pattern):
    """Expects trouble, which the player reads as a sentence that has this pattern in it."""
    with pytest.raises(Trouble) as caught:
        yield caught
    assert re.search(pattern, sentence(caught.value.notice))


@pytest.mark.parametrize("framed", [with_length, in_chunks, until_closed])
def test_a_reply_cut_at_any_byte_is_an_error(framed):
    whole = framed(BODY)
    with replying(whole) as server:
        assert Client(server.address).export() == BODY
        for end in range(len(whole)):
            server.reply = whole[:end]
            with failing("cut off" if end >= len(OK) else ""):
                Client(server.address).export()


@pytest.mark.parametrize("framed", [with_length, in_chunks])
def test_a_cut_that_a_proxy_passes_on_as_whole_is_an_error(framed):
    with replying(framed(BODY[:-2])) as server, failing("cut off"):
        Client(server.address).export()


def test_a_cut_export_is_told_and_the_earlier_one_is_kept(tmp_path):
    with dealing(tmp_path) as games, replying(with_length(BODY)) as server:
        session = games.synced.session
        session.set_server(server.address)
        for news in ("Exported to", "cut off"):
            session.export()
            while not games.told:
                session.deliver()
                time.sleep(0.01)
            assert news in sentence(games.told.pop())
            assert (tmp_path / "account-export.json").read_bytes() == BODY
            server.reply = server.reply[:-9]


def test_a_cut_refusal_is_not_acted_on():
    reply = b'HTTP/1.1 401 No\r\nContent-Length: 99\r\n\r\n{"error":"Not signed in."}'
    with replying(reply) as server, failing("cut off") as caught:
        Client(server.address).export()
    assert caught.value.status is None


@pytest.mark.parametrize("call", [Client.export, Client.delete])
def test_another_programs_page_is_not_taken_for_success(call):
    page = with_length(b"<html>Welcome to the hotel</html>")
    with replying(page) as server, failing("not answer as a FreeCell"):
        call(Client(server.address))


def test_a_server_whose_standing_lacks_a_fact_is_called_old():
    standing = with_length(b'{"length":40,"rank":1,"players":1}')
    with replying(standing) as server, failing("too old"):
        Client(server.address, "token").submit(dt.date(2027, 1, 1), wire.Result([], 1))


def test_checking_an_export_builds_no_objects():
    body = b'{"items":[' + b"{}," * 1_000_000 + b"{}]}"
    with replying(until_closed(body)) as server:
        tracemalloc.start()
        try:
            assert Client(server.address).export() == body
            assert tracemalloc.get_traced_memory()[1] < 4 * len(body)
        finally:
            tracemalloc.stop()


@pytest.fixture
def authority(monkeypatch, tmp_path):
    """A certificate authority that the system trusts."""
    if sys.platform != "linux":
        pytest.skip("adds to the system's store by SSL_CERT_FILE")
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    return authority


def test_https_with_a_trusted_certificate(authority):
    with replying(with_length(BODY), authority.issue_cert("127.0.0.1")) as server:
        assert Client(server.address, "secret").export() == BODY
    assert server.heard == ["Bearer secret"]


@pytest.mark.parametrize("cause", ["issuer", "mismatch", "expired"])
def test_no_token_goes_to_a_certificate_that_is_not_trusted(authority, cause):
    past = {"not_before": dt.datetime(2001, 1, 1), "not_after": dt.datetime(2002, 1, 1)}
    certificate = {
        "issuer": trustme.CA().issue_cert("127.0.0.1"),
        "mismatch": authority.issue_cert("club.example.org"),
        "expired": authority.issue_cert("127.0.0.1", **past),
    }[cause]
    with (
        replying(with_length(BODY), certificate) as server,
        failing(f"certificate is not trusted .*{cause}"),
    ):
        Client(server.address, "secret").export()
    assert server.heard == []


def test_a_redirect_is_not_followed():
    with replying(with_length(BODY)) as elsewhere:
        moved = f"HTTP/1.1 302 Found\r\nLocation: {elsewhere.address}\r\n\r\n".encode()
        with replying(moved) as server, failing("302"):
            Client(server.address, "secret").export()
    assert elsewhere.heard == []


def test_a_closed_port_is_told_in_the_systems_words():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with failing("cannot be reached .*refused"):
            Client(f"http://127.0.0.1:{closed.getsockname()[1]}", allows_http=True).export()


@pytest.fixture
def proxy(monkeypatch):
    """The system's only proxy, which answers for every server itself."""
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setattr(socket, "getaddrinfo", loopback_only)
    with replying(with_length(BODY)) as proxy:
        monkeypatch.setenv("http_proxy", proxy.address)
        monkeypatch.setenv("https_proxy", proxy.address)
        yield proxy


def test_the_systems_proxy_is_used(proxy):
    assert Client("http://club.test:8000/cards", allows_http=True).export() == BODY
    assert proxy.asked == ["GET http://club.test:8000/cards/v1/me/export"]


def test_https_goes_through_a_tunnel_that_hides_the_token(proxy, authority):
    proxy.reply, proxy.behind_tunnel = OK + b"\r\n", ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("club.test").configure_cert(proxy.behind_tunnel)
    assert Client("https://club.test", "secret").export() == BODY
    with failing("certificate is not trusted .*mismatch"):
        Client("https://other.test", "secret").export()
    assert proxy.asked == ["CONNECT club.test:443", "CONNECT other.test:443"]
    assert proxy.heard == [None, None]


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_a_proxys_refusal_is_told_with_its_number(proxy, scheme):
    proxy.reply = b"HTTP/1.1 407 Who are you\r\n\r\n"
    with failing("407") as caught:
        Client(f"{scheme}://club.test", allows_http=True).export()
    assert caught.value.status is None


def test_a_kind_of_proxy_that_is_unknown_is_named(proxy, monkeypatch):
    monkeypatch.setenv("http_proxy", proxy.address.replace("http", "socks5"))
    with failing("cannot be reached .*socks5"):
        Client("http://club.test", allows_http=True).export()


def test_this_machine_and_the_systems_exceptions_are_not_asked_of_the_proxy(proxy, monkeypatch):
    monkeypatch.setenv("no_proxy", "club.test")
    with replying(with_length(BODY)) as server:
        assert Client(server.address).export() == BODY
    for host in ("localhost", "localhost.", "[::1]", "[::ffff:127.0.0.1]", "club.test"):
        with failing("cannot be reached"):  # since the test looks up no other host
            Client(f"http://{host}", allows_http=True).export()
    assert proxy.asked == []
