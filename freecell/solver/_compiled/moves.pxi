# Positions, and the moves between them, in the order of `_plain.board.Board.steps`.

cdef enum:
    COLUMNS = 8
    CELLS = 4
    NO_CARD = 255
    MOST_MOVES = 256  # no card has more than four
    # As in _layout.py
    CELL = -1
    HOME = -2
    EMPTY_COLUMN = -3


cdef packed struct Node:
    # A position with no safe card free, and the move that led to it.
    ColumnId columns[COLUMNS]
    uint8_t cells[CELLS]  # in the order in which they came, then NO_CARD
    uint32_t parent
    int8_t card, to


cdef struct Move:
    int card, source, to  # a column's index, CELL or HOME


cdef inline Cards in_cells(const Node* node) noexcept nogil:
    cdef Cards cards = 0
    cdef int i
    for i in range(CELLS):
        cards |= bit(node.cells[i]) if node.cells[i] != NO_CARD else 0
    return cards


cdef inline int cells_used(const Node* node) noexcept nogil:
    cdef int i, used = 0
    for i in range(CELLS):
        used += node.cells[i] != NO_CARD
    return used


cdef inline Cards in_play_of(const Column* all, const Node* node) noexcept nogil:
    cdef Cards cards = in_cells(node)
    cdef int i
    for i in range(COLUMNS):
        cards |= all[node.columns[i]].held
    return cards


cdef inline bint is_same(const Node* one, const Node* other) noexcept nogil:
    """Whatever the order of their columns and cells. Only empty columns can be equal."""
    cdef int i, j, ours = 0, theirs = 0, shared = 0
    for i in range(COLUMNS):
        ours += one.columns[i] != EMPTY
        theirs += other.columns[i] != EMPTY
        if one.columns[i] == other.columns[i]:
            shared += one.columns[i] != EMPTY
        elif one.columns[i] != EMPTY:
            for j in range(COLUMNS):
                shared += one.columns[i] == other.columns[j]
    return ours == shared == theirs and in_cells(one) == in_cells(other)


cdef inline void leave_cell(Node* node, int card) noexcept nogil:
    cdef int i, kept = 0
    for i in range(CELLS):
        if node.cells[i] != card:
            node.cells[kept] = node.cells[i]
            kept += 1
    node.cells[CELLS - 1] = NO_CARD


cdef void settle(const Column* all, Node* node, Cards in_play) noexcept nogil:
    """Send the safe cards home."""
    cdef Cards safe, before = 0
    cdef int i
    while in_play != before:
        before, safe = in_play, safe_of(in_play)
        for i in range(COLUMNS):
            if all[node.columns[i]].top & safe:
                in_play ^= all[node.columns[i]].top
                node.columns[i] = all[node.columns[i]].under
        for i in reversed(range(CELLS)):
            if node.cells[i] != NO_CARD and bit(node.cells[i]) & safe:
                in_play ^= bit(node.cells[i])
                leave_cell(node, node.cells[i])


cdef inline int make(Columns* columns, Node* node, Move move, Cards in_play) except -1 nogil:
    """Make a legal move, and send home what is then safe."""
    cdef uint8_t lifted[13]
    cdef int count = 0
    cdef Cards bared = 0
    if move.source == CELL:
        leave_cell(node, move.card)
        lifted[0], count = move.card, 1
    else:
        while not count or lifted[count - 1] != move.card:
            lifted[count] = columns.all[node.columns[move.source]].card
            node.columns[move.source] = columns.all[node.columns[move.source]].under
            count += 1
        bared = columns.all[node.columns[move.source]].top
    node.card, node.to = move.card, move.to
    if move.to == CELL:
        node.cells[cells_used(node)] = move.card
    elif move.to == HOME:
        in_play ^= bit(move.card)
    else:
        node.to = columns.all[node.columns[move.to]].card if node.columns[move.to] else EMPTY_COLUMN
        while count:
            count -= 1
            node.columns[move.to] = with_card(columns, node.columns[move.to], lifted[count])
    if move.to == HOME or bared & safe_of(in_play):
        settle(columns.all, node, in_play)
    return 0


cdef inline Move* add(Move* end, int card, int source, int to) noexcept nogil:
    end.card, end.source, end.to = card, source, to
    return end + 1


cdef inline Move* add_builds(Move* end, int card, int source, const Cards* tops) noexcept nogil:
    cdef Cards hosts = hosts_of(bit(card))
    cdef int to
    for to in range(COLUMNS):
        if tops[to] & hosts:
            end = add(end, card, source, to)
    return end


cdef int list_moves(
    const Column* all,
    const Node* node,
    Cards in_play,
    int cell_count,
    bint splits,
    bint shortcuts,
    Move* moves,
) noexcept nogil:
    """Returns how many there are. `Board.steps` says what `splits` and `shortcuts` are."""
    cdef Cards tops[COLUMNS]
    cdef Cards exposed = 0, playable = playable_of(in_play)
    cdef int i, card, count, empties = 0, vacant = 0, used = cells_used(node)
    for i in reversed(range(COLUMNS)):
        tops[i] = all[node.columns[i]].top
        exposed |= tops[i]
        if not tops[i]:
            empties, vacant = empties + 1, i
    cdef Cards wanted = taken_by(exposed)
    cdef int room = (cell_count - used + 1) << empties
    cdef bint has_cell = used < cell_count
    cdef Move* end = moves

    for i in range(used):
        card = node.cells[i]
        if bit(card) & playable:
            end = add(end, card, CELL, HOME)
        if bit(card) & wanted:
            end = add_builds(end, card, CELL, tops)
        if empties:
            end = add(end, card, CELL, vacant)

    cdef const Column* column
    cdef const Column* rest
    cdef bint is_split
    for i in range(COLUMNS):
        column = &all[node.columns[i]]
        if column.top & playable:
            end = add(end, column.card, i, HOME)
        if column.top and has_cell:
            end = add(end, column.card, i, CELL)
        if not column.top or not (empties or column.run & wanted):
            continue
        for count in range(1, room + 1):
            rest, is_split = &all[column.under], column.run != column.top
            if splits or not is_split or rest.run & playable:
                if column.top & wanted:
                    end = add_builds(end, column.card, i, tops)
                if empties and rest.top and 2 * count <= room:
                    if shortcuts or not (has_cell if count == 1 else is_split):
                        end = add(end, column.card, i, vacant)
            if not is_split:
                break
            column = rest
    return end - moves
