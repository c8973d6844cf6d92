"""Spares the drawing that a test does not look at, or that an earlier test has done."""

from contextlib import contextmanager
from itertools import count
from unittest import mock

from freecell.ui.art.lettering import Lettering
from freecell.ui.host import compositor, memory

_COLOURS = count(1)


def _paint_nowhere(target, stamps, paint=compositor.paint):
    """Each stamp is still handed to SDL, so a bad one still fails. No two frames are alike."""
    target.set_clip(None)
    target.set_at((0, 0), next(_COLOURS))
    target.set_clip(0, 0, 0, 0)
    paint(target, stamps)


def _shared(method, most):
    """A method of `Lettering` whose answers serve each one that has the same smallest letters."""
    answers = {}

    def answer(lettering, *arguments):
        if (key := (lettering._smallest, *arguments)) not in answers:
            if len(answers) > most:
                answers.clear()
            answers[key] = method(lettering, *arguments)
        return answers[key]

    return answer


_advance = _shared(Lettering._advance, 100_000)
_width = _shared(Lettering.width, 100_000)
_fit = _shared(Lettering.fit, 20_000)
_write = _shared(Lettering.write, 3000)


@contextmanager
def drawing_less():
    """Scenes build all their pictures as ever, but the window's pixels are left as they are."""
    with (
        mock.patch.object(compositor, "paint", _paint_nowhere),
        mock.patch.object(memory, "give_back", lambda: None),
        mock.patch.multiple(
            Lettering,
            _advance=_advance,
            width=_width,
            fit=_fit,
            write=lambda *each: _write(*each).copy(),
        ),
    ):
        yield
