"""Has the window speak the language of the settings, or else the system's."""

import sys
from functools import lru_cache

import pygame

from freecell.text import language


@lru_cache(maxsize=1)
def follow(chosen: str, local_letters: bool) -> None:
    """Called in every frame, and does something when the choice has changed."""
    is_there = chosen in language.codes()
    language.use_language(chosen if is_there else language.of_the_system(_preferred), local_letters)


def _preferred() -> list[str]:
    found = [] if sys.platform == "linux" else pygame.system.get_pref_locales()
    return [f"{each['language']}_{each['country'] or ''}" for each in found]
