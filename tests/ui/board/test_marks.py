"""Arrows and rings on the table."""

import pygame
import pytest

from freecell.coach.shown_move import ShownMove
from freecell.engine import Game, Pile, deal, read_board
from freecell.ui.board.marks import Emphasis, Marks
from tests.support.boards import DEAL_1_TURNS
from tests.support.devices import follow

SIZES = [(320, 320), (480, 320), (640, 480), (480, 800), (1280, 800), (1080, 1920)]
LONG_COLUMN = """
Foundations: H-0 C-0 D-0 S-0
Freecells: 2D - - -
: 4C 4D 5C 5D 6C 6D KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H
: AS AH AC AD KH 3C
: 2S 2C 3H 3D QS
: 4S 5H 6S KD
: 7H 7C 7D 8S QC
: 8C 8D 9H 9C JH
: 9D TS TC TD KC
: JC JD QD
"""


def positions():
    yield read_board(LONG_COLUMN)
    game = Game(deal(1))
    for turn, move in enumerate(follow(game, DEAL_1_TURNS)):
        if turn % 8 == 0:
            yield game.position
        game.play(move)


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_an_arrow_runs_straight_from_the_cards_to_their_place(size, player):
    player.resize(size)
    layout = player.scene.board.layout
    marks = Marks(player.scene.look, layout)
    for position in positions():
        for move in position.legal_moves():
            emphasis = Emphasis()
            emphasis.point_at(layout, ShownMove(position, move))
            (pointed,) = emphasis.pointed
            _, arrow = marks.pointing(emphasis.pointed)[0]
            ends = [marks._middle(each) for each in (pointed.source, pointed.destination)]
            assert pointed.source.collidepoint(ends[0]) and layout.area.collidepoint(ends[0])
            assert pointed.destination.collidepoint(ends[1]) and layout.area.collidepoint(ends[1])
            for share in (0.1, 0.3, 0.5, 0.7, 0.9):
                x, y = pygame.Vector2(ends[0]).lerp(ends[1], share)
                assert arrow.picture.get_at((round(x) - arrow.x, round(y) - arrow.y)).a, move


@pytest.mark.pixels
def test_held_cards_and_their_target_differ_in_shape_and_are_bold_in_contrast(player):
    player.change_settings(theme="contrast")
    player.wait(0.5)
    player.key("2")
    theme, layout, window = player.scene.look.theme, player.scene.board.layout, player.app.display
    held, target = (layout.rect(player.table.position, Pile(name)) for name in "2a")

    def thickness(colour, x, y):
        """Of a ring, on the way out from a card's right edge."""
        return sum(
            window.surface.get_at((x + out, y)) == pygame.Color(colour) for out in range(-2, 9)
        )

    assert thickness(theme.accent, held.right, held.centery) >= 5
    assert thickness(theme.target, target.right, target.top + 8) >= 5
    assert thickness(theme.target, target.right, target.centery) == 0
