"""The settings that follow an account, and how two devices' changes to them are merged."""

from collections.abc import Mapping
from typing import Any

from freecell.engine import CELL_COUNTS
from freecell.online.account import SeenSetting
from freecell.profile.formats import Settings

# All other settings, such as the window's size, stay on their device.
SHARED_SETTINGS = (
    "free_cells",
    "auto_home",
    "show_clock",
    "winnable_only",
    "verdict",
    "difficulty",
    "statistics_from",
)
# The number of cells travels as two keys, since release 1.0 cannot read fewer than two.
_CELL_KEYS = ("cells", "cell_limit")
SETTING_KEYS = (*_CELL_KEYS, *SHARED_SETTINGS[1:])
UNSENT = SeenSetting(0, None)

Held = Mapping[str, SeenSetting]
"""What the server holds, by key."""


def shared_in(settings: Settings) -> dict[str, Any]:
    return {name: getattr(settings, name) for name in SHARED_SETTINGS}


def value_held(held: Held, name: str) -> object:
    """The server's value of a setting, or None. Of the two keys for cells, the later decides."""
    if name != "free_cells":
        return held.get(name, UNSENT).value
    cells, limit = (held.get(key, UNSENT) for key in _CELL_KEYS)
    is_limited = limit.value in (0, 1) and limit.revision >= cells.revision
    return limit.value if is_limited else cells.value


def keys_to_send(held: Held, settings: Settings) -> list[str]:
    keys = {key for key in SETTING_KEYS if held.get(key, UNSENT).value != getattr(settings, key)}
    if settings.free_cells not in CELL_COUNTS:
        # The limit must be the later of the two keys, so `cells` is sent only where it is missing.
        if held.get("cells", UNSENT).revision:
            keys.discard("cells")
        if "cells" in keys or value_held(held, "free_cells") != settings.free_cells:
            keys.add("cell_limit")
    return sorted(keys, key=SETTING_KEYS.index)


def settings_to_take(settings: Settings, before: Held, own: Held, theirs: Held) -> dict[str, Any]:
    """Other devices' values, for the settings that were not changed here since `before`.

    `own` and `theirs` are the keys that this device and others have written since then.
    """
    taken = {}
    for name, mine in shared_in(settings).items():
        keys = _CELL_KEYS if name == "free_cells" else (name,)
        value = value_held({**before, **own, **theirs}, name)
        is_first_sync = before.keys().isdisjoint(keys)
        is_unchanged = mine == value_held(before, name) == value_held({**before, **own}, name)
        is_news = not theirs.keys().isdisjoint(keys) and value not in (mine, None)
        if is_news and (is_first_sync or is_unchanged):
            taken[name] = value
    return taken
