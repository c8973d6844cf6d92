"""The settings that a player can change, page by page."""

from dataclasses import dataclass

_ON_OFF: dict[str, object] = {"On": True, "Off": False}


@dataclass(frozen=True)
class Option:
    setting: str
    title: str
    about: str
    choices: dict[str, object]


PAGES = {
    "Game": (
        Option("cells", "Free cells", "From the next deal on.", {"4": 4, "3": 3, "2": 2}),
        Option(
            "winnable_only",
            "New deals",
            "A typed number is always dealt.",
            {"Winnable": True, "Any": False},
        ),
        Option("auto_home", "Auto-home", "Safe cards go home by themselves.", _ON_OFF),
        Option(
            "verdict",
            "Can I still win?",
            "Seeing it makes a game assisted.",
            {"Always": "always", "If I ask": "ask", "Never": "never"},
        ),
        Option("show_clock", "Clock", "Hidden, it still runs.", {"Show": True, "Hide": False}),
    ),
    "Controls": (
        Option(
            "tap",
            "A tap on a card",
            "Dragging works either way.",
            {"Moves it": "move", "Selects it": "select"},
        ),
        Option(
            "left_handed",
            "Hand",
            "Left swaps the top row and the buttons.",
            {"Left": True, "Right": False},
        ),
        Option(
            "swap_a_and_b",
            "Gamepad picks with",
            "Many handhelds swap A and B.",
            {"A": False, "B": True},
        ),
        Option("rumble", "Rumble", "When a move is refused.", _ON_OFF),
    ),
    "Look": (
        Option(
            "theme",
            "Table",
            "The cloth and the menus.",
            {"Felt": "felt", "Dark": "dark", "Contrast": "contrast"},
        ),
        Option(
            "deck",
            "Cards",
            "Auto is large on a small screen.",
            {"Auto": "auto", "Classic": "classic", "Large": "large"},
        ),
        Option(
            "colours",
            "Suit colours",
            "A band marks red without hue.",
            {"Two": "two", "Four": "four", "Banded": "banded"},
        ),
        Option("fullscreen", "Fullscreen", "The game fills the screen.", _ON_OFF),
    ),
    "Effects": (
        Option(
            "speed",
            "Animation",
            "How fast cards fly.",
            {"Slow": "slow", "Normal": "normal", "Fast": "fast"},
        ),
        Option("reduced_motion", "Reduced motion", "Nothing flies, shakes or fades.", _ON_OFF),
        Option("sound", "Sound", "Mute keeps the volume.", {"On": True, "Mute": False}),
        Option("volume", "Volume", "From soft to loud.", {str(n): n for n in range(1, 6)}),
    ),
}
