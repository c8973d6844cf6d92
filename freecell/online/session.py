"""Who is signed in, and the calls that sign in, sign out and manage an account."""

import threading
from collections.abc import Callable, Set
from dataclasses import dataclass
from functools import partial
from queue import SimpleQueue
from typing import Any, NamedTuple, TypeVar

from msgspec import Raw
from msgspec.structs import replace

from freecell.messages import Message, Notice, Tell
from freecell.online import owners, wire
from freecell.online.account import ACCOUNT, SPARE, Account, Seen, delete_kept_copies, read_account
from freecell.online.address import over_https
from freecell.online.client import Certificate, Client
from freecell.online.news import Failure, OnlineNews, Trouble
from freecell.profile.disk import replace_file
from freecell.profile.store import Store

T = TypeVar("T")


@dataclass(frozen=True)
class LinkCode(Message):
    link: wire.Link


class NewCertificate(Message):
    """The player must compare a fingerprint before anything is sent."""


@dataclass(frozen=True)
class NeedsInvitation(Message):
    go_on: Callable[[str], object]
    was_wrong: bool


@dataclass(frozen=True)
class AccountChanged(Message):
    before: Account
    now: Account


class ServerCall(NamedTuple):
    """A call to the server, and what the main thread does with its answer."""

    ask: Callable[[Client], Any]
    done: Callable[[Any], object]
    recover: Callable[[Trouble], bool] = lambda _: False
    """Gets the trouble if the call fails. Returns True if the call may be made again at once."""


