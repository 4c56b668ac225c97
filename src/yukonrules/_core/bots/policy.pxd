cimport cython

from yukonrules._core.bots.action_features cimport describe_building, describe_going_home
from yukonrules._core.bots.model cimport Model
from yukonrules._core.inline cimport arrays, bits, codes
from yukonrules._core.inline.arrays cimport RAISED, Bytes, Int, Ints
from yukonrules._core.search.rng cimport Rng

cdef Int _FEATURES, _TABLE_SIZE


@cython.final
cdef class Policy:
    cdef Bytes _weights
    cdef Ints features, actions
    cdef Int count

    cpdef bint roll_out(self, Model game) except -1
    cpdef Int choose(self, Model game) except? RAISED
    cdef inline Int free_action_or_list(self, Model game) except? RAISED
    cpdef Int appeal(self, Model game, Int action) except? RAISED

@cython.final
cdef class Explorer:
    cdef Policy _policy
    cdef Rng _rng
    cdef list _noise
    cdef readonly list features, choices, games, played, wins

    cpdef practise(self, Model game, Int games)
    cdef Int _choose(self, Model game) except? RAISED
