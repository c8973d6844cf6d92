"""Rounds of sync: when one is due, and what goes into it. `merge` works out what it changes."""

from collections.abc import Callable
from http import HTTPStatus

from msgspec.structs import replace

from freecell.messages import Notice
from freecell.online import merge
from freecell.online.client import Client
from freecell.online.news import Trouble
from freecell.online.session import Job, Session
from freecell.online.slot_merge import Ended, Keep, which_to_keep
from freecell.online.wire import Code, Item
from freecell.profile.formats import Slot
from freecell.profile.ledger import Ledger
from freecell.profile.store import Store


class Sync:
    def __init__(
        self,
        session: Session,
        store: Store,
        ledger: Ledger,
        keep_clocks: Callable[[], None],
        take_in: Callable[[merge.Merged], None],
    ) -> None:
        self._session, self._store, self._ledger = session, store, ledger
        self._keep_clocks, self._take_in = keep_clocks, take_in
        self.is_wanted = True
        self.no_room: Notice | None = None
        """Why the server takes nothing more. While it is set, a round only fetches."""
        self._noticed = store.save, ledger.revision
        self._has_checked_history = False
        self._all_games_sent: object = None
        """The ledger's revision and the player, when the server last had every game."""
        if not store.was_whole:  # A mended save may be older than what was last sent.
            session.change(seen=replace(session.account.seen, unanswered=frozenset()))

    @property
    def is_due(self) -> bool:
        return self.is_wanted and self._session.account.has_password

    def notice_changes(self) -> bool:
        """Returns True if the save or the history has just gained something to send."""
        before, now = self._noticed, (self._store.save, self._ledger.revision)
        if self.is_wanted or before == now:
            return False
        self._noticed, self.is_wanted = now, before[1] != now[1] or self._has_changes()
        return self.is_wanted

    def rival(self) -> Slot | None:
        """Another device's game under way, if the player must choose between it and this one's."""
        for name, seen in self._session.account.seen.slots.items():
            mine = getattr(self._store.save, name, None)
            if which_to_keep(mine, seen, Ended.of(self._ledger)) is Keep.PLAYERS_CHOICE:
                return seen.theirs
        return None

    def round(self) -> Job | None:
        if not self.is_due:
            return None
        self._check_history()
        session, ledger, seen = self._session, self._ledger, self._session.account.seen
        holdings = ledger.revision, session.account.player
        only_fetches = bool(self.no_room)
        games = {} if only_fetches or holdings == self._all_games_sent else dict(ledger.games)
        # No new changes are sent until the server has said whether the last ones arrived.
        changed = [] if only_fetches or seen.unanswered else self._changes(with_clocks=True)
        session.change(seen=merge.sending(seen, changed))
        self.is_wanted = False

        def call(client: Client) -> merge.Reply:
            push = merge.outgoing(seen, games, changed)
            return merge.decoded(seen, push, client.sync(push))

        def done(reply: merge.Reply) -> None:
            self._keep_clocks()
            now = session.account.seen, self._store.save, Ended.of(ledger)
            self._take_in(merge.merged(*now, reply, session.account.id))
            # Another round is needed if games are left, or if the server refused a stale change.
            has_more = reply.more or any(item.kind == "game" for item in reply.items)
            self._all_games_sent = None if has_more or only_fetches else holdings
            is_out_of_date = bool(reply.items) and self._has_changes()
            self.is_wanted |= has_more or is_out_of_date or bool(seen.unanswered)

        def recover(trouble: Trouble) -> bool:
            self.is_wanted = True
            if trouble.code in (Code.ACCOUNT_FULL, Code.SERVER_FULL) and not only_fetches:
                self.no_room = trouble.notice
                return True
            has_synced = bool(seen.cursor or seen.latest)
            was_restored = has_synced and trouble.status == HTTPStatus.CONFLICT
            if was_restored:
                session.change(seen=merge.after_a_restore(), submitted=(), ranked={})
                self._all_games_sent = None
            return was_restored

        return Job(call, done, recover)

    def _check_history(self) -> None:
        """Fetch everything again if the history has lost games, or an old release skipped keys."""
        seen = self._session.account.seen
        has_lost = not self._has_checked_history and not seen.games <= self._ledger.games.keys()
        if has_lost or seen.keys_fetched != merge.KEYS_KNOWN:
            seen = replace(seen, cursor=0, latest=max(seen.cursor, seen.latest))
            self._session.change(seen=replace(seen, keys_fetched=merge.KEYS_KNOWN))
        self._has_checked_history = True

    def _has_changes(self) -> bool:
        """Whether there is more to send than time played, which would never let sync rest."""
        return bool(self._changes(with_clocks=False))

    def _changes(self, with_clocks: bool) -> list[Item]:
        account, save = self._session.account, self._store.save
        puzzles = list(merge.puzzle_changes(account.seen, save, account.id))
        return merge.changes(account.seen, save, Ended.of(self._ledger), with_clocks) + puzzles
