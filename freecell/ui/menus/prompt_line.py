"""Which key or button does what, for the device that was used last."""

from collections.abc import Sequence

from pygame import Surface

from freecell.table.actions import Command
from freecell.text import controls
from freecell.ui.art.look import Look
from freecell.ui.art.shapes import blank, put
from freecell.ui.art.theme import Type
from freecell.ui.input.gamepad import SWAPPED
from freecell.ui.input.mapper import Device

_NAMES = {Device.KEYBOARD: controls.KEYS, Device.GAMEPAD: controls.PAD_BUTTONS}


def control_for(command: Command, device: Device, swap_a_and_b: bool) -> str:
    if swap_a_and_b and device is Device.GAMEPAD:
        command = SWAPPED.get(command, command)
    return name() if (name := _NAMES.get(device, {}).get(command)) else ""


def prompt_line(look: Look, prompts: Sequence[tuple[str, str]], width: int) -> Surface:
    """As many of the prompts as fit, each as its control and what that does."""
    px, x = look.screen.px, 0
    line = blank((width, px(20)))
    for name, does in prompts:
        control, words = look.cap(name), look.write(does, Type.CAPTION, "text", (width, px(18)))
        if x + control.width + px(4) + words.width > width:
            break
        x = put(line, control, midleft=(x, px(10))).right + px(4)
        x = put(line, words, midleft=(x, px(10))).right + px(10)
    return line.subsurface(0, 0, min(width, max(1, x - px(10))), line.height)
