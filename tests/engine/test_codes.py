"""A game's code."""

import zlib
from random import Random

import pytest

from freecell.engine import (
    LAST_DEAL,
    Game,
    NotationError,
    Rules,
    deal,
    read_games,
    read_moves,
    replay,
    write_code,
)
from freecell.engine.internal import first_game
from freecell.solver import solve
from freecell.solver.internal import turns_of
from tests.support.boards import DEAL_1_TURNS

RELEASED = "fc1-02e109jenddnu3jdpn692rr49op8qe43eqti15oc2tguc79u5g15s0o5nok6ei2f05rk8d3dmcvrvsr31"
SIGNS = "0123456789abcdefghijklmnopqrstuvwxyz-"
SHARE = "FreeCell Tagesspiel 2026-12-25 · Mittel\n59 Züge, Par 38 (+21) · 4:12\nmit Hilfe\n🟩🟨🟧\n"


def win_of_deal_1():
    game = Game(deal(1))
    for move in read_moves(DEAL_1_TURNS):
        game.play(move)
    return tuple(game.line)


def random_game(chance):
    """Part of a win, and then moves at random, with auto-home on or off."""
    rules, number = chance.choice(list(Rules)), chance.randint(1, chance.choice([32000, LAST_DEAL]))
    start = deal(number, chance.randint(0, 4) if rules is Rules.FREECELL else None, rules=rules)
    game, win = Game(start, auto_home=False), solve(start, states=5000).moves
    for move in win[: chance.randint(0, 2 * len(win))]:
        game.play(move)
    game.auto_home = chance.random() < 0.5
    for _ in range(chance.choice([0, 5, 60])):
        if moves := list(game.position.legal_moves()):
            game.play(chance.choice(moves))
    return number, start, game.line


def test_any_game_comes_back_from_a_code_that_is_short_enough():
    chance = Random(37)
    for number, start, line in (random_game(chance) for _ in range(150)):
        facts = chance.choice([None, 0, 252, 10**9]), chance.choice([None, False, True])
        code = write_code(start, line, number, seconds=facts[0], assisted=facts[1])
        (game,) = read_games(chance.choice([code, code.upper()]))
        assert (game.deal, game.start, game.seconds, game.assisted) == (number, start, *facts)
        assert turns_of(start, game.reading.moves) == turns_of(start, line) and game.code == code
        assert len(code) <= 40 + 1.7 * game.reading.length and set(code) <= set(SIGNS)


def test_a_code_that_was_released_is_read_for_ever():
    (game,) = read_games(RELEASED)
    assert (game.deal, game.reading.moves) == (1, win_of_deal_1())
    assert (game.seconds, game.assisted) == (252, True)


@pytest.mark.parametrize(
    "text",
    [
        SHARE + RELEASED,
        "\n".join(f"> > {line}" for line in f"{SHARE}{RELEASED[:30]}\n{RELEASED[30:]}".split("\n")),
        f"{RELEASED[:5]}\r\n{RELEASED[5:41]}\r\n\r\n{RELEASED[41:]}\r\n",
        f"{SHARE}{RELEASED[:40]} {RELEASED[40:]}".replace("\n", " "),
        f"```\n{RELEASED[:20]}\u200b{RELEASED[20:]}\n```",
        f'[12:01] Ann: try this: "{RELEASED}".',
    ],
    ids=["share", "quoted", "broken", "one line", "fenced", "in a sentence"],
)
def test_it_survives_a_chat_and_a_mail(text):
    assert [game.code for game in read_games(text)] == [RELEASED]
    assert first_game(f"Hi,\n{text}\nCheers, Ann", None, 2, Rules.BAKERS, None).code == RELEASED


@pytest.mark.parametrize(
    "text",
    [
        f"FreeCell #1 · Medium 59 moves {RELEASED}",
        f"[12:00] Ann#1234: {RELEASED}",
        f"_{RELEASED}_",
        f"({RELEASED[:40]}\n{RELEASED[40:]})!",
    ],
)
def test_a_chats_marks_round_it_are_passed_over(text):
    assert first_game(text, None, 4, Rules.FREECELL, None).code == RELEASED


def test_it_is_not_followed_over_a_long_gap():
    with pytest.raises(NotationError, match="damaged"):
        list(read_games(RELEASED[:40] + " ." * 400_000 + RELEASED[40:]))


def test_codes_and_other_games_share_a_text():
    text = f"#5\n1a\n{SHARE}{RELEASED[:30]}\n{RELEASED[30:]}\n{SHARE}{RELEASED}\n#6\n2a"
    assert [(g.deal, g.reading.length) for g in read_games(text)] == [
        (5, 1),
        (1, 59),
        (1, 59),
        (6, 1),
    ]


def test_every_slip_and_every_cut_is_a_damaged_code():
    slips = [f"{RELEASED[:n]}{s}{RELEASED[n + 1 :]}" for n in range(len(RELEASED)) for s in "0v-z"]
    slips += [RELEASED[:n] + RELEASED[n + 1 :] for n in range(len(RELEASED))]
    slips += [RELEASED[:n] for n in range(4, len(RELEASED))] + [RELEASED + "0"]
    for text in set(slips) - {RELEASED}:
        for read in (
            lambda t: list(read_games(t)),
            lambda t: first_game(t, None, 4, Rules.FREECELL, None),
        ):
            with pytest.raises(NotationError, match="damaged code"):
                read(SHARE + text)


def signed(body, version=1):
    def signs(number, count):
        return "".join(SIGNS[number >> 5 * n & 31] for n in reversed(range(count)))

    text = f"fc{version}-{signs(len(body) + 6, 3)}{body}"
    return text + signs(zlib.crc32(text.encode()) >> 2, 6)


def test_a_forged_code_is_a_legal_game_or_is_refused():
    chance, body, read = Random(1), RELEASED[7:-6], 0
    assert signed(body) == RELEASED
    for _ in range(2000):
        forged = list(body if chance.random() < 0.8 else "0" * chance.choice([1, 9, 3000]))
        for _ in range(chance.randint(1, 3)):
            forged[chance.randrange(len(forged))] = chance.choice(SIGNS[:32])
        try:
            (game,) = read_games(signed("".join(forged)))
        except NotationError as error:
            assert error.code in ("damaged_code", "too_many_moves")
        else:
            assert replay(game.start, game.reading.moves).position == game.reading.position
            read += 1
    assert 0 < read < 1000


def test_a_later_version_says_to_update():
    with pytest.raises(NotationError, match="newer version"):
        list(read_games(signed(RELEASED[7:-6], version=2)))


def test_only_a_legal_game_of_a_numbered_deal_has_a_code():
    codes = [game.code for game in read_games(f"#1\n1a\n#1\n12\n{deal(2)}\n1a")]
    assert list(map(bool, codes)) == [True, False, False]
    with pytest.raises(ValueError, match="not that of deal 2"):
        write_code(deal(1), [], 2)
    with pytest.raises(ValueError, match="at most 10,000"):
        write_code(deal(1), read_moves("1a" + " ab ba" * 5000), 1)
