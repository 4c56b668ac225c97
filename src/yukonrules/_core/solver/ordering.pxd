cimport cython

from yukonrules._core.inline cimport arrays, bits, codes, packed
from yukonrules._core.inline.arrays cimport RAISED, Int, Ints
from yukonrules._core.rules.board cimport Board
from yukonrules._core.search.evaluation cimport Evaluation
from yukonrules._core.search.reach cimport Reach
from yukonrules._core.search.rng cimport Rng

cdef Int _OFF_PLAN


@cython.final
cdef class Ordering:
    cdef Reach reach
    cdef Board board
    cdef Evaluation _evaluation
    cdef Int _leaving_delay, _settling_delay, _turning_delay, _lookalike, _depth
    cdef Int _turn, _tidy, _home, _opening, _idle, _parking, _deal, _noise, _misfits
    cdef dict _plan
    cdef Rng _rng
    cdef dict _lookalikes
    cdef Ints _scatter

    @cython.locals(earlier=Int)
    cdef Int of_position(self, Int depth) except? RAISED
    @cython.locals(goes_home=bint, goes_alone=bint)
    cdef Int of_move(self, Int move) except? RAISED
    @cython.locals(before=Int, is_anchored=bint)
    cdef bint _is_due(self, Int action) except -1
