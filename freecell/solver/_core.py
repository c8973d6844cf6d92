"""The compiled core where it was built, and otherwise the plain one."""

import os
from contextlib import suppress
from typing import TYPE_CHECKING

IS_COMPILED = False
if not TYPE_CHECKING and os.environ.get("FREECELL_SOLVER", "").strip().lower() != "plain":
    with suppress(ImportError):
        from freecell.solver._compiled.core import Beam, BestFirst, Bounded

        IS_COMPILED = True
if not IS_COMPILED:
    from freecell.solver._plain.core import Beam, BestFirst, Bounded

__all__ = ["IS_COMPILED", "Beam", "BestFirst", "Bounded"]
