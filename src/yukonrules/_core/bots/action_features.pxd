cimport cython

from yukonrules._core.bots.model cimport Model, twin_of
from yukonrules._core.inline cimport bits, codes
from yukonrules._core.inline.arrays cimport RAISED, Int, Ints

cdef Int _TURNS_A_CARD, _EMPTIES_A_PILE, _UNCOVERS_A_CARD, _GAIN_UNSEEN, _GAIN_SETTLED, _GAINS
cdef Int _IS_FREE, _IS_HOME, _IS_UNSEEN, _IS_BUILT_ON, _IN_RIVALS_LOAD, _IN_OWN_LOAD
cdef Int _UNDER_STUCK_CARD, _UNDER_MOVABLE_CARD, _LANDINGS
cdef Int _SHORTAGES, _NEED_HIDDEN, _NEED_UNSEEN, _NEED_SETTLED, _NEEDS, _SEVERAL, _MANY, _GAPS
cdef Int _BLOCKS_NOTHING, _BLOCKS_LOW_CARD, _BLOCKS_OWN_SUIT, _BLOCKINGS
cdef Int _TO_HIDDEN_CARD, _PATH_UNSEEN, _PATH_SETTLED, _PATHS, _RIVALRIES, _STAGES, _WANTS


cpdef describe_building(Model game, Int card, Ints features)
@cython.locals(twin_waits=bint)
cpdef describe_going_home(Model game, Int card, Ints features)
cdef Int _pair(Int row, Int column, Int columns) noexcept
cdef Int _triple(Int first, Int second, Int seconds, Int third, Int thirds) noexcept
cdef Int _flagged(Int index, bint flag) noexcept
cdef Int _rival_of(Model game, Int card) except? RAISED
cdef Int _obstacle(Model game, Int card) except? RAISED
cdef Int _gain(Model game, Int card) except? RAISED
cdef Int _rivalry(Int rivals_gain) noexcept
cdef Int _other_landing(Model game, Int card, Int rival) except? RAISED
cdef Int _need(Model game, Int card, Int gain) except? RAISED
cdef Int _gap(Model game, Int card) noexcept
cdef Int _blocking(Model game, Int card) except? RAISED
cdef Int _path(Model game, Int card) except? RAISED
cdef Int _stage(Model game) except? RAISED
