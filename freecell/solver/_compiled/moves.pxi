# Positions, and the moves between them: the engine's rules, in a form that is quick to
# search. Par depends on the order of the moves.

cdef enum:
    MOST_COLUMNS_IN_A_GAME = 10
    PILE_WORDS = 12
    NO_CARD = 255
    MOST_MOVES = 256  # no card has more than four
    # As in _layout.py
    CELL = -1
    HOME = -2
    EMPTY_COLUMN = -3


cdef packed struct Node:
    # A position with no safe card free, and the move that led to it.
    uint32_t parent
    int8_t card, to
    # The game's columns, and then a byte for each cell: in the order in which they came, then
    # NO_CARD. Only as much as the game needs is stored, so FreeCell pays for no other game's piles.
    ColumnId columns[PILE_WORDS]


cdef struct Move:
    int card, source, to  # a column's index, CELL or HOME


cdef inline uint8_t* cells_of(Rules rules, const Node* node) noexcept nogil:
    return <uint8_t*>&node.columns[rules.columns]


cdef inline size_t stored_size(Rules rules) noexcept nogil:
    return sizeof(Node) - 2 * (PILE_WORDS - rules.columns) + rules.cells


cdef inline Cards in_cells(Rules rules, const Node* node) noexcept nogil:
    cdef Cards cards = 0
    cdef int i
    for i in range(rules.cells):
        cards |= bit(cells_of(rules, node)[i] & 63)  # NO_CARD's bit lies beyond the deck
    return cards & bit(DECK) - 1


cdef inline int cells_used(Rules rules, const Node* node) noexcept nogil:
    cdef int i, used = 0
    for i in range(rules.cells):
        used += cells_of(rules, node)[i] != NO_CARD
    return used


cdef inline Cards in_play_of(Rules rules, const Column* all, const Node* node) noexcept nogil:
    cdef Cards cards = in_cells(rules, node)
    cdef int i
    for i in range(rules.columns):
        cards |= all[node.columns[i]].held
    return cards


cdef inline bint is_same(Rules rules, const Node* one, const Node* other) noexcept nogil:
    """Whatever the order of their columns and cells. Only empty columns can be equal."""
    cdef int i, j, ours = 0, theirs = 0, shared = 0
    for i in range(rules.columns):
        ours += one.columns[i] != EMPTY
        theirs += other.columns[i] != EMPTY
        if one.columns[i] == other.columns[i]:
            shared += one.columns[i] != EMPTY
        elif one.columns[i] != EMPTY:
            for j in range(rules.columns):
                shared += one.columns[i] == other.columns[j]
    return ours == shared == theirs and in_cells(rules, one) == in_cells(rules, other)


cdef inline void leave_cell(Rules rules, Node* node, int card) noexcept nogil:
    cdef int i, kept = 0
    for i in range(rules.cells):
        if cells_of(rules, node)[i] != card:
            cells_of(rules, node)[kept] = cells_of(rules, node)[i]
            kept += 1
    cells_of(rules, node)[rules.cells - 1] = NO_CARD


cdef inline void settle(Rules rules, const Column* all, Node* node, Cards in_play) noexcept nogil:
    """Send the safe cards home."""
    cdef Cards safe, before = 0
    cdef int i
    while in_play != before:
        before, safe = in_play, safe_of(rules, in_play)
        for i in range(rules.columns):
            if all[node.columns[i]].top & safe:
                in_play ^= all[node.columns[i]].top
                node.columns[i] = all[node.columns[i]].under
        for i in reversed(range(rules.cells)):
            if cells_of(rules, node)[i] != NO_CARD and bit(cells_of(rules, node)[i]) & safe:
                in_play ^= bit(cells_of(rules, node)[i])
                leave_cell(rules, node, cells_of(rules, node)[i])


