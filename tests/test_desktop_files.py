"""The desktop entry, icons and metadata, the kiosk's unit, and the Steam Deck's launcher."""

import configparser
import shutil
import struct
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

BUILD = Path(__file__).parent.parent / "build"
LAUNCHERS = BUILD / "launchers"
APP_ID = "org.example.freecell"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these files are for Linux")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=60, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def sections(path):
    parser = configparser.ConfigParser(interpolation=None)
    parser.read_string(path.read_text(encoding="utf-8"))
    return parser


@pytest.fixture(scope="module")
def share(tmp_path_factory):
    dist = tmp_path_factory.mktemp("dist")
    run(sys.executable, BUILD / "bundle.py", "--desktop-files", "--dist", dist)
    return dist / "share"


@pytest.mark.needs("desktop-file-validate")
def test_the_desktop_entry_is_valid(share):
    assert run("desktop-file-validate", share / "applications" / f"{APP_ID}.desktop") == ""


@pytest.mark.needs("appstreamcli")
def test_the_appstream_metadata_is_valid(share):
    run("appstreamcli", "validate", "--no-net", share / "metainfo" / f"{APP_ID}.metainfo.xml")


def test_the_metadata_names_the_entry_and_the_entry_its_icons(share):
    metadata = ElementTree.parse(share / "metainfo" / f"{APP_ID}.metainfo.xml")
    entry = sections(share / "applications" / metadata.findtext("launchable"))["Desktop Entry"]
    assert (share / "icons/hicolor/scalable/apps" / f"{entry['Icon']}.svg").is_file()
    sizes = {
        icon.parent.parent.name: "{}x{}".format(*struct.unpack(">II", icon.read_bytes()[16:24]))
        for icon in share.glob(f"icons/hicolor/*/apps/{entry['Icon']}.png")
    }
    assert "48x48" in sizes and list(sizes) == list(sizes.values())


@pytest.fixture
def stand_in(tmp_path):
    """A bundle whose program prints what it was given, and leaves with status 0."""
    folder = tmp_path / "my ports" / "freecell"
    shutil.copytree(LAUNCHERS, folder / "launchers")
    program = folder / "freecell"
    program.write_text('#!/bin/sh\nprintf "%s\\n" "$SDL_VIDEODRIVER" "$@"\n')
    program.chmod(0o755)
    return folder


@pytest.mark.needs("systemd-analyze")
def test_systemd_accepts_the_unit(tmp_path):
    unit = tmp_path / "freecell-kiosk.service"
    text = (LAUNCHERS / unit.name).read_text(encoding="utf-8")
    unit.write_text(text.replace("/opt/freecell/freecell", sys.executable))  # it has to exist
    env = {"HOME": str(tmp_path), "XDG_RUNTIME_DIR": str(tmp_path)}
    said = run(shutil.which("systemd-analyze"), "--user", "--man=no", "verify", unit, env=env)
    assert unit.name not in said  # a wrong setting is only warned of


def test_the_unit_restarts_a_failure_for_ever_and_a_clean_end_never():
    unit = sections(LAUNCHERS / "freecell-kiosk.service")
    assert unit["Service"]["Restart"] == "on-failure"
    assert unit["Unit"]["StartLimitIntervalSec"] == "0"


def test_the_steam_deck_launcher_works_through_a_link(stand_in, tmp_path):
    link = tmp_path / "FreeCell"
    link.symlink_to(stand_in / "launchers" / "steam-deck.sh")
    said = run(link, "--daily", env={"PATH": "/usr/bin:/bin"})
    assert said.splitlines() == ["x11", "--fullscreen", "--daily"]
