"""Icons, and the files that put the game in a Linux desktop's menu."""

import os
from pathlib import Path

from packing import RECIPES, ROOT, copy

APP_ID = "org.example.freecell"
_ICON = ROOT / "assets" / "icon.svg"
_ICON_SIDES = (32, 48, 64, 128, 256, 512)


def draw_icon(side: int, target: Path) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    target.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(pygame.image.load_sized_svg(_ICON, (side, side)), target)


def write_desktop_files(share: Path) -> None:
    for folder, suffix in (("applications", "desktop"), ("metainfo", "metainfo.xml")):
        name = f"{APP_ID}.{suffix}"
        copy(RECIPES / "desktop" / name, share / folder / name)
    icons = share / "icons" / "hicolor"
    copy(_ICON, icons / "scalable" / "apps" / f"{APP_ID}.svg")
    for side in _ICON_SIDES:
        draw_icon(side, icons / f"{side}x{side}" / "apps" / f"{APP_ID}.png")
