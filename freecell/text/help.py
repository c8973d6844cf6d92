"""How to play."""

from enum import Enum, auto
from typing import NamedTuple

from freecell.text.controls import FIND, HINT, REDO, UNDO
from freecell.text.daily import ASSISTED
from freecell.text.menus import NEW_DEAL, PICK_DEAL, REVIEW, SETTINGS
from freecell.text.phrase import Phrase, _
from freecell.text.table import CAN_MOVE


class Section(Enum):
    RULES = auto()
    DEALS = auto()
    CONTROLS = auto()
    TIPS = auto()
    QUESTIONS = auto()


class Page(NamedTuple):
    section: Section
    title: Phrase
    picture: str
    """Piles from left to right, parted by "|". A pile is its cards from the top down, "_" for an
    empty place, ">" for an arrow or "x" for a cross."""
    text: Phrase | None = None
    """None for the controls, which follow the device."""
    on_a_kiosk: Phrase | bool = True
    """Whether a kiosk shows it, or the text that it has there."""
    needs_a_keyboard: bool = False


TUTORIAL = _("Tutorial")
PREVIOUS = _("Previous")
PAGE_NUMBER = _("{number} of {count}")
SECTION_NAMES = {
    Section.RULES: _("Rules"),
    Section.DEALS: _("Deals"),
    Section.CONTROLS: _("Controls"),
    Section.TIPS: _("Tips"),
    Section.QUESTIONS: _("Questions"),
}
MOUSE = _(
    "Drag a card, or click it to make its likeliest move.\n"
    "A right click or Shift+click sends a free card to a cell.\n"
    "Hold the right button on a covered card to see it.\n"
    "{find} lights the cards that can go home next."
).naming(find=FIND)
TOUCH = _(
    "Drag a card, or tap it to make its likeliest move.\n"
    "Press and hold a covered card to see it.\n"
    "{find} lights the cards that can go home next.\n"
    "{undo}, {redo} and {hint} are beside the table."
).naming(find=FIND, undo=UNDO, redo=REDO, hint=HINT)
KEYBOARD = _(
    "Type where from and where to: 1 to 8 are the columns, a to d the cells, and h is "
    "home.\n"
    "With cards selected, 0 sends one to a cell and 9 sends it home.\n"
    "Or steer with Tab and the arrows, and pick and place with Enter.\n"
    "U or Backspace undoes, Ctrl+Y redoes, H hints, F finds the next cards, and W asks if "
    "you can win."
)
# Translators: {keys} is the text above. A kiosk has it without these keys.
KEYBOARD_AT_HOME = _(
    "{keys} F11 fills the screen. Ctrl+C copies the game, and Ctrl+V opens one."
).naming(keys=KEYBOARD)
# Translators: {pick} and {back} are the buttons A and B, which a setting can swap.
GAMEPAD = _(
    "Left and right choose a pile, up and down how many cards.\n"
    "{pick} picks and places, and {back} puts back. X makes the likeliest move, and Y "
    "parks a card.\n"
    "Select hints: it is the small button left of the middle, also called View or "
    "minus.\n"
    "The shoulders undo and redo. The left trigger finds the next cards, and the right "
    "one asks if you can win."
)

