"""Where the bundled program starts."""

import multiprocessing
import os
import sys
from pathlib import Path

# The bundled OpenSSL knows only where the system it was built on keeps its certificates.
CERTIFICATES = (
    "/etc/ssl/certs/ca-certificates.crt",
    "/etc/pki/tls/certs/ca-bundle.crt",
    "/etc/ssl/ca-bundle.pem",
    "/etc/ssl/cert.pem",
)


def start() -> int:
    # A windowed program on Windows has no standard streams.
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:
            setattr(sys, stream, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    # The solver's process is this same program, and does not return from here.
    multiprocessing.freeze_support()
    if certificates := next(filter(os.path.isfile, CERTIFICATES), None):
        os.environ.setdefault("SSL_CERT_FILE", certificates)

    from freecell.cli import main

    return main()


if __name__ == "__main__":
    raise SystemExit(start())
