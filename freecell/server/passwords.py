"""Hashing and checking passwords."""

import unicodedata

import argon2

from freecell.online.wire import MAX_PASSWORD, MIN_PASSWORD, Code
from freecell.server import Refusal

# Argon2id in 19 MiB, so that a small machine can sign a room full of players in.
_HASHER = argon2.PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)


def hashed(password: str) -> str:
    if not MIN_PASSWORD <= len(password) <= MAX_PASSWORD:
        raise Refusal(
            422,
            Code.PASSWORD_LENGTH,
            f"A password has {MIN_PASSWORD} to {MAX_PASSWORD} characters.",
            least=MIN_PASSWORD,
            most=MAX_PASSWORD,
        )
    return _HASHER.hash(_normal(password))


def matches(password: str, stored: str | None) -> bool:
    if stored is None:
        # An unknown name takes as long to refuse as a wrong password does.
        _HASHER.hash(password)
        return False
    try:
        return _HASHER.verify(stored, _normal(password))
    except argon2.exceptions.VerifyMismatchError:
        return False


def _normal(password: str) -> str:
    """Normalise a password, because keyboards differ in how they encode the same letter."""
    return unicodedata.normalize("NFKC", password)
