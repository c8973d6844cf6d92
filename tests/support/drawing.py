"""Spares the drawing that a test does not look at, or that an earlier test has done."""

from contextlib import contextmanager
from functools import cache
from itertools import count
from unittest import mock

from freecell.ui.art import lettering
from freecell.ui.art.deck import Deck
from freecell.ui.art.lettering import Lettering
from freecell.ui.host import compositor, memory

_COLOURS = count(1)


def _paint_nowhere(target, stamps, paint=compositor.paint):
    """Each stamp is still handed to SDL, so a bad one still fails. No two frames are alike."""
    target.set_clip(None)
    target.set_at((0, 0), next(_COLOURS))
    target.set_clip(0, 0, 0, 0)
    paint(target, stamps)


def _shared(method, most, alike=lambda lettering: lettering._smallest):
    """A method whose answers serve every object that is `alike`."""
    answers = {}

    def answer(owner, *arguments):
        if (key := (alike(owner), *arguments)) not in answers:
            if len(answers) > most:
                answers.clear()
            answers[key] = method(owner, *arguments)
        return answers[key]

    return answer


def _design(deck):
    return deck.style, deck._inks, deck._is_banded, tuple(deck._rank_names)


def _face(deck, card, shared=_shared(Deck.face, 1500, _design)):  # noqa: B008
    return deck._faces.setdefault(card, shared(deck, card))


_advance = _shared(Lettering._advance, 300_000, alike=type)
_width = _shared(Lettering._width, 300_000, alike=type)
_fit = _shared(Lettering.fit, 100_000)
_write = _shared(Lettering.write, 8000)
_pieces = cache(lambda line, family, cut=lettering._pieces: list(cut(line, family)))
_tilted = _shared(Deck.tilted, 200, _design)


@contextmanager
def drawing_less():
    """Scenes build all their pictures as ever, but the window's pixels are left as they are."""
    with (
        mock.patch.object(compositor, "paint", _paint_nowhere),
        mock.patch.object(memory, "give_back", lambda: None),
        mock.patch.object(lettering, "_pieces", _pieces),
        mock.patch.multiple(Deck, face=_face, tilted=_tilted),
        mock.patch.multiple(
            Lettering,
            _advance=_advance,
            _width=_width,
            fit=_fit,
            write=lambda *each: _write(*each).copy(),
        ),
    ):
        yield
