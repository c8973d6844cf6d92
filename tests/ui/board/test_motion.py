from itertools import pairwise

import pygame
import pytest

from freecell.engine import Card
from freecell.ui.host.sound import HOME_STEPS, recipes
from tests.support.boards import DEAL_1_TURNS
from tests.support.player import playing


def place(player, name):
    board = player.scene.board
    face = player.scene.look.deck(board.layout.style).face(Card.parse(name))
    (stamp,) = (s for s in player.app.stage.stamps(player.loop._owed, True) if s.picture is face)
    return stamp.x, stamp.y


def test_motion_keeps_its_pace_at_30_60_and_144_frames_a_second(player):
    start, places = place(player, "3D"), []
    for rate in (30, 60, 144):
        player.key("6", "d")
        for _ in range(rate // 6):
            player.frame(1 / rate)
        places.append(place(player, "3D"))
        player.wait(1)
        end = place(player, "3D")
        player.key("u")
        player.wait(1)
    assert places[0] not in (start, end)
    assert all(other == pytest.approx(places[0], abs=1) for other in places)


def test_the_speed_setting_and_reduced_motion(player):
    frames = []
    for change in ({"speed": "slow"}, {"speed": "fast"}, {"reduced_motion": True}):
        player.change_settings(**change)
        player.frame()
        player.key("6", "a")
        frames.append(0)
        while player.scene.board.is_lively:
            player.frame()
            frames[-1] += 1
        player.key("u")
    assert frames[0] > 2 * frames[1] > 0 == frames[2]


def test_a_refused_card_shakes_and_comes_to_rest(player):
    start, seen = place(player, "3D"), set()
    player.key("6", "1")
    for _ in range(30):
        player.frame()
        seen.add(place(player, "3D"))
    assert min(seen) < start < max(seen) and place(player, "3D") == start


def test_any_input_skips_the_victory_flourish(player):
    player.type_moves(DEAL_1_TURNS)
    while player.scene.board.is_moving:
        player.frame(0.1)
    player.wait(1)
    assert player.scene_name == "PlayScene" and player.scene.board.is_lively
    player.key("x")
    assert player.scene_name == "VictoryScene"


def test_the_title_is_alive_for_a_few_seconds_and_then_rests(tmp_path):
    with playing(tmp_path) as player:
        player.wait(2)
        assert player.app.is_lively
        player.wait(2)
        assert not player.app.is_lively


def test_a_cascade_rises_in_pitch(tmp_path, monkeypatch):
    heard = []

    class Speaker(pygame.mixer.Sound):
        def play(self):
            heard.append(self)

    def hertz(sound):
        samples = memoryview(sound.get_raw()).cast("h")[: 22050 // 5]
        return 5 * sum(a < 0 <= b for a, b in pairwise(samples))

    monkeypatch.setattr(pygame.mixer, "Sound", Speaker)
    with playing(tmp_path, deal=1, audio="dummy") as player:
        player.app.sounds.close()  # waits until they are made
        player.wait(1.5)
        player.type_moves("6a 6b")
        player.wait(1)
        names = {sound: name for name, sound in player.app.sounds._sounds.items()}
        assert [names[s] for s in heard[-4:]] == [("place", 0), *(("home", i) for i in range(3))]
        assert names[heard[0]] == ("pick", 0) and list(HOME_STEPS) == sorted(HOME_STEPS)
        assert [hertz(sound) for sound in heard[-3:]] == pytest.approx([523, 587, 659], rel=0.03)


def test_sounds_are_short_and_soft_and_end_without_a_click():
    for recipe in recipes().values():
        samples = recipe()
        assert len(samples) < 1.5 * 22050
        assert 0.05 < max(map(abs, samples)) < 0.6 and abs(samples[-1]) < 0.001


def test_mute_and_volume_reach_the_mixer(tmp_path):
    with playing(tmp_path, deal=1, audio="dummy") as player:
        sounds = player.app.sounds
        for change, volume in (({"volume": 5}, 1), ({"sound": False}, None)):
            player.change_settings(**change)
            player.key("x")
            sounds.close()
            pygame.mixer.stop()
            sounds.play("win")
            playing_now = pygame.mixer.Channel(0).get_sound()
            assert (playing_now and playing_now.get_volume()) == volume


def test_with_no_sound_device_the_game_plays_on(tmp_path):
    with playing(tmp_path, deal=1, audio="none such") as player:
        player.app.sounds.close()
        player.type_moves("6a")
        assert pygame.mixer.get_init() is None and player.table.game.cursor == 1
