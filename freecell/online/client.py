"""Calls to a server. Each one blocks, so none may be made in the frame."""

import datetime as dt
from dataclasses import dataclass, replace
from http import HTTPStatus
from typing import NamedTuple, Self, TypeVar

import msgspec

from freecell.defaults import FORMAT
from freecell.online import wire
from freecell.online.address import is_exposed, over_https
from freecell.online.news import Failure, Trouble
from freecell.profile.versioned import read_json

T = TypeVar("T")

_LONGEST_ANSWER = 2 * wire.MAX_SYNC_BYTES
_LONGEST_EXPORT = 2**30


class Certificate(NamedTuple):
    """What a server shows at its HTTPS address."""

    address: str
    fingerprint: str
    is_trusted: bool
    """Whether the system trusts it, so that no player need check it."""


@dataclass(frozen=True)
class Client:
    address: str
    token: str = ""
    fingerprint: str = ""
    """Of the certificate that the player has accepted, if the system does not trust it."""
    allows_http: bool = False

    def with_token(self, token: str) -> Self:
        return replace(self, token=token)

    def certificate_after(self, trouble: Trouble) -> Certificate | None:
        """The certificate on offer, if accepting it might end this trouble."""
        from freecell.online.transport import fingerprint_at

        address, topic = over_https(self.address), trouble.notice.topic
        may_have_moved = address != self.address and not (self.allows_http or trouble.status)
        if not (may_have_moved or topic in (Failure.UNTRUSTED, Failure.OTHER_CERTIFICATE)):
            return None
        try:
            Client(address).greet()
        except Trouble as second:
            fingerprint = second.notice.topic is Failure.UNTRUSTED and fingerprint_at(address)
            return Certificate(address, fingerprint, is_trusted=False) if fingerprint else None
        return Certificate(address, fingerprint_at(address), is_trusted=True)

    def greet(self) -> None:
        self._call("GET", "health")

    def join(self, name: str, invitation: str = "") -> wire.Identity:
        return self._ask("POST", "players", wire.Identity, wire.NewPlayer(name, invitation))

    def make_account(self, name: str, password: str) -> wire.Me:
        return self._ask("PUT", "me/account", wire.Me, wire.Credentials(name, password))

    def sign_in(self, name: str, password: str) -> wire.Identity:
        return self._ask("POST", "tokens", wire.Identity, wire.Credentials(name, password))

    def sign_out(self) -> None:
        self._call("DELETE", "tokens/current")

    def change_password(self, old: str, new: str) -> None:
        self._call("PUT", "me/password", wire.PasswordChange(old, new))

    def link_code(self) -> wire.Link:
        return self._ask("POST", "links", wire.Link)

    def redeem(self, code: str) -> wire.Identity:
        return self._ask("POST", "links/redeem", wire.Identity, wire.Link(code))

    def reset_password(self, name: str, code: str, password: str) -> wire.Identity:
        reset = wire.PasswordReset(name, code, password)
        return self._ask("POST", "resets/redeem", wire.Identity, reset)

    def export(self) -> bytes:
        return self._call("GET", "me/export", longest=_LONGEST_EXPORT)

    def delete(self) -> None:
        self._call("DELETE", "me")

    def submit(self, date: dt.date, result: wire.Result) -> wire.Standing:
        return self._ask("POST", f"daily/{date}/results", wire.Standing, result)

    def board(self, date: dt.date) -> wire.DailyBoard:
        return self._ask("GET", f"daily/{date}", wire.DailyBoard)

    def week(self, date: dt.date) -> wire.WeekBoard:
        return self._ask("GET", f"week/{date}", wire.WeekBoard)

    def sync(self, push: wire.Push) -> wire.Pull:
        """The format is in the route, so that a server which does not know it stores nothing."""
        return self._ask("POST", f"sync/{FORMAT}", wire.Pull, push)

    def _ask(self, method: str, route: str, kind: type[T], body: object = None) -> T:
        if answer := read_json(self._call(method, route, body), kind):
            return answer
        if self.token:  # Whatever its answer lacks, the server that gave it is FreeCell's.
            raise Trouble(Failure.OLD_SERVER, HTTPStatus.OK)
        raise Trouble(Failure.NOT_FREECELL)

    def _call(
        self, method: str, route: str, body: object = None, longest: int = _LONGEST_ANSWER
    ) -> bytes:
        from freecell.online.transport import exchange

        if is_exposed(self.address) and not self.allows_http:
            raise Trouble(Failure.NOT_ENCRYPTED)
        url, payload = f"{self.address}/v1/{route}", msgspec.json.encode(body) if body else None
        status, answer = exchange(method, url, self.token, payload, self.fingerprint, longest)
        if status >= HTTPStatus.MULTIPLE_CHOICES:
            raise _refusal(status, answer)
        # HTTP alone cannot always tell that the JSON was cut.
        if status != HTTPStatus.NO_CONTENT and not read_json(answer, _AnyObject):
            is_cut = not answer or answer.startswith(b"{")
            raise Trouble(Failure.CUT_OFF if is_cut else Failure.NOT_FREECELL)
        return answer


class _AnyObject(msgspec.Struct):
    """Has no fields, so decoding it checks the JSON and builds nothing."""


def _refusal(status: int, answer: bytes) -> Trouble:
    if problem := read_json(answer, wire.Problem):
        if status == HTTPStatus.NOT_FOUND:  # It lacks the route, and cannot know that it is old.
            return Trouble(Failure.OLD_SERVER, status)
        return Trouble(Failure.REFUSED, status, problem.code, problem=problem, number=status)
    # The answer may be a proxy's, so its status is left out and signs nobody out.
    return Trouble(Failure.ODD_STATUS, number=status)
