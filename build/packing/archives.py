"""What each target is made of. Each function returns the files that players download."""

import shutil
from pathlib import Path

from packing import RECIPES, ROOT, VERSION, copy, licences, run, runtime
from packing.desktop import draw_icon, write_desktop_files
from packing.systems import ARM, LINUX, PYTHON, WINDOWS, System
from packing.wheels import compiled_wheel, sdist


def linux(scratch: Path) -> list[Path]:
    folder = _game_folder(LINUX, scratch, "licences")
    shutil.copytree(RECIPES / "launchers", folder / "launchers")
    shutil.move(folder / "launchers" / "freecell", folder)
    write_desktop_files(folder / "share")
    return [_packed(folder.parent, f"freecell-{VERSION}-linux-x86_64", "gztar")]


def windows(scratch: Path) -> list[Path]:
    from PIL import Image

    folder = _game_folder(WINDOWS, scratch, "licences")
    work = shutil.copytree(RECIPES / "windows", scratch / "windows")
    copy(work / "README.txt", folder / "README.txt")
    draw_icon(256, work / "icon.png")
    Image.open(work / "icon.png").save(work / "icon.ico")
    versions = (f"-DVERSION={VERSION}", f"-DNUMBERS={VERSION.replace('.', ',')},0")
    run(WINDOWS.tool("windres"), *versions, "freecell.rc", "resources.o", cwd=work)
    sources = ("freecell.c", "resources.o", f"-DPYTHON={PYTHON.replace('.', '')}")
    # A windowed program cannot print, so the commands get one of their own.
    for name, kind in (("freecell.exe", "-mwindows"), ("freecell-cli.exe", "-mconsole")):
        flags = (kind, "-municode", "-Os", "-s", "-Wall", "-Werror")
        run(WINDOWS.tool("gcc"), *sources, *flags, "-o", folder / name, cwd=work)
    return [_packed(folder.parent, f"freecell-{VERSION}-windows-x64", "zip")]


def portmaster(scratch: Path) -> list[Path]:
    """PortMaster fixes the zip's name, and the spelling of `licenses`."""
    folder, recipes = _game_folder(ARM, scratch, "licenses"), RECIPES / "portmaster"
    copy(recipes / "FreeCell.sh", folder.parent / "FreeCell.sh")
    for name in ("port.json", "gameinfo.xml", "README.md"):
        copy(recipes / name, folder / name)
    copy(ROOT / "docs/pictures/handheld.png", folder / "screenshot.png")
    library = folder / "_internal/lib/sdl_version.so"
    run(ARM.tool("gcc"), recipes / "sdl_version.c", "-shared", "-nostdlib", "-s", "-o", library)
    return [_packed(folder.parent, "freecell", "zip")]


def wheels(scratch: Path) -> list[Path]:
    compiled = [compiled_wheel(system, scratch) for system in (WINDOWS, LINUX, ARM)]
    return [*compiled, sdist(scratch)]


def _game_folder(system: System, scratch: Path, for_licences: str) -> Path:
    folder = scratch / f"{system.conda}-archive" / "freecell"
    runtime.assemble(system, scratch, folder / "_internal")
    licences.collect(system, scratch, folder / "_internal", folder / for_licences)
    return folder


def _packed(folder: Path, name: str, kind: str) -> Path:
    top = "freecell" if kind == "gztar" else "."
    return Path(shutil.make_archive(str(folder.parent / name), kind, folder, top))
