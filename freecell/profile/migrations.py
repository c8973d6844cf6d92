"""Brings the JSON of an older save.json or operator.json to the present format, one way.

Each gets an object that may be damaged. If it trips over that, the file counts as damaged.
The history needs none, since a record of any version has the same fields.
"""

from typing import Any


def migrate_save(save: dict[str, Any]) -> None:
    del save["version"]  # Every save had one, and the reader gives it the present one.
    _make_cells_one_setting(save.get("settings"))


def migrate_operator(operator: dict[str, Any]) -> None:
    _make_cells_one_setting(operator.get("visitors"))


def _make_cells_one_setting(settings: object) -> None:
    """Fewer than two cells were stored as a limit on `cells`."""
    if isinstance(settings, dict) and settings.get("cell_limit") in (0, 1):
        settings["cells"] = settings["cell_limit"]