cdef inline int make(
    Rules rules, Columns* columns, Node* node, Move move, Cards in_play
) except -1 nogil:
    """Make a legal move, and send home what is then safe."""
    cdef uint8_t lifted[13]
    cdef int count = 0
    cdef Cards bared = 0
    if move.source == CELL:
        leave_cell(rules, node, move.card)
        lifted[0], count = move.card, 1
    else:
        while not count or lifted[count - 1] != move.card:
            lifted[count] = columns.all[node.columns[move.source]].card
            node.columns[move.source] = columns.all[node.columns[move.source]].under
            count += 1
        bared = columns.all[node.columns[move.source]].top
    node.card, node.to = move.card, move.to
    if move.to == CELL:
        cells_of(rules, node)[cells_used(rules, node)] = move.card
    elif move.to == HOME:
        in_play ^= bit(move.card)
    else:
        node.to = columns.all[node.columns[move.to]].card if node.columns[move.to] else EMPTY_COLUMN
        while count:
            count -= 1
            node.columns[move.to] = with_card(columns, node.columns[move.to], lifted[count])
    if move.to == HOME or bared & safe_of(rules, in_play):
        settle(rules, columns.all, node, in_play)
    return 0


cdef inline Move* add(Move* end, int card, int source, int to) noexcept nogil:
    end.card, end.source, end.to = card, source, to
    return end + 1


cdef inline Move* add_builds(
    Rules rules, Move* end, int card, int source, const Cards* tops
) noexcept nogil:
    cdef Cards hosts = hosts_of(rules, bit(card))
    cdef int to
    for to in range(rules.columns):
        if tops[to] & hosts:
            end = add(end, card, source, to)
    return end


cdef inline int list_moves(
    Rules rules,
    const Column* all,
    const Node* node,
    Cards in_play,
    int cell_count,
    bint splits,
    bint shortcuts,
    Move* moves,
) noexcept nogil:
    """Returns how many there are.

    All empty cells are one destination, and so are all empty columns. Two kinds of move can be
    left out. `splits` take part of a run to a column with no card for home in what stays.
    `shortcuts` fill an empty column with part of a run, or with a card that a cell could take.
    """
    cdef Cards tops[MOST_COLUMNS_IN_A_GAME]
    cdef Cards exposed = 0, playable = playable_of(in_play)
    cdef int i, card, count, empties = 0, vacant = 0, used = cells_used(rules, node)
    for i in reversed(range(rules.columns)):
        tops[i] = all[node.columns[i]].top
        exposed |= tops[i]
        if not tops[i]:
            empties, vacant = empties + 1, i
    cdef Cards wanted = taken_by(rules, exposed)
    cdef Cards may_fill = 0 if not empties else KINGS if rules.only_kings_fill else in_play
    cdef int room = cell_count - used + 1, into_empty = room
    if rules.only_kings_fill:
        shortcuts = True
    else:
        room <<= empties
        into_empty = room // 2
    cdef bint has_cell = used < cell_count
    cdef Move* end = moves

    for i in range(used):
        card = cells_of(rules, node)[i]
        if bit(card) & playable:
            end = add(end, card, CELL, HOME)
        if bit(card) & wanted:
            end = add_builds(rules, end, card, CELL, tops)
        if bit(card) & may_fill:
            end = add(end, card, CELL, vacant)

    cdef const Column* column
    cdef const Column* rest
    cdef bint is_split
    for i in range(rules.columns):
        column = &all[node.columns[i]]
        if column.top & playable:
            end = add(end, column.card, i, HOME)
        if column.top and has_cell:
            end = add(end, column.card, i, CELL)
        if not column.run & (wanted | may_fill):
            continue
        for count in range(1, room + 1):
            rest, is_split = &all[column.under], column.run != column.top
            if splits or not is_split or rest.run & playable:
                if column.top & wanted:
                    end = add_builds(rules, end, column.card, i, tops)
                if column.top & may_fill and rest.top and count <= into_empty:
                    if shortcuts or not (has_cell if count == 1 else is_split):
                        end = add(end, column.card, i, vacant)
            if not is_split:
                break
            column = rest
    return end - moves
