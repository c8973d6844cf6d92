"""One request, as a route sees it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

import msgspec

from freecell.online.wire import Code
from freecell.server import Refusal
from freecell.server.database import Database

T = TypeVar("T")


@dataclass(frozen=True)
class Call:
    database: Database
    now: float
    address: str
    token: str
    path: Mapping[str, str]
    body: bytes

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
