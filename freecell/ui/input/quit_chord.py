"""Start and Select together quit, as in every game on a handheld."""

from freecell.actions import Command, Pressed, ReadOut

PadAction = Command | ReadOut | Pressed
_START, _SELECT = "start", "back"


class QuitChord:
    """Select acts when it is let go, so that quitting never asks for a hint on the way."""

    def __init__(self) -> None:
        self._down: set[str] = set()
        self._held_back: PadAction | None = None

    def down(self, button: str, action: PadAction | None) -> PadAction | None:
        """What a press does now, given what it means alone."""
        self._down.add(button)
        self._held_back = None  # with any other button, Select is a firmware's hotkey
        if self._down >= {_START, _SELECT}:
            return Command.QUIT
        if button == _SELECT:
            self._held_back, action = action, None
        return action

    def up(self, button: str) -> PadAction | None:
        self._down.discard(button)
        if button != _SELECT:
            return None
        action, self._held_back = self._held_back, None
        return action
