"""The window's first picture, drawn before the menus' libraries are loaded."""

from freecell.engine import Pile
from freecell.profile.formats import Slot
from freecell.profile.stored_games import game_of
from freecell.ui.art.look import Look
from freecell.ui.board.regions import longest_column, table_layout
from freecell.ui.host.display import Display


def show(display: Display, look: Look, slot: Slot | None) -> None:
    """The cloth, and the cards of a game that is being resumed. The look keeps what is drawn."""
    surface = display.surface
    surface.blit(look.felt, (0, 0))
    if slot:
        position = game_of(slot).position
        layout = table_layout(look, slot.rules, so_far=longest_column([position]))
        deck, margin = look.deck(layout.style), layout.style.margin
        for card, place in layout.places(position).items():
            if place.pile is not Pile.HOME or card.rank == position.foundations[card.suit]:
                surface.blit(deck.face(card), (place.x - margin, place.y - margin))
    display.window.flip()
