"""The few things that every scene is given."""

from collections.abc import Callable
from functools import partial

from freecell.actions import Command
from freecell.engine import Rules
from freecell.games.kiosk_policy import AT_HOME, Policy
from freecell.games.reviews import Opponent
from freecell.messages import Notice, Tell
from freecell.online.wire import Leader
from freecell.profile.formats import Record, Settings
from freecell.text import classics, controls, game_text, kiosk, menus, rush
from freecell.text.phrase import Phrase
from freecell.ui.art.look import Look
from freecell.ui.host import clipboard
from freecell.ui.input.bindings import Bindings, bindings_of
from freecell.ui.input.mapper import Device
from freecell.ui.menus.toolkit import Toolkit
from freecell.ui.menus.widgets import Button
from freecell.ui.stage import routes
from freecell.ui.stage.notices import Notices
from freecell.ui.stage.routes import Copy, Go, PickDeal, Route, Share

_BUTTONS: dict[Route, tuple[Phrase, str]] = {
    Go.TITLE: (menus.TITLE_SCREEN, "home"),
    Go.NEW_DEAL: (menus.NEW_DEAL, "deal"),
    Go.CHOOSE_DEAL: (menus.NEW_DEAL, "deal"),
    Go.PUZZLES: (rush.RUSH_AND_PUZZLES, "puzzle"),
    Go.RUSH: (rush.RUSH, "bolt"),
    Go.CLASSICS: (classics.THE_32000, "map"),
    Go.PASTE: (game_text.PASTE_GAME, "paste"),
    Go.FREE_PLAY: (menus.FREE_PLAY, "play"),
    Go.DAILY: (menus.TODAYS_DAILY, "sun"),
    Go.CALENDAR: (menus.CALENDAR, "calendar"),
    Go.STATISTICS: (menus.STATISTICS, "chart"),
    Go.BEST_OF_TODAY: (menus.TODAYS_BEST, "podium"),
    Go.SETTINGS: (menus.SETTINGS, "settings"),
    Go.HELP: (menus.HELP, "question"),
    Go.QUIT: (menus.QUIT, "quit"),
    Go.SIGN: (kiosk.SIGN_THE_BOARD, "podium"),
    Go.HAND_OVER: (kiosk.NEXT_PLAYER, "person"),
}
_BY_KIND: dict[type, tuple[Phrase, str]] = {
    Copy: (game_text.COPY_GAME, "copy"),
    PickDeal: (menus.PICK_DEAL, "number"),
    Share: (menus.SHARE, "share"),
    routes.ShareText: (menus.SHARE, "share"),
}
# A kiosk follows only the routes and the kinds of route that are listed here. A visitor has no
# past, cannot leave, and has no use for the clipboard.
_ON_A_KIOSK = {
    *(Go.TITLE, Go.NEW_DEAL, Go.CHOOSE_DEAL, Go.FREE_PLAY, Go.DAILY, Go.RUSH, Go.HELP),
    *(Go.SETTINGS, Go.LANGUAGE, Go.BEST_OF_TODAY, Go.SIGN, Go.NEXT_VISITOR, Go.NEXT_PLAYER),
    *(routes.Play, routes.PlayFromHere, PickDeal, routes.Tutorial, routes.Ask),
    *(routes.Pause, routes.Restart, routes.GiveUp, routes.Victory, routes.OpenReview),
    *(routes.OpenGuide, routes.AskForText, routes.DealAnother, Go.LESSONS, routes.OpenLesson),
    *(Share, routes.ShareText, routes.StartRush, routes.NextTable, routes.AskWhichCards),
}
_FOR_A_VISITOR = _ON_A_KIOSK | {Go.HAND_OVER}
_FOR_THE_OPERATOR = _ON_A_KIOSK | {
    Go.BINDINGS,
    Go.SHUT_DOWN,
    routes.ShowCardSets,
    routes.UseCardSet,
}


class Ui:
    def __init__(
        self,
        look: Look,
        tell: Tell,
        settings: Callable[[], Settings] = Settings,
        policy: Policy = AT_HOME,
    ) -> None:
        self.look, self.tell, self._settings, self.policy = look, tell, settings, policy
        self.toolkit = Toolkit()
        self.notices = Notices()
        self.device, self.pad_kind = Device.MOUSE, controls.PadKind.NUMBERED
        self.shows_focus = False
        self.rules = Rules.FREECELL
        """Of the uppermost table on the stage."""
        self.is_operator, self.loudest = False, 5
        """On a kiosk: whether the code has been given, and the volume's ceiling."""
        self.venue_line = ""
        self.kiosk_troubles: dict[str, Notice | None] = {}
        self.has_unsigned_result = False
        """On a kiosk: whether the visitor has a result on a board, with no initials yet."""
        self.is_elsewhere = False
        """Whether the games are in another window, so that no route can be followed."""
        self.idle_seconds = 0.0
        self.is_player_away = False
        """Whether the player has gone to another window, so that the clock stands."""

    @property
    def settings(self) -> Settings:
        return self._settings()

    @property
    def can_paste_elsewhere(self) -> bool:
        """Whether the player is likely to have a chat at hand, for what Share copies."""
        return (
            self.policy.has_a_desk and self.device is not Device.GAMEPAD and clipboard.is_shared()
        )

    def allowed(self, route: Route) -> Route | None:
        """The route, or what stands in for it on a kiosk."""
        if (route is Go.SIGN and not self.has_unsigned_result) or (
            self.is_elsewhere and route is not Go.QUIT
        ):
            return None
        if route is Go.HAND_OVER and not self.policy.players_take_turns:
            return None
        if not self.policy.limits_routes:
            return route
        if route in (Go.CALENDAR, Go.STATISTICS):
            return Go.BEST_OF_TODAY
        listed = _FOR_THE_OPERATOR if self.is_operator else _FOR_A_VISITOR
        return route if (route if isinstance(route, Go) else type(route)) in listed else None

    def link(self, route: Route) -> Callable[[], object]:
        """What a button calls to follow a route."""
        return partial(self.tell, route)

    def open_their_game(self, own: Record, leader: Leader) -> None:
        opponent = None if leader.you else Opponent(leader.name, leader.code or "")
        self.tell(routes.OpenReview(own, opponent))

    def ways_to(self, *wanted: Route) -> list[Button]:
        """The usual buttons for these routes."""
        offered = dict.fromkeys(filter(None, map(self.allowed, wanted)))
        looks = ((way, _BY_KIND.get(type(way)) or _BUTTONS[way]) for way in offered)
        return [Button(label, self.link(way), icon) for way, (label, icon) in looks]

    def control_for(self, command: Command) -> str:
        """Its key or button on the device in hand, if it has one."""
        is_gamepad = self.device is Device.GAMEPAD
        if self.device is Device.KEYBOARD and command in controls.FIXED_KEYS:
            return controls.FIXED_KEYS[command]()
        if is_gamepad or self.device is Device.KEYBOARD:
            return self.name_of(self.bindings(is_gamepad).as_pressed(command), is_gamepad)
        return ""

    def name_of(self, bound: str, is_gamepad: bool) -> str:
        return controls.name_of(bound, self.pad_kind if is_gamepad else None)

    def bindings(self, is_gamepad: bool) -> Bindings:
        return bindings_of(self.settings, is_gamepad, self.rules)

    def pad_button(self, command: Command) -> str:
        return self.control_for(command) if self.device is Device.GAMEPAD else ""