PAGES = (
    Page(
        Section.RULES,
        _("The table"),
        "_ | 5D 9S 2C | KH 4C 7D | > | AS | 2H",
        _(
            "All 52 cards lie face up in eight columns. Above them are four free cells and four "
            "foundations. You win by sending every suit home to its foundation, from Ace to "
            "King."
        ),
    ),
    Page(
        Section.RULES,
        _("Moving cards"),
        "8H | > | 9S 8H | x | 9S 8C",
        _(
            "The last card of a column goes on the next higher card of the other colour. It may "
            "also go to an empty free cell or an empty column, and a card in a cell can come "
            "back the same way. A card that is home stays there."
        ),
    ),
    Page(
        Section.RULES,
        _("How long a run may be"),
        "_ | _ | 9H 8S 7D | > | TC 9H 8S 7D",
        _(
            "Cards that descend in alternating colours move together. You can move one card "
            "more than there are empty cells, and each empty column doubles that, unless it is "
            "the one that you move into."
        ),
    ),
    Page(
        Section.RULES,
        _("Auto-home"),
        "4S | 4C | 4H | > | 4S | 4C | 5H",
        _(
            "A card goes home by itself once no other card can need it: when it is an Ace or a "
            "2, or both cards of the other colour one rank lower are home. That costs no move."
        ),
    ),
    Page(
        Section.DEALS,
        _("Numbered deals"),
        "JD KD | 2D KC | 9H 9S | JC 5S | 5D AD",
        _(
            "Every deal has a number, and a number is always the same deal. The first million are "
            "the classic ones. {pick_a_deal} to try one again, or to race a friend. Par is the "
            "shortest win that the solver found."
        ).naming(pick_a_deal=PICK_DEAL),
    ),
    Page(
        Section.DEALS,
        _("The daily deal"),
        "AS | AH | AC | AD",
        _(
            "Each day everyone gets the same deal. Your first win counts, and fewer moves are "
            "better. Win it on its day to keep your streak. The calendar has the days that you "
            "missed."
        ),
        _(
            "Each day everyone gets the same deal, with no hints. Your first win counts, and fewer "
            "moves are better. The best ten of the day go on the board, with their initials."
        ),
    ),
    Page(
        Section.DEALS,
        _("Fewer cells"),
        "QH | _ | KS | JD",
        _(
            "For a harder game, choose fewer free cells in {settings}. With three, nearly every "
            "deal can still be won, with two four in five, with one a fifth, and with none about "
            "one in 500. {new_deal} gives you only those."
        ).naming(settings=SETTINGS, new_deal=NEW_DEAL),
    ),
    Page(Section.CONTROLS, _("The controls"), "7D | > | 8S"),
    Page(
        Section.CONTROLS,
        _("Speech"),
        "QH | > | KS",
        _(
            "F8 turns speech on and off. Ctrl and 1 to 8 reads a column, Ctrl+0 the cells and "
            "Ctrl+9 the foundations. Ctrl+T reads the whole table, and Ctrl+S the bar at the top. "
            "Ctrl+F asks for a rank, and says where those cards lie. Ctrl+R says the last thing "
            "again. In a menu, Tab visits every button."
        ),
        needs_a_keyboard=True,
    ),
    Page(
        Section.TIPS,
        _("Before you move"),
        "AH 9C KD | 2S JD 6C | > | AH | 2S",
        _(
            "Find the Aces and 2s first, and plan to dig out those that lie deepest.\n"
            "Fill cells sparingly: each full one shortens the runs that you can move.\n"
            "{undo} costs nothing, so try an idea and take it back."
        ).naming(undo=UNDO),
    ),
    Page(
        Section.TIPS,
        _("Making room"),
        "KS QH JC TD | > | _",
        _(
            "An empty column is worth more than an empty cell: it doubles the run that can "
            "move.\n"
            "Make long runs, which hold many cards out of harm's way.\n"
            "Give empty columns to Kings, since a King goes on no other card."
        ),
    ),
    Page(
        Section.QUESTIONS,
        _("Can every deal be won?"),
        "AH 3D | AS 2C | 4H QS | AC 3C",
        _(
            "Nearly. With four cells, only eight of the first million cannot, and 11982 is the "
            "famous one. {new_deal} gives you only deals that are proved winnable, unless you turn "
            "that off."
        ).naming(new_deal=NEW_DEAL),
    ),
    Page(
        Section.QUESTIONS,
        _("What does {hint} do?").naming(hint=HINT),
        "AS 6D | > | 7C",
        _(
            "It points at a move on a line that really wins, and plays it if you ask again. If the "
            "game is lost, it offers to rewind to where it was not. A game with hints is marked as "
            "{assisted}."
        ).naming(assisted=ASSISTED),
    ),
    Page(
        Section.QUESTIONS,
        _("How do I get better?"),
        "AS 9H | > | TC",
        _(
            "Open the {review} after a game. It says which moves cost you most and why, and lets "
            "you look for better ones. The statistics show your costliest habits, and drill them."
        ).naming(review=REVIEW),
    ),
    Page(
        Section.QUESTIONS,
        _("Why will this run not move?"),
        "9H 8S 7D 6C | x | TS",
        _(
            "It is longer than there is room for. The cards really move one at a time, through "
            "your empty cells and columns. {can_move}, at the top, shows the limit. Clear a cell "
            "or a column to raise it."
        ).naming(can_move=CAN_MOVE),
    ),
    Page(
        Section.QUESTIONS,
        _("Do I need an account?"),
        "JS | QD | KC",
        _(
            "No. Everything is saved on this device, and the game needs no network. If your "
            "family or club runs a server, you can compare daily results there as a guest. A "
            "free account also carries your games between devices."
        ),
        on_a_kiosk=False,
    ),
)


def pages_on_a_kiosk(has_keyboard: bool) -> list[Page]:
    """Only what a visitor can do there."""
    return [
        page._replace(text=page.on_a_kiosk) if isinstance(page.on_a_kiosk, Phrase) else page
        for page in PAGES
        if page.on_a_kiosk and has_keyboard >= page.needs_a_keyboard
    ]
