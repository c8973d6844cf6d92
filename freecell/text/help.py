"""How to play."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from freecell.actions import Command
from freecell.engine import Rules
from freecell.text.classics import THE_32000
from freecell.text.controls import FIND, HINT, UNDO
from freecell.text.daily import ASSISTED
from freecell.text.menus import NEW_DEAL, PICK_DEAL, REVIEW, SETTINGS
from freecell.text.phrase import Phrase, _
from freecell.text.table import CAN_MOVE


class Page(Enum):
    RULES = auto()
    CONTROLS = auto()
    DEALS = auto()
    TIPS = auto()


class Topic(NamedTuple):
    title: Phrase
    picture: str
    """Piles from left to right, parted by "|". A pile is its cards from the top down, "_" for an
    empty place, or ">" for an arrow."""
    text: Callable[[], str]
    on_a_kiosk: Phrase | None = None
    """The text for a visitor, who has no past, if that differs."""


TUTORIAL = _("Tutorial")
PAGE_NAMES = {
    Page.RULES: _("Rules"),
    Page.CONTROLS: _("Controls"),
    Page.DEALS: _("Deals"),
    Page.TIPS: _("Tips"),
}

MOUSE = _(
    "Drag a card, or click it to make its likeliest move. A right click or Shift+click sends it "
    "to a cell. Hold the right button on a covered card to see it."
)
TOUCH = _(
    "Drag a card, or tap it to make its likeliest move. Press and hold a covered card to see it. "
    "{find} lights the cards that can go home next."
).naming(find=FIND)
KEYBOARD = _(
    "Type the pile to move from, and then the pile to move to: {columns} are the columns, {cells} "
    "the cells, and h is home. Or steer with Tab and the arrows. With a card selected, {key} sends "
    "it to a cell."
)
GAMEPAD = _(
    "Left and right choose a pile. Up and down choose how many of its cards. Select is the small "
    "button left of the middle, also called View or minus."
)
SPEECH = _(
    "F8 turns speech on and off. Ctrl with a column's digit reads it, Ctrl+E the cells, Ctrl+G the "
    "foundations, Ctrl+T the whole table and Ctrl+S the bar at the top. Ctrl+F finds the cards "
    "of a rank, and Ctrl+R repeats."
)
OTHER_KEYS = {
    Command.CONFIRM: _("Enter"),
    Command.MENU: _("Esc"),
    Command.UNDO: _("Ctrl+Z"),
    Command.REDO: _("Ctrl+Y"),
}
"""These work whatever keys the player has chosen."""
AT_HOME = {
    _("Copy game"): _("Ctrl+C"),
    _("Paste a game"): _("Ctrl+V"),
    _("Fullscreen"): Phrase("F11"),
}


_AIM = Topic(
    _("The aim"),
    "5D 9S | KH 4C | > | AS | 2H",
    _(
        "Send each suit home to its foundation, from Ace to King. A card goes home by "
        "itself once no other card could need it, and that costs no move."
    ),
)
_MOVING_CARDS, _MOVING_A_RUN = _("Moving cards"), _("Moving a run")
# Each of these pairs is for FreeCell's rule, and then for the other.
_BUILDS = (
    _("The last card of a column goes on the next higher card of the other colour."),
    _("The last card of a column goes on the next higher card of its own suit."),
)
_FILLS = _("Any card may fill an empty column."), _("Only a King may fill an empty column.")
_RUNS = (
    _("Cards that descend in alternating colours move together, if there is room."),
    _("Cards that descend in one suit move together, if there is room."),
)
_ROOM = (
    _("Each empty cell adds one card to the limit, and each spare empty column doubles it."),
    _("Each empty cell adds one card to the limit, and empty columns add none."),
)
_CELLS = _("Each free cell holds any one card until you want it.")
_LIMIT = _("“{can_move}” shows the limit.").naming(can_move=CAN_MOVE)
_CAN_EVERY_DEAL = _("Can every deal be won?")
_NOT_EVERY_DEAL = Topic(
    _CAN_EVERY_DEAL,
    "AH 3D | AS 2C | 4H QS | AC 3C",
    _(
        "Not in this game. “{new_deal}” gives you only deals that can, unless you turn that off. "
        "Par is the shortest win that the solver found."
    ).naming(new_deal=NEW_DEAL),
)
_TOPICS = {
    Page.DEALS: (
        Topic(
            _("Numbered deals"),
            "JD KD | 2D KC | 9H 9S | JC 5S",
            _(
                "A number always gives the same deal. The first 32,000 are the classic ones, and "
                "“{map}” shows which you have won. Par is the shortest win that the solver found."
            ).naming(map=THE_32000),
            _(
                "A number always gives the same deal, so use “{pick_a_deal}” to race a friend. Par "
                "is the shortest win that the solver found."
            ).naming(pick_a_deal=PICK_DEAL),
        ),
        Topic(
            _("The daily deal"),
            "AS | AH | AC | AD",
            _(
                "Each day everyone gets the same deal. Your first win counts, and fewer moves are "
                "better. Win it on its day to keep your streak. It needs no account or network."
            ),
            _(
                "Each day everyone gets the same deal, with no hints. Your first win counts, and "
                "fewer moves are better. The best ten of the day go on the board, with their "
                "initials."
            ),
        ),
        Topic(
            _CAN_EVERY_DEAL,
            "AH 3D | AS 2C | 4H QS | AC 3C",
            _(
                "Almost. Of the classic deals, only 11982 cannot be won. “{new_deal}” gives you "
                "only deals that can, unless you turn that off. For a harder game, choose fewer "
                "free cells in {settings}."
            ).naming(new_deal=NEW_DEAL, settings=SETTINGS),
        ),
    ),
    Page.TIPS: (
        Topic(
            _("Try an idea"),
            "AH 9C | 2S JD | > | AH | 2S",
            _("{undo} costs nothing, so try an idea and take it back.").naming(undo=UNDO),
        ),
        Topic(
            _("How do I get better?"),
            "AS 9H | > | _",
            _(
                "After a game, the {review} shows what lost it or made it longer. While you "
                "play, {hint} gives a move and its plan, and marks the game as {assisted}."
            ).naming(review=REVIEW, hint=HINT, assisted=ASSISTED),
        ),
    ),
}


def topics(page: Page, rules: Rules) -> list[Topic]:
    """Each is true of the game with these rules."""
    in_suit, only_kings = rules.builds_in_suit, rules.only_kings_fill
    if page is Page.DEALS and rules is not Rules.FREECELL:
        return [_NOT_EVERY_DEAL]
    if page is not Page.RULES:
        return list(_TOPICS.get(page, ()))
    card = "8H | > | 9H 8H" if in_suit else "8H | > | 9S 8H"
    run = "9H 8H | > | TH 9H 8H" if in_suit else "9H 8S | > | TC 9H 8S"
    return [
        _AIM._replace(title=Phrase(rules.label)) if rules is not Rules.FREECELL else _AIM,
        Topic(_MOVING_CARDS, card, _joined(_BUILDS[in_suit], _FILLS[only_kings], _CELLS)),
        Topic(_MOVING_A_RUN, run, _joined(_RUNS[in_suit], _ROOM[only_kings], _LIMIT)),
    ]


def _joined(*sentences: Phrase) -> Callable[[], str]:
    return lambda: " ".join(sentence() for sentence in sentences)
