"""Where in a player's game one of their own puzzles comes from."""

from typing import NamedTuple

from freecell.coach.moment import Moment, moment_of, moment_of_loss
from freecell.coach.review import Review
from freecell.engine import Game, Move, Position
from freecell.engine.internal import position_before
from freecell.solver import Needed
from freecell.solver.internal import WhyLost, with_safe_cards_home


def board_before(game: Game, turn: int) -> Position:
    return with_safe_cards_home(position_before(game, turn))


class Origin(NamedTuple):
    review: Review
    turn: int
    rewound: Move | None

    @classmethod
    def of(cls, review: Review, board: Position, is_loss: bool) -> "Origin | None":
        """A game can pass a position twice. A loss is then the last visit, and waste the first."""
        game = review.game
        visits = [n for n in range(len(game.turns) + 1) if board_before(game, n) == board]
        for turn in visits:
            if is_loss and turn in review.rewound:
                return cls(review, turn, review.rewound[turn].move)
        visits = [turn for turn in visits if turn < len(game.turns)]
        if not visits or (is_loss and review.record.won):
            return None
        return cls(review, visits[-1 if is_loss else 0], None)

    @property
    def earlier(self) -> list[Position]:
        return [board_before(self.review.game, turn) for turn in range(self.turn)]

    @property
    def after_the_move(self) -> Position:
        """Unless that move was rewound."""
        return board_before(self.review.game, self.turn + 1)

    @property
    def why_lost(self) -> WhyLost:
        game = self.review.game
        move = self.rewound or game.turns[self.turn].moves[0]
        return WhyLost(position_before(game, self.turn), move)

    def moment_of_loss(self, needed: Needed) -> Moment:
        review = self.review
        return moment_of_loss(review.record.start, review.game, self.turn, needed, self.rewound)

    def moment(self, line: tuple[Move, ...], cost: int, is_proved: bool) -> Moment:
        """The line is a win from the puzzle's board, on which the safe cards are home."""
        start, game = self.review.record.start, self.review.game
        better = (*Game(position_before(game, self.turn)).opening.moves, *line)
        return moment_of(start, game, self.turn, better, cost, is_proved)
