import re
from collections import Counter

import pytest

from freecell.online.address import read_address
from freecell.online.wire import DailyBoard, Leader, Standing
from freecell.text import daily
from freecell.text.online import BAD_ADDRESS


def test_a_bad_address_is_answered_with_examples_that_would_do():
    examples = re.fullmatch(r"Write an address like (\S+) or (\S+)\.", BAD_ADDRESS()).groups()
    assert [read_address(example).partition("://")[2] for example in examples] == list(examples)


@pytest.mark.parametrize(
    ("lengths", "own", "words"),
    [
        ([40, 50], 0, "First of two"),
        ([40, 50], 1, "Second of two"),
        ([40, 40], 1, "Rank 1 of 2"),
        ([40, 50, 60], 0, "Rank 1 of 3"),
        ([40, *[50] * 10], 0, "Rank 1 of 11\nFewer moves than 100% of the others"),
    ],
)
def test_a_standing_compares_the_player_with_the_others(lengths, own, words):
    top = [Leader(lengths.index(n) + 1, "Ada", n, False, i == own) for i, n in enumerate(lengths)]
    you = Standing(lengths[own], top[own].rank, len(lengths), False)
    assert daily.standing(DailyBoard(1, len(lengths), Counter(lengths), top, you)) == words
    assert [*map(daily.name, top)].index("You") == own
