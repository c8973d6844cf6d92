"""One deck, a player's own cards and cloth, and Find by name."""

import shutil
import struct
import zlib

import pygame
import pytest

from freecell.engine import Card, Rules, Suit
from freecell.engine.internal import Start
from freecell.ui.art.theme import load_theme
from freecell.ui.stage.routes import Go, OpenDropped, OpenReview
from tests.support.boards import DEAL_1_TURNS
from tests.support.card_sets import colour_of, make_set
from tests.support.devices import Finger, Gamepad, Keys, Mouse
from tests.support.player import playing

pytestmark = pytest.mark.pixels


def shows_the_set(player):
    player.wait(2)
    return player.app.display.surface.get_at(player.spot("1"))[:3] == colour_of(Card.parse("6S"))


def luminance(colour):
    linear = [((each / 255 + 0.055) / 1.055) ** 2.4 for each in pygame.Color(colour)[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("size", [(1280, 800), (1024, 768), (640, 480)])
def test_every_scene_and_game_has_one_deck(tmp_path, size):
    with playing(tmp_path, size, deal=1) as player:
        decks = {player.scene.board.layout.style.large_index}
        player.play_moves(DEAL_1_TURNS)
        player.go(OpenReview(player.statistics.latest))
        decks.add(player.scene.board.layout.style.large_index)
        player.show(player.games.dealer.deal(Start(1, rules=Rules.SEAHAVEN)))
        assert decks == {player.scene.board.layout.style.large_index}


@pytest.mark.parametrize("what", ["", "config.txt"])
def test_a_dropped_set_is_copied_chosen_and_kept_until_it_goes_missing(tmp_path, what):
    with playing(tmp_path / "saves", deal=1) as player:
        player.go(OpenDropped(make_set(tmp_path / "Spaß {0}", "<b>{Plain}") / what))
        assert "<b>{Plain}" in player.words
        player.press("Use these cards")
        shutil.rmtree(tmp_path / "Spaß {0}")
        assert shows_the_set(player)
    with playing(tmp_path / "saves", deal=1) as player:
        assert shows_the_set(player)
    picture = next((tmp_path / "saves").glob("*/13h.png"))
    picture.write_text("torn") if what else picture.unlink()
    with playing(tmp_path / "saves", deal=1) as player:
        assert not shows_the_set(player) and "usual cards" in player.banner
        player.go(OpenDropped(make_set(tmp_path / "Spaß {0}")))
        player.press("Use these cards")
        assert shows_the_set(player)


@pytest.mark.parametrize("driver", [Mouse, Keys, Gamepad])
def test_a_set_beside_the_saves_is_a_choice_in_the_settings(tmp_path, driver):
    with playing(tmp_path) as player, driver(player) as device:
        make_set(tmp_path / "a", "First")
        make_set(tmp_path / "b", "Second")
        for name in ("Settings", "Look", "Cards: Others…", "next", "Use these cards"):
            device.press(name)
        assert player.settings.card_set == "b"
        device.press("Cards: Large")
        assert (player.settings.card_set, player.settings.deck) == ("", "large")


def huge_png():
    """Its head claims a size that would take gigabytes to unpack."""
    head = b"IHDR" + struct.pack(">IIBBBBB", 60_000, 60_000, 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n\0\0\0\r" + head + struct.pack(">I", zlib.crc32(head))


@pytest.mark.parametrize(
    ("file", "spoil", "why"),
    [
        ("07d.png", None, "mine/07d.png is missing"),
        ("07d.png", lambda data: data[:50], "mine/07d.png is damaged"),
        ("07d.png", lambda _: b"", "mine/07d.png is damaged"),
        ("07d.png", lambda _: huge_png(), "mine/07d.png is too large"),
        ("07d.png", lambda data: data + bytes(2**21), "mine/07d.png is too large"),
        ("config.txt", None, "mine is no PySolFC card set"),
        ("config.txt", lambda data: data.replace(b";1;52", b";2;48"), "mine is not a set of the"),
    ],
    ids=["incomplete", "torn", "empty", "huge", "heavy", "no config", "hanafuda"],
)
def test_a_bad_set_is_refused_by_name(player, tmp_path_factory, file, spoil, why):
    path = make_set(tmp_path_factory.mktemp("dropped") / "mine") / file
    path.write_bytes(spoil(path.read_bytes())) if spoil else path.unlink()
    player.go(OpenDropped(path.parent))
    assert why in player.words and not [*player.ui.look.saves.glob("mine*")]


def test_a_picture_becomes_a_cloth_on_which_all_text_can_be_read(tmp_path):
    with playing(tmp_path / "saves", deal=1) as player:
        (photo := pygame.Surface((300, 100))).fill("#303030")
        photo.fill("white", (140, 40, 4, 4))
        photo.fill("red", (100, 0, 20, 100))
        pygame.image.save(photo, tmp_path / "photo.PNG")
        player.go(OpenDropped(tmp_path / "photo.PNG"))
        player.wait(1)
        cloth = player.ui.look.felt
        lightest = max(luminance(cloth.get_at((x, 200))) for x in range(640))
        for theme in map(load_theme, ("felt", "dark", "contrast")):
            assert (luminance(theme.muted) + 0.05) / (lightest + 0.05) >= 4.5
        assert cloth.get_at((130, 20)).r > 3 * cloth.get_at((130, 20)).g
        (tmp_path / "huge.png").write_bytes(huge_png())
        player.go(OpenDropped(tmp_path / "huge.png"))
        assert "huge.png is too large" in player.words
    (tmp_path / "saves/cloth.jpg").write_text("no picture")
    with playing(tmp_path / "saves", deal=1) as player:
        player.wait(1)
        assert "usual cloth" in player.banner


def test_a_kiosks_visitor_can_bring_nothing(tmp_path):
    with playing(tmp_path / "saves", kiosk=True) as player:
        player.go(OpenDropped(make_set(tmp_path / "mine")))
        player.go(Go.SETTINGS)
        player.press("Look")
        assert "Others" not in player.words and not [*tmp_path.glob("saves/mine*")]


@pytest.mark.parametrize("driver", [Mouse, Finger, Keys, Gamepad])
def test_find_lights_a_rank_or_a_card_that_the_player_names(player, driver):
    with driver(player) as device:
        player.key("f", "f")
        player.wait(0.25)
        device.press("7")
        player.wait(0.25)
        assert {*player.scene.emphasis.found} == {Card(7, suit) for suit in Suit}
        player.key("f")
        player.wait(0.25)
        device.press("♥")
        device.press("Q")
        player.wait(0.25)
        assert player.scene.emphasis.found == (Card.parse("QH"),)
    player.key("f", "k")
    player.wait(0.25)
    assert {card.rank for card in player.scene.emphasis.found} == {13}
    player.key("f", "f")
    player.wait(0.25)
    assert not player.scene.emphasis.found


def test_the_move_counter_can_be_hidden(player):
    assert "Moves" in player.words
    player.go(Go.SETTINGS)
    player.press("Move counter: Hide")
    player.key("escape")
    assert "Moves" not in player.words
