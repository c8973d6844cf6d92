# cython: language_level=3, cdivision=True, auto_pickle=False
"""The three searches, each a stretch at a time. `_plain.core` describes them."""

from libc.stdint cimport int8_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, realloc
from libc.string cimport memset

ctypedef uint64_t Cards

include "cards.pxi"
include "memory.pxi"
include "columns.pxi"
include "moves.pxi"
include "positions.pxi"
include "blockers.pxi"

cdef enum:
    STRETCH = 2000  # positions searched in one call of `advance`: about a millisecond

cdef int64_t PLACES = <int64_t>1 << 32


cdef class Search:
    """For one thread at a time."""

    cdef Positions found
    cdef Heap waiting

    def __cinit__(self, layout, weights, *_):
        start_from(&self.found, layout, weights)

    def __dealloc__(self):
        free(self.found.columns.all)
        free(self.found.nodes)
        free(self.found.slots)
        free(self.waiting.items)

    @property
    def positions(self):
        return self.found.seen

    cdef inline bint is_won(self, size_t index) noexcept nogil:
        return not in_play_of(self.found.columns.all, &self.found.nodes[index])

    cdef list path(self, size_t index):
        plays = []
        while index:
            plays.append((self.found.nodes[index].card, self.found.nodes[index].to))
            index = self.found.nodes[index].parent
        return plays[::-1]


cdef class BestFirst(Search):
    cdef Counter staleness
    cdef size_t current
    cdef int repeat
    cdef bint shortcuts
    cdef readonly bint is_exhausted

    def __init__(self, layout, weights, int repeat, bint shortcuts):
        self.repeat, self.shortcuts = repeat, shortcuts

    def __dealloc__(self):
        free(self.staleness.slots)

    def win(self):
        return self.path(self.current) if self.is_won(self.current) else None

    def advance(self, most):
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
                    score = self.repeat * count_one(
                        &self.staleness, breaks_of(found.columns.all, &found.nodes[index])
                    )
                    score += score_of(&found.columns, &found.nodes[index])
                    push(&self.waiting, min(score, PLACES // 2 - 1) * PLACES + (PLACES - 1 - index))
                if found.seen > limit or not self.waiting.size:
                    self.is_exhausted = found.seen <= limit
                    with gil:
                        return False
                self.current = PLACES - 1 - <uint32_t>pop(&self.waiting)
        return True


cdef class Beam(Search):
    cdef size_t guide, first_following, won
    cdef readonly int best_score

    def __init__(self, layout, weights):
        self.first_following = 1
        self.best_score = score_of(&self.found.columns, self.found.nodes)

    def win(self):
        return self.path(self.won) if self.is_won(self.won) else None

    def next_level(self, guides_play):
        cdef Positions* found = &self.found
        cdef size_t index, end = found.size
        if guides_play:
            self.follow(guides_play[0], guides_play[1])
        with nogil:
            self.waiting.size = 0
            for index in range(self.first_following, end):
                push(&self.waiting, score_of(&found.columns, &found.nodes[index]) * PLACES + index)
            index = <uint32_t>self.waiting.items[0] if self.waiting.size else self.guide
            self.best_score = score_of(&found.columns, &found.nodes[index])
            self.first_following = found.size
            self.go_on_from(self.guide, True)

    def advance(self, enough):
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
        cdef const Node* guide = &found.nodes[self.guide]
        cdef Node* new = &found.nodes[found.size]
        cdef Cards in_play = in_play_of(found.columns.all, guide)
        cdef int i
        for i in range(
            list_moves(found.columns.all, guide, in_play, found.cell_count, True, True, moves)
        ):
            new[0] = guide[0]
            make(&found.columns, new, moves[i], in_play)
            if new.card == card and new.to == to:
                new.parent, self.guide = self.guide, found.size
                found.size += 1
                return 0
        raise ValueError(f"the guide cannot play {(card, to)}")


cdef class Bounded(Search):
    cdef Blockers blockers
    cdef size_t first_following, won
    cdef int moves_left

    def __init__(self, layout, weights, blockers, int longest):
        take_blockers(&self.blockers, blockers)
        self.moves_left = longest + 1
        self.first_following = self.bound > longest

    @property
    def bound(self):
        return bound_of(&self.blockers, self.found.columns.all, self.found.nodes)

    @property
    def untried(self):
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
                    score = promise_of(&self.blockers, &found.columns, &found.nodes[index])
                    push(&self.waiting, score * PLACES + index)
        self.first_following, self.moves_left = found.size, self.moves_left - 1

    def advance(self, enough):
        cdef uint64_t limit = min(enough, PLACES)
        cdef int taken = 0
        with nogil:
            while taken < STRETCH and self.waiting.size and self.found.seen < limit and not self.won:
                self.go_on_from(<uint32_t>pop(&self.waiting))
                taken += 1
        return taken == STRETCH

    cdef int go_on_from(self, size_t parent) except -1 nogil:
        cdef Positions* found = &self.found
        cdef Move moves[MOST_MOVES]
        cdef Node children[MOST_MOVES]
        cdef uint32_t hashes[MOST_MOVES]
        make_room(found)
        cdef Columns* columns = &found.columns
        cdef Node* node = &found.nodes[parent]
        cdef Cards in_play = in_play_of(columns.all, node), may_lead = in_play
        cdef int i, kept = 0
        if 1 < bound_of(&self.blockers, columns.all, node) == self.moves_left:
            may_lead = counted_of(&self.blockers, columns.all, node)
        for i in range(list_moves(columns.all, node, in_play, found.cell_count, True, True, moves)):
            if moves[i].to == HOME or may_lead & bit(moves[i].card):
                children[kept] = node[0]
                children[kept].parent = parent
                make(columns, &children[kept], moves[i], in_play)
                if bound_of(&self.blockers, columns.all, &children[kept]) < self.moves_left:
                    hashes[kept] = hash_of(columns.all, &children[kept])
                    prefetch(&found.slots[hashes[kept] >> (32 - found.slot_bits)])
                    kept += 1
        for i in range(kept):
            add_if_new(found, &children[i], hashes[i])
            if not in_play_of(columns.all, &children[i]):
                self.won = found.size - 1
                break
        return 0
