# cython: language_level=3, cdivision=True, auto_pickle=False
"""The three searches, each a stretch at a time, and a graph for Python to walk.

What they are used for is decided elsewhere. `core.pyi` has their types.
"""

from libc.stdint cimport int8_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, realloc
from libc.string cimport memset

# The headers of Python 3.12 and early 3.13 return constants without the reference that 3.11 needs.
cdef extern from *:
    """
    #undef Py_RETURN_TRUE
    #undef Py_RETURN_FALSE
    #undef Py_RETURN_NONE
    #define Py_RETURN_TRUE return Py_NewRef(Py_True)
    #define Py_RETURN_FALSE return Py_NewRef(Py_False)
    #define Py_RETURN_NONE return Py_NewRef(Py_None)
    """

ctypedef uint64_t Cards

include "cards.pxi"
include "memory.pxi"
include "columns.pxi"
include "moves.pxi"
include "positions.pxi"
include "blockers.pxi"

cdef enum:
    STRETCH = 2000  # positions searched in one call of `advance`: about a millisecond
    REPEAT = 15

cdef int64_t PLACES = <int64_t>1 << 32


cdef class Search:
    """For one thread at a time."""

    cdef Positions found
    cdef Heap waiting
    cdef Rules rules

    def __cinit__(self, layout, weights, *_):
        start_from(&self.found, layout, weights)
        self.rules = self.found.columns.rules

    def __dealloc__(self):
        free(self.found.columns.all)
        free(self.found.nodes)
        free(self.found.slots)
        free(self.waiting.items)

    @property
    def positions(self):
        return self.found.seen

    cdef inline Node* node(self, size_t index) noexcept nogil:
        return node_at(self.rules, &self.found, index)

    cdef inline int score(self, size_t index) noexcept nogil:
        if is_freecell(self.rules):
            return score_of(freecell(), &self.found.columns, self.node(index))
        return score_of(self.rules, &self.found.columns, self.node(index))

    cdef inline bint is_won(self, size_t index) noexcept nogil:
        cdef Node* node = self.node(index)
        return not (node.columns[0] or in_play_of(self.rules, self.found.columns.all, node))

    cdef list path(self, size_t index):
        plays = []
        while index:
            plays.append((self.node(index).card, self.node(index).to))
            index = self.node(index).parent
        return plays[::-1]


cdef class Graph(Search):
    """Numbers the positions in the order in which they are found. The start is 0.

    A position has one number, whatever the order of its cells and columns, and no safe card free.
    """

    cdef object start

    def __init__(self, layout, weights):
        self.start = layout

    def moves_from(self, size_t index):
        """Each legal play, and the position that it leads to. Two may lead to the same."""
        cdef Positions* found = &self.found
        cdef Move moves[MOST_MOVES]
        cdef Node child
        cdef uint32_t hash
        make_room(found)
        cdef const Node* node = self.known(index)
        cdef Cards in_play = in_play_of(self.rules, found.columns.all, node)
        cdef int i, count = list_moves(
            self.rules, found.columns.all, node, in_play, found.cell_count, True, True, moves
        )
        leads_to = {}
        for i in range(count):
            child = node[0]
            child.parent = index
            make(self.rules, &found.columns, &child, moves[i], in_play)
            hash = hash_of(self.rules, found.columns.all, &child)
            leads_to[child.card, child.to] = add_if_new(self.rules, found, &child, hash)
        return leads_to

    def path_to(self, size_t index):
        """The way by which it was first found."""
        self.known(index)
        return self.path(index)

    def score_at(self, size_t index):
        return score_of(self.rules, &self.found.columns, self.known(index))

    def in_play(self, size_t index):
        """The cards that are not home, as a bit mask."""
        return in_play_of(self.rules, self.found.columns.all, self.known(index))

    def room(self, size_t index):
        """How many cards can move as one, where any card may fill a column."""
        cdef const Node* node = self.known(index)
        cdef int i, room = self.found.cell_count - cells_used(self.rules, node) + 1
        for i in range(self.rules.columns):
            room <<= node.columns[i] == EMPTY
        return room

    def layout(self, size_t index):
        cdef Node* node = self.known(index)
        columns = [cards_of(self.found.columns.all, id) for id in node.columns[:self.rules.columns]]
        in_cells = cells_of(self.rules, node)[:cells_used(self.rules, node)]
        return self.start._replace(columns=tuple(columns), in_cells=in_cells)

    cdef Node* known(self, size_t index) except NULL:
        if index >= self.found.size:
            raise IndexError(f"no position has the number {index}")
        return self.node(index)


