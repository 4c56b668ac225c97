cimport cython

from yukonrules._core.bots.action_features cimport describe_building, describe_going_home
from yukonrules._core.bots.model cimport Model
from yukonrules._core.inline cimport arrays, bits, codes
from yukonrules._core.inline.arrays cimport RAISED, Bytes, Int, Ints

cdef Int _FEATURES, _TABLE_SIZE


@cython.final
cdef class Policy:
    cdef Bytes _weights
    cdef readonly Ints features, actions
    cdef readonly Int count

    cpdef bint roll_out(self, Model game) except -1
    cpdef Int choose(self, Model game) except? RAISED
    cpdef Int free_action_or_list(self, Model game) except? RAISED
    cpdef Int appeal(self, Model game, Int action) except? RAISED
