# Every position that a search has seen, in the order in which it found them.

cdef extern from *:
    """
    #if defined(__GNUC__)
    #define prefetch(address) __builtin_prefetch(address)
    #else
    #define prefetch(address) ((void)(address))
    #endif
    """
    void prefetch(const void* address) nogil


cdef struct Slot:
    uint32_t hash  # only finds the slot: whether two positions are the same is then checked
    uint32_t place  # in `nodes`, from 1; 0 in a free slot


cdef struct Positions:
    Columns columns
    int cell_count
    char* nodes  # each of `stored_size`
    size_t size, room
    Slot* slots
    int slot_bits
    size_t seen


cdef inline Node* node_at(Rules rules, const Positions* positions, size_t index) noexcept nogil:
    """The last bytes of a whole `Node` there may be the next one's, so only the last is written."""
    return <Node*>(positions.nodes + index * stored_size(rules))


cdef inline uint32_t hash_of(Rules rules, const Column* all, const Node* node) noexcept nogil:
    cdef uint64_t total = scrambled(in_cells(rules, node))
    cdef int i
    for i in range(rules.columns):
        total += all[node.columns[i]].hash
    return total >> 32


cdef inline int score_of(Rules rules, const Columns* columns, const Node* node) noexcept nogil:
    cdef int i, used = cells_used(rules, node)
    cdef const Weights* weights = &columns.weights
    cdef int score = used * (weights.card + weights.cell) + weights.crowd * (used * (used - 1) // 2)
    for i in range(rules.columns):
        score += columns.all[node.columns[i]].score
    return score


cdef inline Cards breaks_of(Rules rules, const Column* all, const Node* node) noexcept nogil:
    cdef Cards breaks = 0
    cdef int i
    for i in range(rules.columns):
        breaks |= all[node.columns[i]].breaks
    return breaks


cdef int double_slots(Positions* positions) except -1 nogil:
    """A slot goes by the top bits of its hash, so this reads and writes in order."""
    cdef int bits = positions.slot_bits + 1
    if bits > 31:  # no machine has the memory for more, and 32 bits could not number them
        with gil:
            raise MemoryError
    cdef size_t old, at, last = (<size_t>1 << bits) - 1
    cdef Slot* slots = <Slot*>zeroed(last + 1, sizeof(Slot))
    for old in range((last + 1) // 2):
        if positions.slots[old].place:
            at = positions.slots[old].hash >> (32 - bits)
            while slots[at].place:
                at = (at + 1) & last
            slots[at] = positions.slots[old]
    free(positions.slots)
    positions.slots, positions.slot_bits = slots, bits
    return 0


cdef inline int make_room(Positions* positions) except -1 nogil:
    """For all that one position can lead to."""
    positions.nodes = <char*>with_room(
        positions.nodes,
        &positions.room,
        positions.size + MOST_MOVES + 1,
        stored_size(positions.columns.rules),
    )
    if 4 * (positions.seen + MOST_MOVES) > <uint64_t>3 << positions.slot_bits:
        double_slots(positions)
    return 0


cdef inline size_t add_if_new(
    Rules rules, Positions* positions, const Node* node, uint32_t hash
) noexcept nogil:
    """Returns its index, whether it is new or not."""
    cdef size_t at = hash >> (32 - positions.slot_bits)
    cdef Slot* slots = positions.slots
    while slots[at].place:
        if slots[at].hash == hash and is_same(
            rules, node, node_at(rules, positions, slots[at].place - 1)
        ):
            return slots[at].place - 1
        at = (at + 1) & ((<size_t>1 << positions.slot_bits) - 1)
    node_at(rules, positions, positions.size)[0] = node[0]
    positions.size += 1
    positions.seen += 1
    slots[at].hash, slots[at].place = hash, positions.size
    return positions.size - 1


cdef int expand(Positions* positions, size_t index, bint splits, bint shortcuts) except -1 nogil:
    """Add each position that is one move from this one, unless it has been seen."""
    if is_freecell(positions.columns.rules):
        return expand_by(freecell(), positions, index, splits, shortcuts)
    return expand_by(positions.columns.rules, positions, index, splits, shortcuts)


cdef inline int expand_by(
    Rules rules, Positions* positions, size_t index, bint splits, bint shortcuts
) except -1 nogil:
    cdef Move moves[MOST_MOVES]
    cdef Node children[MOST_MOVES]
    cdef uint32_t hashes[MOST_MOVES]
    make_room(positions)
    cdef Columns* columns = &positions.columns
    cdef const Node* node = node_at(rules, positions, index)
    cdef Cards in_play = in_play_of(rules, columns.all, node)
    cdef int i
    cdef int count = list_moves(
        rules, columns.all, node, in_play, positions.cell_count, splits, shortcuts, moves
    )
    # A large search mostly waits for memory, so all the slots are sent for before any is read.
    for i in range(count):
        children[i] = node[0]
        children[i].parent = index
        make(rules, columns, &children[i], moves[i], in_play)
        hashes[i] = hash_of(rules, columns.all, &children[i])
        prefetch(&positions.slots[hashes[i] >> (32 - positions.slot_bits)])
    for i in range(count):
        add_if_new(rules, positions, &children[i], hashes[i])
    return 0


cdef int start_from(Positions* positions, layout, weights) except -1:
    """`positions` is all zeros. Raises ValueError for a layout that is not safe to search."""
    columns, cells, cell_count, game = layout
    cards = b"".join([*columns, cells])
    cdef Rules rules = Rules(game.columns, game.cells, game.builds_in_suit, game.only_kings_fill)
    if rules.columns > MOST_COLUMNS_IN_A_GAME or stored_size(rules) > sizeof(Node):
        raise ValueError("a position has more piles than a node can hold")
    if len(columns) != rules.columns or not len(cells) <= cell_count <= rules.cells:
        raise ValueError(f"a position has {game.columns} columns and at most {game.cells} cells")
    if len(set(cards)) < len(cards) or max(cards, default=0) >= DECK:
        raise ValueError("a position has each card at most once")
    positions.cell_count, positions.slot_bits = cell_count, 12
    positions.slots = <Slot*>zeroed(1 << positions.slot_bits, sizeof(Slot))
    cdef Columns* made = &positions.columns
    made.rules, made.weights = rules, weights._asdict()
    made.all, made.size, made.room = <Column*>zeroed(1, sizeof(Column)), 1, 1

    cdef Node start
    cdef int i, card
    cdef ColumnId column
    memset(&start, 0, sizeof(Node))
    for i in range(rules.columns):
        column = EMPTY
        for card in <bytes?>columns[i]:
            if not column or taken_by(rules, made.all[column].top) & bit(card):
                column = with_card(made, column, card)
            else:
                column = add_column(made, column, card)
        start.columns[i] = column
    for i in range(rules.cells):
        cells_of(rules, &start)[i] = cells[i] if i < len(cells) else NO_CARD
    settle(rules, made.all, &start, in_play_of(rules, made.all, &start))
    make_room(positions)
    add_if_new(rules, positions, &start, hash_of(rules, made.all, &start))
    return 0
