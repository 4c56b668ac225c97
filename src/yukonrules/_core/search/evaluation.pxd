cimport cython

from yukonrules._core.inline cimport arrays
from yukonrules._core.inline.arrays cimport RAISED, Int, Ints
from yukonrules._core.rules.board cimport Board
from yukonrules._core.search.arrangement cimport Arrangement
from yukonrules._core.search.chances cimport Chances
from yukonrules._core.search.delays cimport Delays


@cython.final
cdef class Evaluation:
    cdef Arrangement _arrangement
    cdef Chances _chances
    cdef Delays _delays
    cdef Ints _arrangement_weights, _chance_weights, _delay_weights
    cdef bint _has_chances, _has_delays

    cpdef Int evaluate(self) except? RAISED

@cython.locals(listed=Ints)
cdef Ints _listed(dict weights, list names)
cdef Int _weighted_sum(Ints weights, Ints counts) except? RAISED
