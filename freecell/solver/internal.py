"""What the rest of the game uses of the solver, beyond its public API. It may change."""

from freecell.solver._analyse import BRIEF_STATES, NAMED, Analyse, AnalyseTogether
from freecell.solver._causes import AT_ONCE, SOON, Reason, reason_for
from freecell.solver._dead_end import DeadEnd, FindDeadEnd
from freecell.solver._layout import NUMBERS, Play
from freecell.solver._line import (
    along,
    key_of,
    play_for,
    plays_of,
    rest_of_win,
    turns_of,
    with_safe_cards_home,
)
from freecell.solver._needed import WhyLost, needed_in
from freecell.solver._obstacles import try_play, with_auto_home
from freecell.solver._par_table import Row, random_rows
from freecell.solver._plan import Planner, Target, first_step
from freecell.solver._prove import LONGEST_ENDING
from freecell.solver._puzzles import (
    PUZZLE_LENGTHS,
    PUZZLES_IN_A_TABLE,
    packed,
    puzzle_board,
    rescue_board,
    unpacked,
)
from freecell.solver._questions import (
    FAILED,
    MOST_STATES,
    Effort,
    Job,
    Question,
    Rate,
    WinAsShort,
    WinWithin,
)
from freecell.solver._rate import (
    BY_FEWEST_CELLS,
    RATING_STATES,
    UNPROVED,
    classic_ratings,
    stock_of_deals,
    winnable_deals,
)
from freecell.solver._rescue import ENOUGH_ROOM, Rescue
from freecell.solver._solve import DEFAULT_STATES, PROOF_STATES, par_from_the_table
from freecell.solver._turning_point import TurningPoint, turning_point
from freecell.solver._worker import Worker
