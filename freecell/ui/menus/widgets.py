"""What a scene asks to be shown. Equal widgets look the same, so they are built only once."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from typing import Literal

from pygame import Surface

from freecell.text.greyed import NOTHING_FURTHER
from freecell.text.phrase import Phrase
from freecell.ui.art.lettering import Align
from freecell.ui.art.look import Look
from freecell.ui.art.theme import Ink, Type
from freecell.ui.geometry import Box, Size

_NOWHERE = Box(0, 0, 0, 0)
Kind = Literal["plain", "primary", "chosen", "tool", "tab", "open tab"]


@dataclass(frozen=True)
class Panel:
    """What other widgets stand on: a raised `card`, a flat `well` or a `bar` at an edge."""

    box: Box
    kind: Literal["card", "well", "bar"] = "card"
    is_gilt: bool = False


@dataclass(frozen=True)
class Text:
    box: Box
    text: str
    type: Type = Type.BODY
    ink: Ink = "text"
    align: Align = "left"
    at_top: bool = False
    spoken: str | None = None
    """What is said in its place, if that differs."""

    @property
    def words(self) -> str:
        return self.text if self.spoken is None else self.spoken


@dataclass(frozen=True)
class Picture:
    box: Box
    paint: Callable[[Look, Size], Surface] = field(compare=False)
    shows: Hashable = None
    """Whatever `paint` depends on."""


@dataclass(frozen=True)
class Button:
    """It has no place until `at` gives it one."""

    words: Phrase | str
    on_press: Callable[[], object] = field(compare=False)
    icon: str = ""
    detail: str = ""
    why_greyed: Phrase | None = None
    """It says so when it is touched."""
    name: Hashable = None
    """Keeps the focus on it while its words change. One with a phrase or an icon needs none."""
    cap: str = ""
    """The gamepad's button for it, shown in place of its icon."""
    is_on: bool = False
    """For a tool that is a switch."""
    badge: str = ""
    """A small icon over its label."""
    about: str = ""
    """Spoken before its label, where that alone would mean little."""
    is_choice: bool = False
    spoken: str = ""
    """Said in place of its label."""
    box: Box = _NOWHERE
    kind: Kind = "plain"
    label: str = ""
    """Its words in the language of the moment when it was placed."""

    @property
    def key(self) -> Hashable:
        return self.name or self.words or self.icon

    @property
    def enabled(self) -> bool:
        return not self.why_greyed

    def needing(self, condition: object, why_not: Phrase = NOTHING_FURTHER) -> "Button":
        """Greyed unless the condition holds. The first reason that it is given stands."""
        return self if condition or self.why_greyed else replace(self, why_greyed=why_not)

    def at(self, box: Box, kind: Kind = "plain") -> "Button":
        label = self.words if isinstance(self.words, str) else self.words()
        return replace(self, box=box, kind=kind, label=label)


@dataclass(frozen=True)
class Field:
    """A line of text to type in. The menu keeps what is typed."""

    box: Box
    limit: int
    is_secret: bool
    on_press: Callable[[], object] = field(compare=False)
    key = "field"
    enabled = True


Control = Button | Field
Widget = Panel | Text | Picture | Control
