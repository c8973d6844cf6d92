"""What the downloads hold, read without running them."""

import re
import stat
import zipfile

import pytest

from packing import VERSION, run
from packing.runtime import binaries
from tests.downloads.systems import ARCHIVES, unpacked

pytestmark = pytest.mark.needs("readelf", "sha256sum")


def newest_glibc(files):
    versions = re.findall(r"Name: GLIBC_2\.(\d+)", run("readelf", "--version-info", *files))
    return max(map(int, versions))


def test_every_download_has_its_checksum(dist):
    files = [*dist.glob(f"freecell-{VERSION}*"), dist / ARCHIVES["portmaster"]]
    downloads = [file for file in files if file.suffix != ".sha256"]
    said = run("sha256sum", "--check", *(f"{each}.sha256" for each in downloads), cwd=dist)
    assert said.count(": OK") == 7


@pytest.mark.parametrize("target", ARCHIVES)
def test_an_archive_has_the_catalogs_and_the_licences(target, dist, tmp_path):
    folder = unpacked(dist, target, tmp_path)
    assert {path.stem for path in folder.rglob("locale/*.mo")} == {"de", "es", "fr", "ja"}
    (licences,) = folder.glob("licen[cs]es")
    index = (licences / "README.txt").read_text(encoding="utf-8")
    assert all((licences / place).exists() for place in re.findall(r": (\S+)$", index, re.M))
    fonts = {font.name for font in folder.rglob("*.[ot]tf")}
    assert fonts and all(re.match("FiraCode|NotoSans|SourceSerifPro", font) for font in fonts)
    for file, words in {
        "python/LICENSE": "PYTHON SOFTWARE FOUNDATION",
        "openssl/LICENSE.txt": "Apache License",
        "debian/libsdl2-2.0-0.txt": "Sam Lantinga",
        "pygame-ce/LGPL.txt": "LESSER GENERAL PUBLIC",
        "pygame_gui/FiraCode-LICENSE.txt": "Open Font License",
        "pygame_gui/NotoSans-LICENSE.txt": "Open Font License",
        "font-source-serif-pro/LICENSE.txt": "Open Font License",
    }.items():
        assert words in (licences / file).read_text(encoding="utf-8")


@pytest.mark.parametrize("target", ["linux", "portmaster"])
def test_only_speech_needs_a_glibc_newer_than_2_28(target, dist, tmp_path):
    files = binaries(unpacked(dist, target, tmp_path))
    speech = [file for file in files if {"prism", "prismatoid.libs"} & set(file.parts)]
    assert newest_glibc(set(files) - set(speech)) <= 28
    assert bool(speech) == (target == "linux")
    if speech:
        assert newest_glibc(speech) == 34


@pytest.mark.parametrize("processor", ["x86_64", "aarch64"])
def test_a_linux_wheel_keeps_to_its_tag(processor, dist, tmp_path):
    wheel = dist / f"freecell-{VERSION}-cp311-abi3-manylinux_2_28_{processor}.whl"
    zipfile.ZipFile(wheel).extractall(tmp_path)
    assert newest_glibc(binaries(tmp_path)) <= 28


@pytest.mark.parametrize("target", ["windows", "portmaster"])
def test_a_zip_suits_a_disk_with_no_links_and_one_case(target, dist):
    entries = zipfile.ZipFile(dist / ARCHIVES[target]).infolist()
    assert not any(stat.S_ISLNK(entry.external_attr >> 16) for entry in entries)
    assert len({entry.filename.lower() for entry in entries}) == len(entries)
