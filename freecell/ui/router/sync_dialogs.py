"""Brings what sync has done before the player, at a moment that suits."""

from collections.abc import Callable, Sequence
from functools import partial

from freecell.games.slots import Replaced, Slots
from freecell.games.synced import MustChoose, SyncedGames
from freecell.messages import Message, Notice
from freecell.online.news import OnlineNews
from freecell.online.session import LinkCode, NeedsInvitation, NewCertificate
from freecell.online.wire import INVITATION_DIGITS, short_fingerprint
from freecell.profile.formats import Slot
from freecell.table.table import Table
from freecell.text import menus, online
from freecell.ui.router.starting import Starting
from freecell.ui.scenes.play.play import PlayScene
from freecell.ui.scenes.title import TitleScene
from freecell.ui.stage.numbers import ask_for_code
from freecell.ui.stage.routes import Ask, Choice
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.stage import Stage


class SyncDialogs:
    def __init__(
        self,
        stage: Stage,
        synced: SyncedGames | None,
        slots: Slots,
        starting: Starting,
        show: Callable[[Table | None, Sequence[Scene]], object],
    ) -> None:
        self._stage, self._synced, self._slots, self._show = stage, synced, slots, show
        self._tell, self._starting = stage.ui.tell, starting
        self._looked_from: Scene | None = None
        self._asked_about: Slot | None = None
        self._has_new_certificate = False

    def on_message(self, message: Message) -> None:
        match message:
            case MustChoose():
                self._looked_from = None
            case NewCertificate():
                self._has_new_certificate = True
            case NeedsInvitation():
                self._ask_for_invitation(message)
            case LinkCode(link):
                half = len(link.code) // 2
                code, minutes = f"{link.code[:half]} {link.code[half:]}", link.seconds // 60
                self._tell(Ask(online.SHOW_CODE, Choice(online.DONE), code=code, count=minutes))
            case Replaced(old, new, by_sync):
                play, *above = self._stage.scenes
                if isinstance(play, PlayScene) and play.table is old:
                    self._show(new, [scene for scene in above if not scene.is_overlay])
                    if by_sync:
                        self._tell(
                            Notice(OnlineNews.GAME_WENT_ON if new else OnlineNews.GAME_ENDED)
                        )

    def each_frame(self) -> None:
        top = self._stage.top
        if self._synced and self._has_new_certificate and top.is_at_leisure:
            self._has_new_certificate = False
            self._ask_about_certificate(self._synced)
        if self._synced and top is not self._looked_from:
            self._looked_from = top
            if isinstance(top, TitleScene | PlayScene):
                self._ask_about_rival(self._synced)
            elif not top.is_overlay:
                self._asked_about = None  # ask again on the return to the title or the table

    def _ask_about_certificate(self, synced: SyncedGames) -> None:
        session = synced.session
        if found := session.certificate_to_check:
            dialog = online.OTHER_SERVER if session.has_certificate_changed else online.NEW_SERVER
            self._stage.ui.notices.banner.clear()  # It says the same, and would crowd the buttons.
            trust = Choice(online.IT_MATCHES, partial(session.accept, found))
            fingerprint = short_fingerprint(found.fingerprint).replace(" ", "\N{NO-BREAK SPACE}")
            self._tell(Ask(dialog, Choice(menus.CANCEL), trust, fingerprint=fingerprint))

    def _ask_for_invitation(self, needed: NeedsInvitation) -> None:

        prompt = online.WRONG_INVITATION if needed.was_wrong else online.OPERATORS_CODE
        self._tell(
            ask_for_code(
                online.INVITATION, prompt, INVITATION_DIGITS, online.WRONG_LENGTH, needed.go_on
            )
        )

    def _ask_about_rival(self, synced: SyncedGames) -> None:
        theirs = synced.rival()
        table = self._slots.in_slot_of(theirs.start) if theirs else None
        if theirs is None or table is None or theirs == self._asked_about:
            return
        self._asked_about, mine = theirs, table.slot
        is_loss = synced.is_loss_to_leave(mine, theirs)

        def choose(take_theirs: bool) -> None:
            then = partial(synced.choose, theirs, take_theirs)
            if is_loss:
                self._starting.once_judged((mine if take_theirs else theirs).start, then)
            else:
                then()

        question = Ask(
            online.CHOOSE_GAME if is_loss else online.CHOOSE_COPY,
            Choice(online.DECIDE_LATER),
            Choice(online.THIS_ONE, partial(choose, False)),
            Choice(online.THE_OTHER, partial(choose, True)),
            mine=online.progress(mine),
            theirs=online.progress(theirs),
        )
        self._tell(question)
