cimport cython

from yukonrules._core.inline cimport codes
from yukonrules._core.inline.arrays cimport RAISED, Int
from yukonrules._core.rules.board cimport Board
from yukonrules._core.search.containers cimport IntList
from yukonrules._core.search.reach cimport Mark, Reach

cdef Int _MOST_TRIALS, _ALIVE, _GAIN, _NO_GAIN


@cython.final
cdef class DeadEnds:
    cdef Board board
    cdef Reach reach
    cdef Int trials
    cdef IntList _parked
    cdef list _marks

    cpdef bint is_dead_end(self) except -1
    cdef Int _park_for_a_gain(self, Int held_before, Int depth) except? RAISED
    cdef inline bint _can_park(self, Int slot) except -1
    cdef Int _cells_held(self) except? RAISED
    @cython.locals(all_must=bint)
    cdef bint _any_must_leave(self) except -1
