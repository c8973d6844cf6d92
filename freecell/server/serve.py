"""Listening, and the worker processes."""

import ipaddress
import multiprocessing
import os
import signal
import socket
import threading
import time
from contextlib import closing
from functools import partial
from pathlib import Path

import sqlalchemy as sa
import uvicorn
from starlette.applications import Starlette
from uvicorn.supervisors import Multiprocess

from freecell.online.address import is_loopback
from freecell.server import OperatorError, invitation
from freecell.server.app import Options, make_app
from freecell.server.certificate import fingerprint_of, own_certificate
from freecell.server.codes import spaced
from freecell.server.database import Database


def serve(
    host: str,
    port: int,
    url: sa.URL,
    workers: int | None,
    options: Options,
    folder: Path,
    certificate: Path | None,
    key: Path | None,
) -> None:
    """Returns when the server is told to stop. `folder` keeps a certificate that it makes."""
    with _listen(host, port) as listener:
        if not (certificate or options.proxies or is_loopback(listener.getsockname()[0])):
            certificate = own_certificate(folder)
        fingerprint = fingerprint_of(certificate, key or certificate) if certificate else ""
        with closing(Database(url)) as database:
            database.migrate()
            code = invitation.current(database)
        config = uvicorn.Config(
            partial(_worker_app, url, options),
            ssl_certfile=certificate,
            ssl_keyfile=key,
            factory=True,
            workers=workers or (1 if database.is_sqlite else min(max(os.cpu_count() or 2, 2), 4)),
            forwarded_allow_ips=_in_both_forms(list(options.proxies) or ["127.0.0.1", "::1"]),
            lifespan="off",
            ws="none",
            log_level="warning",
            server_header=False,
            timeout_graceful_shutdown=10,
        )
        shown = f"[{host}]" if ":" in host else host
        scheme = "https" if certificate else "http"
        lines = [f"Listening on {scheme}://{shown}:{listener.getsockname()[1]}"]
        lines += [f"Fingerprint: {fingerprint}"] if certificate else []
        lines += [] if options.is_open else [f"Invitation: {spaced(code)}"]
        print(*lines, sep="\n", flush=True)
        if config.workers > 1:
            Multiprocess(config, sockets=[listener]).run()
        else:
            uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        both = family == socket.AF_INET6 and socket.has_dualstack_ipv6()
        listener = socket.create_server(address, family=family, backlog=2048, dualstack_ipv6=both)
    except (OSError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", "not a host name")).partition(" (")[0]
        raise OperatorError(f"cannot listen on {host}, port {port}: {cause}") from None
    # Connections inherit this option. Without it, each body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _in_both_forms(networks: list[str]) -> list[str]:
    """An IPv6 listener sees 10.0.0.2 as ::ffff:10.0.0.2, which uvicorn takes for another."""
    return networks + [
        f"::ffff:{network.network_address}/{96 + network.prefixlen}"
        for network in map(ipaddress.ip_network, networks)
        if network.version == 4
    ]


def _worker_app(url: sa.URL, options: Options) -> Starlette:
    if parent := multiprocessing.parent_process():

        def follow() -> None:
            parent.join()
            signal.raise_signal(signal.SIGTERM)

        # A worker that outlived a killed server would keep the port from the next one.
        threading.Thread(target=follow, daemon=True).start()
    return make_app(Database(url), time.time, options)
