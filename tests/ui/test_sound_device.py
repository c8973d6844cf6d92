from unittest import mock

import pygame

from tests.support.player import playing


def test_with_no_device_listed_the_mixer_is_never_opened(tmp_path):
    with (
        mock.patch("pygame._sdl2.audio.get_audio_device_names", return_value=[]),
        mock.patch("pygame.mixer.init", wraps=pygame.mixer.init) as opening,
        playing(tmp_path, deal=1) as player,
    ):
        player.type_moves("6a")
        player.app.stage.sounds.close()
        assert (opening.call_count, player.table.game.cursor) == (0, 1)


def test_with_a_device_the_mixer_opens_after_the_listing(player):
    player.type_moves("6a")
    player.app.stage.sounds.close()
    assert pygame.mixer.get_init() == (22050, -16, 1)
