"""pars.json, ratings.json and habits.json, which hold what the solver has worked out."""

from contextlib import suppress
from typing import Any, Generic, TypeVar

from msgspec import defstruct

from freecell.profile.memory_store import AnyStore
from freecell.profile.versioned import read_versioned

_VERSION = 1
_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class DealFile(Generic[_Key, _Value]):
    """Such a file only saves time, so a damaged one is replaced. A newer one is left alone."""

    def __init__(
        self, store: AnyStore, name: str, field: str, types: tuple[Any, Any], budget: int
    ) -> None:
        """`types` are those of the keys and the values in `field`."""
        self._store, self._name, self._field, self._budget = store, name, field, budget
        self.facts: dict[_Key, _Value | None] = {}
        """None means that a search of this budget could not tell."""
        self._may_write = False
        key, value = types
        fields: Any = [(field, dict[key, value]), ("undecided", dict[key, int], {})]  # type: ignore[valid-type]
        with suppress(OSError):
            found: Any = read_versioned(store.folder / name, defstruct("File", fields), _VERSION)
            self._may_write = not found.is_newer
            if file := found.value:
                self.facts = {deal: None for deal, had in file.undecided.items() if had >= budget}
                self.facts |= getattr(file, field)
        self.written = len(self.facts)
        """How many of the facts are in the file."""

    def write(self) -> None:
        self.written = len(self.facts)
        known = {deal: value for deal, value in self.facts.items() if value is not None}
        file: dict[str, object] = {self._field: known}
        if undecided := [deal for deal in self.facts if deal not in known]:
            file["undecided"] = dict.fromkeys(undecided, self._budget)
        if self._may_write:
            self._store.keep_beside(self._name, file | {"version": _VERSION})
