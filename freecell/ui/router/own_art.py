"""Takes in a card set or a picture that is dropped on the window, or a set that is chosen."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeGuard, TypeVar

from freecell.profile.preferences import Preferences
from freecell.text import game_text, menus
from freecell.text import own_art as text
from freecell.ui.art.card_set import CONFIG, CardSet
from freecell.ui.art.own_cloth import SUFFIXES, keep_as_cloth
from freecell.ui.art.own_picture import Unusable, name_of
from freecell.ui.router.starting import Starting
from freecell.ui.stage.routes import Ask, Choice, ShowCardSets
from freecell.ui.stage.ui import Ui

T = TypeVar("T")


def is_art(path: object) -> TypeGuard[Path]:
    return isinstance(path, Path) and bool(_folder_of(path) or path.suffix.lower() in SUFFIXES)


def _folder_of(path: Path) -> Path | None:
    """Of a set that is dropped whole, or by its config."""
    with suppress(OSError):
        return path if path.is_dir() else path.parent if path.name == CONFIG else None
    return None


class OwnArt:
    def __init__(self, ui: Ui, preferences: Preferences, starting: Starting) -> None:
        self._ui, self._preferences, self._starting = ui, preferences, starting

    def take_in(self, path: Path) -> None:
        """A set is shown, to be chosen. A picture becomes the cloth at once."""
        saves = self._ui.look.saves
        if folder := _folder_of(path):
            self._work(folder, lambda: _checked(folder).copied_to(saves), self._show)
        else:
            self._work(path, partial(keep_as_cloth, path, saves), self._lay_the_cloth)

    def use(self, folder: Path) -> None:
        choose = partial(self._preferences.change, card_set=folder.name)
        self._work(folder, partial(_checked, folder), lambda _: choose())

    def _show(self, found: CardSet) -> None:
        self._ui.tell(ShowCardSets(found.folder))

    def _lay_the_cloth(self, _: None) -> None:
        self._preferences.change(cloth=self._ui.settings.cloth + 1)

    def _work(self, path: Path, work: Callable[[], T], then: Callable[[T], object]) -> None:
        def finish(outcome: Future[T]) -> None:
            try:
                then(outcome.result())
            except Unusable as why:
                self._refuse(str(why))
            except OSError as error:
                self._refuse(text.NOT_COPIED(name=name_of(path), cause=error.strerror))

        self._starting.after_a_thread(game_text.READING, work, finish)

    def _refuse(self, why: str) -> None:
        self._ui.tell(Ask(text.REFUSED, Choice(menus.OK), why=why))


def _checked(folder: Path) -> CardSet:
    (found := CardSet.at(folder)).check()
    return found
