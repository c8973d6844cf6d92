import os
from random import Random

import pytest

from freecell.engine import Game, daily_deal, deal
from freecell.profile.save_file import read_save
from freecell.profile.stored_games import game_of
from tests.profile.games import WINNING, dealing, play
from tests.profile.kills import kill_once
from tests.support.desktop import SIZE, until, window
from tests.support.player import keys_for, playing


@pytest.mark.skipif(os.name == "nt", reason="needs SIGKILL")
def test_kills_lose_no_recorded_game_and_record_none_twice(tmp_path):
    """How much play a kill loses is a time, so tests/benchmarks/saves.py measures that."""
    with dealing(tmp_path) as games:
        play(games.deal(1))
        play(games.deal(1), len(WINNING) - 5)
    random = Random(4)
    for _ in range(3):
        kill_once(tmp_path, random.uniform(0, 0.6))


def other_game_button(folder):
    """Where the Escape menu has the way to the other game."""
    with playing(folder, size=SIZE, daily=True) as player:
        player.key("escape")
        return player.scene.look.screen.rect(player.button("Free play").box).center


@pytest.mark.needs("Xvfb", "xdotool")
def test_a_killed_window_comes_back_to_both_games(screen, tmp_path):
    folder, switch = tmp_path / "saves", other_game_button(tmp_path / "rehearsal")
    with dealing(folder) as games:
        games.deal(1)

    def slot(name):
        return getattr(read_save(folder).save, name)

    def expect(name, mirror):
        def is_saved():
            game = game_of(slot(name))
            return (game.turns, game.cursor) == (mirror.turns, mirror.cursor)

        until(is_saved)

    def play_three_and_undo(game, name, mirror):
        for cell in "abc":
            move = next(m for m in mirror.position.legal_moves() if str(m)[1] == cell)
            game.type(keys_for(mirror.position, move))
            mirror.play(move)
        game.type("u")
        mirror.undo()
        expect(name, mirror)

    def switch_games(game):
        game.xdotool("key", "Escape", "sleep", 0.2, "mousemove", *switch, "click", 1, "sleep", 0.2)

    with window(screen, folder, "--daily") as game:
        date = until(lambda: slot("daily")).daily
        mirrors = {"daily": Game(deal(daily_deal(date))), "free_play": Game(deal(1))}
        play_three_and_undo(game, "daily", mirrors["daily"])
        switch_games(game)
        play_three_and_undo(game, "free_play", mirrors["free_play"])
        game.process.kill()
        assert game.process.wait(30) == -9
    killed = {name: slot(name) for name in mirrors}
    assert killed["daily"].seconds > 0

    with window(screen, folder, "--daily") as game:
        for name, mirror in mirrors.items():
            if name == "free_play":
                switch_games(game)
            for key, step in [("ctrl+y", mirror.redo), *[("u", mirror.undo)] * 3]:
                game.xdotool("key", key)
                assert step()
                expect(name, mirror)
            assert slot(name).id == killed[name].id
            assert slot(name).seconds >= killed[name].seconds
    assert not (folder / "history.jsonl").exists()
