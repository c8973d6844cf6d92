"""What the rest of the game uses of the engine, beyond its public API. It may change."""

from freecell.engine._game_text import cells_in_words, lines_of, read_position
from freecell.engine._lines import text_of_lines, tidy_lines
from freecell.engine._notation_error import Fault, Unreadable
from freecell.engine._pasted import first_game, top_lines
from freecell.engine._position import safe_cards
from freecell.engine._scan import is_notation
from freecell.engine._start import Challenge, Start
