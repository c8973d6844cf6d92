"""A server's address, and whether what is sent there can be read on its way."""

import ipaddress
from urllib.parse import urlsplit


def read_address(text: str) -> str:
    """The URL for a server's address as people type it. Raises `ValueError` if it is no address."""
    import idna

    text = text.strip()
    parts = urlsplit(text if "://" in text else f"//{text}")
    host, port = parts.hostname or "", parts.port
    host = host if host.isascii() else idna.encode(host, uts46=True).decode()
    has_extras = parts.query or parts.fragment or parts.username or not parts.path.isascii()
    is_a_name = all(host.removesuffix(".").split("."))
    if not is_a_name or has_extras or " " in text or parts.scheme not in ("", "http", "https"):
        raise ValueError(text)
    scheme = parts.scheme or ("http" if is_loopback(host) else "https")
    host = f"[{host}]" if ":" in host else host
    return f"{scheme}://{host}{f':{port}' if port else ''}{parts.path.rstrip('/')}"


def over_https(address: str) -> str:
    return urlsplit(address)._replace(scheme="https").geturl()


def is_exposed(address: str) -> bool:
    """Whether what is sent there crosses a network unencrypted."""
    return urlsplit(address).scheme == "http" and not is_this_machine(address)


def is_this_machine(address: str) -> bool:
    return is_loopback(urlsplit(address).hostname or "")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return host in ("localhost", "localhost.")
