from yukonrules._core.inline.arrays cimport Int

cdef enum:
    NO_MOVE = 0
    FROM_PILE = 1, TO_PILE = 2, TO_CELL = 4, GOES_HOME = 8, TAKES_BACK = 16, DEALS = 32
    TARGET_SHIFT = 6, COUNT_SHIFT = 13, SOURCE_SHIFT = 22, MOVE_BITS = 29
    PLACE_MASK = 127, COUNT_MASK = 511

cdef inline Int source(Int move) noexcept:
    return move >> SOURCE_SHIFT

cdef inline Int count(Int move) noexcept:
    return (move >> COUNT_SHIFT) & COUNT_MASK

cdef inline Int target(Int move) noexcept:
    return (move >> TARGET_SHIFT) & PLACE_MASK
