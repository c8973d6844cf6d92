# cython: language_level=3, cdivision=True, auto_pickle=False
"""The two searches, each a stretch at a time, and a graph for Python to walk.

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

cdef int64_t PLACES = <int64_t>1 << 32  # in a heap, a position is its score times this, plus its index
cdef int64_t CHARGED = <int64_t>1 << 31  # no index has this bit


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


cdef class Bounded(Search):
    """A beam of only the positions from which the lower bound allows a win within `longest` moves.

    So if no level is cut short, it finds a shortest win, or proves that there is none so short.
    A beam fills up with near copies of its best position, so each doubling of those that have the
    same cards out of order costs `alike` more.
    """

    cdef Blockers blockers
    cdef Counter alike
    cdef size_t unranked, first_following, won
    cdef int moves_left

    def __init__(self, layout, weights, blockers, int longest):
        take_blockers(&self.blockers, blockers)
        self.moves_left = longest + 1
        self.unranked = self.first_following = self.bound > longest

    def __dealloc__(self):
        free(self.alike.slots)

    @property
    def bound(self):
        return bound_of(self.rules, &self.blockers, self.found.columns.all, self.node(0))

    @property
    def untried(self):
        """How many positions of this level it has not gone on from."""
        return self.waiting.size + self.first_following - self.unranked

    def win(self):
        return self.path(self.won) if self.is_won(self.won) else None

    def next_level(self, bint ranks):
        """Without `ranks` it takes the positions in the order found, which is twice as quick."""
        self.waiting.size, self.moves_left = 0, self.moves_left - 1
        self.unranked = self.found.size if self.is_won(self.won) else self.first_following
        self.first_following = self.found.size
        if ranks:
            with nogil:
                forget(&self.alike)
                if is_freecell(self.rules):
                    self.rank(freecell())
                else:
                    self.rank(self.rules)

    def advance(self, enough):
        """Says whether the level has more to do short of a win and of `enough` positions."""
        cdef uint64_t limit = min(enough, PLACES)
        cdef int taken = 0
        with nogil:
            while taken < STRETCH and self.found.seen < limit and not self.won:
                if not self.waiting.size and self.unranked == self.first_following:
                    break
                if is_freecell(self.rules):
                    self.go_on_from(freecell(), self.take())
                else:
                    self.go_on_from(self.rules, self.take())
                taken += 1
        return taken == STRETCH

    cdef inline int rank(self, Rules rules) except -1 nogil:
        cdef size_t index
        cdef int64_t score
        for index in range(self.unranked, self.first_following):
            score = promise_of(rules, &self.blockers, &self.found.columns, self.node(index))
            push(&self.waiting, score * PLACES + index)
        self.unranked = self.first_following
        return 0

    cdef int64_t take(self) except -1 nogil:
        """The best untried position. Each is charged for its likes when it first comes up."""
        if not self.waiting.size:
            self.unranked += 1
            return self.unranked - 1
        cdef Columns* columns = &self.found.columns
        cdef int64_t likes, item = pop(&self.waiting)
        while not item & CHARGED:
            likes = count_one(
                &self.alike, breaks_of(self.rules, columns.all, self.node(<uint32_t>item))
            )
            item += CHARGED
            if likes > 1:
                push(&self.waiting, item + doublings(likes) * columns.weights.alike * PLACES)
                item = pop(&self.waiting)
        return <uint32_t>item - CHARGED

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
                if may_win(rules, &self.blockers, found, &children[kept], self.moves_left - 1):
                    hashes[kept] = hash_of(rules, columns.all, &children[kept])
                    prefetch(&found.slots[hashes[kept] >> (32 - found.slot_bits)])
                    kept += 1
        for i in range(kept):
            add_if_new(rules, found, &children[i], hashes[i])
            if not in_play_of(rules, columns.all, &children[i]):
                self.won = found.size - 1
                break
        return 0
