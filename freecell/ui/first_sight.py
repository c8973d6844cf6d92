"""The window's first picture, drawn before the menus' libraries are loaded."""

from freecell.engine import Pile
from freecell.profile.formats import Slot
from freecell.profile.slots import game_of
from freecell.ui.art.look import Look
from freecell.ui.board.layout import lay_out
from freecell.ui.board.regions import Regions
from freecell.ui.display import Display


def show(display: Display, look: Look, slot: Slot | None) -> None:
    """The cloth, and the cards of a game that is being resumed. The look keeps what is drawn."""
    surface, style = display.surface, look.style
    surface.blit(look.felt, (0, 0))
    if slot:
        room = look.screen.rect(Regions.of(look.screen, style.left_handed).cards)
        layout = lay_out(room, left_handed=style.left_handed, deck=style.deck)
        deck, margin, position = (
            look.deck(layout.style),
            layout.style.margin,
            game_of(slot).position,
        )
        for card, place in layout.places(position).items():
            if place.pile is not Pile.HOME or card.rank == position.foundations[card.suit]:
                surface.blit(deck.face(card), (place.x - margin, place.y - margin))
    display.window.flip()
