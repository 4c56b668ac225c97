cimport cython

from yukonrules._core.inline cimport arrays, bits, codes, relaxed
from yukonrules._core.inline.arrays cimport RAISED, Bytes, Int, Ints
from yukonrules._core.rules.board cimport Board
from yukonrules._core.rules.tables cimport Tables


cdef Int group_taken_by(Tables tables, Int onto) except? RAISED
cdef Int group_of(Tables tables, Int card) except? RAISED
cpdef bint completes_a_suit(Ints ready, Int card) except -1

@cython.final
cdef class Groups:
    cdef Board board
    cdef bint has_foundations, has_whole_suits
    cdef readonly Int slots
    cdef Int reserve, waste, starters, to_do
    cdef Bytes cards
    cdef Ints start, belongs, landing_for, first_member, next_member, first_taker, next_taker
    cdef Ints landings, free, ready

    @cython.locals(is_built=bint)
    cdef _sort_into_groups(self)
    @cython.locals(is_ready=bint)
    cdef _count(self)
    cdef list actions_in(self, Int group)
