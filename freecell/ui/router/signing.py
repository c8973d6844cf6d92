"""Puts a visitor's results on a kiosk's boards, at once as unsigned, and then under initials."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from freecell.games.rush import Rush
from freecell.messages import Notice
from freecell.profile.best_of_today import UNSIGNED, BestOfToday, Boards, DailyEntry, RushEntry
from freecell.profile.formats import Record
from freecell.profile.operator_file import OperatorFile
from freecell.text import kiosk
from freecell.text.kiosk import KioskNews
from freecell.ui.menus.screen_keys import INITIALS
from freecell.ui.stage.routes import AskForText
from freecell.ui.stage.ui import Ui


class Signing:
    def __init__(self, boards: Boards, operator: OperatorFile) -> None:
        self._boards, self._operator = boards, operator
        self.forget_visitor()

    def forget_visitor(self) -> None:
        self._unsigned: dict[BestOfToday[Any], Any] = {}
        """The visitor's best on each board, the latest last."""
        self._win: Record | None = None
        self._initials = ""

    @property
    def to_sign(self) -> BestOfToday[Any] | None:
        """The latest board on which the visitor has a place with no initials."""
        boards = (board for board, entry in self._unsigned.items() if entry in board.entries)
        return [None, *boards][-1]

    def enter_rush(self, rush: Rush) -> int | None:
        """Its place, unless it has none or the visitor's last unsigned one is better."""
        is_ranked = rush.is_timed and rush.score.tables
        entry = RushEntry(rush.score, UNSIGNED)
        return self._enter(self._boards.rush, entry) if is_ranked else None

    def enter_daily(self, win: Record | None) -> None:
        """Takes the visitor's first win of today's daily, as often as it is told of it."""
        if win and win is not self._win:
            self._win = win
            entry = DailyEntry(win.assisted, win.moves, win.seconds, UNSIGNED)
            self._enter(self._boards.daily, entry)

    def ask_for_initials(self, ui: Ui) -> None:
        if board := self.to_sign:
            prompt = kiosk.AMONG_THE_BEST(result=kiosk.result(self._unsigned[board]))
            sign = partial(self._sign, ui, board)
            words = kiosk.YOUR_INITIALS, prompt, kiosk.SIGN
            ui.tell(AskForText(*words, sign, INITIALS, limit=3, typed=self._initials))

    def _enter(self, board: BestOfToday[Any], entry: RushEntry | DailyEntry) -> int | None:
        earlier = self._unsigned.pop(board, None)
        is_outdone = earlier in board.entries and earlier.rank < entry.rank
        self._unsigned[board] = earlier if is_outdone else entry
        return None if is_outdone else board.add(entry, instead_of=earlier)

    def _sign(self, ui: Ui, board: BestOfToday[Any], text: str) -> str | None:
        initials = text.strip().upper()[:3]
        if not initials.isalnum():
            return kiosk.BAD_INITIALS()
        if self._operator.current.refuses(initials):
            return kiosk.OFFENSIVE()
        is_there, entry = self.to_sign is board, self._unsigned.pop(board)
        self._initials, ui.has_unsigned_result = initials, bool(self.to_sign)
        if is_there and (place := board.add(replace(entry, initials=initials), instead_of=entry)):
            ui.tell(Notice(KioskNews.SIGNED, initials=initials, place=place))
        return None
