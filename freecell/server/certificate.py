"""The certificate with which the server speaks HTTPS."""

import datetime as dt
import os
import ssl
import tempfile
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from filelock import FileLock

from freecell.online import wire
from freecell.server import OperatorError

_OWN = "server-certificate.pem"


def own_certificate(folder: Path) -> Path:
    """A file with the certificate and its key, made once. Devices know it by its fingerprint."""
    path = folder / _OWN
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock")):  # Servers that start at once must agree on it.
            if not path.exists():
                with tempfile.NamedTemporaryFile(dir=folder, delete=False) as file:
                    file.write(_self_signed())
                    file.flush()
                    os.fsync(file.fileno())
                Path(file.name).replace(path)
    except OSError as error:
        raise OperatorError(f"cannot keep a certificate in {folder}: {error.strerror}") from None
    return path


def fingerprint_of(certificate: Path, key: Path) -> str:
    """The short one. Raises `OperatorError` unless the two files can be served with."""
    for path in (certificate, key):
        if not path.is_file():
            raise OperatorError(f"{path}: there is no such file")
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(certificate, key, password="")
        first = x509.load_pem_x509_certificates(certificate.read_bytes())[0]
    except (OSError, ValueError):
        files = " and ".join(map(str, dict.fromkeys([certificate, key])))
        raise OperatorError(
            f"{files} must hold a certificate and its own key, as PEM with no password"
        ) from None
    return wire.short_fingerprint(wire.fingerprint(first.public_bytes(serialization.Encoding.DER)))


def _self_signed() -> bytes:
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "FreeCell server")])
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
        .not_valid_before(dt.datetime(2000, 1, 1))
        .not_valid_after(dt.datetime(9999, 12, 31, 23, 59, 59))  # RFC 5280's "never"
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return certificate.public_bytes(pem) + secret
