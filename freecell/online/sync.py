"""Rounds of sync: when one is due, and what follows from its outcome.

`items` makes what goes up and reads what comes back, and `merge` works out what that changes.
"""

from dataclasses import dataclass

from msgspec.structs import replace

from freecell.messages import Message, Notice, Tell
from freecell.online import items
from freecell.online.account import SHARED_SETTINGS, UNSENT, Seen
from freecell.online.client import Client
from freecell.online.news import Failure, Trouble
from freecell.online.session import ServerCall, Session
from freecell.online.slot_merge import Ended, Keep, which_to_keep
from freecell.online.wire import Code, Item
from freecell.profile.formats import Slot
from freecell.profile.ledger import Ledger
from freecell.profile.store import Store


@dataclass(frozen=True)
class Pulled(Message):
    reply: items.Reply


class Sync:
    def __init__(self, session: Session, store: Store, ledger: Ledger, tell: Tell) -> None:
        """`tell` gets a `Pulled` for each reply, which must be taken in before the next round."""
        self._session, self._store, self._ledger, self._tell = session, store, ledger, tell
        self.is_wanted = True
        self.no_room: Notice | None = None
        """Why the server takes nothing more. While it is set, a round only fetches."""
        self.needs_update: Notice | None = None
        """Which side is too old. While it is set, a round is made only when one is asked for."""
        self._noticed = ledger.revision, store.save, session.account.seen
        self._has_checked_history = False
        self._all_games_sent: object = None
        """The ledger's revision and the player, when the server last had every game."""
        if not store.was_whole:  # A mended save may be older than what was last sent.
            session.change(seen=replace(session.account.seen, unanswered=frozenset()))

    @property
    def is_due(self) -> bool:
        return self.is_wanted and self._session.account.has_password

    def notice_changes(self) -> bool:
        """Returns True if there has just come to be something to send."""
        before = self._noticed
        now = self._ledger.revision, self._store.save, self._session.account.seen
        if self.is_wanted or self.needs_update or before == now:
            return False
        self._noticed = now
        # Time played is no reason for a round, or sync would never rest.
        self.is_wanted = before[0] != now[0] or bool(self._changes(with_clocks=False))
        return self.is_wanted

    def rival(self) -> Slot | None:
        """Another device's game under way, if the player must choose between it and this one's."""
        for name, seen in self._session.account.seen.slots.items():
            mine = getattr(self._store.save, name, None)
            if which_to_keep(mine, seen, Ended.of(self._ledger)) is Keep.PLAYERS_CHOICE:
                return seen.theirs
        return None

    def round(self) -> ServerCall | None:
        if not self.is_due:
            return None
        self._check_history()
        session, ledger, seen = self._session, self._ledger, self._session.account.seen
        holdings = ledger.revision, session.account.player
        only_fetches = bool(self.no_room)
        games = {} if only_fetches or holdings == self._all_games_sent else dict(ledger.games)
        # No new changes are sent until the server has said whether the last ones arrived.
        changed = [] if only_fetches or seen.unanswered else self._changes(with_clocks=True)
        session.change(seen=items.sending(seen, changed))
        self.is_wanted = False

        def ask(client: Client) -> items.Reply:
            push = items.push(seen, games, changed)
            return items.read_reply(seen, push, client.sync(push))

        def done(reply: items.Reply) -> None:
            self._tell(Pulled(reply))
            self.needs_update = None
            has_more = reply.more or bool(reply.games)  # A push of games may have been cut short.
            self._all_games_sent = None if has_more or only_fetches else holdings
            self.is_wanted |= has_more or bool(seen.unanswered)

        def recover(trouble: Trouble) -> bool:
            if trouble.code == Code.UPDATE_DEVICE or trouble.notice.topic is Failure.OLD_SERVER:
                self.needs_update = trouble.notice  # The leaderboard still works.
                return True
            self.is_wanted = True
            if trouble.code in (Code.ACCOUNT_FULL, Code.SERVER_FULL) and not only_fetches:
                self.no_room = trouble.notice
                return True
            if trouble.code == Code.RESTORED and (seen.cursor or seen.latest):
                self._forget_the_server()
                return True
            return False

        return ServerCall(ask, done, recover)

    def _forget_the_server(self) -> None:
        """The server was restored from a backup, so the settings here are the newer ones."""
        seen = Seen(settings=dict.fromkeys(SHARED_SETTINGS, UNSENT))
        self._session.change(seen=seen, submitted=(), ranked={})
        self._all_games_sent = None

    def _check_history(self) -> None:
        """Fetch everything again if the history has lost games."""
        seen = self._session.account.seen
        if not self._has_checked_history and not seen.games <= self._ledger.games.keys():
            self._session.change(seen=replace(seen, cursor=0, latest=max(seen.cursor, seen.latest)))
        self._has_checked_history = True

    def _changes(self, with_clocks: bool) -> list[Item]:
        account, save, ended = self._session.account, self._store.save, Ended.of(self._ledger)
        return list(items.changes(account.seen, save, ended, account.id, with_clocks))
