from unittest import mock

import pygame

from tests.support.player import playing


def test_with_no_device_listed_the_mixer_is_never_opened(tmp_path):
    stalls = []  # in seconds, as on Windows
    with (
        mock.patch("pygame._sdl2.audio.get_audio_device_names", return_value=[]),
        mock.patch("pygame.mixer.init", side_effect=lambda *_, **__: stalls.append(8)),
        playing(tmp_path, deal=1, audio="dummy") as player,
    ):
        player.type_moves("6a")
        player.app.sounds.close()
        assert (stalls, pygame.mixer.get_init(), player.table.game.cursor) == ([], None, 1)


def test_with_a_device_the_mixer_opens_after_the_listing(tmp_path):
    with playing(tmp_path, deal=1, audio="dummy") as player:
        player.type_moves("6a")
        player.app.sounds.close()
        assert pygame.mixer.get_init() == (22050, -16, 1)


def test_sound_comes_back_when_the_only_speaker_is_plugged_in_again(tmp_path):
    def is_open_after(kind):
        player.post(kind, which=0, iscapture=0)
        for _ in range(2):
            player.frame()
            player.app.sounds.close()
        return bool(pygame.mixer.get_init() and player.app.sounds._sounds)

    with playing(tmp_path, deal=1, audio="dummy") as player:
        assert is_open_after(pygame.AUDIODEVICEADDED)
        with mock.patch("pygame._sdl2.audio.get_audio_device_names", return_value=[]):
            assert not is_open_after(pygame.AUDIODEVICEREMOVED)
        assert is_open_after(pygame.AUDIODEVICEADDED)
        with mock.patch("pygame.mixer.init") as opened_again:
            assert is_open_after(pygame.AUDIODEVICEADDED) and not opened_again.called