class Session:
    """A session makes no call until it has a server's address."""

    def __init__(
        self, store: Store, games_on_device: Callable[[], Set[str]], tell: Tell, tell_games: Tell
    ) -> None:
        self._tell_games = tell_games
        self._store, self._games_on_device, self._tell = store, games_on_device, tell
        self.under_way: list[Client] = []
        """The client of each call that has not been delivered yet."""
        self._outcomes: SimpleQueue[tuple[Client, Callable[[], object]]] = SimpleQueue()
        self.account = Account()
        self._spare: Account | None = None
        self.certificate_to_check: Certificate | None = None
        self._file_trouble: Notice | None = None
        try:
            self._load()
        except OSError as error:
            self._file_trouble = Notice(OnlineNews.ACCOUNT_FILE_UNREADABLE, cause=error.strerror)
        if self._file_trouble:
            tell(self._file_trouble)

    def _load(self) -> None:
        copies, save = read_account(self._store.folder), self._store.save
        if copies[-1].is_newer:
            self._file_trouble = Notice(OnlineNews.ACCOUNT_FILE_IS_NEWER)
            return
        if copies[0].original and copies[0].data:
            self._store.keep_beside(copies[0].original, Raw(copies[0].data))
        damaged = [each for each in copies if each.is_damaged]
        known = {*save.puzzles, *save.levels, *save.rivals} - {""}
        if copies[-1].value or damaged or known:
            self.account = copies[-1].value or owners.lost(known)
            for each in damaged:
                self._tell(Notice(OnlineNews.ACCOUNT_FILE_SET_ASIDE, name=each.copy_aside()))
            if copies[1:] or not (self._store.folder / SPARE).exists():
                self._write()

    @property
    def refusal(self) -> Notice | None:
        """Why this window must stay offline: it could not store what a server sends."""
        return self._file_trouble if self._store.is_ours else Notice(OnlineNews.NOT_SAVING)

    @property
    def is_calling(self) -> bool:
        """Whether a call for this player is under way."""
        return bool(self.under_way) and self.client in self.under_way

    @property
    def is_open(self) -> bool:
        return bool(self.account.server) and not self.refusal

    @property
    def client(self) -> Client:
        account = self.account
        token = account.player.token if account.player else ""
        return Client(account.server, token, account.fingerprint, account.allows_http)

    @property
    def has_certificate_changed(self) -> bool:
        """Whether the one to check takes the place of one that this device has relied on."""
        account = self.account
        has_used_https = account.player and account.server == over_https(account.server)
        return bool(account.fingerprint or has_used_https)

    def games_on_offer(self, new_name: str = "") -> int:
        """How many games the player must be asked about before an account takes them."""
        return len(owners.on_offer(self.account, self._games_on_device(), new_name))

    def change(self, **changes: object) -> None:
        self.keep(replace(self.account, **changes))

    def keep(self, account: Account) -> None:
        if account != self.account:
            self._tell_games(AccountChanged(self.account, account))
            if self.account.player and not account.player:
                delete_kept_copies(self._store.folder)
            self.account = account
            self._write()

    def _write(self) -> None:
        if self.refusal:
            return
        self._store.keep_beside(ACCOUNT, self.account)
        if (spare := replace(self.account, seen=Seen())) != self._spare:
            self._spare = spare
            self._store.keep_beside(SPARE, spare)

    def send(self, call: ServerCall, failed: Callable[[Trouble], object]) -> None:
        """Make a call on another thread. `deliver` hands its outcome back to the main one."""

        def unless_secured(trouble: Trouble, found: Certificate | None) -> None:
            if found and self._needs_no_check(found):
                self.accept(found)
                self.send(call, failed)
                return
            if found and found != self.certificate_to_check:
                self._tell(NewCertificate())
            self.certificate_to_check = found
            failed(trouble)

        def done(answer: object) -> None:
            self.certificate_to_check = None  # The right server has answered.
            call.done(answer)

        def outcome_of(client: Client) -> Callable[[], object]:
            try:
                return partial(done, call.ask(client))
            except Trouble as trouble:
                return partial(unless_secured, trouble, client.certificate_after(trouble))

        def run(client: Client) -> None:
            try:
                outcome = outcome_of(client)
            except Exception as error:  # Whatever happens, the caller must hear of it.
                outcome = partial(failed, Trouble(Failure.UNEXPECTED, cause=repr(error)))
            self._outcomes.put((client, outcome))

        self.under_way.append(self.client)
        # The thread is a daemon, so that a server that hangs cannot keep the game from closing.
        threading.Thread(target=run, args=(self.client,), name="server", daemon=True).start()

    def deliver(self) -> None:
        """Hand over one outcome. It is dropped if the server or the player has changed since."""
        if not self._outcomes.empty():
            client, outcome = self._outcomes.get()
            self.under_way.remove(client)
            if client == self.client:
                outcome()

    def call(
        self,
        ask: Callable[[Client], T],
        then: Callable[[T], object],
        uninvited: NeedsInvitation | None = None,
    ) -> None:
        """Make a call that the player asked for, and tell them if it fails."""

        def failed(trouble: Trouble) -> None:
            if uninvited and trouble.code == wire.Code.NEEDS_INVITATION:
                self._tell(uninvited)
            elif not self.certificate_to_check:
                self._tell(trouble.notice)

        self.send(ServerCall(ask, then), failed)

    def is_another_server(self, address: str) -> bool:
        return over_https(address) != over_https(self.account.server)

    def set_server(self, address: str, allows_http: bool = False) -> None:
        account, self.certificate_to_check = self.account, None
        if self.is_another_server(address):
            account = replace(self._signed_out(), fingerprint="")
        self.keep(replace(account, server=address, allows_http=allows_http))

    def greet(self) -> None:
        """See whether the server answers, and with which certificate."""
        if self.is_open:
            self.call(Client.greet, lambda _: None)

    def accept(self, certificate: Certificate) -> None:
        if not self.is_another_server(certificate.address):
            fingerprint = "" if certificate.is_trusted else certificate.fingerprint
            self.change(server=certificate.address, fingerprint=fingerprint, allows_http=False)
            self.certificate_to_check = None

    def _needs_no_check(self, found: Certificate) -> bool:
        """For a server that has moved from HTTP to HTTPS."""
        accepted = self.account.fingerprint
        is_known = found.fingerprint == accepted if accepted else found.is_trusted
        return is_known and found.address != self.account.server

    def join(self, name: str, invitation: str = "") -> None:
        def joined(guest: wire.Identity) -> None:
            self.change(player=guest, submitted=())
            self._tell(Notice(OnlineNews.SIGNED_IN, name=guest.name))

        uninvited = NeedsInvitation(partial(self.join, name), was_wrong=bool(invitation))
        self.call(lambda client: client.join(name, invitation), joined, uninvited)

    def sign_in(self, name: str, password: str, takes_games: bool) -> None:
        self._sign_in_by(lambda client: client.sign_in(name, password), takes_games)

    def redeem(self, code: str, takes_games: bool) -> None:
        self._sign_in_by(lambda client: client.redeem(code), takes_games)

    def reset_password(self, name: str, code: str, password: str, takes_games: bool) -> None:
        self._sign_in_by(lambda client: client.reset_password(name, code, password), takes_games)

    def make_account(
        self, name: str, password: str, takes_games: bool, invitation: str = ""
    ) -> None:
        guest = self.account.player

        def make(client: Client) -> wire.Identity:
            # To keep the guest's results out of the account, it is made for a new player.
            player = (
                guest if guest and takes_games else client.with_token("").join(name, invitation)
            )
            own = client.with_token(player.token)
            try:
                return replace(player, name=own.make_account(name, password).name)
            except Trouble as trouble:
                if player is not guest and trouble.status:
                    own.delete()
                raise

        def made(player: wire.Identity) -> None:
            self._become(player, takes_games, name)
            self._tell(Notice(OnlineNews.ACCOUNT_MADE))

        again = partial(self.make_account, name, password, takes_games)
        self.call(make, made, NeedsInvitation(again, was_wrong=bool(invitation)))

    def change_password(self, old: str, new: str) -> None:
        done = Notice(OnlineNews.PASSWORD_CHANGED)
        self.call(lambda client: client.change_password(old, new), lambda _: self._tell(done))

    def ask_for_link(self) -> None:
        self.call(Client.link_code, lambda link: self._tell(LinkCode(link)))

    def export(self) -> None:
        path = self._store.folder / "account-export.json"

        def export(client: Client) -> None:
            try:
                replace_file(path, client.export())
            except OSError as error:
                raise Trouble(Failure.EXPORT_NOT_WRITTEN, cause=error.strerror) from None

        self.call(export, lambda _: self._tell(Notice(OnlineNews.EXPORTED, path=path)))

    def sign_out(self) -> None:
        """Sign out at once, even if the server cannot be reached."""
        self.call(Client.sign_out, lambda _: None)
        self.forget_player(OnlineNews.SIGNED_OUT)

    def delete(self) -> None:
        self.call(Client.delete, lambda _: self.forget_account())

    def forget_account(self) -> None:
        """Once the server has deleted it."""
        self.keep(owners.deleted(self.account))
        self._tell(Notice(OnlineNews.DELETED))

    def forget_player(self, why: OnlineNews) -> None:
        self.keep(self._signed_out())
        self._tell(Notice(why))

    def _signed_out(self) -> Account:
        return owners.signed_out(self.account, self._games_on_device(), self._store.save.settings)

    def _become(self, player: wire.Identity, takes_games: bool, new_name: str = "") -> None:
        before, save = self.account, self._store.save
        account = owners.signed_in(before, player, self._games_on_device(), takes_games, new_name)
        settings = owners.without_others_settings(save.settings, before, account)
        self._store.keep(replace(save, settings=settings))
        self.keep(account)

    def _sign_in_by(self, ask: Callable[[Client], wire.Identity], takes_games: bool) -> None:
        def entered(player: wire.Identity) -> None:
            self._become(player, takes_games)
            self._tell(Notice(OnlineNews.SIGNED_IN, name=player.name))

        # A guest's token would make the server hand the guest's results to the account.
        self.call(lambda client: ask(client if takes_games else client.with_token("")), entered)
