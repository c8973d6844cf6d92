"""Kill a process that wins game after game, and see what it left. As a module, be that process."""

import os
import subprocess
import sys
import time
from pathlib import Path

from freecell.games.puzzles import numbered
from freecell.profile.history_file import read_history
from tests.profile.games import WINNING, dealing, history_lines, play


def kill_once(folder, delay):
    """Kill `delay` seconds into play. Returns the age in seconds of the oldest move lost."""
    before = list(read_history(folder).games)
    command = (sys.executable, "-m", "tests.profile.kills", folder)
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as victim:
        try:
            first = victim.stdout.readline()
            time.sleep(delay)
        finally:
            victim.kill()
        killed = time.monotonic()
        moves = [line.decode().split() for line in (first, *victim.stdout)]
    assert victim.returncode == -9
    at_the_kill = list(read_history(folder).games)
    with dealing(folder) as reopened:
        assert (reopened.said, reopened.warning) == ([], "")
        slot, solved = reopened.store.save.free_play, reopened.puzzles.outcomes(3)
    history = read_history(folder)
    games = list(history.games)
    assert games == at_the_kill and games[: len(before)] == before, "a recorded game is lost"
    whole_lines = sum(line.endswith(b"}") for line in history_lines(folder))
    assert (whole_lines, history.unreadable_lines) == (len(games), 0), "recorded twice, or torn"
    assert not slot or slot.id not in games, "a recorded game is still under way"
    # A puzzle is solved before each move, so a move that is kept vouches for the puzzles too.
    assert all(solved), "a puzzle's result is lost and a later one kept"
    won = [game for _, game, turn, _ in moves if int(turn) == len(WINNING)]
    assert games[len(before) :] == won[: len(games) - len(before)], "a win is skipped or made up"
    reached = dict.fromkeys(games, len(WINNING)) | ({slot.id: slot.cursor} if slot else {})
    is_kept = [int(turn) <= reached.get(game, 0) for _, game, turn, _ in moves]
    assert is_kept == sorted(is_kept, reverse=True), "a move is lost and a later one kept"
    last_kept = moves[sum(is_kept) - 1] if any(is_kept) else None
    assert not last_kept or len(solved) >= int(last_kept[3]), "a puzzle's result is lost"
    return 0.0 if all(is_kept) else max(0.0, killed - float(moves[is_kept.index(False)][0]))


def _play_forever(folder):
    with dealing(folder) as games:
        games.ledger.open()
        while True:
            table = games.slots.free_play or games.deal(1)
            puzzle = min(len(games.puzzles.outcomes(3)) + 1, 1000)
            games.puzzles.note(numbered(3, puzzle), is_solved=True)
            turn = table.game.cursor + 1
            os.write(1, f"{time.monotonic()} {table.slot.id} {turn} {puzzle}\n".encode())
            play(table, 1)
            time.sleep(0.002)


if __name__ == "__main__":
    _play_forever(Path(sys.argv[1]))
