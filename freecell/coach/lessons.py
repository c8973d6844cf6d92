"""The lessons on winning. Each is a position of a classic deal, where the natural move loses."""

from dataclasses import replace
from typing import NamedTuple

from freecell.coach.loss import LossKind
from freecell.coach.moment import Moment, moment_of
from freecell.coach.shown_move import Purpose, losing_move
from freecell.engine import Card, Game, Move, Position, read_moves
from freecell.engine.internal import Start
from freecell.solver.internal import WhyLost, needed_in


class Lesson(NamedTuple):
    """Its moves are those that a player makes with auto-home on."""

    deal: int
    before: str
    natural: str
    win: str
    card: str
    """The lesson ends when this is home, or no longer the deepest of its column."""

    def moment(self) -> Moment:
        game = Game((start := Start(self.deal)).position)
        for move in read_moves(self.before):
            game.play(move)
        rest = Game(game.position)
        for move in read_moves(self.win):
            rest.play(move)
        why, line = WhyLost(game.position, Move.parse(self.natural)), tuple(rest.line)
        trap = losing_move(why, Purpose.WOULD_LOSE, needed_in(line, why.position, why.move))
        return replace(moment_of(start, game, game.cursor, line), trap=trap)

    def is_done(self, first: Position, now: Position) -> bool:
        card = Card.parse(self.card)
        was_deepest, is_deepest = (
            (card,) in (c[:1] for c in each.columns) for each in (first, now)
        )
        return now.foundations[card.suit] >= card.rank or (was_deepest and not is_deepest)


LESSONS = {
    LossKind.READING: Lesson(
        638,
        "1a 72 5b 85 5c 16",
        "57",
        "7d c5 7c a7 c7 1a 12 1c 3h 34 d3 53 57 51 15 61v2 65 16 35 81 4d 48 41 42 c8 4c 3h 81 "
        "71 57 23v4 82 24v2 26 2a 68 6a",
        "AD",
    ),
    LossKind.CELL: Lesson(
        2264,
        "3a a1 2a 5b 7c c3 5c 53",
        "5d",
        "2d 42 42 46 c4 8c 83 83 86 a8 5a 53 58 c5 48 46 d4 25 2c 27 2d c3 57 62v4 15v2 15 12 d2 "
        "6h 6c 6d b6 65 35 36v2 3b 34 16 c3 13 b1 32 73v4 7a",
        "AC",
    ),
    LossKind.COLUMN: Lesson(
        891,
        "8a 28 13 5b 53 57 57 2c 2d",
        "15",
        "d5 4d 45 24 15 15 71 75 d7 65 6h 46 4h 68 36 38 31 ch a8 62v5 6a 76v2 3b 86 8c 7d",
        "7C",
    ),
    LossKind.RUN: Lesson(
        6801,
        "7a 2b 37 5c b2 5b 54 51 2d 85 d2",
        "8d",
        "24 72 7d 72 84 78 d7 67 6d 1h dh 3d 35 ch 38 3c b3 62 63 4h 45 4h 46 7h 17 1b 46 24v4 "
        "23 27 2a",
        "AC",
    ),
    LossKind.PLACE: Lesson(
        6246,
        "48 53 5a 62 78 25 57 4b 1c a5 8a 17 a8 7a 2d a7 2a",
        "62",
        "12 14 1h a4 24 23 b3 6a 64 74 87 52v2 a8 86v2 8a 65 38 35 36 32 31 52 46 42 4b 47 73v5",
        "AS",
    ),
    LossKind.HOME: Lesson(
        2057,
        "45 8a 8b 8c b5 8b 58v3 15 16 1b ch 51 25 28 6c c2 1c",
        "6h",
        "26 2d 2h c1 dh 7c 7d 21 27 74 dh 17 51 32 3d 35 b3 36 43v3 62 4b 42 4c 6d",
        "3C",
    ),
}
