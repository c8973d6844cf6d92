"""Calls to a server. Each one blocks, so none may be made in the frame."""

import datetime as dt
import ipaddress
import re
import time
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar
from urllib.parse import urlsplit

import msgspec

from freecell.messages import Notice
from freecell.online import wire
from freecell.online.news import Failure
from freecell.profile.versioned import read_json

if TYPE_CHECKING:
    from urllib.request import OpenerDirector

T = TypeVar("T")
_PATIENCE_SECONDS = 15
_LONGEST_ANSWER = 2 * wire.MAX_SYNC_BYTES
_LONGEST_EXPORT = 2**30


class Trouble(Exception):
    """A call has failed. `status` is set only if the FreeCell server itself refused it."""

    def __init__(self, failure: Failure, status: int | None = None, **facts: object) -> None:
        super().__init__(failure, facts)
        self.notice, self.status = Notice(failure, **facts), status


def read_address(text: str) -> str:
    """The URL for a server's address as people type it. Raises `ValueError` if it is no address."""
    text = text.strip()
    parts = urlsplit(text if "://" in text else f"//{text}")
    host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    has_extras = parts.query or parts.fragment or parts.username or not parts.path.isascii()
    if not host or has_extras or " " in text or parts.scheme not in ("", "http", "https"):
        raise ValueError(text)
    # With no scheme typed, guess: servers on the internet have HTTPS, and those at home seldom do.
    is_nearby = "." not in host or host.endswith((".local", ".lan")) or host[-1].isdigit()
    scheme = parts.scheme or (
        "https" if port == 443 or (port is None and not is_nearby) else "http"
    )
    host = f"[{host}]" if ":" in host else host
    return f"{scheme}://{host}{f':{port}' if port else ''}{parts.path.rstrip('/')}"


def is_exposed(address: str) -> bool:
    """Whether what is sent there crosses a network unencrypted."""
    return urlsplit(address).scheme == "http" and not _is_this_machine(address)


def _is_this_machine(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    try:
        return ipaddress.ip_address(host.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return host in ("localhost", "localhost.")


@dataclass(frozen=True)
class Client:
    address: str
    token: str = ""

    def join(self, name: str) -> wire.Identity:
        return self._ask("POST", "players", wire.Identity, wire.NewPlayer(name))

    def make_account(self, name: str, password: str) -> wire.Me:
        return self._ask("PUT", "me/account", wire.Me, wire.Credentials(name, password))

    def sign_in(self, name: str, password: str) -> wire.Identity:
        return self._ask("POST", "tokens", wire.Identity, wire.Credentials(name, password))

    def sign_out(self) -> None:
        self._call("DELETE", "tokens/current")

    def change_password(self, old: str, new: str) -> None:
        self._call("PUT", "me/password", wire.PasswordChange(old, new))

    def link_code(self) -> wire.Link:
        return self._ask("POST", "links", wire.Link)

    def redeem(self, code: str) -> wire.Identity:
        return self._ask("POST", "links/redeem", wire.Identity, wire.Link(code))

    def reset_password(self, name: str, code: str, password: str) -> wire.Identity:
        reset = wire.PasswordReset(name, code, password)
        return self._ask("POST", "resets/redeem", wire.Identity, reset)

    def export(self) -> bytes:
        return self._call("GET", "me/export", longest=_LONGEST_EXPORT)

    def delete(self) -> None:
        self._call("DELETE", "me")

    def submit(self, date: dt.date, result: wire.Result) -> wire.Standing:
        return self._ask("POST", f"daily/{date}/results", wire.Standing, result)

    def board(self, date: dt.date) -> wire.DailyBoard:
        return self._ask("GET", f"daily/{date}", wire.DailyBoard)

    def sync(self, push: wire.Push) -> wire.Pull:
        return self._ask("POST", "sync", wire.Pull, push)

    def _ask(self, method: str, route: str, kind: type[T], body: object = None) -> T:
        if answer := read_json(self._call(method, route, body), kind):
            return answer
        raise Trouble(Failure.NOT_FREECELL)

    def _call(
        self, method: str, route: str, body: object = None, longest: int = _LONGEST_ANSWER
    ) -> bytes:
        import http.client as http
        from urllib.request import Request

        answer = bytearray()
        headers = {"Content-Type": "application/json"}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        payload = None if body is None else msgspec.json.encode(body)
        deadline = time.monotonic() + 8 * _PATIENCE_SECONDS
        try:
            request = Request(f"{self.address}/v1/{route}", payload, headers, method=method)
            with _opener(self.address).open(request, timeout=_PATIENCE_SECONDS) as response:
                while chunk := response.read1(2**16):
                    answer += chunk
                    if len(answer) > longest or time.monotonic() > deadline:
                        raise Trouble(Failure.ENDLESS)
                if response.length:  # Content-Length promised more bytes than came.
                    raise Trouble(Failure.CUT_OFF)
        except http.IncompleteRead:
            raise Trouble(Failure.CUT_OFF) from None
        except (OSError, ValueError, http.HTTPException) as error:
            raise _no_answer(error) from None
        if response.status >= 300:
            raise _refusal(response.status, bytes(answer))
        # HTTP alone cannot always tell that the JSON was cut.
        if response.status != http.NO_CONTENT and not read_json(answer, _AnyObject):
            is_cut = not answer or answer.startswith(b"{")
            raise Trouble(Failure.CUT_OFF if is_cut else Failure.NOT_FREECELL)
        return bytes(answer)


def _opener(address: str) -> "OpenerDirector":
    import ssl
    from urllib import request

    import truststore

    # `build_opener` would follow redirects, and a token must go to this address and no other.
    opener = request.OpenerDirector()
    opener.addheaders = []  # Some hosts turn away urllib's User-Agent.
    opener.add_handler(request.ProxyHandler({} if _is_this_machine(address) else None))
    opener.add_handler(request.HTTPHandler())
    opener.add_handler(request.HTTPSHandler(context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)))
    opener.add_handler(request.UnknownHandler())
    return opener


def _no_answer(error: Exception) -> Trouble:
    import ssl
    from urllib.error import URLError

    reason = error.reason if isinstance(error, URLError) else error
    if isinstance(reason, str):
        return Trouble(Failure.UNREACHABLE, cause=reason)
    if isinstance(reason, ssl.SSLCertVerificationError):
        return Trouble(Failure.UNTRUSTED, cause=reason.verify_message.rstrip("."))
    # http.client gives the status with which a proxy refuses HTTPS only in these words.
    if refused := re.match(r"Tunnel connection failed: (\d{3})", str(reason)):
        return Trouble(Failure.ODD_STATUS, number=int(refused[1]))
    cause = getattr(reason, "strerror", None) or type(reason).__name__
    return Trouble(Failure.UNREACHABLE, cause=cause)


class _AnyObject(msgspec.Struct):
    """Has no fields, so decoding it checks the JSON and builds nothing."""


def _refusal(status: int, answer: bytes) -> Trouble:
    if problem := read_json(answer, wire.Problem):
        return Trouble(Failure.REFUSED, status, problem=problem, number=status)
    # The answer may be a proxy's, so its status is left out and signs nobody out.
    return Trouble(Failure.ODD_STATUS, number=status)
