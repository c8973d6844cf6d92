"""Card sets as PySolFC lays them out, in which each card has a colour of its own."""

import pygame

from freecell.engine import DECK

CONFIG = "PySolFC solitaire cardset;7;.png;1;52;7,1006;2005\r\n123-plain;{name}\r\n30 42 8\r\n"


def colour_of(card):
    return 18 * card.rank, 60 * card.suit, 200


def make_set(folder, name="Plain"):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "config.txt").write_bytes(CONFIG.replace("{name}", name).encode())
    for card in DECK:
        (picture := pygame.Surface((30, 42))).fill(colour_of(card))
        pygame.image.save(picture, folder / f"{card.rank:02}{card.suit.letter.lower()}.png")
    return folder
