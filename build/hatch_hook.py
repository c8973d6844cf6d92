"""Hatch's hook that compiles the translations and the solver's core.

Without a C compiler, or with `FREECELL_SOLVER=plain`, the plain solver is left to run. For another
system, `FREECELL_CORE` names a core that is compiled already, and `FREECELL_TAG` its platform.
"""

import os
import runpy
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

FOLDER = "freecell/solver/_compiled"
# Built against the limited API of Python 3.11, so that one wheel serves every later Python too.
LIMITED_API, PYTHON_TAG = "0x030B0000", "cp311-abi3"


def compiled(root: Path, scratch: Path) -> Path | None:
    from Cython.Build import cythonize
    from setuptools import Distribution, Extension

    extension = Extension(
        "freecell.solver._compiled.core",
        [str(root / FOLDER / "core.pyx")],
        define_macros=[("Py_LIMITED_API", LIMITED_API)],
        py_limited_api=True,
    )
    modules = cythonize([extension], build_dir=str(scratch), quiet=True)  # type: ignore[no-untyped-call]
    modules[0].optional = True
    command = Distribution({"ext_modules": modules}).get_command_obj("build_ext")
    command.build_lib = command.build_temp = str(scratch)
    command.debug = False
    command.ensure_finalized()
    command.run()
    return next((path for path in map(Path, command.get_outputs()) if path.exists()), None)


class Compile(BuildHookInterface[Any]):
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
        root = Path(self.root)
        if version == "editable":
            # An old core must not outlive its source, nor change under a game that has it mapped.
            for old in (*(root / FOLDER).glob("*.so"), *(root / FOLDER).glob("*.pyd")):
                old.unlink()
        if os.environ.get("FREECELL_SOLVER") == "plain":
            return
        given = os.environ.get("FREECELL_CORE")
        if not (library := Path(given) if given else compiled(root, Path(self._scratch.name))):
            self.app.display_warning("The solver was not compiled, so the plain one will run.")
        elif version == "editable":
            shutil.copy(library, root / FOLDER)
        else:
            own_tag = self.build_config.builder.get_best_matching_tag()
            platform = os.environ.get("FREECELL_TAG") or own_tag.rpartition("-")[2]
            build_data["force_include"][str(library)] = f"{FOLDER}/{library.name}"
            build_data |= {"pure_python": False, "tag": f"{PYTHON_TAG}-{platform}"}

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
