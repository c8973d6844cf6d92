"""The digits that people read out to each other: invitations, link codes and reset codes."""

import secrets
import textwrap
import unicodedata


def new_code(digits: int) -> str:
    return str(secrets.randbelow(10**digits)).zfill(digits)


def read_code(typed: str) -> str:
    return "".join(unicodedata.normalize("NFKC", typed).split())


def spaced(code: str) -> str:
    return " ".join(textwrap.wrap(code, 5 if len(code) % 4 else 4))
