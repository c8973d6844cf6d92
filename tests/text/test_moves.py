"""A hint's sentence names the aim of its line, and comes true."""

import re
from itertools import accumulate
from random import Random

import pytest

from freecell.coach.aim import aim_of
from freecell.coach.shown_move import ShownMove
from freecell.engine import Card, Game, Position, deal, read_moves, replay
from freecell.solver import solve
from freecell.text.moves import pointed_at
from tests.support.boards import position

NUMBERS = "no one two three four five six seven eight nine ten eleven twelve"


def hint(start, line):
    return pointed_at(ShownMove(start, line[0], aim=aim_of(start, line)))


@pytest.mark.parametrize(
    ("columns", "line", "words"),
    [
        (["AS 9H"], "1b 1h", "9♥ to a free cell. This frees the A♠."),
        (["9H 8S", "TC"], "12", "The 9♥ run onto 10♣. This empties a column."),
        (["AD 7C 9H"], "1b 1c 1h", "9♥ to a free cell. This frees the A♦ in two moves."),
        (
            ["5C", "7H 9C"],
            "a1 2a 2b",
            "4♦ onto 5♣. This empties the column of the 7♥ in three moves.",
        ),
        (["7C AH"], "1h", "A♥ home. It is safe, so it costs no move."),
    ],
)
def test_a_hint_names_its_aim(columns, line, words):
    assert hint(position(*columns, cells="4D - - -"), read_moves(line)) == words


def hinted_lines():
    """Every position on the way to a win, after a few moves at random."""
    chance = Random(1)
    while True:
        game = Game(deal(chance.randint(1, 10**6), chance.choice([4, 4, 3, 2])))
        for _ in range(chance.randint(0, 2)):
            game.play(chance.choice(list(game.position.legal_moves())))
        moves = solve(game.position, short=True, states=3000).moves
        for index, start in enumerate(accumulate(moves, Position.play, initial=game.position)):
            if moves[index:] and not start.safe_move():
                yield start, moves[index:]


def after(start, line, count):
    """The position once so many counted moves, and the safe cards after them, are played."""
    ends = (replay(start, line[:end]) for end in range(len(line) + 1))
    return next(e.position for e in ends if e.length == count and not e.position.safe_move())


def has_come_true(words, start, now):
    if found := re.search(r"This (frees|gets) the (\S+?[♣♦♥♠])", words):
        card = Card.parse(found[2])
        assert found[1] == "gets" or any(card in column[:-1] for column in start.columns)
        return now.foundations[card.suit] >= card.rank
    if found := re.search(r"This empties (a column|the column of the (\S+?[♣♦♥♠]))", words):
        pairs = zip(start.columns, now.columns, strict=True)
        emptied = [then[0] for then, column in pairs if then and not column]
        return Card.parse(found[2]) in emptied if found[2] else bool(emptied)
    assert "This wins" in words
    return now.is_won


def test_each_sentence_comes_true_when_it_says_and_no_sooner_in_1000_positions():
    kinds = set()
    for _, (start, line) in zip(range(1000), hinted_lines(), strict=False):
        words = hint(start, line)
        soon = re.search(r" in (\w+) moves", words)
        count = int(soon[1]) if soon and soon[1].isdigit() else None
        count = count or NUMBERS.split().index(soon[1] if soon else "one")
        assert has_come_true(words, start, after(start, line, count)), words
        assert not has_come_true(words, start, after(start, line, count - 1)), words
        kinds.add(re.search(r"This (\w+)", words)[1])
    assert kinds == {"frees", "gets", "empties", "wins"}
