"""`_internal`: Python, the libraries and the game, with nothing that the game cannot use."""

import re
import shutil
import zipfile
from pathlib import Path

from packing import CannotBuild, copy, remove, run
from packing.systems import LINUX, PYTHON, System, fetch_python, pip
from packing.wheels import compiled_wheel

_UNUSED_PYTHON = """
    site-packages lib-dynload config-* test idlelib tkinter turtle* ensurepip venv pydoc* _pyrepl
    curses dbm sqlite3 unittest xmlrpc wsgiref __phello__ *.orig
""".split()  # noqa: SIM905
# `platform` works without `_wmi`, which crashes under Wine 8.
_UNUSED_EXTENSIONS = re.compile(
    r"_?(test|xx|tkinter|sqlite3|curses|readline|ctypes_test|interp|wmi)"
)
_UNUSED_IN_LIBRARIES = (
    "bin",
    "pygame/docs",
    "pygame/examples",
    "pygame/tests",
    "pygame/include",
    "pygame/freesansbold.ttf",
    "font_source_serif_pro/files/*.otf",
    "font_source_serif_pro/files/*It.ttf",
    "freecell-*/direct_url.json",
    "**/*.pyi",
    "**/*.lib",
    "**/*.sh",
    "**/__pyinstaller",
)
# What every such system has. Linux's graphics drivers need its own C++ runtime.
_SYSTEM_LIBRARY = re.compile(
    r"lib(c|m|dl|rt|util|pthread|stdc\+\+|gcc_s)\.so|ld-linux|api-ms-win-|(advapi32|bcrypt|crypt32"
    r"|gdi32|imm32|iphlpapi|kernel32|mf|mfplat|mfreadwrite|msvcrt|ole32|oleaut32|propsys|rpcrt4"
    r"|setupapi|shell32|shlwapi|uiautomationcore|user32|usp10|version|winmm|ws2_32|xmllite)\.dll"
)
_SPEECH_ON_LINUX = "manylinux_2_34_x86_64"
"""Its wheel needs a newer glibc than the rest, and the game says so where it cannot load."""


def libraries_of(system: System, scratch: Path) -> Path:
    """The game and all that it needs, as pip installs them."""
    folder = scratch / f"{system.conda}-libraries"
    if not folder.exists():
        into = ("--no-compile", "--target", folder)
        pip("install", system.wheel_tags, *into, compiled_wheel(system, scratch), *system.extras)
        if system is LINUX:
            pip("install", (*system.wheel_tags, _SPEECH_ON_LINUX), *into, "prismatoid")
    return folder


def assemble(system: System, scratch: Path, internal: Path) -> None:
    python = fetch_python(system, scratch)
    shutil.copytree(libraries_of(system, scratch), packages := internal / "packages")
    remove(packages, *_UNUSED_IN_LIBRARIES)
    if system.is_windows:
        standard, extensions, shared = python / "Lib", internal, internal
        for name in (system.program, "python3.dll"):
            copy(python / name, internal / name)
        _copy_extensions(python / "DLLs", extensions)
        paths = internal / f"python{PYTHON.replace('.', '')}._pth"
        paths.write_text("python.zip\n.\npackages\n")
    else:
        standard, shared = python / f"lib/python{PYTHON}", internal / "lib"
        program, extensions = internal / "bin" / system.program, shared / "python/extensions"
        copy(python / f"bin/python{PYTHON}", program)
        run(system.tool("strip"), program)
        _copy_extensions(standard / "lib-dynload", extensions)
        paths = program.with_name(f"{program.name}._pth")
        paths.write_text("../python.zip\n../lib/python/extensions\n../packages\n")
    _copy_needed(system, internal, (python, python / "Library/bin", python / "lib"), shared)

    # A memory card spends up to 128 KB on each file, so the many small ones go in a zip.
    loose = internal / "python"
    shutil.copytree(standard, loose, ignore=shutil.ignore_patterns(*_UNUSED_PYTHON, "*.txt"))
    shutil.move(packages / "tzdata", loose)
    _precompile(internal, scratch)
    with zipfile.ZipFile(internal / "python.zip", "w", strict_timestamps=False) as archive:
        for path in sorted(loose.rglob("*")):
            archive.write(path, path.relative_to(loose))
    shutil.rmtree(loose)


def binaries(folder: Path) -> list[Path]:
    def is_binary(path: Path) -> bool:
        with path.open("rb") as file:
            return file.read(4).startswith((b"\x7fELF", b"MZ"))

    return sorted(path for path in folder.rglob("*") if path.is_file() and is_binary(path))


def _copy_extensions(source: Path, target: Path) -> None:
    for path in source.iterdir():
        if path.suffix in (".so", ".pyd") and not _UNUSED_EXTENSIONS.match(path.name):
            copy(path, target / path.name)


def _copy_needed(system: System, internal: Path, sources: tuple[Path, ...], target: Path) -> None:
    """Every library that a program links to must be the system's, or be carried."""
    waiting = binaries(internal)
    carried = {path.name.lower() for path in waiting}
    at_hand = {path.name.lower(): path for folder in sources for path in folder.glob("*")}
    for binary in waiting:
        headers = run(system.tool("objdump"), "--private-headers", binary)
        for name in map(str.lower, re.findall(r"(?:NEEDED|DLL Name:)\s+(\S+)", headers)):
            if name in carried or _SYSTEM_LIBRARY.match(name):
                continue
            if name not in at_hand:
                raise CannotBuild(f"{binary.name} needs {name}, which is nowhere to be found")
            copy(at_hand[name], target / at_hand[name].name)
            carried.add(name)
            waiting.append(target / at_hand[name].name)


def _precompile(internal: Path, scratch: Path) -> None:
    """Bytecode in place of source, so that nothing is compiled or written at a start."""
    python = fetch_python(LINUX, scratch) / "bin/python"
    remove(internal, "**/__pycache__")
    run(python, "-I", "-m", "compileall", "-qb", "-j0", "-s", internal, internal)
    remove(internal, "**/*.py")
