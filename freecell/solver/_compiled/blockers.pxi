# The lower bound of _blockers.py, which explains it.

cdef struct Blockers:
    Cards must_move, may_go_home, either
    Cards cards[DECK]  # these two are `move_or_hurry`, and `either` is the set of its cards
    Cards hurried[DECK]
    int pairs


cdef int take_blockers(Blockers* blockers, given) except -1:
    """`blockers` is all zeros."""
    blockers.must_move, blockers.may_go_home = given.must_move, given.may_go_home
    for card, hurried in given.move_or_hurry[:DECK]:
        blockers.cards[blockers.pairs], blockers.hurried[blockers.pairs] = card, hurried
        blockers.either |= <Cards>card
        blockers.pairs += 1
    return 0


cdef inline Cards counted_of(
    Rules rules, Blockers* blockers, Column* all, Node* node
) noexcept nogil:
    """Only a move that one of these leads, or a move home, can be one that the bound counts."""
    return breaks_of(rules, all, node) & (blockers.must_move | blockers.may_go_home)


cdef inline int bound_of(Rules rules, Blockers* blockers, Column* all, Node* node) noexcept nogil:
    """No win is shorter. No move is counted for two cards. At least 1, unless it is won."""
    cdef Cards breaks = breaks_of(rules, all, node), uncounted, spare
    cdef int i, moves = how_many(breaks & blockers.must_move)
    if breaks & blockers.either:
        uncounted = in_play_of(rules, all, node) & ~(breaks & blockers.may_go_home)
        for i in range(blockers.pairs):
            spare = uncounted & blockers.hurried[i] if breaks & blockers.cards[i] else 0
            uncounted ^= spare & (~spare + 1)
            moves += spare != 0
    return moves if moves else in_play_of(rules, all, node) != 0


cdef inline bint may_win(
    Rules rules, Blockers* blockers, Positions* found, Node* node, int moves
) noexcept nogil:
    """False if the bound is over `moves`, or equals it and no move that it counts can be made."""
    cdef Column* all = found.columns.all
    cdef int i, bound = bound_of(rules, blockers, all, node)
    if bound != moves or bound <= 1 or cells_used(rules, node) < found.cell_count:
        return bound <= moves
    cdef Cards exposed = 0, runs = 0
    for i in range(rules.columns):
        if node.columns[i] == EMPTY:
            return True
        exposed |= all[node.columns[i]].top
        runs |= all[node.columns[i]].run
    return (
        runs & counted_of(rules, blockers, all, node) & taken_by(rules, exposed)
        | (exposed | in_cells(rules, node)) & playable_of(in_play_of(rules, all, node))
    ) != 0


cdef inline int promise_of(
    Rules rules, Blockers* blockers, Columns* columns, Node* node
) noexcept nogil:
    """The whole score of a position that is not won."""
    cdef Cards exposed = 0, runs = 0
    cdef int i, ranks = 0, lowest = lowest_rank(in_play_of(rules, columns.all, node))
    for i in range(cells_used(rules, node)):
        ranks += cells_of(rules, node)[i] // 4 - lowest
    for i in range(rules.columns):
        exposed |= columns.all[node.columns[i]].top
        runs |= columns.all[node.columns[i]].run
    runs &= counted_of(rules, blockers, columns.all, node)
    return (
        score_of(rules, columns, node)
        + columns.weights.bound * bound_of(rules, blockers, columns.all, node)
        + columns.weights.cell_rank * ranks
        + columns.weights.has_place * how_many(runs & taken_by(rules, exposed))
        + columns.weights.free_king * how_many((runs | in_cells(rules, node)) & KINGS)
    )
