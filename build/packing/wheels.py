"""Wheels, with the solver's core compiled for another system, and the sdist."""

import os
import sys
from pathlib import Path

from hatch_hook import FLAGS, PYTHON_TAG, write_c
from packing import ROOT, VERSION, run
from packing.systems import PYTHON, System, fetch_python


def compiled_wheel(system: System, scratch: Path) -> Path:
    wheel = scratch / f"freecell-{VERSION}-{PYTHON_TAG}-{system.wheel_tags[0]}.whl"
    if not wheel.exists():
        core = _compile_core(system, scratch)
        _hatch("wheel", scratch, FREECELL_CORE=str(core), FREECELL_TAG=system.wheel_tags[0])
    return wheel


def sdist(scratch: Path) -> Path:
    _hatch("sdist", scratch)
    return scratch / f"freecell-{VERSION}.tar.gz"


def _hatch(kind: str, folder: Path, **settings: str) -> None:
    command = (sys.executable, "-m", "hatchling", "build", "--target", kind, "--directory", folder)
    run(*command, cwd=ROOT, env=os.environ | settings)


def _compile_core(system: System, scratch: Path) -> Path:
    source, python = scratch / "core.c", fetch_python(system, scratch)
    if not source.exists():
        write_c(ROOT, scratch)
    if system.is_windows:
        core = python / "core.pyd"
        flags = [f"-I{python}/include", f"-L{python}/libs", "-lpython3", "-static-libgcc"]
    else:
        core = python / "core.abi3.so"
        flags = [f"-I{python}/include/python{PYTHON}", "-fPIC"]
    run(system.tool("gcc"), source.name, "-o", core, *flags, *FLAGS, cwd=scratch)
    return core
