cimport cython

from yukonrules._core.inline cimport arrays, bits, codes
from yukonrules._core.inline.arrays cimport RAISED, Int, Ints
from yukonrules._core.rules.board cimport Board
from yukonrules._core.search.reach cimport Reach

cdef Int _KEY, _BOTTOM, _INNER, _OUTSIDE, _SETTLED, _WITH_UNSEEN, _NEVER, _WAIT_COUNT
cdef Int _DEADLOCK, _DELAY, _MISFIT_DELAY, _ALL_ROUNDS


@cython.final
cdef class Delays:
    cdef Ints counts
    cdef Reach _reach
    cdef Int _unseen

    cdef set_unseen(self, bytes unseen)
    cdef count(self)
    cdef inline _count_card(self, Int slot, Int rounds_with_seen)
    cdef inline Int _role(self, Int slot) except? RAISED
