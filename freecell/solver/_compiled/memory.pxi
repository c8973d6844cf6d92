# Growing arrays, a heap and a counter. A failed allocation raises MemoryError and loses nothing.

cdef void* zeroed(size_t items, size_t each) except NULL nogil:
    cdef void* block = calloc(items, each)
    if not block:
        with gil:
            raise MemoryError
    return block


cdef void* with_room(void* block, size_t* room, size_t wanted, size_t each) except NULL nogil:
    """The same array, or a larger one with its contents."""
    if wanted > room[0]:
        wanted += wanted // 4 + 1024
        block = realloc(block, wanted * each) if wanted < <size_t>-1 // each else NULL
        if not block:
            with gil:
                raise MemoryError
        room[0] = wanted
    return block


cdef struct Heap:
    int64_t* items
    size_t size, room


cdef inline int push(Heap* heap, int64_t item) except -1 nogil:
    cdef size_t at = heap.size
    heap.items = <int64_t*>with_room(heap.items, &heap.room, at + 1, sizeof(int64_t))
    heap.size += 1
    while at and heap.items[(at - 1) // 4] > item:
        heap.items[at] = heap.items[(at - 1) // 4]
        at = (at - 1) // 4
    heap.items[at] = item
    return 0


cdef inline int64_t pop(Heap* heap) noexcept nogil:
    """The least item. Four children a node make the heap shallow, which spares the cache."""
    heap.size -= 1
    cdef int64_t* items = heap.items
    cdef int64_t least = items[0], last = items[heap.size]
    cdef size_t at = 0, child, other
    while 4 * at + 1 < heap.size:
        child = 4 * at + 1
        if child + 3 < heap.size:  # without branches, which could not be foreseen
            other = child + 2 + (items[child + 3] < items[child + 2])
            child += items[child + 1] < items[child]
            child += (other - child) * (items[other] < items[child])
        else:
            for other in range(4 * at + 2, heap.size):
                child = other if items[other] < items[child] else child
        if items[child] >= last:
            break
        items[at], at = items[child], child
    items[at] = last
    return least


cdef packed struct Tally:
    Cards cards
    uint32_t count


cdef struct Counter:
    Tally* slots
    size_t size, room


cdef inline Tally* tally_of(Tally* slots, size_t room, Cards cards) noexcept nogil:
    cdef size_t at = scrambled(cards) & (room - 1)
    while slots[at].count and slots[at].cards != cards:
        at = (at + 1) & (room - 1)
    return &slots[at]


cdef inline void forget(Counter* counter) noexcept nogil:
    if counter.size:
        memset(counter.slots, 0, counter.room * sizeof(Tally))
        counter.size = 0


cdef inline int doublings(int64_t count) noexcept nogil:
    cdef int times = 0
    while count >> times + 1:
        times += 1
    return times


cdef inline int64_t count_one(Counter* counter, Cards cards) except -1 nogil:
    """How often this set has now been counted."""
    cdef Tally* slots
    cdef size_t at, room
    if 4 * counter.size >= 3 * counter.room:
        room = max(<size_t>1024, 2 * counter.room)
        slots = <Tally*>zeroed(room, sizeof(Tally))
        for at in range(counter.room):
            if counter.slots[at].count:
                tally_of(slots, room, counter.slots[at].cards)[0] = counter.slots[at]
        free(counter.slots)
        counter.slots, counter.room = slots, room
    cdef Tally* tally = tally_of(counter.slots, counter.room, cards)
    counter.size += not tally.count
    tally.cards = cards
    tally.count += 1
    return tally.count
