"""Each sentence about a move is a fact, which the engine confirms by replay."""

import re
from itertools import islice, pairwise
from random import Random

import pytest

from freecell.coach.hint_line import HintLine
from freecell.coach.shown_move import Purpose, ShownMove, losing_move
from freecell.engine import Card, Game, Rules, deal, read_published, replay
from freecell.solver import Verdict, solve
from freecell.solver.internal import WhyLost
from freecell.text.moves import caption, explained, pointed_at
from tests.support.losses import as_play, counted, losses, tried

NUMBERS = "no one two three four five six seven eight nine ten eleven twelve"
CARD = r"(\w+[♣♦♥♠])"
LOST_BY_ORDER = "1a 41 46 4h 36 21 7b 7h b7 25 85 8b 8c"


def count_in(words):
    soon = re.search(r" in (\w+) moves", words)
    return 1 if not soon else int(soon[1]) if soon[1].isdigit() else NUMBERS.split().index(soon[1])


def after(position, plays):
    """None if one cannot be made."""
    for play in plays:
        position = position and tried(position, play)
    return position


def goal_in(words, start, plays):
    """A test for the goal that the words name, if they name one."""
    if found := re.search(f"gets the {CARD} home", words):
        card = Card.parse(found[1])
        return lambda now: now.foundations[card.suit] >= card.rank
    if "completes the plan" in words:
        return lambda now: now.foundations[plays[0][0].suit] >= plays[0][0].rank
    if found := re.search(f"empties (a column|the column of the {CARD})", words):
        bases = {Card.parse(found[2])} if found[2] else {c[0] for c in start.columns if c}
        return lambda now: () in now.columns and bases - {c[0] for c in now.columns if c}
    return (lambda now: now.is_won) if "This wins" in words else None


def check_aim(words, start, plays, earlier=0):
    """Returns whether the words name a goal. A plan's length counts the `earlier` moves too."""
    if found := re.search(f"uncovers the {CARD}( for the {CARD}|, so that it can move)", words):
        card = Card.parse(found[1])
        assert any((card, plays[0][0]) in pairwise(column) for column in start.columns)
        soon = plays[1:4]
        assert (Card.parse(found[3]), card) in soon if found[3] else card in dict(soon), words
    if not (is_reached := goal_in(words, start, plays)):
        return False
    count = max(1, count_in(words) - earlier)
    assert is_reached(after(start, plays[:count])), words
    assert not is_reached(after(start, plays[: count - 1])), words
    return True


def hinted(rules, deals):
    """Each hint on the way to a win, with the plays of its step and of the rest of the game."""
    chance = Random(1)
    for _ in range(deals):
        game, line = Game(deal(chance.randint(1, 10**6), rules=rules)), HintLine()
        if not (first := solve(game.position, short=True, states=10_000)).moves:
            continue
        line.follow(game.position, first.moves)
        hints = []
        while not game.position.is_won:
            hints.append(shown := line.next_move(game.position))
            game.play(shown.move)
        assert game.length <= first.length
        plays = [as_play(each.position, each.move) for each in hints]
        yield from ((each, plays[index:]) for index, each in enumerate(hints))


@pytest.mark.parametrize("rules", Rules)
def test_a_hint_names_a_goal_that_needs_its_move_or_says_why_it_is_first(rules):
    named = []
    for shown, plays in hinted(rules, 8):
        words, start = pointed_at(shown), shown.position
        named.append(check_aim(words, start, plays))
        count = shown.aim.moves if shown.aim else 0
        put_off = after(start, plays[1:count])
        if "would block it" in words:
            assert put_off and not tried(put_off, plays[0])
        elif "fails if it waits" in words:
            assert not (end := after(put_off, [plays[0], *plays[count:]])) or not end.is_won
        elif named[-1] and count > 1 and put_off:
            assert not goal_in(words, start, plays)(put_off) or plays[0][0] in dict(plays[1:count])
    assert sum(named) >= 0.95 * len(named)


def test_hints_keep_to_one_goal_until_it_is_reached():
    aims = [shown.aim for shown, _ in hinted(Rules.FREECELL, 4)]
    pairs = [(a, b) for a, b in pairwise(aims) if a and b and a.moves > 1]
    assert pairs and all((b.card, b.moves) == (a.card, a.moves - 1) for a, b in pairs)


def lack_holds(words, now, card, place):
    columns = [column for column in now.columns if column]
    pile = next((column[column.index(card) :] for column in columns if card in column), (card,))
    facts = {
        f"(?:no cell for the|The) {CARD}(?: needed that cell|\\.)": place == "cell"
        and None not in now.cells,
        f"(?:no column for the|The) {CARD}(?: needed that column|\\.)": place == "column"
        and () not in now.columns,
        f"(?:After it, the|no room for the) {CARD} run": len(pile)
        > now.room(into_empty_column=place == "column"),
        f"(?:It buries the|moves leave the) {CARD}": len(pile) > 1,
        f"The {CARD} needed that place on": any(place in column[:-1] for column in columns),
        f"The {CARD} needed the \\S+ as a place": not any(place in column for column in columns),
        f"no place for the {CARD}": now.foundations[card.suit] < card.rank - 1
        if place == "home"
        else place not in [column[-1] for column in columns],
    }
    ((named, holds),) = [(m[1], fact) for f, fact in facts.items() if (m := re.search(f, words))]
    return holds and Card.parse(named) == card


@pytest.mark.parametrize("rules", Rules)
def test_each_sentence_on_a_loss_is_true(rules):
    for game, move in islice(losses(rules), 25 if rules is Rules.FREECELL else 8):
        before = game.position
        needed = (why := WhyLost(before, move)).answer()
        words = explained(losing_move(why, Purpose.LOST, needed))
        now = Game(before.play(move)).position
        assert solve(now).verdict is Verdict.UNWINNABLE
        assert replay(before, needed.line).position.is_won

        assert "the last cell" not in words or (move.destination.is_cell and None not in now.cells)

        way = list(counted(before, needed.line))
        plays, step = [as_play(*each) for each in way], needed.step - 1
        assert f"To win: {caption(*way[0])}." in words and f": {caption(*way[step])}." in words
        now = after(now, plays[:step])
        assert now and not tried(now, plays[step]) and lack_holds(words, now, *plays[step]), words
        check_aim(words, way[step][0], plays[step:], earlier=step)
        assert "fine later" not in words or as_play(before, move) in plays[needed.step :]


def test_a_loss_by_order_names_the_run_that_had_to_go_first():
    *line, losing = read_published(deal(775), LOST_BY_ORDER).moves
    why = WhyLost(replay(deal(775), line).position, losing)
    assert explained(losing_move(why, Purpose.LOST, why.answer())) == (
        "K♥ went to a free cell, and that lost the game. After it, the 4♣ run is too long to move. "
        "To win: The 4♣ run onto 5♥. This uncovers the Q♥ for the J♣. The plan gets the 2♦ home "
        "in three moves. K♥ to a free cell is fine later on."
    )


def test_a_safe_card_is_said_to_cost_nothing():
    start = replay(deal(1), read_published(deal(1), "6a 6b").moves[:2]).position
    shown = ShownMove.first_of(start, solve(start).moves)
    assert pointed_at(shown) == "A♣ home. It is safe, so it costs no move."
