"""Puts together the parts that one player's games need. A scene gets single parts."""

import datetime as dt
from random import Random

from freecell.clock import Clock
from freecell.coach.knowledge import Knowledge
from freecell.coach.review import Review
from freecell.games.assistance import Assistance
from freecell.games.dailies import Dailies
from freecell.games.dealer import Dealer
from freecell.games.feats import Feats
from freecell.games.habits import Habits
from freecell.games.kiosk_policy import AT_HOME, Policy
from freecell.games.puzzles import Puzzles
from freecell.games.recorder import Recorder
from freecell.games.reviews import Reviews
from freecell.games.rivals import Rivals
from freecell.games.rushes import Rushes
from freecell.games.shuffler import Shuffler
from freecell.games.slots import Slots
from freecell.games.synced import SyncedGames
from freecell.messages import Notice, Tell
from freecell.online.account import Account
from freecell.online.wire import DailyBoard, WeekBoard
from freecell.profile.ledger import Ledger
from freecell.profile.memory_store import AnyStore
from freecell.profile.preferences import Preferences
from freecell.profile.store import Store


class Games:
    def __init__(
        self,
        store: AnyStore,
        clock: Clock,
        random: Random,
        tell: Tell,
        known: Knowledge | None = None,
        policy: Policy = AT_HOME,
    ) -> None:
        self.store, self.clock = store, clock
        self.preferences = Preferences(store)
        self.ledger = Ledger(store.folder, tell)
        self.ledger.add(*store.unrecorded)
        self.knowledge = known or Knowledge(store)
        recorder = Recorder(store, self.ledger, self.knowledge, self.preferences, clock)
        self.recorder = recorder
        self.slots = Slots(store, recorder, tell)
        self.dailies = Dailies(self.slots, self.ledger, self.knowledge, clock, tell, policy)
        self.dealer = Dealer(store, self.slots, self.dailies, recorder, random)
        self.shuffler = Shuffler(self.preferences, self.ledger, clock, random)
        self.feats = Feats(self.ledger, self.knowledge, self.preferences, policy.has_a_past)
        self.assistance = Assistance(store, self.slots, self.dailies, self._account)
        self.puzzles = Puzzles(store, self._account, self.assistance.is_harmless)
        self.rushes = Rushes(store, self.puzzles, self.slots, clock, random)
        self.rivals = Rivals(store, self.ledger, self._account, recorder.next_order)
        self.reviews = Reviews(self.assistance, self.knowledge, self.rivals, self._learn_from)
        self.habits = Habits(store, self.reviews, self.assistance, random)
        self.synced: SyncedGames | None = None
        """None with no files to sync: on a kiosk, or while the games are in another window."""
        if isinstance(store, Store):
            self.synced = SyncedGames(store, self.slots, self.ledger, recorder, clock, tell)

    def leaderboard(self, date: dt.date) -> DailyBoard | Notice | None:
        return self.synced.schedule.ask_for_board(date) if self.synced else None

    def week(self, date: dt.date) -> WeekBoard | Notice | None:
        return self.synced.schedule.ask_for_week(date) if self.synced else None

    def _learn_from(self, review: Review) -> None:
        self.puzzles.collect(review)
        self.habits.collect(review)

    def _account(self) -> Account:
        return self.synced.session.account if self.synced else Account()
