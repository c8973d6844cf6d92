"""The shortest win from each position of a game, by long exhaustive searches."""

from freecell.solver._budget import Budget
from freecell.solver._layout import layout_of
from freecell.solver._line import turns_of
from freecell.solver._prove import improve, win_within
from freecell.solver._verdict import find_win

STATES = 20_000_000
MOST_FAILURES = 2


def true_lengths(start, moves):
    """None where the search ran out. It gives up on the opening after a few such searches."""
    layouts = [layout_of(position) for position in turns_of(start, moves)[1]]
    lengths, is_true = [], []
    for layout in reversed(layouts):
        known = find_win(layout, Budget(600_000))
        line, at_least = improve(layout, known, Budget(100_000)) if known else (known, 0)
        length = min([999 if line is None else len(line), *(each + 1 for each in lengths[:1])])
        lengths, is_true = [length, *lengths], [at_least == length, *is_true]

    # The first position of a stretch of perfect moves proves all of it.
    firsts = [i for i in range(len(lengths)) if not i or lengths[i - 1] != lengths[i] + 1]
    failures, end = 0, len(lengths)
    for first in reversed(firsts):
        for i in range(first, end):
            if i and is_true[i - 1] and lengths[i - 1] == lengths[i] + 1:
                is_true[i] = True
            elif not is_true[i] and failures < MOST_FAILURES:
                lengths[i] = min([lengths[i], *(each + 1 for each in lengths[i + 1 : i + 2])])
                line, is_true[i] = win_within(layouts[i], lengths[i] - 1, Budget(STATES), STATES, 1)
                lengths[i] = len(line) if line else lengths[i]
                if not is_true[i]:
                    failures += 1
                    break
        end = first
    return [length if known else None for length, known in zip(lengths, is_true, strict=True)]
