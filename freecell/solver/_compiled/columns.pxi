# Columns, each made once a search with its facts worked out, and known from then on by a number.
#
# A column is a run that starts at the base, or on a card where the search found it. Runs from one
# card differ only in their suits, so there are at most 65,429 columns, and 16 bits number them.

ctypedef uint16_t ColumnId

cdef enum:
    EMPTY = 0
    MOST_COLUMNS = 65536


cdef struct Weights:  # as in _weights.py
    int card, cell, crowd, column, base, blocking_break, other_break, blocking_run
    int blocked, gap, own_place, buried, bound, cell_rank, has_place, free_king, alike


cdef struct Column:
    Cards held, top
    Cards run  # the cards in order that end in the top one
    Cards breaks  # the cards that lie on one which does not take them
    uint64_t hash
    int score, card
    ColumnId under
    ColumnId longer[2]  # by whether the next card is a heart or a spade; EMPTY until it is made


cdef struct Columns:
    Rules rules
    Weights weights
    Column* all
    size_t size, room
    ColumnId bases[DECK]


cdef bytes cards_of(const Column* all, ColumnId column):
    cards = []
    while column != EMPTY:
        cards.append(all[column].card)
        column = all[column].under
    return bytes(cards[::-1])


cdef int score_of_card(const Columns* columns, const Column* under, int card) noexcept nogil:
    cdef const Weights* weights = &columns.weights
    cdef Cards blocked = under.held & blocked_by(columns.rules, card)
    cdef int score = weights.card + weights.buried * how_many(blocked & ACES_AND_TWOS)
    if not under.held:
        return score + weights.column + weights.base * (12 - card // 4)
    if taken_by(columns.rules, under.top) & bit(card):
        return score + (weights.blocking_run if blocked else 0)
    if not blocked:
        return score + weights.other_break
    return (
        score
        + weights.blocking_break
        + weights.blocked * how_many(blocked)
        + weights.gap * (card // 4 - lowest_rank(blocked))
        + weights.own_place * how_many(under.held & hosts_of(columns.rules, bit(card)))
    )


cdef int add_column(Columns* columns, ColumnId under_id, int card) except -1 nogil:
    """Moves the other columns in memory, so no pointer to one outlives this."""
    if columns.size == MOST_COLUMNS:
        with gil:
            raise AssertionError("a deck makes fewer columns than this")
    columns.all = <Column*>with_room(columns.all, &columns.room, columns.size + 1, sizeof(Column))
    cdef Column* under = &columns.all[under_id]
    cdef Column* new = &columns.all[columns.size]
    cdef bint fits = (taken_by(columns.rules, under.top) & bit(card)) != 0
    new.held, new.top, new.card, new.under = under.held | bit(card), bit(card), card, under_id
    new.run = new.top | (under.run if fits else 0)
    new.breaks = under.breaks | (new.top if under.held and not fits else 0)
    new.hash = scrambled(DECK + columns.size)
    new.score = under.score + score_of_card(columns, under, card)
    new.longer[0] = new.longer[1] = EMPTY
    columns.size += 1
    return columns.size - 1


cdef inline ColumnId* link(Columns* columns, ColumnId under, int card) noexcept nogil:
    return &columns.all[under].longer[card >> 1 & 1] if under else &columns.bases[card]


cdef inline int with_card(Columns* columns, ColumnId under, int card) except -1 nogil:
    """The column with a card that fits it."""
    cdef int longer = link(columns, under, card)[0]
    if not longer:
        longer = add_column(columns, under, card)
        link(columns, under, card)[0] = longer
    return longer
