# Sets of cards as bit masks. Each rank has four bits: clubs, diamonds, hearts, spades.

cdef extern from *:
    """
    #define CLUBS 0x1111111111111ULL
    #define KINGS 0xF000000000000ULL
    #if defined(__GNUC__)
    #undef CYTHON_INLINE
    #define CYTHON_INLINE inline __attribute__((always_inline))
    #endif
    """
    const Cards CLUBS, KINGS

cdef enum:
    DECK = 52
    RED = 0b0110
    BLACK = 0b1001
    ACES_AND_TWOS = 0xFF


cdef struct Rules:  # as in the engine. `cells` counts those that FreeCell is played without too
    uint8_t columns, cells, builds_in_suit, only_kings_fill


# The busiest functions are inlined twice, once with FreeCell's rules as constants, so that its
# loops are unrolled and it is not slowed by the other games.
cdef inline Rules freecell() noexcept nogil:
    return Rules(8, 4, False, False)


cdef inline bint is_freecell(Rules rules) noexcept nogil:
    cdef bint has_its_piles = rules.columns == 8 and rules.cells == 4
    return has_its_piles and not (rules.builds_in_suit or rules.only_kings_fill)


cdef inline Cards bit(int card) noexcept nogil:
    return <Cards>1 << card


cdef inline Cards of_other_colour(Cards cards) noexcept nogil:
    """The cards of the same ranks."""
    cdef Cards black = (cards | cards >> 3) & CLUBS, red = (cards >> 1 | cards >> 2) & CLUBS
    return black * RED | red * BLACK


cdef inline Cards taken_by(Rules rules, Cards cards) noexcept nogil:
    """The cards that may go on one of a set."""
    return (cards if rules.builds_in_suit else of_other_colour(cards)) >> 4


cdef inline Cards hosts_of(Rules rules, Cards cards) noexcept nogil:
    """The cards that one of a set may go on."""
    return (cards if rules.builds_in_suit else of_other_colour(cards)) << 4


cdef inline Cards playable_of(Cards in_play) noexcept nogil:
    return in_play & ~(in_play << 4)


cdef inline Cards safe_of(Rules rules, Cards in_play) noexcept nogil:
    return playable_of(in_play) & (~hosts_of(rules, in_play) | ACES_AND_TWOS)


cdef inline Cards blocked_by(Rules rules, int card) noexcept nogil:
    if rules.builds_in_suit:
        return (bit(card) - 1) & CLUBS << card % 4
    # A card can be safe before the next lower one of its colour's other suit is home.
    return (bit(card - card % 4) - 1) & ~(bit(card ^ 3) >> 4)


cdef inline int how_many(Cards cards) noexcept nogil:
    """Adds neighbouring bits in ever wider fields, since not every processor can count them."""
    cards -= cards >> 1 & 0x5555555555555555ULL
    cards = (cards & 0x3333333333333333ULL) + (cards >> 2 & 0x3333333333333333ULL)
    return ((cards + (cards >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL >> 56


cdef inline int lowest_rank(Cards cards) noexcept nogil:
    cdef int rank = 0
    while not cards >> 4 * rank & 0xF:
        rank += 1
    return rank


cdef inline uint64_t scrambled(uint64_t number) noexcept nogil:
    number = (number + 1) * 0x9E3779B97F4A7C15ULL
    number = (number ^ number >> 32) * 0xD6E8FEB86659FD93ULL
    return number ^ number >> 32