cdef class BestFirst(Search):
    """Always goes on from the position that looks nearest to won, and of equals the latest.

    Most wasted effort goes on shuffling cards that are already in order, so a position costs
    `REPEAT` more for each earlier one that had the same cards out of order.
    """

    cdef Counter staleness
    cdef size_t current
    cdef bint shortcuts
    cdef readonly bint is_exhausted

    def __init__(self, layout, weights, bint shortcuts):
        self.shortcuts = shortcuts

    def __dealloc__(self):
        free(self.staleness.slots)

    def win(self):
        return self.path(self.current) if self.is_won(self.current) else None

    def advance(self, most):
        """Says whether there is more to do short of a win, within `most` positions."""
        cdef uint64_t limit = min(most, PLACES)
        cdef Positions* found = &self.found
        cdef size_t index, first
        cdef int64_t score
        cdef int _
        with nogil:
            for _ in range(STRETCH):
                if self.is_won(self.current):
                    with gil:
                        return False
                first = found.size
                expand(found, self.current, True, self.shortcuts)
                for index in range(first, found.size):
                    score = REPEAT * count_one(
                        &self.staleness, breaks_of(self.rules, found.columns.all, self.node(index))
                    )
                    score += self.score(index)
                    push(&self.waiting, min(score, PLACES // 2 - 1) * PLACES + (PLACES - 1 - index))
                if found.seen > limit or not self.waiting.size:
                    self.is_exhausted = found.seen <= limit
                    with gil:
                        return False
                self.current = PLACES - 1 - <uint32_t>pop(&self.waiting)
        return True


cdef class Beam(Search):
    """Goes on move by move, from the best positions of each level, and of equals the earliest.

    A known line stays in the beam as its guide, so that it cannot die out in dead ends.
    """

    cdef size_t guide, first_following, won
    cdef readonly int best_score

    def __init__(self, layout, weights):
        self.first_following = 1
        self.best_score = self.score(0)

    def win(self):
        return self.path(self.won) if self.is_won(self.won) else None

    def next_level(self, guides_play):
        """Take up what the last level found, and go on from the guide after its move."""
        cdef Positions* found = &self.found
        cdef size_t index, end = found.size
        if guides_play:
            self.follow(guides_play[0], guides_play[1])
        with nogil:
            self.waiting.size = 0
            for index in range(self.first_following, end):
                push(&self.waiting, self.score(index) * PLACES + index)
            index = <uint32_t>self.waiting.items[0] if self.waiting.size else self.guide
            self.best_score = self.score(index)
            self.first_following = found.size
            self.go_on_from(self.guide, True)

    def advance(self, enough):
        """Says whether the level has more to do short of `enough` positions."""
        cdef uint64_t limit = min(enough, PLACES)
        cdef int taken = 0
        with nogil:
            while taken < STRETCH and self.waiting.size and self.found.seen < limit:
                self.go_on_from(<uint32_t>pop(&self.waiting), False)
                taken += 1
        return taken == STRETCH

    cdef int go_on_from(self, size_t parent, bint splits) except -1 nogil:
        cdef size_t index, first = self.found.size
        expand(&self.found, parent, splits, True)
        for index in range(first, self.found.size):
            if self.is_won(index):
                self.won = index
        return 0

    cdef int follow(self, int card, int to) except -1:
        """The guide gets a node of its own, since the one that was seen may have another past."""
        cdef Positions* found = &self.found
        cdef Move moves[MOST_MOVES]
        make_room(found)
        cdef const Node* guide = self.node(self.guide)
        cdef Node* new = self.node(found.size)
        cdef Cards in_play = in_play_of(self.rules, found.columns.all, guide)
        cdef int i
        cdef int count = list_moves(
            self.rules, found.columns.all, guide, in_play, found.cell_count, True, True, moves
        )
        for i in range(count):
            new[0] = guide[0]
            make(self.rules, &found.columns, new, moves[i], in_play)
            if new.card == card and new.to == to:
                new.parent, self.guide = self.guide, found.size
                found.size += 1
                return 0
        raise ValueError(f"the guide cannot play {(card, to)}")


cdef class Bounded(Search):
    """A beam of only the positions from which the lower bound allows a win within `longest` moves.

    So if no level is cut short, it finds a shortest win, or proves that there is none so short.
    """

    cdef Blockers blockers
    cdef size_t first_following, won
    cdef int moves_left

    def __init__(self, layout, weights, blockers, int longest):
        take_blockers(&self.blockers, blockers)
        self.moves_left = longest + 1
        self.first_following = self.bound > longest

    @property
    def bound(self):
        return bound_of(self.rules, &self.blockers, self.found.columns.all, self.node(0))

    @property
    def untried(self):
        """How many positions of this level it has not gone on from."""
        return self.waiting.size

    def win(self):
        return self.path(self.won) if self.is_won(self.won) else None

    def next_level(self):
        cdef Positions* found = &self.found
        cdef size_t index
        cdef int64_t score
        with nogil:
            self.waiting.size = 0
            if not self.is_won(self.won):
                for index in range(self.first_following, found.size):
                    score = self.promise(freecell(), index) if is_freecell(self.rules) else (
                        self.promise(self.rules, index)
                    )
                    push(&self.waiting, score * PLACES + index)
        self.first_following, self.moves_left = found.size, self.moves_left - 1

    def advance(self, enough):
        """Says whether the level has more to do short of a win and of `enough` positions."""
        cdef uint64_t limit = min(enough, PLACES)
        cdef int taken = 0
        with nogil:
            while (
                taken < STRETCH and self.waiting.size and self.found.seen < limit and not self.won
            ):
                if is_freecell(self.rules):
                    self.go_on_from(freecell(), <uint32_t>pop(&self.waiting))
                else:
                    self.go_on_from(self.rules, <uint32_t>pop(&self.waiting))
                taken += 1
        return taken == STRETCH

    cdef inline int promise(self, Rules rules, size_t index) noexcept nogil:
        return promise_of(rules, &self.blockers, &self.found.columns, self.node(index))

    cdef inline int go_on_from(self, Rules rules, size_t parent) except -1 nogil:
        cdef Positions* found = &self.found
        cdef Move moves[MOST_MOVES]
        cdef Node children[MOST_MOVES]
        cdef uint32_t hashes[MOST_MOVES]
        make_room(found)
        cdef Columns* columns = &found.columns
        cdef Node* node = self.node(parent)
        cdef Cards in_play = in_play_of(rules, columns.all, node), may_lead = in_play
        cdef int i, kept = 0
        # With no move to spare, each must be one that the bound counts.
        if 1 < bound_of(rules, &self.blockers, columns.all, node) == self.moves_left:
            may_lead = counted_of(rules, &self.blockers, columns.all, node)
        for i in range(
            list_moves(rules, columns.all, node, in_play, found.cell_count, True, True, moves)
        ):
            if moves[i].to == HOME or may_lead & bit(moves[i].card):
                children[kept] = node[0]
                children[kept].parent = parent
                make(rules, columns, &children[kept], moves[i], in_play)
                if bound_of(rules, &self.blockers, columns.all, &children[kept]) < self.moves_left:
                    hashes[kept] = hash_of(rules, columns.all, &children[kept])
                    prefetch(&found.slots[hashes[kept] >> (32 - found.slot_bits)])
                    kept += 1
        for i in range(kept):
            add_if_new(rules, found, &children[i], hashes[i])
            if not in_play_of(rules, columns.all, &children[i]):
                self.won = found.size - 1
                break
        return 0
