"""Other systems on this one: Windows under Wine, ARM under QEMU, and a Linux with glibc 2.28."""

import shlex
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from packing import VERSION, run
from tests.support.desktop import process, x_screen

ARCHIVES = {
    "linux": f"freecell-{VERSION}-linux-x86_64.tar.gz",
    "windows": f"freecell-{VERSION}-windows-x64.zip",
    "portmaster": "freecell.zip",
}
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
WINDOWS_USER = "Zoë Иванова 花子"


def unpacked(dist, target, folder):
    shutil.unpack_archive(dist / ARCHIVES[target], folder)
    return folder / "freecell"


def output(*command, status=0, **options):
    """With a pipe for every stream, since under Wine Python does not start with a file for one."""
    done = subprocess.run(command, input="", capture_output=True, encoding="utf-8", **options)
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout + done.stderr


class Wine(NamedTuple):
    env: dict
    home: Path

    def output(self, *command, **options):
        return output("wine", *command, env=self.env, **options)


@contextmanager
def wine(folder):
    """Windows 10 with a screen, and a user whose name has spaces and three alphabets."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with x_screen() as env, process("openbox", env=env, **quiet):
        env = {k: v for k, v in env.items() if not k.startswith(("PYTHON", "SSL_", "PIP_"))}
        env.pop("CI", None)  # or tests that need Freecell Solver would fail there, and not skip
        env |= {"WINEPREFIX": str(folder), "WINEDEBUG": "-all", "USER": WINDOWS_USER}
        unwanted = "mscoree,mshtml,winemenubuilder.exe,winedbg.exe"  # no prompts, even in a crash
        env |= {"LC_ALL": "C.UTF-8", "WINEDLLOVERRIDES": f"{unwanted}="}
        # Its services must not inherit a test's pipes, or those would never close.
        subprocess.run(["wineserver", "--persistent"], env=env, check=True, **quiet)
        try:
            subprocess.run(["wine", "winecfg", "-v", "win10"], env=env, check=True, **quiet)
            yield Wine(env, folder / "drive_c/users" / WINDOWS_USER)
        finally:
            subprocess.run(["wineserver", "--kill"], env=env)


def old_linux(platform, folder):
    """The folders of glibc 2.28, and of a C++ runtime and X libraries that run on it."""
    packages = (f"sysroot_{platform}=2.28", "libstdcxx", "xorg-libx11", "xorg-libxext")
    where = ("--prefix", folder, "--platform", platform)
    run("micromamba", "create", "-qy", *where, "-c", "conda-forge", *packages)
    return [*folder.glob("*/sysroot/lib64"), folder / "lib"]


def arm_debian(folder):
    """The folders of this Debian's libraries for ARM, with its SDL, as a firmware has them."""
    for name in ("lists", "archives"):
        (folder / name / "partial").mkdir(parents=True)
    (folder / "status").touch()
    settings = {"APT::Architecture": "arm64", "APT::Architectures": "arm64", "Dir::Cache": folder}
    settings |= {"Dir::State": folder, "Dir::State::status": folder / "status"}
    apt = ("apt-get", "-qq", *(f"-o{name}={value}" for name, value in settings.items()))
    run(*apt, "update")
    wanted = ("libsdl2-2.0-0", "libstdc++6")
    run(*apt, "install", "--download-only", "--no-install-recommends", *wanted)
    for package in folder.glob("archives/*.deb"):
        run("dpkg-deb", "--extract", package, folder)
    shared = folder / "usr/lib/aarch64-linux-gnu"
    return [folder / "lib/aarch64-linux-gnu", shared, shared / "pulseaudio"]


def run_on(libraries, python, game_by=()):
    """Put a script in a Python's place that runs it on these libraries, under QEMU if for ARM.

    The solver's process goes through it too, which spares the kernel a handler for ARM programs.
    `game_by` comes before the arguments `-m freecell`.
    """
    real = python.rename(python.with_name(f"{python.name}.real"))
    real.chmod(0o755)
    (loader,) = libraries[0].glob("ld-linux*")
    emulator = [shutil.which("qemu-aarch64-static")] if "aarch64" in loader.name else []
    paths = ":".join(map(str, libraries))
    command = shlex.join(map(str, [*emulator, loader, "--library-path", paths, real]))
    python.write_text(
        f'#!/bin/sh\n[ "$2" = freecell ] && set -- {shlex.join(map(str, game_by))} "$@"\n'
        f'PYTHONEXECUTABLE="$0" exec {command} "$@"\n'
    )
    python.chmod(0o755)
    if (paths := python.with_name(f"{python.name}._pth")).exists():
        shutil.copy(paths, f"{real}._pth")
