"""The player's standing with a server: who they are there, and their account."""

from collections.abc import Callable, Set
from typing import TypeVar

from msgspec.structs import replace

from freecell.online import owners, wire
from freecell.online.account import ACCOUNT, Account, read_account
from freecell.online.background import BackgroundCalls
from freecell.online.client import Client, Trouble
from freecell.profile.disk import replace_file
from freecell.profile.save_file import NewerSave
from freecell.profile.store import Store

T = TypeVar("T")


class Session:
    """Contacts nothing until it has a server's address."""

    def __init__(self, store: Store, games_on_device: Callable[[], Set[str]]) -> None:
        self._store = store
        self._games_on_device = games_on_device
        self.calls = BackgroundCalls()
        self.news: list[str] = []
        """What the player has yet to be told."""
        self.link: wire.Link | None = None
        self.account, self._left_alone = Account(), ""
        try:
            self.account, aside = read_account(store.folder)
        except (OSError, NewerSave) as error:
            cause = error.strerror if isinstance(error, OSError) else "it is from a newer FreeCell"
            self._left_alone = f"{ACCOUNT} is left alone, so the game stays offline: {cause}."
            self.news.append(self._left_alone)
        else:
            if aside:
                self.news.append(f"{ACCOUNT} was damaged and is set aside as {aside}.")

    @property
    def refusal(self) -> str:
        """Why this window could not keep what a server sent, or nothing."""
        if not self._store.is_ours:
            return "This window is not saving, so it stays offline."
        return self._left_alone

    @property
    def is_open(self) -> bool:
        return bool(self.account.server) and not self.refusal

    @property
    def client(self) -> Client:
        account = self.account
        return Client(account.server, account.player.token if account.player else "")

    def games_on_offer(self, new_name: str = "") -> int:
        """How many games the player must be asked about before an account takes them."""
        return len(owners.on_offer(self.account, self._games_on_device(), new_name))

    def change(self, **changes: object) -> None:
        self.keep(replace(self.account, **changes))

    def keep(self, account: Account) -> None:
        if account != self.account:
            self.account = account
            if not self.refusal:
                self._store.keep_beside(ACCOUNT, account)

    def call(
        self,
        call: Callable[[Client], T],
        then: Callable[[T], object],
        failed: Callable[[Trouble], object] | None = None,
    ) -> None:
        """An outcome is dropped if the player has changed server or account in the meantime."""
        client = self.client

        def succeeded(answer: T) -> None:
            if client == self.client:
                then(answer)

        def went_wrong(trouble: Trouble) -> None:
            if client != self.client:
                return
            if failed:
                failed(trouble)
            else:
                self.news.append(trouble.sentence)

        self.calls.send(lambda: call(client), succeeded, went_wrong)

    def set_server(self, address: str) -> None:
        if address != self.account.server:
            signed_out = owners.signed_out(self.account, self._games_on_device())
            self.keep(replace(signed_out, server=address))

    def join(self, name: str) -> None:
        def joined(guest: wire.Identity) -> None:
            self.change(player=guest, submitted=())
            self.news.append(f"Signed in as {guest.name}.")

        self.call(lambda client: client.join(name), joined)

    def sign_in(self, name: str, password: str, takes_games: bool) -> None:
        self._enter(lambda client: client.sign_in(name, password), takes_games)

    def redeem(self, code: str, takes_games: bool) -> None:
        self._enter(lambda client: client.redeem(code), takes_games)

    def make_account(self, name: str, password: str, takes_games: bool) -> None:
        guest = self.account.player

        def make(client: Client) -> wire.Identity:
            # A new player has none of the guest's results.
            player = guest if guest and takes_games else Client(client.address).join(name)
            me = Client(client.address, player.token).make_account(name, password)
            return replace(player, name=me.name)

        def made(player: wire.Identity) -> None:
            games = self._games_on_device()
            self.keep(owners.signed_in(self.account, player, games, takes_games, name))
            self.news.append("Your account is made. What you play now follows you.")

        self.call(make, made)

    def change_password(self, old: str, new: str) -> None:
        done = "The password is changed, and your other devices are signed out."
        self.call(lambda client: client.change_password(old, new), lambda _: self.news.append(done))

    def ask_for_link(self) -> None:
        self.call(Client.link_code, lambda link: setattr(self, "link", link))

    def export(self) -> None:
        path = self._store.folder / "account-export.json"

        def export(client: Client) -> None:
            try:
                replace_file(path, client.export())
            except OSError as error:
                raise Trouble(f"The export cannot be written: {error.strerror}.") from None

        self.call(export, lambda _: self.news.append(f"Exported to {path}"))

    def sign_out(self) -> None:
        """At once, even with no server to tell."""
        self.call(Client.sign_out, lambda _: None)
        self.forget_player("Signed out. Your games stay here, and those under way wait for you.")

    def delete(self) -> None:
        def deleted(_: None) -> None:
            self.keep(owners.deleted(self.account))
            self.news.append("The server has forgotten you. Your games stay on this device.")

        self.call(Client.delete, deleted)

    def forget_player(self, why: str) -> None:
        self.keep(owners.signed_out(self.account, self._games_on_device()))
        self.news.append(why)

    def _enter(self, ask: Callable[[Client], wire.Identity], takes_games: bool) -> None:
        def entered(player: wire.Identity) -> None:
            self.keep(owners.signed_in(self.account, player, self._games_on_device(), takes_games))
            self.news.append(f"Signed in as {player.name}.")

        # A guest's token would make the server hand the guest's results to the account.
        self.call(lambda client: ask(client if takes_games else Client(client.address)), entered)
