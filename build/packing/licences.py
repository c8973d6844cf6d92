"""The licence of everything that an archive carries, and an index of them."""

import json
import re
import shutil
from collections.abc import Iterator
from importlib.metadata import distributions
from pathlib import Path

from packing import CannotBuild, copy, run
from packing.runtime import binaries, libraries_of
from packing.systems import System, fetch_python

_LICENCE_FILE = re.compile(r"licen[cs]e|notice|copying|LGPL", re.IGNORECASE)
# Wheels carry these libraries without their licences. Debian's package of each has the text.
_DEBIAN_PACKAGES = {
    "SDL2": ["libsdl2-2.0-0", "python3-pygame"],
    "SDL2_image": ["libsdl2-image-2.0-0"],
    "SDL2_mixer": ["libsdl2-mixer-2.0-0"],
    "SDL2_ttf": ["libsdl2-ttf-2.0-0", "libharfbuzz0b", "libfreetype6"],
    "FLAC": ["libflac12"],
    "asound": ["libasound2"],
    "blkid|mount": ["libmount1"],
    "brotlicommon|brotlidec": ["libbrotli1"],
    "ffi": ["libffi8"],
    "fluidsynth": ["libfluidsynth3"],
    "freetype": ["libfreetype6"],
    "gio|glib|gmodule|gobject": ["libglib2.0-0"],
    "giomm|glibmm": ["libglibmm-2.68-1"],
    "harfbuzz": ["libharfbuzz0b"],
    "jpeg": ["libjpeg62-turbo"],
    "mpg123": ["libmpg123-0"],
    "ogg": ["libogg0"],
    "opus": ["libopus0"],
    "opusfile": ["libopusfile0"],
    "pcre2": ["libpcre2-8-0"],
    "png16": ["libpng16-16"],
    "portmidi": ["libportmidi0"],
    "prism": [],  # in its wheel
    "selinux": ["libselinux1"],
    "sigc": ["libsigc++-3.0-0"],
    "sndfile": ["libsndfile1"],
    "tiff": ["libtiff6"],
    "vorbis|vorbisenc|vorbisfile": ["libvorbis0a"],
    "wavpack": ["libwavpack1"],
    "webp|webpdemux|sharpyuv": ["libwebp7"],
    "xmp": ["libxmp4"],
}
_INTRODUCTION = """\
What this copy of FreeCell carries, each with the folder that has its licence.
Each is unchanged, and its source is to be had from its project, by the name and version here.
Those under debian/ are for libraries inside pygame-ce and prismatoid, as Debian words them.
No licence has yet been chosen for the game itself.

"""


def collect(system: System, scratch: Path, internal: Path, folder: Path) -> None:
    lines = [
        *_of_python(fetch_python(system, scratch), internal, folder),
        *_of_wheels(libraries_of(system, scratch), folder),
        *_of_libraries_in_wheels(internal / "packages", scratch, folder),
    ]
    (folder / "README.txt").write_text(_INTRODUCTION + "\n".join(lines) + "\n", encoding="utf-8")


def _of_python(python: Path, internal: Path, folder: Path) -> Iterator[str]:
    carried = {path.name for path in binaries(internal)}
    for record in sorted(python.glob("conda-meta/*.json")):
        package = json.loads(record.read_bytes())
        name, files = package["name"], {Path(file).name for file in package["files"]}
        if name == "python" or files & carried:
            shutil.copytree(Path(package["extracted_package_dir"], "info/licenses"), folder / name)
            yield f"{name} {package['version']}: {name}/"


def _of_wheels(libraries: Path, folder: Path) -> Iterator[str]:
    """The fonts' licences are among them."""
    for wheel in sorted(distributions(path=[str(libraries)]), key=lambda each: each.name):
        if wheel.name == "freecell":
            continue
        if not (files := [each for each in wheel.files or () if _LICENCE_FILE.search(str(each))]):
            raise CannotBuild(f"{wheel.name} comes with no licence")
        for file in files:
            name = str(file).rpartition("licenses/")[2] if "licenses" in file.parts else file.name
            copy(libraries / file, folder / wheel.name / name)
        yield f"{wheel.name} {wheel.version}: {wheel.name}/"


def _of_libraries_in_wheels(packages: Path, scratch: Path, folder: Path) -> Iterator[str]:
    for library in binaries(packages):
        if not re.search(r"^lib|\.dll$", library.name):
            continue
        name = re.split(r"[-.]", library.name.removeprefix("lib"))[0]
        found = [each for names, each in _DEBIAN_PACKAGES.items() if name in names.split("|")]
        if not found:
            raise CannotBuild(f"no licence is known for {library.name}: add it to {__file__}")
        for package in found[0]:
            _copy_from_debian(package, scratch / "debian", folder / "debian")
            yield f"{library.name}: debian/{package}.txt"


def _copy_from_debian(package: str, unpacked: Path, folder: Path) -> None:
    source = unpacked / "usr/share/doc" / package / "copyright"
    if not source.exists():
        unpacked.mkdir(exist_ok=True)
        run("apt-get", "download", package, cwd=unpacked)
        run("dpkg-deb", "--extract", *unpacked.glob(f"{package}_*.deb"), unpacked)
    copy(source, folder / f"{package}.txt")
    for name in re.findall(r"common-licenses/([\w.-]*\w)", source.read_text(encoding="utf-8")):
        copy(Path("/usr/share/common-licenses", name), folder / "common-licenses" / name)
