# Sets of cards as bit masks. Each rank has four bits: clubs, diamonds, hearts, spades.

cdef extern from *:
    """
    #define CLUBS 0x1111111111111ULL
    """
    const Cards CLUBS

cdef enum:
    DECK = 52
    RED = 0b0110
    BLACK = 0b1001
    ACES_AND_TWOS = 0xFF


cdef inline Cards bit(int card) noexcept nogil:
    return <Cards>1 << card


cdef inline Cards of_other_colour(Cards cards) noexcept nogil:
    """The cards of the same ranks."""
    cdef Cards black = (cards | cards >> 3) & CLUBS, red = (cards >> 1 | cards >> 2) & CLUBS
    return black * RED | red * BLACK


cdef inline Cards taken_by(Cards cards) noexcept nogil:
    """The cards that may go on one of a set."""
    return of_other_colour(cards) >> 4


cdef inline Cards hosts_of(Cards cards) noexcept nogil:
    """The cards that one of a set may go on."""
    return of_other_colour(cards) << 4


cdef inline Cards playable_of(Cards in_play) noexcept nogil:
    return in_play & ~(in_play << 4)


cdef inline Cards safe_of(Cards in_play) noexcept nogil:
    return playable_of(in_play) & (~hosts_of(in_play) | ACES_AND_TWOS)


cdef inline Cards blocked_by(int card) noexcept nogil:
    # A card can be safe before the next lower one of its colour's other suit is home.
    return (bit(card - card % 4) - 1) & ~(bit(card ^ 3) >> 4)


cdef inline int how_many(Cards cards) noexcept nogil:
    cdef int found = 0
    while cards:
        cards &= cards - 1
        found += 1
    return found


cdef inline int lowest_rank(Cards cards) noexcept nogil:
    cdef int rank = 0
    while not cards >> 4 * rank & 0xF:
        rank += 1
    return rank


cdef inline uint64_t scrambled(uint64_t number) noexcept nogil:
    number = (number + 1) * 0x9E3779B97F4A7C15ULL
    number = (number ^ number >> 32) * 0xD6E8FEB86659FD93ULL
    return number ^ number >> 32
