"""The routes, and the way from HTTP to a route and back."""

import logging
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

import anyio
import sqlalchemy as sa
from msgspec.json import encode
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from freecell.defaults import STORAGE_MIB
from freecell.online import wire
from freecell.online.address import is_loopback
from freecell.online.wire import Code
from freecell.server import Refusal, accounts, daily, devices, export, rates, resets, sync
from freecell.server.call import Call
from freecell.server.database import Database

_BODY_SECONDS = 120
_THREADS, _HASHING_THREADS = 6, 2
_JSON = "application/json"
_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}


# A proxy adds one of these, and a browser adds the last for whichever site's page it is showing.
_ON_ANOTHERS_BEHALF = ("x-forwarded-", "forwarded", "x-real-ip", "via", "origin")


class Options(NamedTuple):
    """What the operator has chosen."""

    is_open: bool = False
    """Whether anyone may join without an invitation."""
    proxies: tuple[str, ...] = ()
    storage_mib: int = STORAGE_MIB


class Endpoint(NamedTuple):
    method: str
    path: str
    answer: Callable[[Call], object]
    status: int = 200
    most_bytes: int = wire.MAX_BODY_BYTES
    hashes: bool = False


def _health(call: Call) -> dict[str, str]:
    with call.database.reading() as connection:
        connection.execute(sa.select(1))
    return {"status": "ok"}


ENDPOINTS = (
    Endpoint("GET", "/v1/health", _health),
    Endpoint("POST", "/v1/players", accounts.join, 201),
    Endpoint("GET", "/v1/me", accounts.me),
    Endpoint("DELETE", "/v1/me", accounts.delete, 204),
    Endpoint("GET", "/v1/me/export", export.export),
    Endpoint("PUT", "/v1/me/account", accounts.make_account, hashes=True),
    Endpoint("PUT", "/v1/me/password", accounts.change_password, 204, hashes=True),
    Endpoint("POST", "/v1/tokens", devices.sign_in, 201, hashes=True),
    Endpoint("DELETE", "/v1/tokens/current", devices.sign_out, 204),
    Endpoint("POST", "/v1/links", devices.make_link, 201),
    Endpoint("POST", "/v1/links/redeem", devices.redeem, 201),
    Endpoint("POST", "/v1/resets/redeem", resets.redeem, 201, hashes=True),
    Endpoint("POST", "/v1/daily/{date}/results", daily.submit),
    Endpoint("GET", "/v1/daily/{date}", daily.board),
    Endpoint("GET", "/v1/week/{date}", daily.week),
    Endpoint("POST", "/v1/sync", sync.sync, most_bytes=wire.MAX_SYNC_BYTES),
    Endpoint("POST", "/v1/sync/{format}", sync.sync, most_bytes=wire.MAX_SYNC_BYTES),
)


def make_app(database: Database, clock: Callable[[], float], options: Options) -> Starlette:
    # Password routes have their own queue, so a rush of sign-ins cannot use up memory or threads.
    quick, hashing = anyio.CapacityLimiter(_THREADS), anyio.CapacityLimiter(_HASHING_THREADS)

    def route(endpoint: Endpoint) -> Route:
        async def respond(request: Request) -> Response:
            body = await _body(request, endpoint.most_bytes)
            host = request.client.host if request.client else ""
            is_here = is_loopback(host) and not options.proxies and not _is_passed_on(request)
            call = Call(
                database,
                clock(),
                rates.network_of(host),
                _token(request),
                request.path_params,
                body,
                needs_invitation=not (is_here or options.is_open),
                storage_mib=options.storage_mib,
            )
            threads = hashing if endpoint.hashes else quick
            answer = await anyio.to_thread.run_sync(endpoint.answer, call, limiter=threads)
            return _response(endpoint.status, answer)

        return Route(endpoint.path, respond, methods=[endpoint.method])

    troubles = (Refusal, HTTPException, sa.exc.OperationalError, sa.exc.TimeoutError, Exception)
    app = Starlette(
        routes=[route(endpoint) for endpoint in ENDPOINTS],
        exception_handlers=dict.fromkeys(troubles, _refuse),
    )
    app.router.redirect_slashes = False
    return app


def _is_passed_on(request: Request) -> bool:
    """A proxy that adds no header passes on its own name, or speaks HTTP/1.0 as nginx does."""
    host, version = request.url.hostname or "", request.scope["http_version"]
    is_named_as_here = is_loopback(host) or host in ("0.0.0.0", "::")
    has_header = any(name.startswith(_ON_ANOTHERS_BEHALF) for name in request.headers)
    return has_header or version == "1.0" or not is_named_as_here


def _token(request: Request) -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


async def _body(request: Request, most: int) -> bytes:
    too_large = Refusal(413, Code.TOO_LARGE, f"The request is larger than {most // 1024:,} KiB.")
    if int(request.headers.get("Content-Length", 0)) > most:
        raise too_large
    body = bytearray()
    try:
        with anyio.fail_after(_BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        raise Refusal(
            408, Code.BAD_REQUEST, "The request did not arrive whole.", {"Connection": "close"}
        ) from None
    return bytes(body)


def _response(status: int, answer: object, headers: Mapping[str, str] | None = None) -> Response:
    headers = {**_HEADERS, **(headers or {})}
    if answer is None:
        return Response(None, status, headers)
    if isinstance(answer, Iterator):
        return StreamingResponse(answer, status, headers, _JSON)
    return Response(encode(answer), status, headers, _JSON)


async def _refuse(request: Request, error: Exception) -> Response:
    match error:
        case Refusal():
            return _response(error.status, error.problem, error.headers)
        case HTTPException():
            unknown = wire.Problem("This server does not know that request.", Code.BAD_REQUEST)
            return _response(error.status_code, unknown, error.headers)
        case sa.exc.OperationalError() | sa.exc.TimeoutError():
            logging.getLogger("uvicorn.error").error("Database: %s", getattr(error, "orig", error))
            return _response(
                503,
                wire.Problem("The server cannot use its database just now.", Code.SERVER_TROUBLE),
            )
    return _response(500, wire.Problem("Something went wrong on the server.", Code.SERVER_TROUBLE))
