"""Build the game as a folder that needs no Python. Needs the `bundle` extra."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path

RECIPES = Path(__file__).resolve().parent
APP_ID = "org.example.freecell"
ICON = RECIPES.parent / "assets" / "icon.svg"
ICON_SIDES = (32, 48, 64, 128, 256, 512)
LICENCES = {
    "SourceSerifPro.txt": ("font-source-serif-pro", "font_source_serif_pro/files/LICENSE.txt"),
    "NotoSans.txt": ("pygame_gui", "pygame_gui/data/licenses/NotoSans-LICENSE.txt"),
    "FiraCode.txt": ("pygame_gui", "pygame_gui/data/licenses/FiraCode-LICENSE.txt"),
    "pygame-ce.txt": ("pygame-ce", "pygame/docs/generated/LGPL.txt"),
}


def copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, target)


def draw_icon(side: int, target: Path) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    target.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(pygame.image.load_sized_svg(ICON, (side, side)), target)


def write_desktop_files(share: Path) -> None:
    for folder, suffix in (("applications", "desktop"), ("metainfo", "metainfo.xml")):
        name = f"{APP_ID}.{suffix}"
        copy(RECIPES / "desktop" / name, share / folder / name)
    icons = share / "icons" / "hicolor"
    copy(ICON, icons / "scalable" / "apps" / f"{APP_ID}.svg")
    for side in ICON_SIDES:
        draw_icon(side, icons / f"{side}x{side}" / "apps" / f"{APP_ID}.png")


def freeze(dist: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        icon = Path(scratch) / "icon.png"  # PyInstaller makes the .ico or .icns of it
        draw_icon(max(ICON_SIDES), icon)
        pyinstaller = (sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN")
        places = (f"--distpath={dist}", f"--workpath={scratch}")
        subprocess.run([*pyinstaller, *places, RECIPES / "freecell.spec", "--", icon], check=True)


def build(dist: Path) -> Path:
    freeze(dist)
    folder = dist / "freecell"
    for name, (package, file) in LICENCES.items():
        copy(Path(str(distribution(package).locate_file(file))), folder / "licences" / name)
    if sys.platform == "linux":
        write_desktop_files(folder / "share")
        shutil.copytree(RECIPES / "launchers", folder / "launchers")
    return folder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dist", type=Path, default=RECIPES.parent / "dist", help="default: dist")
    parser.add_argument(
        "--desktop-files",
        action="store_true",
        help="write only share/, for a game installed by pip",
    )
    arguments = parser.parse_args()
    if arguments.desktop_files:
        write_desktop_files(arguments.dist / "share")
        print(arguments.dist / "share")
    elif not find_spec("PyInstaller"):
        sys.exit("bundle.py needs the 'bundle' extra: pip install -e '.[bundle]'")
    else:
        try:
            print(build(arguments.dist))
        except subprocess.CalledProcessError as error:
            sys.exit(error.returncode)


if __name__ == "__main__":
    main()
