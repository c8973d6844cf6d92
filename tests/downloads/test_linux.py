"""The Linux archive, played with no Python on the PATH."""

import json
import re
import shutil
import subprocess
import time

import pytest

from freecell.engine import deal
from packing import VERSION, run
from tests.downloads.systems import old_linux, output, run_on, unpacked
from tests.support.desktop import Window, lines_of, process, until, window
from tests.support.speech import dispatcher

pytestmark = pytest.mark.needs("Xvfb", "xdotool", "micromamba", "speech-dispatcher")


@pytest.fixture
def folder(dist, tmp_path):
    return unpacked(dist, "linux", tmp_path / "my games")


@pytest.fixture
def bare(tmp_path, screen):
    """An environment with no Python, settings for another one, and no time zone files."""
    tools = tmp_path / "tools"
    tools.mkdir()
    for name in ("xdotool", "dirname", "readlink"):
        (tools / name).symlink_to(shutil.which(name))
    env = {"PATH": str(tools), "HOME": str(tmp_path), "DISPLAY": screen["DISPLAY"]}
    return env | {"PYTHONHOME": "/nowhere", "PYTHONTZPATH": ""}


def test_on_glibc_2_28_a_deal_is_won_and_speech_says_why_not(folder, bare, tmp_path):
    run_on(old_linux("linux-64", tmp_path / "old"), folder / "_internal/bin/freecell")
    saves, program = tmp_path / "saves", folder / "freecell"
    flags = ("--deal", "1", "--speak", "--transcript")
    with window(bare, saves, *flags, command=[program], stdout=subprocess.PIPE) as game:
        said = lines_of(game.process)
        until(lambda: "There is no speech: it needs a newer Linux, with glibc 2.34." in said)

        def stats_after_more_hints():
            assert game.process.poll() is None
            game.type("h" * 20)
            time.sleep(0.3)
            stats = json.loads(output(program, "stats", "--json", "--data-dir", saves, env=bare))
            return stats["played"] and stats

        (record,) = until(stats_after_more_hints, 120)["games"]
        assert (record["deal"], record["won"], record["assisted"]) == (1, True, True)
        game.process.terminate()
        assert game.process.wait(30) == 0


def test_on_a_newer_linux_it_speaks(folder, bare, tmp_path):
    with (
        dispatcher() as (speech, heard),
        window(bare | speech, tmp_path / "saves", "--speak", command=[folder / "freecell"]),
    ):
        until(lambda: "FreeCell" in heard())


def test_the_steam_deck_launcher_opens_a_game_that_saves(folder, bare, tmp_path):
    with process(folder / "launchers/steam-deck.sh", "--deal", "1", env=bare) as running:
        game = Window(bare, tmp_path / ".local/share/freecell", running)
        game.type("6a")
        until(lambda: (game.saved("free_play") or {}).get("turns") == ["6a"])


def test_the_commands_work_through_a_link(folder, bare, tmp_path):
    (link := tmp_path / "freecell").symlink_to(folder / "freecell")
    assert output(link, "deal", "1", env=bare) == f"{deal(1)}\n"
    assert output(link, "--version", env=bare) == f"FreeCell {VERSION}\n"
    assert json.loads(output(link, "daily", "--json", env=bare))
    assert output(link, "server", env=bare, status=2).startswith("freecell: the server needs")


def test_https_trusts_the_systems_certificates(folder, bare):
    """Python's OpenSSL was built for a folder that a player's system does not have."""
    code = """if True:
        import ssl, truststore._openssl
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        truststore._openssl._configure_context(context).__enter__()
        print(context.cert_store_stats()["x509_ca"], ssl.get_default_verify_paths().openssl_cafile)
    """
    count, own = output(folder / "_internal/bin/freecell", "-c", code, env=bare).split()
    assert int(count) > 50 and own.startswith("/opt/")


def test_the_current_appstream_asks_only_for_what_the_owner_must_choose(folder, tmp_path):
    run("micromamba", "create", "-qy", "-p", tmp_path / "as", "-c", "conda-forge", "appstream>=1.1")
    command = (tmp_path / "as/bin/appstreamcli", "validate-tree", "--no-net", "--no-color")
    shutil.copytree(folder / "share", tmp_path / "tree/usr/share")
    said = output(*command, tmp_path / "tree", status=3)
    issues = re.findall(r"^\s*[EWI]: \S+ (\S+)", said, re.MULTILINE)
    assert set(issues) == {"url-homepage-missing", "developer-info-missing"}
