"""Brings the JSON of an older account.json to the present format, one way.

The server's migration 4 does the same to its side, so that the revisions still agree.
"""

from typing import Any


def migrate_account(account: dict[str, Any]) -> None:
    seen = account.get("seen", {})
    # An older release passed over the keys that it did not know, so all is fetched once more.
    seen |= {"latest": max(seen.get("cursor", 0), seen.get("latest", 0)), "cursor": 0}
    for slot in seen.get("slots", {}).values():
        slot["revision"] = max(slot.get(key, 0) for key in ("revision", "revision_2", "revision_3"))
    _make_cells_one_key(seen.get("settings", {}))
    if "free_cells" in (left := account.get("left", {}).get("values", {})):
        left["cells"] = left.pop("free_cells")


def _make_cells_one_key(settings: dict[str, Any]) -> None:
    """A limit of one cell or none held, unless `cells` was written after it."""
    limit, written = settings.pop("cell_limit", None), settings.get("cells", {}).get("revision", 0)
    if limit and limit["value"] in (0, 1) and limit["revision"] >= written:
        settings["cells"] = limit
