"""One request, as a route sees it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

import msgspec
import sqlalchemy as sa

from freecell.online.wire import Code
from freecell.server import Refusal
from freecell.server.database import Database, size_in_bytes

T = TypeVar("T")


@dataclass(frozen=True)
class Call:
    database: Database
    now: float
    address: str
    token: str
    path: Mapping[str, str]
    body: bytes
    needs_invitation: bool
    storage_mib: int

    def check_room(self, connection: sa.Connection) -> None:
        """Refuse a request that would add to a database which has reached its limit."""
        if size_in_bytes(connection) >= self.storage_mib * 2**20:
            raise Refusal(
                413, Code.SERVER_FULL, "The server is full, so it takes nothing new for now."
            )

    def read(self, kind: type[T]) -> T:
        try:
            # The body is decoded first, because msgspec does not check the UTF-8 of a raw value.
            return msgspec.json.decode(self.body.decode(), type=kind)
        except msgspec.ValidationError as error:
            raise Refusal(
                422, Code.BAD_REQUEST, f"The server cannot use that request ({error})."
            ) from None
        except (ValueError, RecursionError):
            raise Refusal(
                400, Code.BAD_REQUEST, "The request is not JSON that the server can read."
            ) from None
