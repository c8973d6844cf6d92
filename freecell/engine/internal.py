"""What the rest of the game uses of the engine, beyond its public API. It may change."""

from freecell.engine._code import Coded, read_code
from freecell.engine._game import position_before
from freecell.engine._game_text import cells_in_words, lines_of, read_position
from freecell.engine._headers import sister_header
from freecell.engine._lines import text_of_lines, tidy_lines
from freecell.engine._notation_error import Fault, Unreadable
from freecell.engine._pasted import first_code, first_game, top_lines
from freecell.engine._position import HOMEWARD, send_safe_cards_home
from freecell.engine._rules import (
    cell_count,
    dealt_as,
    is_rules_line,
    read_rules,
    rules_lines,
    signs_of,
)
from freecell.engine._scan import is_notation, rules_named_in, written_moves
from freecell.engine._start import Challenge, Start
