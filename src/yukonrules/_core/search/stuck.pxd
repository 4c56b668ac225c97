cimport cython

from yukonrules._core.inline cimport arrays, codes, packed
from yukonrules._core.inline.arrays cimport Int, Ints
from yukonrules._core.rules.board cimport Board
from yukonrules._core.rules.movegen cimport generate
from yukonrules._core.search.reach cimport Reach
from yukonrules._core.search.tree cimport Tree

cdef Int _MOST_POSITIONS, _MOST_MOVES, _CAREFUL_POSITIONS, _MOST_RARITY


cpdef bint advances_at_once(Board board, Int size, bint may_go_home) except -1

@cython.final
cdef class StuckCheck:
    cdef Board board
    cdef Reach reach
    cdef Tree tree
    cdef Ints _times_uncovered

    cpdef bint is_stuck(self, Int size) except -1
    cdef bint _is_shut_in(self, Int size) except -1
    @cython.locals(tidies=bint)
    cdef _offer_moves(self, Int node, Int size, Int untidiness)
