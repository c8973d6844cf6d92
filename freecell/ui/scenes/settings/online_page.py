"""The Online page of the settings, and the questions that its buttons ask."""

from collections.abc import Callable, Iterator
from functools import partial

from freecell.games.synced import SyncedGames
from freecell.online import wire
from freecell.online.address import is_exposed, read_address
from freecell.online.session import NewCertificate
from freecell.text import menus
from freecell.text import online as text
from freecell.text.notices import sentence
from freecell.text.phrase import Phrase
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, Box, stacked
from freecell.ui.menus.parts import grid
from freecell.ui.menus.screen_keys import ADDRESS, KEYBOARD
from freecell.ui.menus.widgets import Button, Text, Widget
from freecell.ui.stage.numbers import ask_for_code
from freecell.ui.stage.routes import Ask, AskForText, Choice
from freecell.ui.stage.ui import Ui

_CANCEL = Choice(menus.CANCEL)
_LONGEST_ADDRESS = 200


class OnlinePage:
    def __init__(self, ui: Ui, synced: SyncedGames) -> None:
        self._tell, self._synced = ui.tell, synced
        self._session = synced.session

    def compose(self, room: Box) -> Iterator[Widget]:
        account, items = self._session.account, self._items()
        who, room = room.inset(0, GAP).cut_top(24, 0)
        about, room = room.cut_top(84 if room.w > 360 else 124)
        buttons, _ = room.cut_top(stacked((len(items) + 1) // 2, 44))
        if account.player:
            kind = text.AS_ACCOUNT if account.has_password else text.AS_GUEST
            title, offer = kind(name=account.player.name), text.ABOUT_GUESTS
        else:
            title = text.NOT_SIGNED_IN() if account.server else text.OFFLINE()
            offer = text.ABOUT_JOINING
        state = f"{account.server}\n{sentence(self._synced.schedule.state) or offer()}"
        yield Text(who, title, Type.STRONG, "accent")
        yield Text(
            about, state if account.server else text.ABOUT_OFFLINE(), ink="muted", at_top=True
        )
        yield from grid(buttons, items)

    def _items(self) -> list[Button]:
        session, account = self._session, self._session.account
        server = Button(text.SERVER_ADDRESS, self._ask_server)
        if not session.is_open:
            return [server]
        if session.certificate_to_check:
            check = Button(text.CHECK_FINGERPRINT, partial(self._tell, NewCertificate()))
            return [check, server, *[Button(text.SIGN_OUT, session.sign_out)] * bool(account.id)]
        ways_in = [
            Button(text.SIGN_IN, self._sign_in),
            Button(text.ENTER_CODE, self._redeem),
            Button(text.FORGOT_PASSWORD, self._reset_password),
        ]
        if not account.player:
            join = partial(self._ask_name, text.GUEST_NAME_PROMPT, session.join)
            return [Button(text.JOIN, join), *ways_in, server]
        data = [Button(text.EXPORT, session.export), Button(text.DELETE_DATA, self._delete), server]
        if not account.has_password:
            return [Button(text.MAKE_ACCOUNT, self._make_account), *ways_in, *data]
        return [
            Button(text.SYNC_NOW, self._synced.schedule.hurry),
            Button(text.LINK, session.ask_for_link),
            Button(text.CHANGE_PASSWORD, self._change_password),
            Button(text.SIGN_OUT, session.sign_out),
            *data,
        ]

    def _ask_name(self, prompt: Phrase, then: Callable[[str], str | None]) -> None:
        def accept(name: str) -> str | None:
            return then(name.strip()) if name.strip() else text.NO_NAME()

        name = player.name if (player := self._session.account.player) else ""
        words = text.YOUR_NAME, prompt(), menus.OK
        self._tell(AskForText(*words, accept, KEYBOARD, wire.MAX_NAME, name))

    def _ask_password(self, title: Phrase, then: Callable[[str], str | None]) -> None:
        def accept(password: str) -> str | None:
            is_short = len(password) < wire.MIN_PASSWORD
            return text.SHORT_PASSWORD(count=wire.MIN_PASSWORD) if is_short else then(password)

        words = title, text.PASSWORD_PROMPT(count=wire.MIN_PASSWORD), menus.OK
        self._tell(AskForText(*words, accept, KEYBOARD, wire.MAX_PASSWORD, is_secret=True))

    def _ask_new_password(self, then: Callable[[str], str | None]) -> None:
        """Twice, since only the server's operator can help with one that was mistyped."""

        def confirm(first: str, second: str) -> str | None:
            return then(first) if second == first else text.OTHER_PASSWORD()

        def ask_again(first: str) -> None:
            self._ask_password(text.ONCE_MORE, partial(confirm, first))

        self._ask_password(text.NEW_PASSWORD, ask_again)

    def _ask_about_games(self, enter: Callable[[bool], object], new_name: str = "") -> None:
        choices = (
            Choice(text.LEAVE_OUT, partial(enter, False)),
            Choice(text.ADD, partial(enter, True)),
        )
        if count := self._session.games_on_offer(new_name):
            self._tell(Ask(text.ADD_GAMES, *choices, count=count))
        elif self._synced.has_progress_on_offer:
            self._tell(Ask(text.ADD_PUZZLES, *choices))
        else:
            enter(True)

    def _ask_server(self) -> None:
        def accept(typed: str) -> str | None:
            try:
                address = read_address(typed) if typed.strip() else ""
            except ValueError:
                return text.BAD_ADDRESS()
            change = partial(self._set_server, address)
            if self._session.account.player and self._session.is_another_server(address):
                self._tell(Ask(text.LEAVE_SERVER, _CANCEL, Choice(text.LEAVE, change)))
            else:
                change()
            return None

        words, now = (text.SERVER_ADDRESS, text.ADDRESS_PROMPT(), menus.OK), self._session.account
        self._tell(AskForText(*words, accept, ADDRESS, _LONGEST_ADDRESS, now.server))

    def _set_server(self, address: str, has_agreed: bool = False) -> None:
        if is_exposed(address) and not has_agreed:
            go_on = Choice(text.GO_ON, partial(self._set_server, address, has_agreed=True))
            self._tell(Ask(text.NOT_ENCRYPTED, _CANCEL, go_on))
        else:
            self._session.set_server(address, allows_http=has_agreed)
            self._session.greet()

    def _sign_in(self) -> None:
        def sign_in(name: str, password: str) -> None:
            self._ask_about_games(partial(self._session.sign_in, name, password))

        def ask_password(name: str) -> None:
            self._ask_password(text.PASSWORD, partial(sign_in, name))

        self._ask_name(text.ACCOUNT_NAME_PROMPT, ask_password)

    def _make_account(self) -> None:
        def make(name: str, password: str) -> None:
            self._ask_about_games(partial(self._session.make_account, name, password), name)

        def ask_password(name: str) -> None:
            self._ask_new_password(partial(make, name))

        self._ask_name(text.NEW_NAME_PROMPT, ask_password)

    def _change_password(self) -> None:
        def ask_new(old: str) -> None:
            self._ask_new_password(partial(self._session.change_password, old))

        self._ask_password(text.PRESENT_PASSWORD, ask_new)

    def _redeem(self) -> None:
        def redeem(code: str) -> None:
            self._ask_about_games(partial(self._session.redeem, code))

        digits = wire.LINK_CODE_DIGITS
        self._tell(ask_for_code(text.LINK_CODE, text.CODE_PROMPT, digits, text.BAD_CODE, redeem))

    def _reset_password(self) -> None:
        def reset(name: str, code: str, password: str) -> None:
            self._ask_about_games(partial(self._session.reset_password, name, code, password))

        def ask_password(code: str, name: str) -> None:
            self._ask_new_password(partial(reset, name, code))

        def ask_name(code: str) -> None:
            self._ask_name(text.ACCOUNT_NAME_PROMPT, partial(ask_password, code))

        # The code comes first, so that a player who has none types nothing in vain.
        digits = wire.RESET_CODE_DIGITS
        self._tell(
            ask_for_code(
                text.FORGOT_PASSWORD, text.OPERATORS_CODE, digits, text.WRONG_LENGTH, ask_name
            )
        )

    def _delete(self) -> None:
        self._tell(Ask(text.DELETE_ACCOUNT, _CANCEL, Choice(text.DELETE, self._session.delete)))
