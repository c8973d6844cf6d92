"""The Online page of the settings, and the questions that its buttons ask."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from freecell.games.synced import Exchange
from freecell.online import wire
from freecell.online.client import is_exposed, read_address
from freecell.text.table import plural
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, Box, stacked
from freecell.ui.menus.parts import Item, grid
from freecell.ui.menus.widgets import Text, Widget
from freecell.ui.scenes.dialogs.entry import ADDRESS, KEYBOARD, EntryScene, Keys
from freecell.ui.scenes.dialogs.question import Choice

if TYPE_CHECKING:
    from freecell.ui.router.router import Flow

_OFFLINE = (
    "The game contacts nothing by itself. With a server that your family, club or venue runs, "
    "you can compare daily results and keep your games on every device."
)
_OFFERS = (
    "Join as a guest to be ranked in the daily. A guest can then make an account.",
    "Your daily wins are ranked. An account also carries your games to other devices.",
)


class OnlinePage:
    def __init__(self, flow: Flow, exchange: Exchange) -> None:
        self._flow = flow
        self._exchange = exchange
        self._club = exchange.club

    def compose(self, room: Box) -> Iterator[Widget]:
        account, items = self._club.account, self._items()
        who, room = room.inset(0, GAP).cut_top(24, 0)
        about, room = room.cut_top(84)
        buttons, _ = room.cut_top(stacked((len(items) + 1) // 2, 44))
        if account.player:
            title = f"{account.player.name} ({'account' if account.has_password else 'guest'})"
        else:
            title = "Not signed in" if account.server else "Offline"
        lines = (
            f"{account.server}\n{self._exchange.state or _OFFERS[bool(account.player)]}"
            if account.server
            else _OFFLINE
        )
        yield Text(who, title, Type.STRONG, "accent")
        yield Text(about, lines, ink="muted", at_top=True)
        if items:
            yield from grid(buttons, items)

    def _items(self) -> list[Item]:
        club, account = self._club, self._club.account
        server = Item("Server address", self._ask_server)
        if not self._flow.dealer.ledger.statistics:
            return []  # whose each game is cannot be settled before the games are known
        if not club.is_open:
            return [server]
        ways_in = [Item("Sign in", self._sign_in), Item("Enter a link code", self._redeem)]
        if not account.player:
            return [Item("Join as a guest", self._join), *ways_in, server]
        data = [Item("Export my data", club.export), Item("Delete my data", self._delete), server]
        if not account.has_password:
            return [Item("Make an account", self._make_account), *ways_in, *data]
        return [
            Item("Sync now", self._exchange.hurry),
            Item("Link a device", club.ask_for_link),
            Item("Change password", self._change_password),
            Item("Sign out", self._exchange.sign_out),
            *data,
        ]

    def _ask(
        self,
        title: str,
        prompt: str,
        accept: Callable[[str], object],
        keys: Keys = KEYBOARD,
        limit: int = wire.MAX_PASSWORD,
        is_secret: bool = False,
    ) -> None:
        flow = self._flow

        def done(text: str) -> None:
            accept(text)
            flow.stage.remove(entry)

        entry = EntryScene(flow, title, prompt, "OK", done, keys, limit=limit, is_secret=is_secret)
        flow.stage.push(entry)

    def _ask_name(self, prompt: str, then: Callable[[str], object]) -> None:
        def accept(name: str) -> None:
            if not name.strip():
                raise ValueError("a name needs at least one letter")
            then(name.strip())

        self._ask("Your name", prompt, accept, limit=wire.MAX_NAME)
        if player := self._club.account.player:
            self._flow.stage.top.menu.set_text(player.name)

    def _ask_password(self, title: str, then: Callable[[str], object]) -> None:
        def accept(password: str) -> None:
            if len(password) < wire.MIN_PASSWORD:
                raise ValueError(f"a password has at least {wire.MIN_PASSWORD} characters")
            then(password)

        self._ask(title, f"At least {wire.MIN_PASSWORD} characters.", accept, is_secret=True)

    def _if_private(self, then: Callable[[], object]) -> None:
        if is_exposed(self._club.account.server):
            words = (
                "This server uses plain HTTP, so others on the network could read your password. "
                "Do not use one that you use anywhere else."
            )
            self._flow.ask("Not encrypted", words, Choice("Cancel"), Choice("Go on", then))
        else:
            then()

    def _ask_about_games(self, enter: Callable[[bool], object], new_name: str = "") -> None:
        if not (count := self._club.games_on_offer(new_name)):
            enter(True)
            return
        self._flow.ask(
            "Add earlier games?",
            f"This device has {plural(count, 'game')} played with no account. "
            "What you add joins the account's statistics for good. "
            "What you leave out stays here, and shows again when you sign out.",
            Choice("Leave out", partial(enter, False)),
            Choice("Add to the account", partial(enter, True)),
        )

    def _ask_server(self) -> None:
        def accept(text: str) -> None:
            address, account = read_address(text) if text.strip() else "", self._club.account
            change = partial(self._club.set_server, address)
            if account.player and address != account.server:
                words = "This signs you out. Your games stay on this device."
                self._flow.ask(
                    "Leave this server?", words, Choice("Cancel"), Choice("Leave", change)
                )
            else:
                change()

        self._ask(
            "Server address",
            "Such as club.example.org, or empty to stay offline.",
            accept,
            ADDRESS,
            200,
        )
        self._flow.stage.top.menu.set_text(self._club.account.server)

    def _join(self) -> None:
        self._ask_name("Others see it beside your daily results.", self._club.join)

    def _sign_in(self) -> None:
        def ask_password(name: str) -> None:
            self._ask_password(
                "Password",
                lambda password: self._ask_about_games(partial(self._club.sign_in, name, password)),
            )

        self._if_private(partial(self._ask_name, "The name of the account.", ask_password))

    def _make_account(self) -> None:
        def ask_password(name: str) -> None:
            make = partial(self._club.make_account, name)
            self._ask_new_password(
                lambda password: self._ask_about_games(partial(make, password), name)
            )

        self._if_private(partial(self._ask_name, "You will sign in with it.", ask_password))

    def _change_password(self) -> None:
        def ask_new(old: str) -> None:
            self._ask_new_password(partial(self._club.change_password, old))

        self._if_private(partial(self._ask_password, "Present password", ask_new))

    def _ask_new_password(self, then: Callable[[str], object]) -> None:
        """Twice, since there is no way to recover one that was mistyped."""

        def confirm(first: str, second: str) -> None:
            if second != first:
                raise ValueError("that is not the same password")
            then(first)

        def ask_again(first: str) -> None:
            self._ask_password("Once more", partial(confirm, first))

        self._ask_password("New password", ask_again)

    def _redeem(self) -> None:
        def accept(text: str) -> None:
            code = "".join(filter(str.isdigit, text))
            if len(code) != wire.LINK_CODE_DIGITS:
                raise ValueError(f"a link code has {wire.LINK_CODE_DIGITS} digits")
            self._flow.stage.pop()
            self._ask_about_games(partial(self._club.redeem, code))

        prompt = "Get it from Link a device, on a device that is signed in."
        self._flow.stage.push(EntryScene(self._flow, "Link code", prompt, "OK", accept))

    def _delete(self) -> None:
        words = "The server forgets you, your results and your games. This device keeps its own."
        choices = Choice("Cancel"), Choice("Delete", self._club.delete)
        self._flow.ask("Delete your data?", words, *choices)
