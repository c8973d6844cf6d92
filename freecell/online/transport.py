"""HTTP and TLS. It loads slowly, so only a call to a server imports it."""

import ssl
import time
from http.client import IncompleteRead
from typing import Any
from urllib.parse import unquote, urlsplit
from urllib.request import getproxies, proxy_bypass

import truststore
import urllib3

from freecell.defaults import VERSION
from freecell.online import wire
from freecell.online.address import is_this_machine
from freecell.online.news import Failure, Trouble

_PATIENCE_SECONDS = 15


def exchange(
    method: str, url: str, token: str, body: bytes | None, fingerprint: str, longest: int
) -> tuple[int, bytes]:
    """The answer's status and body. With no `fingerprint`, the system must trust the server."""
    headers = {"Content-Type": "application/json", "User-Agent": f"FreeCell/{VERSION}"}
    headers |= {"Authorization": f"Bearer {token}"} if token else {}
    answer, deadline = bytearray(), time.monotonic() + 8 * _PATIENCE_SECONDS
    try:
        with _connections(url, fingerprint) as connections:
            # A token must go to this address and no other, so no redirect is followed.
            response = connections.request(
                method, url, body, headers=headers, redirect=False, preload_content=False
            )
            with response:
                while chunk := response.read1(2**16):
                    answer += chunk
                    if len(answer) > longest or time.monotonic() > deadline:
                        raise Trouble(Failure.ENDLESS)
    except urllib3.exceptions.HTTPError as error:
        raise _trouble(error, is_pinned=bool(fingerprint)) from None
    return response.status, bytes(answer)


def fingerprint_at(url: str) -> str:
    """Of whatever certificate is shown there, or "" if none is. No request is sent."""
    parts = urlsplit(url)
    try:
        place = parts.hostname or "", parts.port or 443
        shown = ssl.get_server_certificate(place, timeout=_PATIENCE_SECONDS)
    except OSError:
        return ""
    return wire.fingerprint(ssl.PEM_cert_to_DER_cert(shown))


def _connections(url: str, fingerprint: str) -> urllib3.PoolManager:
    parts = urlsplit(url)
    options: dict[str, Any] = {"timeout": _PATIENCE_SECONDS, "retries": False}
    if fingerprint:
        options |= {"cert_reqs": ssl.CERT_NONE, "assert_fingerprint": fingerprint}
    else:
        options["ssl_context"] = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    proxy = getproxies().get(parts.scheme)
    if not proxy or is_this_machine(url) or proxy_bypass(parts.netloc):
        return urllib3.PoolManager(**options)
    found = urllib3.util.parse_url(proxy)
    sign_in = urllib3.make_headers(proxy_basic_auth=unquote(found.auth or "") or None)
    return urllib3.ProxyManager(
        found._replace(scheme=found.scheme or "http").url, proxy_headers=sign_in, **options
    )


def _trouble(error: Exception, is_pinned: bool) -> Trouble:
    cause: BaseException = error
    while inner := cause.__cause__ or next(
        (a for a in cause.args if isinstance(a, Exception)), None
    ):
        cause = inner
    if isinstance(cause, ssl.SSLCertVerificationError):
        return Trouble(Failure.UNTRUSTED, cause=cause.verify_message.rstrip("."))
    if isinstance(cause, ssl.SSLError):
        return Trouble(Failure.NO_HTTPS)
    if is_pinned and isinstance(cause, urllib3.exceptions.SSLError):
        return Trouble(Failure.OTHER_CERTIFICATE)
    if isinstance(cause, IncompleteRead):
        return Trouble(Failure.CUT_OFF)
    words = getattr(cause, "strerror", None) or str(cause)
    return Trouble(Failure.UNREACHABLE, cause=" ".join(words.split())[:100])
