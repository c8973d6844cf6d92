# PyInstaller's recipe for Linux, Windows and macOS. bundle.py runs it, and passes the icon.

import runpy
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

ROOT = Path(SPECPATH).parent
ICON = None if sys.platform == "linux" else sys.argv[1]
VERSION = runpy.run_path(ROOT / "freecell/defaults.py")["VERSION"]

COMMANDS = [f"freecell.commands.{p.stem}" for p in (ROOT / "freecell/commands").glob("[!_]*.py")]
SERVER = ["freecell.server.serve", "starlette", "anyio", "uvicorn", "sqlalchemy", "alembic"]
SERVER += ["argon2", "psycopg"]
UNUSED = ["tkinter", "readline", "numpy", "PIL", "setuptools", "pkg_resources", "rich", "pytest"]
# A system's graphics drivers need its own C++ runtime. pygame's default font is never drawn.
LEFT_OUT = ("libstdc++.so", "libgcc_s.so", "freesansbold.ttf")
# Their metadata holds their licences.
LIBRARIES = ["pygame-ce", "pygame_gui", "python-i18n", "platformdirs", "msgspec", "filelock"]
LIBRARIES += ["tqdm", "truststore", "tzdata"]

found = Analysis(
    [str(ROOT / "build/entry.py")],
    pathex=[str(ROOT)],
    # No import statement names these. tzdata is for Windows, and for a Linux with no zone files.
    hiddenimports=[*COMMANDS, "font_source_serif_pro", "tzdata"],
    excludes=SERVER + UNUSED,
    datas=[
        (str(ROOT / "assets"), "freecell/assets"),
        *collect_data_files("font_source_serif_pro"),
        *collect_data_files("pygame_gui", subdir="data/licenses"),
        *(entry for library in LIBRARIES for entry in copy_metadata(library)),
    ],
)
files = [f for f in found.binaries + found.datas if not Path(f[0]).name.startswith(LEFT_OUT)]
modules = PYZ(found.pure)


def program(name, console):
    return EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, icon=ICON)


programs = [program("freecell", console=sys.platform == "linux")]
if sys.platform == "win32":
    # There a windowed program cannot print, so the commands get one of their own.
    programs.append(program("freecell-cli", console=True))
folder = COLLECT(*programs, files, name="freecell", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="FreeCell.app",
        icon=ICON,
        version=VERSION,
        bundle_identifier="org.example.freecell",
        info_plist={
            "NSHighResolutionCapable": True,
            "LSApplicationCategoryType": "public.app-category.card-games",
        },
    )
