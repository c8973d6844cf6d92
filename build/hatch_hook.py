"""Hatch's hook that compiles the translations and the solver's core.

Where the machine has no C compiler, it has pip fetch Zig's. For another system, `FREECELL_CORE`
names a core that is compiled already, and `FREECELL_TAG` its platform.
"""

import os
import re
import runpy
import shutil
import subprocess
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

FOLDER = "freecell/solver/_compiled"
# Built against the limited API of Python 3.11, so that one wheel serves every later Python too.
LIMITED_API, PYTHON_TAG = "0x030B0000", "cp311-abi3"
FLAGS = ("-shared", "-s", "-O3", "-fwrapv", "-DNDEBUG", f"-DPy_LIMITED_API={LIMITED_API}")
"""For gcc and its like, where setuptools does not run them."""

ZIG = "ziglang<0.18"
ZIG_PLATFORMS = re.compile(r"win.*|macosx-.*|linux-(x86_64|i686|aarch64|armv7l)")
COMPILERS = {"win32": "Microsoft's C++ Build Tools", "darwin": "Xcode's Command Line Tools"}
NO_COMPILER = f"FreeCell needs a C compiler: install {COMPILERS.get(sys.platform, 'gcc')}."
NO_HEADERS = "FreeCell needs Python's headers: install python3-dev or python3-devel."


def write_c(root: Path, folder: Path) -> Path:
    source = folder / "core.c"
    command = [sys.executable, "-m", "cython", f"{FOLDER}/core.pyx", "-o", str(source)]
    subprocess.run(command, cwd=root, check=True)
    return source


def by_setuptools(source: Path) -> Path:
    from setuptools import Distribution, Extension

    macros: list[tuple[str, str | None]] = [("Py_LIMITED_API", LIMITED_API)]
    extension = Extension(source.stem, [str(source)], define_macros=macros, py_limited_api=True)
    command = Distribution({"ext_modules": [extension]}).get_command_obj("build_ext")
    command.build_lib = command.build_temp = str(source.parent)
    command.debug = False
    command.ensure_finalized()
    command.run()
    return Path(command.get_outputs()[0])


def by_zig(source: Path) -> Path:
    library, flags = source.with_suffix(".abi3.so"), []
    if sys.platform == "win32":
        library, flags = source.with_suffix(".pyd"), [f"-L{sys.base_prefix}/libs", "-lpython3"]
    elif sys.platform == "darwin":
        flags = ["-undefined", "dynamic_lookup"]
    # Zig would build for this very processor, and leave a cache in the user's home.
    flags += [*FLAGS, "-mcpu=baseline", f"-I{sysconfig.get_path('include')}"]
    cache = dict.fromkeys(("ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR"), str(source.parent))
    command = [sys.executable, "-m", "ziglang", "cc", str(source), "-o", str(library), *flags]
    if subprocess.run(command, env=os.environ | cache).returncode:
        sys.exit(NO_COMPILER)
    return library


def has_compiler() -> bool:
    """Only a try can tell: a `cc` may lack the C library's headers, or be a Mac's stand-in."""
    from setuptools.errors import BaseError, CCompilerError

    with TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <stdlib.h>\nvoid PyInit_probe(void) {}\n")
        try:
            by_setuptools(source)
        except (BaseError, CCompilerError, OSError):
            return False
    return True


def needs_zig() -> bool:
    """Stops the build where no compiler would help, or where there is no Zig to fetch."""
    if not Path(sysconfig.get_path("include"), "Python.h").exists():
        sys.exit(NO_HEADERS)
    if has_compiler():
        return False
    if not ZIG_PLATFORMS.fullmatch(sysconfig.get_platform()):
        sys.exit(NO_COMPILER)
    return True


def compiled(root: Path, scratch: Path) -> Path:
    if not needs_zig():
        return by_setuptools(write_c(root, scratch))
    if not find_spec("ziglang"):  # as with pip's --no-build-isolation
        sys.exit(NO_COMPILER)
    return by_zig(write_c(root, scratch))


class Compile(BuildHookInterface[Any]):
    def dependencies(self) -> list[str]:
        """Zig unpacks to 400 MB, so a machine that has a compiler is spared it."""
        return [ZIG] if not os.environ.get("FREECELL_CORE") and needs_zig() else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = TemporaryDirectory()
        self._translations(version, build_data)
        self._solver(version, build_data)

    def _translations(self, version: str, build_data: dict[str, Any]) -> None:
        compile_all = runpy.run_path(f"{self.root}/build/catalogs.py")["compile_all"]
        if version == "editable":
            compile_all(Path(self.root) / "assets/locale")
            return
        for path in compile_all(Path(self._scratch.name)):
            build_data["force_include"][str(path)] = f"freecell/assets/locale/{path.name}"

    def _solver(self, version: str, build_data: dict[str, Any]) -> None:
        root, given = Path(self.root), os.environ.get("FREECELL_CORE")
        library = Path(given) if given else compiled(root, Path(self._scratch.name))
        if version == "editable":
            # An old core must not change under a game that has it mapped.
            for old in (*(root / FOLDER).glob("*.so"), *(root / FOLDER).glob("*.pyd")):
                old.unlink()
            shutil.copy(library, root / FOLDER)
        else:
            own_tag = self.build_config.builder.get_best_matching_tag()
            platform = os.environ.get("FREECELL_TAG") or own_tag.rpartition("-")[2]
            build_data["force_include"][str(library)] = f"{FOLDER}/{library.name}"
            build_data |= {"pure_python": False, "tag": f"{PYTHON_TAG}-{platform}"}

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
